"""What a result offers, whether its photo is new or saved."""

from collections.abc import Callable
from dataclasses import replace
from datetime import date
from functools import partial

from dermakiosk.clinic.authorization import Permission
from dermakiosk.clinic.draft_capture import DraftCapture, assess_capture, compare_capture
from dermakiosk.clinic.examination_draft import ExaminationDraft
from dermakiosk.clinic.growth import GrowthComparison
from dermakiosk.domain.capture import Capture, PhotoType
from dermakiosk.domain.chart import Chart
from dermakiosk.domain.lesion_status import select_baseline_capture, select_latest_capture
from dermakiosk.gui.core.dialogs import ListScreen, MenuItem
from dermakiosk.gui.core.flow import Flow
from dermakiosk.gui.core.formatting import format_plan, format_site
from dermakiosk.gui.core.jobs import JobQueue, JobTopic
from dermakiosk.gui.core.navigator import Navigator
from dermakiosk.gui.core.routes import Routes
from dermakiosk.gui.examination.assessment_view import AssessmentView
from dermakiosk.gui.examination.decision_flow import DecisionFlow
from dermakiosk.gui.examination.full_screen_photo import FullScreenPhotoScreen
from dermakiosk.gui.examination.model_metrics import ModelMetricsScreen
from dermakiosk.gui.examination.questions import QuestionsScreen
from dermakiosk.gui.examination.result import ResultContent, ResultScreen
from dermakiosk.gui.examination.scale_calibration import ScaleCalibrationScreen
from dermakiosk.gui.examination.second_opinion import SecondOpinionScreen
from dermakiosk.gui.i18n import tr
from dermakiosk.gui.shared.comparison import show_comparison
from dermakiosk.gui.shared.shape_values import format_diameter
from dermakiosk.gui.widgets.buttons import Action
from dermakiosk.gui.widgets.list_items import ListItem
from dermakiosk.imaging.geometry import Point
from dermakiosk.imaging.hair_parameters import HairRemovalParameters
from dermakiosk.lesion.answers import Answers
from dermakiosk.lesion.assessment import Assessment
from dermakiosk.presentation.formatting import join_labels
from dermakiosk.presentation.labels import PHOTO_TYPE_LABELS


