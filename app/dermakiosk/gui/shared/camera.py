"""The live camera preview, with the baseline photo beside it at a follow-up."""

from functools import partial

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QLayout

from dermakiosk.devices.camera_preview import (
    CameraPreviewWorker,
    CapturedStill,
    FrameQuality,
    PreviewFrame,
)
from dermakiosk.devices.cameras import CameraError
from dermakiosk.domain.capture import Capture, CaptureKind
from dermakiosk.domain.patient import Patient
from dermakiosk.gui.core.context import ScreenContext
from dermakiosk.gui.core.jobs import JobQueue, JobTopic
from dermakiosk.gui.core.screen import Screen
from dermakiosk.gui.i18n import format_date, tr, translate_error
from dermakiosk.gui.shared.saved_photos import load_saved_photo
from dermakiosk.gui.widgets import theme
from dermakiosk.gui.widgets.buttons import Button, ButtonStyle
from dermakiosk.gui.widgets.labels import StatusMessage, build_caption
from dermakiosk.gui.widgets.layout import STRETCH, build_column, build_row
from dermakiosk.gui.widgets.photo_view import PhotoView
from dermakiosk.i18n import QT_TRANSLATE_NOOP

REFRESH_INTERVAL_MS = 50
QUALITY_MESSAGES = {
    FrameQuality.GOOD: QT_TRANSLATE_NOOP("kiosk", "Focus and light look good."),
    FrameQuality.DARK: QT_TRANSLATE_NOOP("kiosk", "Too dark: add light."),
    FrameQuality.GLARE: QT_TRANSLATE_NOOP("kiosk", "Glare: lower the light or tilt the camera."),
    FrameQuality.BLURRED: QT_TRANSLATE_NOOP("kiosk", "Not sharp: hold still and focus."),
}


class CameraScreen(Screen):
    """While `has_unsaved_changes` is set, as during a retake, it offers to resume that work.

    For a patient who refused photos, it opens neither the camera nor a drive.
    """

    photo_captured = Signal(object, object)
    """The encoded photo and the camera's name."""
    drive_requested = Signal()
    resume_requested = Signal()
    skip_requested = Signal()

    def __init__(
        self,
        context: ScreenContext,
        title: str,
        patient: Patient,
        baseline: Capture | None = None,
        kind: CaptureKind = CaptureKind.CLOSE_UP,
        can_skip: bool = False,
    ) -> None:
        super().__init__(context, title, patient)
        dependencies = context.dependencies
        self._open_camera = (
            dependencies.open_camera
            if kind is CaptureKind.CLOSE_UP
            else partial(dependencies.open_overview_camera, kind)
        )
        self._worker = CameraPreviewWorker(self._open_camera)
        self._displayed_frame: PreviewFrame | CameraError | None = None
        self._live_view, self._status = PhotoView(), StatusMessage()
        self._refresh_timer = QTimer(self, interval=REFRESH_INTERVAL_MS)
        self._refresh_timer.timeout.connect(self._refresh_preview)
        self._is_allowed = patient.can_be_photographed
        self.set_body(build_column((self._build_views(baseline), 1), self._status))
        drive_button = Button(tr("From a USB drive"), self.drive_requested.emit, "usb")
        drive_button.setEnabled(self._is_allowed)
        self._skip_button = Button(tr("Decide without a photo"), self.skip_requested.emit)
        self._can_skip = can_skip
        self._shutter_button = Button(
            tr("Take photo"), self._capture_still, "camera", ButtonStyle.PRIMARY
        )
        self._resume_button = Button(
            tr("Back to the result"), self.resume_requested.emit, "arrow-right"
        )
        self.set_actions(
            drive_button,
            self._skip_button,
            STRETCH,
            self._resume_button,
            self._shutter_button,
        )

    def on_enter(self) -> None:
        self._worker = CameraPreviewWorker(self._open_camera)
        self._shutter_button.setEnabled(False)
        self._resume_button.setVisible(self.has_unsaved_changes)
        self._skip_button.setVisible(self._can_skip and not self.has_unsaved_changes)
        if not self._is_allowed:
            text = tr(
                "This patient has refused photos. If that has changed, correct the record first."
            )
            self._status.show_message(text, theme.ALERT)
            return
        self._status.show_message(tr("Starting the camera…"), theme.NEUTRAL)
        self.run_job(JobQueue.CAMERA, self._worker.run, lambda _: None, JobTopic.CAMERA)
        self._refresh_timer.start()

    def on_leave(self) -> None:
        self._refresh_timer.stop()
        self._worker.stop()
        self._live_view.set_pixels(None)

    def _build_views(self, baseline: Capture | None) -> QLayout:
        if baseline is None:
            return build_row((self._live_view, 1))
        baseline_view = PhotoView()
        load_saved_photo(self, baseline_view, baseline)
        views = ((format_date(baseline.taken_at), baseline_view), (tr("Live"), self._live_view))
        columns = (build_column(build_caption(name, True), view, spacing=2) for name, view in views)
        return build_row(*((column, 1) for column in columns))

    def _refresh_preview(self) -> None:
        frame = self._worker.latest
        if frame is None or frame is self._displayed_frame:
            return
        self._displayed_frame = frame
        self._shutter_button.setEnabled(isinstance(frame, PreviewFrame))
        if isinstance(frame, PreviewFrame):
            severity = theme.SUCCESS if frame.quality is FrameQuality.GOOD else theme.CAUTION
            self._live_view.set_pixels(frame.pixels)
            self._status.show_message(tr(QUALITY_MESSAGES[frame.quality]), severity)
        else:
            self._live_view.set_pixels(None)
            self._status.show_message(translate_error(frame), theme.CAUTION)

    def _capture_still(self) -> None:
        self.run_modal_job(tr("Hold still…"), self._worker.request_still(), self._on_still_captured)

    def _on_still_captured(self, still: CapturedStill) -> None:
        self.photo_captured.emit(still.data, still.camera_name)
