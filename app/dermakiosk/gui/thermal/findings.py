"""A thermal test's findings, in the same layout before and after saving."""

from functools import partial

from PySide6.QtCore import QLocale, Signal
from PySide6.QtWidgets import QLayout, QWidget

from dermakiosk.clinic.thermal_examination import OutlinedPhoto
from dermakiosk.domain.capture import Capture
from dermakiosk.domain.chart import Chart
from dermakiosk.domain.patient import Patient
from dermakiosk.domain.thermal_capture import FINDINGS_FILE_NAME, get_corrected_outline
from dermakiosk.gui.core.context import ScreenContext
from dermakiosk.gui.core.jobs import JobQueue
from dermakiosk.gui.core.screen import Screen
from dermakiosk.gui.i18n import tr
from dermakiosk.gui.shared.advice_widgets import (
    build_value_row,
    format_other_cautions,
    get_headline_severity,
)
from dermakiosk.gui.shared.saved_capture import SavedCaptureScreen
from dermakiosk.gui.shared.saved_photos import load_saved_photo
from dermakiosk.gui.widgets import theme
from dermakiosk.gui.widgets.buttons import Button, ButtonStyle
from dermakiosk.gui.widgets.labels import Callout, build_caption
from dermakiosk.gui.widgets.layout import STRETCH, Card, ScrollColumn, build_column, build_row
from dermakiosk.gui.widgets.photo_view import PhotoView
from dermakiosk.gui.widgets.plot_view import PlotView
from dermakiosk.lesion.advice import CLINICAL_CONCERN, Advice, Headline
from dermakiosk.presentation.thermal_findings import (
    CURVES_CAPTION,
    NEVER_CLEARS_NOTICE,
    NO_REFERRAL_HEADLINE,
    RATE_MAP_CAPTION,
    SIMULATED_NOTICE,
    WARNING_MESSAGES,
    format_measurements,
    format_model_metrics,
    get_thermal_headline,
)
from dermakiosk.presentation.thermal_plots import draw_rate_map, draw_recovery_curves
from dermakiosk.thermal.findings import ThermalFindings


class ThermalFindingsScreen(Screen):
    """`advice` is the lesion's in this visit, before this test."""

    repeat_requested = Signal()
    save_requested = Signal()

    has_unsaved_changes = True

    def __init__(
        self,
        context: ScreenContext,
        title: str,
        patient: Patient,
        findings: ThermalFindings,
        advice: Advice,
        photo: OutlinedPhoto,
    ) -> None:
        super().__init__(context, title, patient)
        photo_view = PhotoView(photo.pixels)
        photo_view.set_outline(photo.corrected_outline)
        self.set_body(_build_findings_layout(findings, advice, photo_view))
        self.set_actions(
            Button(tr("Repeat the test"), self.repeat_requested.emit, "rotate-ccw"),
            STRETCH,
            Button(tr("Save"), self.save_requested.emit, "check", ButtonStyle.PRIMARY),
        )


class SavedThermalScreen(SavedCaptureScreen):
    def __init__(self, context: ScreenContext, chart: Chart, capture: Capture) -> None:
        super().__init__(context, chart, capture)
        visits = context.session.visits

        def load_findings() -> ThermalFindings:
            chunks = visits.read_chunks(capture.id, FINDINGS_FILE_NAME)
            return ThermalFindings.from_json(b"".join(chunks))

        def on_findings_loaded(findings: ThermalFindings) -> None:
            photo_view = PhotoView()
            photo_view.set_outline(get_corrected_outline(capture))
            self.set_body(_build_findings_layout(findings, self.advice, photo_view))
            load_saved_photo(self, photo_view, capture)

        self.run_job(JobQueue.IMAGES, load_findings, on_findings_loaded)
        self.set_actions(self.move_button, STRETCH)


def _build_findings_layout(
    findings: ThermalFindings, advice: Advice, photo_view: PhotoView
) -> QLayout:
    curves = PlotView(partial(draw_recovery_curves, findings.curves))
    rate_map = PlotView(partial(draw_rate_map, findings.rate_map))
    plots = build_column((curves, 1), (build_row((rate_map, 8), (photo_view, 3)), 1))
    details = ScrollColumn(
        Callout(tr(SIMULATED_NOTICE), theme.CAUTION) if findings.simulated else None,
        *_build_verdict_callouts(findings, advice),
        *(Callout(tr(WARNING_MESSAGES[warning]), theme.CAUTION) for warning in findings.warnings),
        _build_table(format_model_metrics(findings.verdict, tr)),
        _build_table(format_measurements(findings, tr, QLocale().decimalPoint())),
        build_caption(f"{tr(CURVES_CAPTION)} {tr(RATE_MAP_CAPTION)}"),
    )
    return build_row((plots, 1), (details, 1), spacing=12)


def _build_verdict_callouts(findings: ThermalFindings, advice: Advice) -> list[Callout]:
    headline = get_thermal_headline(findings, advice.cautions)
    details = format_other_cautions(advice, headline)
    if advice.headline == Headline.REFER != headline:
        referral = Callout(
            tr(Headline.REFER),
            theme.ALERT,
            tr("Another photo or test of this lesion in this visit says so."),
            tr(NEVER_CLEARS_NOTICE),
            size=theme.FONT_HEADLINE,
        )
        return [referral, Callout(tr(headline), theme.NEUTRAL, *details)]
    if findings.verdict is None:
        title = tr("Measurements only")
        return [Callout(title, theme.NEUTRAL, tr(headline), *details, size=theme.FONT_HEADING)]
    severity = (
        theme.NEUTRAL if headline == NO_REFERRAL_HEADLINE else get_headline_severity(headline)
    )
    details.append(tr(CLINICAL_CONCERN))
    return [Callout(tr(headline), severity, *details, size=theme.FONT_HEADLINE)]


def _build_table(rows: dict[str, str]) -> QWidget | None:
    return Card(*(build_value_row(*row) for row in rows.items()), margin=10) if rows else None