class ResultFlow(Flow):
    """Subclasses supply the result's content, and store the revisions of `_capture`."""

    _capture: DraftCapture
    """The displayed photo."""
    _result: ResultScreen
    _photo_day: date

    def __init__(
        self, navigator: Navigator, routes: Routes, draft: ExaminationDraft, decision: DecisionFlow
    ) -> None:
        super().__init__(navigator)
        self._routes, self._draft, self._decision = routes, draft, decision
        self._title = format_site(draft.lesion)
        self._can_review = self._can_edit = self.context.session.has_permission(Permission.REVIEW)
        self._was_comparison_shown = False

    def _build_content(self) -> ResultContent:
        raise NotImplementedError

    def _store_capture(self, capture: DraftCapture, on_stored: Action) -> None:
        raise NotImplementedError

    def _show_photo(self, index: int) -> None:
        raise NotImplementedError

    def _on_findings_edited(self) -> None:
        raise NotImplementedError

    def _list_removal_items(self) -> list[MenuItem]:
        raise NotImplementedError

    def _create_result_screen(self, is_saved: bool) -> ResultScreen:
        self._result = screen = ResultScreen(
            self.context, self._draft.patient, is_saved=is_saved, can_review=self._can_review
        )
        screen.entered.connect(self._reload_chart)
        # A chart that loads behind the decision form must not advance the draft's expected step.
        screen.exited.connect(partial(self.context.jobs.cancel_jobs, screen, JobTopic.REFRESH))
        screen.photo_index_selected.connect(self._show_photo)
        screen.full_screen_requested.connect(self._show_full_screen)
        screen.second_opinion_requested.connect(self._show_second_opinion)
        screen.menu_requested.connect(self._show_menu)
        screen.decision_requested.connect(self._on_decision_requested)
        self._refresh_result()
        return screen

    def _refresh_result(self) -> None:
        self._result.show_content(self._build_content())

    def _return_to_result(self) -> None:
        self._refresh_result()
        self.pop_to(self._result)

    def _reload_chart(self) -> None:
        task = partial(self.context.session.patients.open_chart, self._draft.patient.id)
        self._result.run_job(JobQueue.RECORDS, task, self._on_chart_loaded, JobTopic.REFRESH)

    def _on_chart_loaded(self, chart: Chart) -> None:
        if (chart, self.context.today) != (self._draft.chart, self._draft.day):
            self._draft.refresh_from_chart(chart, self.context.today)
            self._refresh_result()

    def _list_concurrent_changes(self) -> list[str]:
        return [
            tr(
                "Saved for this lesion meanwhile: {summary}",
                summary=join_labels(tr(observation.advice.headline), format_plan(observation.plan)),
            )
            for observation in self._draft.concurrent_observations
        ]

    def _is_follow_up(self) -> bool:
        earlier = [entry for entry in self._draft.timeline if entry.visit.day < self._photo_day]
        return select_latest_capture(earlier) is not None

    def _find_baseline(self, capture: DraftCapture) -> Capture | None:
        if capture.photo_type is None:
            return None
        return select_baseline_capture(self._draft.timeline, self._photo_day, capture.photo_type)

    def _create_update_task(self, reassesses: bool) -> Callable[[DraftCapture], DraftCapture]:
        """Return the function that assesses and compares a capture on `JobQueue.MODELS`."""
        dependencies, visits = self.context.dependencies, self.context.session.visits

        def update_capture(capture: DraftCapture) -> DraftCapture:
            if reassesses:
                capture = assess_capture(capture, dependencies.assessor)
            return compare_capture(capture, self._find_baseline(capture), visits)

        return update_capture

    def _revise_capture(
        self, capture: DraftCapture, on_stored: Action | None = None, reassesses: bool = True
    ) -> None:
        """Update `capture` and store it. A revision that withdraws a "Refer" is confirmed first."""

        def on_updated(revised: DraftCapture) -> None:
            store = partial(self._store_capture, revised, on_stored or self._return_to_result)
            if reassesses and revised.model_error:
                self.context.handle_error(revised.model_error)
            elif self._capture.is_referred and not revised.is_referred:
                text = tr(
                    "With this change, the photo no longer says Refer. If the outlined lesion was "
                    "another one, examine that one too."
                )
                self.confirm(tr("Replace the Refer?"), text, tr("Replace"), store)
            else:
                store()

        task = partial(self._create_update_task(reassesses), capture)
        self.run_modal_job(tr("Assessing…"), task, on_updated, JobQueue.MODELS)

    def _show_menu(self) -> None:
        capture, items = self._capture, []
        if self._can_review:
            detail = tr("Checklist, size, diagnosis")
            items.append(
                MenuItem(tr("Your findings"), detail, "clipboard-list", self._edit_findings)
            )
        if self._find_baseline(capture):
            detail = tr("With the earlier photo")
            items.append(MenuItem(tr("Compare"), detail, "columns-2", self._show_comparison))
        if self._can_edit:
            items += [
                MenuItem(tr("Correct the answers"), "", "pencil", self._edit_answers),
                MenuItem(
                    tr("Photo type"),
                    tr("Overview, close-up, dermoscopy"),
                    "camera",
                    self._edit_type,
                ),
            ]
        if self._can_edit and capture.is_assessable:
            items.append(
                MenuItem(tr("Measure"), tr("With a ruler in the photo"), "ruler", self._edit_scale)
            )
        if capture.is_assessable:
            detail = tr("Accuracy and limits")
            items.append(MenuItem(tr("About this result"), detail, "info", self._show_metrics))
        items += self._list_removal_items()
        self.show_menu(self._title, items, self._draft.patient, closes=True)

    def _show_full_screen(self) -> None:
        screen = FullScreenPhotoScreen(
            self.context, self._result.title, self._draft.patient, self._capture, self._can_edit
        )
        screen.scale_requested.connect(self._edit_scale)
        screen.point_selected.connect(self._on_point_selected)
        self.push(screen)

    def _on_point_selected(self, point: Point) -> None:
        self._revise_capture(replace(self._capture, selected_point=point, analysis=None))

    def _edit_findings(self) -> None:
        view = AssessmentView(self._capture.photo.pixels, self._capture.assessment)
        self._decision.edit_findings(self._on_findings_edited, view)

    def _edit_answers(self) -> None:
        screen = QuestionsScreen(
            self.context, self._title, self._draft.patient, self._capture.answers
        )
        screen.answers_submitted.connect(self._on_answers_corrected)
        self.push(screen)

    def _on_answers_corrected(self, answers: Answers) -> None:
        self._revise_capture(replace(self._capture, answers=answers))

    def _edit_type(self) -> None:
        def build_item(photo_type: PhotoType) -> ListItem:
            revised = replace(self._capture, selected_type=photo_type, analysis=None)
            icon = "circle-check" if photo_type is self._capture.photo_type else "circle"
            label = tr(PHOTO_TYPE_LABELS[photo_type])
            return ListItem(label, "", partial(self._revise_capture, revised), icon)

        title, patient = tr("How was this photo taken?"), self._draft.patient
        self.push(ListScreen(self.context, title, *map(build_item, PhotoType), patient=patient))

    def _edit_scale(self) -> None:
        screen = ScaleCalibrationScreen(self.context, self._draft.patient, self._capture)
        screen.scale_selected.connect(self._on_scale_selected)
        self.push(screen)

    def _on_scale_selected(self, mm_per_px: float | None, is_camera_default: bool) -> None:
        capture = replace(self._capture, mm_per_px=mm_per_px, growth=None, comparison=None)

        def show_diameter(_: object = None) -> None:
            self._return_to_result()
            shape = capture.assessment.shape if capture.assessment else None
            diameter = format_diameter(shape, mm_per_px)
            self.context.show_message(tr("Diameter: {value}", value=diameter))

        def on_stored() -> None:
            if is_camera_default and capture.camera_key:
                set_scale = self.context.session.preferences.set_mm_per_px
                task = partial(set_scale, capture.camera_key, mm_per_px)
                self.run_modal_job(tr("Saving…"), task, show_diameter)
            else:
                show_diameter()

        self._revise_capture(capture, on_stored, reassesses=False)

    def _show_second_opinion(self) -> None:
        def on_computed(parameters: HairRemovalParameters, assessment: Assessment) -> None:
            capture = self._capture
            if (parameters, assessment) != (capture.hair_parameters, capture.hascc_assessment):
                capture = replace(capture, hair_parameters=parameters, hascc_assessment=assessment)
                self._store_capture(capture, lambda: None)

        parameters = self._capture.hair_parameters or HairRemovalParameters()
        screen = SecondOpinionScreen(
            self.context, self._draft.patient, self._capture.photo, parameters
        )
        screen.assessment_computed.connect(on_computed)
        self.push(screen)

    def _show_metrics(self) -> None:
        if assessment := self._capture.assessment:
            self.push(ModelMetricsScreen(self.context, self._draft.patient, assessment))

    def _show_comparison(self, on_continue: Action | None = None) -> None:
        def on_aligned(comparison: GrowthComparison) -> None:
            capture = replace(self._capture, comparison=comparison, growth=comparison.measurement)
            self._store_capture(capture, self._refresh_result)

        def show_screen() -> None:
            self._refresh_result()
            self._was_comparison_shown = True
            if comparison := self._capture.comparison:
                show_comparison(
                    self,
                    self._title,
                    self._draft.patient,
                    comparison,
                    on_updated=on_aligned if self._can_edit else None,
                    on_continue=on_continue,
                )

        self._revise_capture(self._capture, show_screen, reassesses=False)

    def _on_decision_requested(self) -> None:
        """At a follow-up, the clinician sees the comparison with the baseline first."""
        if self._find_baseline(self._capture) and not self._was_comparison_shown:
            self._show_comparison(self._continue_to_decision)
        else:
            self._decision.start()

    def _continue_to_decision(self) -> None:
        self.pop_to(self._result)
        self._decision.start()
