"""The advice and the diagnoses, as the result, decision and second opinion screens show them."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QLayout, QSizePolicy

from dermakiosk.gui.i18n import tr
from dermakiosk.gui.shared.advice_widgets import get_headline_severity
from dermakiosk.gui.widgets import theme
from dermakiosk.gui.widgets.buttons import ButtonStyle, TouchButton
from dermakiosk.gui.widgets.labels import FractionBar, Label, build_caption, build_icon_label
from dermakiosk.gui.widgets.layout import Card, build_column, build_row, replace_contents
from dermakiosk.lesion.advice import CLINICAL_CONCERN, Advice, Headline
from dermakiosk.lesion.assessment import (
    REFERRAL_REASON_MESSAGES,
    RETAKE_MESSAGES,
    Assessment,
    Priority,
)
from dermakiosk.lesion.classes import CLASS_NAMES
from dermakiosk.metrics import Estimate
from dermakiosk.presentation.formatting import format_percent, format_probability

COLLAPSED_DIAGNOSIS_COUNT = 3


def format_headline(advice: Advice) -> str:
    if advice.priority is Priority.HIGH:
        return tr("Refer: high priority")
    if advice.priority is Priority.ROUTINE:
        return tr("Refer: routine priority")
    return tr(advice.headline)


def list_advice_reasons(advice: Advice, assessment: Assessment | None) -> list[str]:
    """`advice` covers all photos of the lesion in the visit; `assessment` is the displayed one."""
    reasons = []
    if assessment and advice.headline is Headline.REFER:
        has_lower_priority = assessment.priority is not advice.priority
        if not assessment.refer or has_lower_priority:
            reasons.append(tr("Another photo or test of this lesion in this visit says so."))
        elif assessment.referral_reason:
            reasons.append(tr(REFERRAL_REASON_MESSAGES[assessment.referral_reason]))
    if assessment and assessment.retake:
        reasons.append(tr(RETAKE_MESSAGES[assessment.retake]))
    return reasons + [tr(reason.message) for reason in advice.caution_reasons]


def build_advice_card(advice: Advice, assessment: Assessment | None) -> Card:
    """Unlike in a `Callout`, the reasons use the card's full width."""
    severity = get_headline_severity(advice.headline)
    color = severity.foreground_color
    reasons = list_advice_reasons(advice, assessment)
    if advice.headline is not Headline.REFER:
        reasons.append(tr(CLINICAL_CONCERN))
    headline = Label(format_headline(advice), theme.FONT_HEADING, color, bold=True)
    return Card(
        build_row(build_icon_label(severity.icon, color, 26), (headline, 1)),
        Label("\n".join(reasons), theme.FONT_SMALL, color) if reasons else None,
        fill_color=severity.background_color,
        margin=8,
    )


def build_probability_rows(probabilities: dict[str, float]) -> list[QLayout]:
    """Return a labeled bar for each class, the most probable first."""
    return [
        build_column(
            build_row(
                (build_caption(tr(CLASS_NAMES[name])), 1),
                Label(format_probability(probability), theme.FONT_SMALL, bold=True, wrap=False),
            ),
            FractionBar(probability, height=4),
            spacing=1,
        )
        for name, probability in sorted(probabilities.items(), key=lambda item: -item[1])
    ]


class DiagnosisList(TouchButton):
    """Shows the most probable diagnoses. A tap shows or hides the others."""

    def __init__(self, probabilities: dict[str, float]) -> None:
        super().__init__(tr("All diagnoses"), self._toggle_expansion)
        self._probabilities = probabilities
        self._is_expanded = False
        self._content = build_row(spacing=4, margin=8)
        self.setLayout(self._content)
        policy = QSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)
        self._show_rows()

    def sizeHint(self) -> QSize:
        return self._content.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self._paint_background(painter, ButtonStyle.FLAT)

    def _toggle_expansion(self) -> None:
        self._is_expanded = not self._is_expanded
        self._show_rows()

    def _show_rows(self) -> None:
        ranked = sorted(self._probabilities.items(), key=lambda item: -item[1])
        count = len(ranked) if self._is_expanded else COLLAPSED_DIAGNOSIS_COUNT
        rows = build_column(*build_probability_rows(dict(ranked[:count])), spacing=3)
        icon = "chevron-up" if self._is_expanded else "chevron-down"
        chevron = build_icon_label(icon, theme.ACCENT_COLOR, 18)
        chevron.setAlignment(Qt.AlignmentFlag.AlignBottom)
        replace_contents(self._content, (rows, 1), chevron)


def format_estimate(estimate: Estimate | None) -> str:
    if estimate is None:
        return tr("not measured")
    return tr(
        "{value} ({low} to {high})",
        value=format_percent(estimate.value),
        low=format_percent(estimate.low),
        high=format_percent(estimate.high),
    )
