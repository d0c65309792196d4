"""The measured accuracy and the limits of the model that produced a result."""

from dermakiosk.domain.patient import Patient
from dermakiosk.gui.core.context import ScreenContext
from dermakiosk.gui.core.jobs import JobQueue
from dermakiosk.gui.core.screen import Screen
from dermakiosk.gui.examination.result_widgets import format_estimate
from dermakiosk.gui.i18n import tr
from dermakiosk.gui.widgets import theme
from dermakiosk.gui.widgets.labels import Callout, Label, build_caption
from dermakiosk.gui.widgets.layout import Card, ScrollColumn, build_grid
from dermakiosk.i18n import QT_TRANSLATE_NOOP
from dermakiosk.lesion.advice import DARK_SKIN_NOTICE, NOT_A_DEVICE
from dermakiosk.lesion.assessment import Assessment
from dermakiosk.metrics import Estimate
from dermakiosk.presentation.formatting import format_probability

METRIC_LABELS = {
    "sensitivity": QT_TRANSLATE_NOOP("kiosk", "Cancers referred (sensitivity)"),
    "melanoma_sensitivity": QT_TRANSLATE_NOOP("kiosk", "Melanomas referred"),
    "specificity": QT_TRANSLATE_NOOP("kiosk", "Other lesions not referred (specificity)"),
    "balanced_accuracy": QT_TRANSLATE_NOOP("kiosk", "Right class named (balanced accuracy)"),
}
EXPLANATIONS = (
    QT_TRANSLATE_NOOP(
        "kiosk",
        "Each figure is from the test source on which the model did worst. For phone photos they "
        "assume that the questions were answered.",
    ),
    QT_TRANSLATE_NOOP(
        "kiosk",
        "The installed model was measured on photos that it never trained on; 95% intervals "
        "are in brackets. With this clinic's camera and patients it may do worse.",
    ),
    QT_TRANSLATE_NOOP(
        "kiosk",
        "The referral leans toward caution, so it can say Refer although the likeliest class is "
        "not a cancer.",
    ),
    QT_TRANSLATE_NOOP(
        "kiosk",
        "The risk score ranks photos, and is not a chance of cancer. A photo is referred from the "
        "line on the scale upward, and has high priority in the dark red part.",
    ),
    QT_TRANSLATE_NOOP("kiosk", "The heat map is yellow where the model saw evidence for cancer."),
)


class ModelMetricsScreen(Screen):
    def __init__(self, context: ScreenContext, patient: Patient, assessment: Assessment) -> None:
        super().__init__(context, tr("About this result"), patient)
        self._assessment = assessment

        def load_metrics() -> dict[str, Estimate]:
            assessor, kind = context.dependencies.assessor, assessment.kind
            return assessor.get_test_metrics(assessment.method, kind) if kind else {}

        self.run_job(JobQueue.MODELS, load_metrics, self._on_metrics_loaded)

    def _on_metrics_loaded(self, metrics: dict[str, Estimate]) -> None:
        cards = [
            Card(
                build_caption(tr(label)),
                Label(format_estimate(metrics.get(key)), theme.FONT_HEADING, bold=True),
                margin=10,
            )
            for key, label in METRIC_LABELS.items()
        ]
        lines = [tr(text) for text in EXPLANATIONS]
        if self._assessment.risk is not None:
            risk = format_probability(self._assessment.risk)
            lines.append(tr("Estimated chance of cancer in this photo: {risk}", risk=risk))
        model = tr("Made by model {checksum}", checksum=self._assessment.model_checksum[:12])
        self.set_body(
            ScrollColumn(
                Callout(tr(NOT_A_DEVICE), theme.CAUTION, tr(DARK_SKIN_NOTICE)),
                build_grid(cards, 2),
                Card(*(Label(line, theme.FONT_SMALL) for line in lines), build_caption(model)),
            )
        )
