"""The screens that display the live thermal camera: aiming it, and the timed test."""

from functools import partial
from math import ceil

from PySide6.QtCore import QTimer, Signal

from dermakiosk.domain.patient import Patient
from dermakiosk.errors import KioskError
from dermakiosk.gui.core.context import ScreenContext
from dermakiosk.gui.core.jobs import JobQueue, JobTopic
from dermakiosk.gui.core.screen import Screen
from dermakiosk.gui.i18n import format_number, tr, translate_error
from dermakiosk.gui.widgets import theme
from dermakiosk.gui.widgets.annotation_views import LandmarkView
from dermakiosk.gui.widgets.buttons import Button, ButtonStyle
from dermakiosk.gui.widgets.labels import FractionBar, Label, StatusMessage, build_caption
from dermakiosk.gui.widgets.layout import STRETCH, Card, ScrollColumn, build_column, build_row
from dermakiosk.gui.widgets.plot_view import PlotView
from dermakiosk.i18n import QT_TRANSLATE_NOOP
from dermakiosk.imaging.masks import mask_to_polygon
from dermakiosk.imaging.types import FloatArray, Mask
from dermakiosk.presentation.formatting import join_labels
from dermakiosk.presentation.thermal_plots import draw_recovery_curves
from dermakiosk.thermal import COOLING_S, RECOVERY_S
from dermakiosk.thermal.analysis import compute_live_curves
from dermakiosk.thermal.recording.recorder import ChunkWriter, RecorderState
from dermakiosk.thermal.recording.worker import ThermalCameraWorker
from dermakiosk.thermal.rendering import render_celsius

REFRESH_INTERVAL_MS = 120
PREPARATION_STEPS = (
    QT_TRANSLATE_NOOP("kiosk", "1. Stick the marker around the lesion."),
    QT_TRANSLATE_NOOP(
        "kiosk", "2. Fix the thermal camera square to the skin, with some uncooled skin in view."
    ),
    QT_TRANSLATE_NOOP("kiosk", "3. Have cold air ready. Do not use ice or alcohol."),
    QT_TRANSLATE_NOOP("kiosk", "Next come a photo, 60 s of cooling and 90 s of recording."),
)


class ThermalPreviewScreen(Screen):
    """Runs the thermal camera while visible, and passes each new state to `show_state`."""

    def __init__(self, context: ScreenContext, title: str, patient: Patient) -> None:
        super().__init__(context, title, patient)
        self.thermal_view = LandmarkView()
        self.legend, self.status = build_caption("", centered=True), StatusMessage()
        self.worker = self.create_worker(is_cooling=False)
        self._displayed_state: RecorderState | None = None
        self.refresh_timer = QTimer(self, interval=REFRESH_INTERVAL_MS)
        self.refresh_timer.timeout.connect(self._on_refresh_timeout)

    def create_worker(self, is_cooling: bool) -> ThermalCameraWorker:
        open_camera = self.context.dependencies.open_thermal_camera
        return ThermalCameraWorker(partial(open_camera, is_cooling))

    def on_enter(self) -> None:
        self.worker = self.create_worker(is_cooling=False)
        self.show_state(RecorderState())
        self.run_job(JobQueue.CAMERA, self.worker.run_preview, lambda _: None, JobTopic.CAMERA)
        self.refresh_timer.start()

    def on_leave(self) -> None:
        self.refresh_timer.stop()
        self.worker.stop()

    def show_state(self, state: RecorderState) -> None:
        self.show_celsius(state.celsius)
        if error := state.error:
            text = translate_error(error) if isinstance(error, KioskError) else str(error)
            self.status.show_message(text, theme.CAUTION)
        elif state.celsius is None:
            self.status.show_message(tr("Starting the camera…"), theme.NEUTRAL)

    def show_celsius(self, celsius: FloatArray | None) -> None:
        image = None if celsius is None else render_celsius(celsius)
        self.thermal_view.set_pixels(image.pixels if image else None)
        color_range = f"{format_number(image.low)}–{format_number(image.high)} °C" if image else ""
        source = (
            tr("Simulated thermal camera") if self.worker.is_simulated else tr("Thermal camera")
        )
        self.legend.setText(join_labels(source, color_range))

    def _on_refresh_timeout(self) -> None:
        if (state := self.worker.state) is not self._displayed_state:
            self._displayed_state = state
            self.show_state(state)


