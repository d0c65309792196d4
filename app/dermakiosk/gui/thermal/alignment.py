"""Maps the photo's outline onto the thermal image, by the marker or by pairs of taps."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QTimer, Signal

from dermakiosk.clinic.thermal_examination import AlignedLesion, OutlinedPhoto
from dermakiosk.domain.patient import Patient
from dermakiosk.gui.core.context import ScreenContext
from dermakiosk.gui.core.jobs import JobQueue, JobTopic
from dermakiosk.gui.i18n import tr, translate_error
from dermakiosk.gui.thermal.preview import ThermalPreviewScreen
from dermakiosk.gui.widgets import theme
from dermakiosk.gui.widgets.annotation_views import LandmarkView
from dermakiosk.gui.widgets.buttons import Button, ButtonStyle
from dermakiosk.gui.widgets.labels import build_caption
from dermakiosk.gui.widgets.layout import STRETCH, build_column, build_row
from dermakiosk.imaging.masks import mask_to_polygon
from dermakiosk.imaging.types import FloatArray, RgbImage
from dermakiosk.presentation.thermal_findings import WARNING_MESSAGES
from dermakiosk.thermal.analysis import MIN_PIXEL_COUNT
from dermakiosk.thermal.findings import QualityWarning
from dermakiosk.thermal.recording.recorder import RecorderState
from dermakiosk.thermal.registration.alignment import (
    AlignmentError,
    ThermalAlignment,
    align_by_marker,
    align_by_taps,
)

MARKER_SEARCH_INTERVAL_MS = 1000


class ThermalAlignmentScreen(ThermalPreviewScreen):
    """Aligns on the live image before cooling, or on `recorded_celsius` after the recording."""

    alignment_accepted = Signal(object)
    """Carries the `AlignedLesion`."""

    def __init__(
        self,
        context: ScreenContext,
        title: str,
        patient: Patient,
        photo: OutlinedPhoto,
        recorded_celsius: FloatArray | None = None,
    ) -> None:
        super().__init__(context, title, patient)
        self._photo, self._celsius = photo, recorded_celsius
        self._is_live = recorded_celsius is None
        self.has_unsaved_changes = not self._is_live
        self._lesion: AlignedLesion | None = None
        self.photo_view = LandmarkView(photo.pixels)
        self.photo_view.set_outline(photo.corrected_outline)
        for view in (self.photo_view, self.thermal_view):
            view.single_tapped.connect(partial(self._on_view_tapped, view))
        self._search_timer = QTimer(self, interval=MARKER_SEARCH_INTERVAL_MS, singleShot=True)
        self._search_timer.timeout.connect(self._start_marker_search)
        photo_caption = build_caption(tr("Photo"), centered=True)
        views = build_row(
            (build_column(photo_caption, (self.photo_view, 1), spacing=2), 1),
            (build_column(self.legend, (self.thermal_view, 1), spacing=2), 1),
        )
        self.set_body(build_column((views, 1), self.status))
        self._clear_button = Button(tr("Clear the taps"), self._reset_alignment, "eraser")
        self._accept_button = Button(
            tr("Start cooling") if self._is_live else tr("Continue"),
            self._on_accept_tapped,
            "snowflake" if self._is_live else "arrow-right",
            ButtonStyle.PRIMARY,
        )
        self.set_actions(self._clear_button, STRETCH, self._accept_button)

    def on_enter(self) -> None:
        if self._is_live:
            super().on_enter()
        else:
            self.show_celsius(self._celsius)
        self._reset_alignment()

    def on_leave(self) -> None:
        super().on_leave()
        self._stop_marker_search()

    def show_state(self, state: RecorderState) -> None:
        super().show_state(state)
        has_connection_changed = (self._celsius is None) != (state.celsius is None)
        self._celsius = state.celsius
        if has_connection_changed:
            self._reset_alignment()

    def _on_accept_tapped(self) -> None:
        if self._lesion:
            self.alignment_accepted.emit(self._lesion)

    def _reset_alignment(self) -> None:
        for view in (self.photo_view, self.thermal_view):
            view.set_points(())
        self._clear_button.setEnabled(False)
        self._set_lesion(None)
        self._start_marker_search()

    def _stop_marker_search(self) -> None:
        self._search_timer.stop()
        self.context.jobs.cancel_jobs(self, JobTopic.PREVIEW)

    def _start_marker_search(self) -> None:
        self._stop_marker_search()
        if self._celsius is not None:
            task = partial(self._align_lesion, align_by_marker, self._celsius)
            self.run_job(JobQueue.IMAGES, task, self._on_marker_searched, JobTopic.PREVIEW)

    def _on_marker_searched(self, outcome: AlignedLesion | AlignmentError) -> None:
        text = tr("Aligned by the marker. If it looks wrong, tap matching points.")
        self._show_outcome(outcome, text)
        if self._is_live:  # Repeat, so that the outline tracks the camera's aim.
            self._search_timer.start()

    def _on_view_tapped(self, view: LandmarkView, x: float, y: float) -> None:
        if self._celsius is None:
            return
        self._stop_marker_search()
        self._clear_button.setEnabled(True)
        view.set_points([*view.points, (x, y)])
        photo_points, thermal_points = self.photo_view.points, self.thermal_view.points
        if len(photo_points) == len(thermal_points) > 1:
            align = partial(align_by_taps, photo_points=photo_points, thermal_points=thermal_points)
            text = tr("Aligned by your taps. More pairs make it more exact.")
            self._show_outcome(self._align_lesion(align, self._celsius), text)
        else:
            self._set_lesion(None)
            text = tr("Tap the same two or more points in both pictures, in the same order.")
            self.status.show_message(text, theme.NEUTRAL)

    def _align_lesion(
        self, align: Callable[[RgbImage, FloatArray], ThermalAlignment], celsius: FloatArray
    ) -> AlignedLesion | AlignmentError:
        try:
            alignment = align(self._photo.pixels, celsius)
            return AlignedLesion(alignment, celsius, alignment.carry(self._photo.corrected_outline))
        except AlignmentError as error:
            return error

    def _show_outcome(self, outcome: AlignedLesion | AlignmentError, success_text: str) -> None:
        if isinstance(outcome, AlignmentError):
            self._set_lesion(None)
            self.status.show_message(translate_error(outcome), theme.CAUTION)
        elif (pixel_count := outcome.mask.sum()) < MIN_PIXEL_COUNT:
            self._set_lesion(outcome if pixel_count else None)
            self.status.show_message(tr(WARNING_MESSAGES[QualityWarning.FEW_PIXELS]), theme.CAUTION)
        else:
            self._set_lesion(outcome)
            self.status.show_message(success_text, theme.SUCCESS)

    def _set_lesion(self, lesion: AlignedLesion | None) -> None:
        self._lesion = lesion
        self.thermal_view.set_outline(mask_to_polygon(lesion.mask) if lesion else ())
        self._accept_button.setEnabled(lesion is not None)
