"""The guided thermal test: prepare, photograph, outline, align, cool, record, review, save."""

from dataclasses import replace
from functools import partial

from dermakiosk.clinic.examination_draft import ExaminationDraft
from dermakiosk.clinic.thermal_examination import (
    AlignedLesion,
    CompletedThermalTest,
    OutlinedPhoto,
    complete_thermal_test,
    create_thermal_capture,
    outline_photo,
)
from dermakiosk.domain.capture import Capture, CaptureKind
from dermakiosk.domain.chart import Chart
from dermakiosk.domain.lesion import Lesion
from dermakiosk.domain.thermal_capture import ThermalTest
from dermakiosk.gui.core.flow import Flow
from dermakiosk.gui.core.formatting import format_site
from dermakiosk.gui.core.jobs import JobQueue
from dermakiosk.gui.core.navigator import Navigator
from dermakiosk.gui.core.routes import Routes
from dermakiosk.gui.core.screen import Screen
from dermakiosk.gui.i18n import tr, translate_error
from dermakiosk.gui.shared.photo_capture import open_camera
from dermakiosk.gui.thermal.alignment import ThermalAlignmentScreen
from dermakiosk.gui.thermal.findings import SavedThermalScreen, ThermalFindingsScreen
from dermakiosk.gui.thermal.outline import ThermalOutlineScreen
from dermakiosk.gui.thermal.preview import ThermalPreparationScreen, ThermalRecordingScreen
from dermakiosk.gui.widgets import theme
from dermakiosk.imaging.geometry import Polygon
from dermakiosk.imaging.thermogram_errors import ThermogramError
from dermakiosk.presentation.formatting import join_labels
from dermakiosk.records.blob_store import Attachment
from dermakiosk.thermal.recording.aggregation import Recovery
from dermakiosk.thermal.registration.alignment import AlignmentError

type _AnalysisOutcome = CompletedThermalTest | ThermogramError | AlignmentError


def start_thermal_test(
    navigator: Navigator, routes: Routes, return_screen: Screen, chart: Chart, lesion: Lesion
) -> None:
    ThermalTestFlow(navigator, return_screen, chart, lesion).start()


def open_capture(navigator: Navigator, routes: Routes, chart: Chart, capture: Capture) -> None:
    screen = SavedThermalScreen(navigator.context, chart, capture)
    screen.move_requested.connect(partial(routes.move_capture, screen, capture))
    navigator.push(screen)


