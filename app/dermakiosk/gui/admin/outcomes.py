"""The confusion matrix of the kiosk's suggestions against this clinic's biopsies."""

from dermakiosk.clinic.worklist import ConfusionCounts
from dermakiosk.gui.core.context import ScreenContext
from dermakiosk.gui.core.jobs import JobQueue
from dermakiosk.gui.core.screen import Screen
from dermakiosk.gui.i18n import tr
from dermakiosk.gui.widgets import theme
from dermakiosk.gui.widgets.labels import Callout, Label
from dermakiosk.gui.widgets.layout import Card, ScrollColumn, build_grid


class OutcomesScreen(Screen):
    def __init__(self, context: ScreenContext) -> None:
        super().__init__(context, tr("Referrals and biopsies"))
        task = context.session.worklist.compute_confusion_counts
        self.run_job(JobQueue.RECORDS, task, self._show_counts)

    def _show_counts(self, counts: ConfusionCounts) -> None:
        missed_color = theme.ALERT.background_color if counts.missed_malignant else theme.CARD_COLOR
        cells = [
            Label(),
            Label(tr("Malignant on biopsy"), bold=True, centered=True),
            Label(tr("Not malignant"), bold=True, centered=True),
            Label(tr("The kiosk said Refer"), bold=True),
            _build_count_cell(counts.referred_malignant),
            _build_count_cell(counts.referred_not_malignant),
            Label(tr("It did not"), bold=True),
            _build_count_cell(counts.missed_malignant, missed_color),
            _build_count_cell(counts.not_referred_not_malignant),
        ]
        limitation = tr(
            "Only biopsied lesions are counted, so a cancer that everyone missed is not here."
        )
        unassessed = tr(
            "Biopsied without a result from the kiosk: {count}.", count=counts.without_verdict
        )
        self.set_body(
            ScrollColumn(
                build_grid(cells, 3),
                Label(unassessed, theme.FONT_SMALL),
                Callout(limitation, theme.NEUTRAL),
            )
        )


def _build_count_cell(count: int, fill_color: str = theme.CARD_COLOR) -> Card:
    return Card(Label(str(count), 30, bold=True, centered=True), fill_color=fill_color)
