"""The entry points of the examination, and its flow: body site, photo, questions, result."""

from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import replace
from functools import partial
from operator import attrgetter

from dermakiosk.clinic.draft_capture import DraftCapture, split_images
from dermakiosk.clinic.examination_draft import ExaminationDraft
from dermakiosk.domain.capture import Capture
from dermakiosk.domain.chart import Chart
from dermakiosk.domain.lesion import Lesion
from dermakiosk.domain.lesion_status import select_latest_capture
from dermakiosk.gui.core.dialogs import MenuItem
from dermakiosk.gui.core.jobs import JobQueue
from dermakiosk.gui.core.navigator import Navigator
from dermakiosk.gui.core.routes import Routes
from dermakiosk.gui.core.screen import Screen
from dermakiosk.gui.examination.decision_flow import DecisionFlow
from dermakiosk.gui.examination.questions import QuestionsScreen
from dermakiosk.gui.examination.result import ResultContent
from dermakiosk.gui.examination.result_flow import ResultFlow
from dermakiosk.gui.examination.saved_photo_flow import SavedPhotoFlow
from dermakiosk.gui.i18n import tr
from dermakiosk.gui.shared.body_site import BodySiteScreen
from dermakiosk.gui.shared.photo_capture import open_camera
from dermakiosk.gui.widgets.buttons import Action
from dermakiosk.imaging.photos import read_photo
from dermakiosk.lesion.answers import Answers


def examine_new_lesion(
    navigator: Navigator, routes: Routes, return_screen: Screen, chart: Chart
) -> None:
    start = partial(examine_lesion, navigator, routes, return_screen, chart)
    lesion = Lesion(patient_id=chart.patient.id)
    screen = BodySiteScreen(navigator.context, chart, lesion, tr("Continue"), offers_drive=True)
    screen.site_selected.connect(start)
    screen.drive_requested.connect(partial(start, starts_at_drive=True))
    navigator.push(screen)


def examine_lesion(
    navigator: Navigator,
    routes: Routes,
    return_screen: Screen,
    chart: Chart,
    lesion: Lesion,
    after_save: Callable[[], object] | None = None,
    starts_at_drive: bool = False,
) -> None:
    ExaminationFlow(navigator, routes, return_screen, chart, lesion, after_save).start(
        starts_at_drive
    )


def decide_lesion(
    navigator: Navigator, routes: Routes, return_screen: Screen, chart: Chart, lesion: Lesion
) -> None:
    draft = ExaminationDraft.from_chart(chart, lesion, navigator.context.today)
    DecisionFlow(navigator, return_screen, draft).start()


def open_capture(navigator: Navigator, routes: Routes, chart: Chart, capture: Capture) -> None:
    SavedPhotoFlow(navigator, routes, chart, capture).start()