class ThermalTestFlow(Flow):
    """One test of a registered lesion. Saving returns to `return_screen`."""

    def __init__(
        self, navigator: Navigator, return_screen: Screen, chart: Chart, lesion: Lesion
    ) -> None:
        super().__init__(navigator)
        self._return_screen, self._patient = return_screen, chart.patient
        self._title = join_labels(format_site(lesion), tr("Thermal test"))
        self._draft = ExaminationDraft.from_chart(chart, lesion, self.context.today)
        self._unsaved_recording: Attachment | None = None

    def start(self) -> None:
        screen = ThermalPreparationScreen(self.context, self._title, self._patient)
        screen.camera_confirmed.connect(self._on_camera_confirmed)
        screen.closed.connect(self._discard_recording)
        self.push(screen)

    def _on_camera_confirmed(self) -> None:
        title = tr("Photograph the lesion and the whole marker")
        open_camera(self, title, self._patient, self._on_photo_captured, kind=CaptureKind.THERMAL)

    def _on_photo_captured(self, data: bytes, _: str | None) -> None:
        dependencies = self.context.dependencies
        # The lambda defers loading the assessor to the job's thread.
        task = partial(
            outline_photo, data, lambda pixels: dependencies.assessor.segment_lesion(pixels)
        )
        self.run_modal_job(tr("Opening the photo…"), task, self._on_photo_outlined, JobQueue.MODELS)

    def _on_photo_outlined(self, photo: OutlinedPhoto) -> None:
        self._photo = photo
        screen = ThermalOutlineScreen(self.context, self._title, self._patient, photo)
        screen.outline_accepted.connect(self._on_outline_accepted)
        self.push(screen)

    def _on_outline_accepted(self, outline: Polygon) -> None:
        self._photo = replace(self._photo, corrected_outline=outline)
        screen = ThermalAlignmentScreen(self.context, self._title, self._patient, self._photo)
        screen.alignment_accepted.connect(self._on_alignment_accepted)
        self._alignment_screen = screen
        self.push(screen)

    def _on_alignment_accepted(self, lesion: AlignedLesion) -> None:
        self._discard_recording()
        self.run_modal_job(
            tr("Starting the camera…"),
            self.context.session.visits.create_attachment,
            partial(self._start_recording, lesion),
        )

    def _start_recording(self, lesion: AlignedLesion, recording: Attachment) -> None:
        self._unsaved_recording = recording
        screen = ThermalRecordingScreen(self.context, self._title, self._patient, lesion.mask)
        screen.cancel_requested.connect(partial(self.confirm_discard, self.pop))
        screen.recording_failed.connect(partial(self._on_recording_failed, screen))
        screen.recording_finished.connect(
            partial(self._analyze_recording, screen, recording, lesion)
        )
        self.push(screen)
        screen.start_recording(recording.write)

    def _on_recording_failed(self, screen: Screen, error: BaseException) -> None:
        self.close_from(screen)
        self.context.handle_error(error)

    def _analyze_recording(
        self, screen: Screen, recording: Attachment, lesion: AlignedLesion, recovery: Recovery
    ) -> None:
        photo, models_directory = self._photo, self.context.dependencies.models_directory

        def complete_test() -> _AnalysisOutcome:
            try:
                return complete_thermal_test(photo, lesion, recovery, recording, models_directory)
            except (ThermogramError, AlignmentError) as error:
                return error

        def on_completed(outcome: _AnalysisOutcome) -> None:
            if isinstance(outcome, AlignmentError):
                self._show_realignment(recording, recovery)
                self.context.show_message(translate_error(outcome), theme.CAUTION)
            elif isinstance(outcome, ThermogramError):
                self.pop_to(self._alignment_screen)
                self.context.handle_error(outcome)
            else:
                self._show_findings(outcome.test)
                if outcome.model_error:
                    self.context.handle_error(outcome.model_error)

        screen.inhibits_idle_lock = False
        screen.run_modal_job(tr("Analysing…"), complete_test, on_completed, JobQueue.MODELS)

    def _show_realignment(self, recording: Attachment, recovery: Recovery) -> None:
        screen = ThermalAlignmentScreen(
            self.context, self._title, self._patient, self._photo, recovery.celsius[-1]
        )
        screen.alignment_accepted.connect(
            lambda lesion: self._analyze_recording(screen, recording, lesion, recovery)
        )
        self.pop_to(self._alignment_screen, screen)

    def _show_findings(self, test: ThermalTest) -> None:
        screen = ThermalFindingsScreen(
            self.context, self._title, self._patient, test.findings, self._draft.advice, self._photo
        )
        repeat_test = partial(self.pop_to, self._alignment_screen)
        screen.repeat_requested.connect(partial(self.confirm_discard, repeat_test))
        screen.save_requested.connect(partial(self._on_save_requested, test))
        self.pop_to(self._alignment_screen, screen)

    def _on_save_requested(self, test: ThermalTest) -> None:
        capture = create_thermal_capture(test, self._draft.answers)
        # `open_camera` asks before it accepts a photo that another patient has.
        capture = replace(capture, is_duplicate_confirmed=True)
        save_capture = self.context.session.visits.save_capture
        task = partial(save_capture, self._patient.id, capture, self._draft.lesion)
        self.run_modal_job(tr("Saving…"), task, self._on_saved)

    def _on_saved(self, _: object) -> None:
        self._unsaved_recording = None
        self.pop_to(self._return_screen)
        self.context.show_message(tr("Saved."))

    def _discard_recording(self) -> None:
        """Delete the chunks on the camera's queue, which orders it after the last write."""
        if recording := self._unsaved_recording:
            self._unsaved_recording = None
            self.context.jobs.submit(JobQueue.CAMERA, recording.discard)