class ThermalPreparationScreen(ThermalPreviewScreen):
    camera_confirmed = Signal()

    def __init__(self, context: ScreenContext, title: str, patient: Patient) -> None:
        super().__init__(context, title, patient)
        steps = ScrollColumn(Card(*(Label(tr(step), 16) for step in PREPARATION_STEPS)))
        preview = build_column(self.legend, (self.thermal_view, 1), spacing=2)
        columns = build_row((preview, 1), (steps, 1), spacing=12)
        self.set_body(build_column((columns, 1), self.status))
        self._continue_button = Button(
            tr("Continue"), self.camera_confirmed.emit, "arrow-right", ButtonStyle.PRIMARY
        )
        self.set_actions(STRETCH, self._continue_button)

    def show_state(self, state: RecorderState) -> None:
        super().show_state(state)
        self._continue_button.setEnabled(is_ready := state.celsius is not None)
        if is_ready and self.worker.is_simulated:
            text = tr("This is a simulation, which runs faster than a real test.")
            self.status.show_message(text, theme.CAUTION)
        elif is_ready:
            self.status.show_message(tr("The thermal camera is ready."), theme.SUCCESS)


class ThermalRecordingScreen(ThermalPreviewScreen):
    """Cooling and recording continue while the kiosk is locked. Only closing stops them."""

    recording_finished = Signal(object)
    """Carries the `Recovery`."""
    recording_failed = Signal(object)
    cancel_requested = Signal()

    has_unsaved_changes = True
    inhibits_idle_lock = True

    def __init__(
        self, context: ScreenContext, title: str, patient: Patient, lesion_mask: Mask
    ) -> None:
        super().__init__(context, title, patient)
        self.worker = self.create_worker(is_cooling=True)
        self.closed.connect(self._stop_worker)
        context.jobs.shutdown_started.connect(self._stop_worker)
        self._lesion_mask, self._plotted_image_count = lesion_mask, 0
        self.thermal_view.set_outline(mask_to_polygon(lesion_mask))
        self._phase_label = Label("", theme.FONT_HEADING, bold=True)
        self._countdown_label = Label("", 34, bold=True, wrap=False)
        self._progress_bar = FractionBar(0, height=8)
        self._plot_view = PlotView(partial(draw_recovery_curves, None))
        labels = build_row((self._phase_label, 1), self._countdown_label)
        side_panel = build_column(Card(labels, self._progress_bar, margin=10), (self._plot_view, 1))
        preview = build_column(self.legend, (self.thermal_view, 1), spacing=2)
        self.set_body(build_row((preview, 9), (side_panel, 11), spacing=12))
        self.set_actions(Button(tr("Cancel"), self.cancel_requested.emit, "x"), (self.status, 1))
        self.show_state(RecorderState())

    def start_recording(self, write_chunk: ChunkWriter) -> None:
        jobs = self.context.jobs
        future = jobs.submit(JobQueue.CAMERA, partial(self.worker.run_test, write_chunk))
        jobs.watch_future(
            self, future, self.recording_finished.emit, self.recording_failed.emit, JobTopic.CAMERA
        )

    def on_enter(self) -> None:
        self.refresh_timer.start()

    def on_leave(self) -> None:
        self.refresh_timer.stop()

    def show_state(self, state: RecorderState) -> None:
        if state.celsius is None:
            super().show_state(state)
            self._show_countdown(tr("Cooling"), 0, COOLING_S)
            return
        self.show_celsius(state.celsius)
        if state.recovery is None:
            self._show_countdown(tr("Cooling"), state.cooled_s, COOLING_S)
            text = tr("Blow cold air on the lesion now. Stop at zero.")
            self.status.show_message(text, theme.NEUTRAL)
            return
        self._show_countdown(tr("Recording"), state.recorded_s, RECOVERY_S)
        text = tr("Air off. Keep the patient still and the view clear.")
        self.status.show_message(text, theme.CAUTION)
        if self._plotted_image_count != (image_count := len(state.recovery.celsius)):
            self._plotted_image_count = image_count
            curves = compute_live_curves(state.recovery, self._lesion_mask)
            self._plot_view.set_renderer(partial(draw_recovery_curves, curves))

    def _show_countdown(self, phase: str, elapsed_s: float, duration_s: int) -> None:
        self._phase_label.setText(phase)
        self._countdown_label.setText(f"{ceil(duration_s - elapsed_s)} s")
        self._progress_bar.set_fraction(elapsed_s / duration_s)

    def _stop_worker(self) -> None:
        self.worker.stop()