class ExaminationFlow(ResultFlow):
    """Takes one or more photos of a lesion. The draft lives as long as the camera screen."""

    def __init__(
        self,
        navigator: Navigator,
        routes: Routes,
        return_screen: Screen,
        chart: Chart,
        lesion: Lesion,
        after_save: Callable[[], object] | None,
    ) -> None:
        draft = ExaminationDraft.from_chart(chart, lesion, navigator.context.today)
        decision = DecisionFlow(navigator, return_screen, draft, after_save)
        super().__init__(navigator, routes, draft, decision)
        self._return_screen, self._photo_day = return_screen, draft.day
        self._can_edit = True
        self._has_answers = False
        self._is_retaking = False

    def start(self, starts_at_drive: bool) -> None:
        self._camera = open_camera(
            self,
            self._title,
            self._draft.patient,
            self._on_photo,
            baseline=select_latest_capture(self._draft.timeline),
            on_resume=self._show_result,
            on_skip=self._decision.start if self._can_review else None,
            starts_at_drive=starts_at_drive,
        )

    def _on_photo(self, data: bytes, camera_name: str | None) -> None:
        preferences, answers = self.context.session.preferences, self._draft.answers

        def create_capture(image_data: bytes) -> DraftCapture:
            photo = read_photo(image_data)
            # A scale is valid for one camera at one resolution.
            key = camera_name and f"{camera_name} {photo.width}x{photo.height}"
            mm_per_px = preferences.get_mm_per_px(key) if key else None
            return DraftCapture(
                data=image_data, photo=photo, answers=answers, camera_key=key, mm_per_px=mm_per_px
            )

        self.run_modal_job(
            tr("Opening the photo…"),
            lambda: list(map(create_capture, split_images(data))),
            self._on_photo_decoded,
            JobQueue.IMAGES,
        )

    def _on_photo_decoded(self, captures: list[DraftCapture]) -> None:
        """The networks start now, and run while the questions are answered."""
        update_capture, draft = self._create_update_task(reassesses=True), self._draft
        future = self.context.jobs.submit(JobQueue.MODELS, lambda: [*map(update_capture, captures)])
        if self._has_answers:
            self.run_modal_job(tr("Assessing…"), future, self._on_assessed)
            return
        screen = QuestionsScreen(self.context, self._title, draft.patient, draft.answers)
        screen.has_unsaved_changes = True
        screen.answers_submitted.connect(partial(self._on_answers_submitted, future))
        self.push(screen)

    def _on_answers_submitted(self, future: Future[list[DraftCapture]], answers: Answers) -> None:
        update_capture = self._create_update_task(reassesses=True)

        def apply_answers() -> list[DraftCapture]:
            return [update_capture(replace(entry, answers=answers)) for entry in future.result()]

        self.run_modal_job(tr("Assessing…"), apply_answers, self._on_assessed, JobQueue.MODELS)

    def _on_assessed(self, captures: list[DraftCapture]) -> None:
        """A new photo replaces the displayed one only after Retake, which a rejected one offers."""
        draft = self._draft
        if self._is_retaking:
            draft.remove_capture(self._capture)
        draft.captures += captures
        self._capture = max(captures, key=attrgetter("is_referred"))
        draft.answers = self._capture.answers
        self._has_answers, self._was_comparison_shown = True, False
        self._show_result()
        if self._capture.model_error:
            self.context.handle_error(self._capture.model_error)

    def _show_result(self) -> None:
        self._camera.has_unsaved_changes, self._is_retaking = True, False
        screen = self._create_result_screen(is_saved=False)
        screen.retake_requested.connect(self._on_retake_requested)
        screen.another_photo_requested.connect(partial(self.pop_to, self._camera))
        screen.mapping_requested.connect(self._on_mapping_requested)
        screen.save_requested.connect(partial(self._decision.save, None))
        self.pop_to(self._camera, screen)

    def _build_content(self) -> ResultContent:
        draft = self._draft
        return ResultContent(
            title=self._title,
            patient=draft.patient,
            advice=draft.advice,
            findings=draft.findings,
            capture=self._capture,
            photo_index=[capture.id for capture in draft.captures].index(self._capture.id),
            photo_count=len(draft.captures),
            is_follow_up=self._is_follow_up(),
            warnings=self._list_concurrent_changes(),
        )

    def _store_capture(self, capture: DraftCapture, on_stored: Action) -> None:
        self._capture = capture
        self._draft.put_capture(capture)
        on_stored()

    def _show_photo(self, index: int) -> None:
        self._capture = self._draft.captures[index]
        self._refresh_result()

    def _on_findings_edited(self) -> None:
        self._refresh_result()

    def _on_answers_corrected(self, answers: Answers) -> None:
        def apply_to_other_photos() -> None:
            dependencies = self.context.dependencies
            self.run_modal_job(
                tr("Assessing…"),
                lambda: self._draft.apply_answers(answers, dependencies.assessor),
                lambda _: self._return_to_result(),
                JobQueue.MODELS,
            )

        self._revise_capture(replace(self._capture, answers=answers), apply_to_other_photos)

    def _on_decision_requested(self) -> None:
        """Display a photo that has a baseline, so that its comparison precedes the decision."""
        compared = [capture for capture in self._draft.captures if capture.comparison]
        if compared and not self._capture.comparison and not self._was_comparison_shown:
            self._capture = compared[-1]
        super()._on_decision_requested()

    def _on_retake_requested(self) -> None:
        self._is_retaking = True
        self.pop_to(self._camera)

    def _on_mapping_requested(self) -> None:
        """The examination ends if this is its only photo, and otherwise resumes afterward."""
        is_only_photo = len(self._draft.captures) == 1
        return_screen = self._return_screen if is_only_photo else self._result
        self._routes.take_wide_photo(return_screen, self._draft.chart, self._capture.data)

    def _list_removal_items(self) -> list[MenuItem]:
        text = tr("Only for a photo of something else. Its result is discarded too.")
        confirm = partial(
            self.confirm, tr("Discard this photo?"), text, tr("Discard"), self._discard_capture
        )
        return [MenuItem(tr("Wrong photo? Discard it"), "", "trash-2", confirm)]

    def _discard_capture(self) -> None:
        self._draft.remove_capture(self._capture)
        if self._draft.captures:
            self._show_photo(-1)
        else:
            self._camera.has_unsaved_changes = self._has_answers = False
            self.pop_to(self._camera)
