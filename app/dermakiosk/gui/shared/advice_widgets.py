"""The parts of a result that the lesion, thermal and patient screens have in common."""

from PySide6.QtWidgets import QWidget

from dermakiosk.gui.i18n import tr
from dermakiosk.gui.widgets import theme
from dermakiosk.gui.widgets.labels import Label, build_caption
from dermakiosk.gui.widgets.layout import build_row, wrap_layout
from dermakiosk.lesion.advice import Advice, Headline

MAX_UNWRAPPED_LENGTH = 24
HEADLINE_SEVERITIES: dict[str, theme.Severity] = {
    Headline.REFER: theme.ALERT,
    Headline.NO_REFERRAL: theme.NEUTRAL,
}


def get_headline_severity(headline: str) -> theme.Severity:
    return HEADLINE_SEVERITIES.get(headline, theme.CAUTION)


def format_other_cautions(advice: Advice, headline: str) -> list[str]:
    """Return each caution that `headline` does not state, translated, with a full stop."""
    return [f"{tr(caution)}." for caution in advice.cautions if caution != headline]


def build_value_row(name: str, value: str) -> QWidget:
    is_wrapped = len(value) > MAX_UNWRAPPED_LENGTH
    value_label = Label(value, theme.FONT_SMALL, bold=True, wrap=is_wrapped)
    return wrap_layout(build_row((build_caption(name), 1), (value_label, 2 * is_wrapped)))
