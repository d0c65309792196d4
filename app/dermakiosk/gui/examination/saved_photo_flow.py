"""Reviews a saved photo. Each revision is saved at once."""

from functools import partial
from typing import Any

from dermakiosk.clinic.draft_capture import DraftCapture
from dermakiosk.clinic.examination_draft import ExaminationDraft
from dermakiosk.domain.capture import Capture, CaptureKind
from dermakiosk.domain.chart import Chart, LesionObservation
from dermakiosk.domain.errors import NotFoundError
from dermakiosk.gui.core.dialogs import MenuItem
from dermakiosk.gui.core.jobs import JobQueue
from dermakiosk.gui.core.navigator import Navigator
from dermakiosk.gui.core.routes import Routes
from dermakiosk.gui.examination.assessment_view import AssessmentView
from dermakiosk.gui.examination.decision_flow import DecisionFlow
from dermakiosk.gui.examination.reason import ReasonScreen
from dermakiosk.gui.examination.result import ResultContent
from dermakiosk.gui.examination.result_flow import ResultFlow
from dermakiosk.gui.i18n import format_datetime, tr
from dermakiosk.gui.widgets import theme
from dermakiosk.gui.widgets.buttons import Action
from dermakiosk.gui.widgets.labels import Callout
from dermakiosk.presentation.formatting import join_labels


class SavedPhotoFlow(ResultFlow):
    def __init__(
        self, navigator: Navigator, routes: Routes, chart: Chart, capture: Capture
    ) -> None:
        lesion = chart.get_lesion(capture.lesion_id or "")
        draft = ExaminationDraft.from_chart(chart, lesion, navigator.context.today)
        self._return_screen = navigator.top_screen
        super().__init__(
            navigator, routes, draft, DecisionFlow(navigator, self._return_screen, draft)
        )
        self._capture_id = capture.id
        self._photo_day = chart.get_visit(capture.visit_id).day

    @property
    def _saved_capture(self) -> Capture:
        return self._draft.chart.get_capture(self._capture_id)

    @property
    def _observation(self) -> LesionObservation:
        for observation in self._draft.timeline:
            if any(capture.id == self._capture_id for capture in observation.captures):
                return observation
        raise NotFoundError

    def start(self) -> None:
        def show_result() -> None:
            screen = self._create_result_screen(is_saved=True)
            screen.mapping_requested.connect(self._map_spots)
            self.push(screen)

        self._load_photo(self._saved_capture, show_result)

    def _load_photo(self, saved: Capture, on_loaded: Action) -> None:
        visits = self.context.session.visits

        def on_success(capture: DraftCapture) -> None:
            self._capture, self._capture_id = capture, capture.id
            on_loaded()

        self.run_modal_job(
            tr("Opening the photo…"),
            lambda: DraftCapture.from_saved(saved, visits.read_photo(saved.id)),
            on_success,
            JobQueue.IMAGES,
        )

    def _list_photos(self) -> list[Capture]:
        captures = self._observation.captures
        return [capture for capture in captures if capture.kind is CaptureKind.CLOSE_UP]

    def _show_photo(self, index: int) -> None:
        self._load_photo(self._list_photos()[index], self._refresh_result)

    def _build_content(self) -> ResultContent:
        saved, photos = self._saved_capture, self._list_photos()
        return ResultContent(
            title=join_labels(self._title, format_datetime(saved.taken_at)),
            patient=self._draft.patient,
            advice=self._observation.advice,
            findings=self._observation.findings,
            capture=self._capture,
            photo_index=photos.index(saved),
            photo_count=len(photos),
            is_follow_up=self._is_follow_up(),
            warnings=self._list_concurrent_changes(),
            footnote=tr("Taken by {name}", name=saved.clinician),
        )

    def _store_capture(self, capture: DraftCapture, on_stored: Action) -> None:
        saved, session = self._saved_capture, self.context.session
        values: dict[str, Any] = {
            "answers": capture.answers,
            "assessments": capture.assessments,
            "sliders": capture.hair_parameters,
            "mm_per_px": capture.mm_per_px,
            "growth": capture.growth,
            "photo_type": capture.photo_type,
        }
        changes = {name: value for name, value in values.items() if value != getattr(saved, name)}

        def on_success() -> None:
            self._capture = capture
            on_stored()

        if changes and self._can_edit:
            revise_capture = partial(session.visits.revise_capture, capture.id, **changes)
            self._save_change(revise_capture, on_success)
        else:
            on_success()

    def _on_findings_edited(self) -> None:
        def on_saved() -> None:
            self._draft.edited_findings = None
            self._refresh_result()
            self.context.show_message(tr("Saved."))

        if findings := self._draft.edited_findings:
            lesions = self.context.session.lesions
            self._save_change(
                partial(lesions.save_findings, self._draft.lesion.id, findings), on_saved
            )

    def _save_change(self, task: Action, on_saved: Action) -> None:
        patients, draft = self.context.session.patients, self._draft

        def save_and_reload() -> tuple[Chart, Chart]:
            previous_chart = patients.open_chart(draft.patient.id)
            task()
            return previous_chart, patients.open_chart(draft.patient.id)

        def on_success(charts: tuple[Chart, Chart]) -> None:
            draft.refresh_from_chart(charts[0], self.context.today)
            has_concurrent_changes = bool(draft.concurrent_observations)
            draft.refresh_from_chart(charts[1], self.context.today)
            if not has_concurrent_changes:
                draft.initial_step = draft.expected_step
            on_saved()

        self.run_modal_job(tr("Saving…"), save_and_reload, on_success)

    def _map_spots(self) -> None:
        self._routes.take_wide_photo(self._result, self._draft.chart, self._capture.data)

    def _list_removal_items(self) -> list[MenuItem]:
        if not self._can_review:
            return []
        move_capture = partial(self._routes.move_capture, self._result, self._saved_capture)
        return [
            MenuItem(tr("Wrong patient or lesion?"), tr("Move the photo"), "move", move_capture),
            MenuItem(tr("Withdraw the photo"), tr("With a reason"), "image-off", self._ask_reason),
        ]

    def _ask_reason(self) -> None:
        text = tr("It leaves the chart, letters and exports. The audit trail records the reason.")
        screen = ReasonScreen(
            self.context,
            self._title,
            self._draft.patient,
            view=AssessmentView(self._capture.photo.pixels, self._capture.assessment),
            summary=Callout(text, theme.CAUTION),
            question=tr("Why withdraw this photo?"),
            suggestions=(
                tr("It does not show this lesion"),
                tr("It is a duplicate"),
                tr("The patient withdrew consent"),
            ),
            verb=tr("Withdraw"),
        )
        screen.canceled.connect(self.pop)
        screen.reason_submitted.connect(self._withdraw_capture)
        self.push(screen)

    def _withdraw_capture(self, reason: str) -> None:
        def on_withdrawn(_: object) -> None:
            self.pop_to(self._return_screen)
            self.context.show_message(tr("The photo is withdrawn."))

        task = partial(self.context.session.corrections.withdraw_capture, self._capture_id, reason)
        self.run_modal_job(tr("Saving…"), task, on_withdrawn)
