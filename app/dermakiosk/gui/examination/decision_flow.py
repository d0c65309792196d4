"""The end of an examination: findings, the decision, the save, and the offer of a letter."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from dermakiosk.clinic.examination_draft import ExaminationDraft
from dermakiosk.domain.capture import Capture
from dermakiosk.domain.chart import LesionObservation
from dermakiosk.domain.clinical_findings import ClinicalFindings
from dermakiosk.domain.lesion_status import select_representative_capture
from dermakiosk.domain.plan import Decision, Plan
from dermakiosk.gui.core.dialogs import MessageScreen
from dermakiosk.gui.core.flow import Flow
from dermakiosk.gui.core.formatting import format_site
from dermakiosk.gui.core.navigator import Navigator
from dermakiosk.gui.core.screen import Screen
from dermakiosk.gui.examination.assessment_view import AssessmentView
from dermakiosk.gui.examination.findings import FindingsScreen
from dermakiosk.gui.examination.plan import PlanScreen
from dermakiosk.gui.examination.reason import ReasonScreen
from dermakiosk.gui.examination.result_widgets import build_advice_card
from dermakiosk.gui.i18n import tr
from dermakiosk.gui.shared.letter import write_letter
from dermakiosk.gui.shared.saved_photos import load_saved_photo
from dermakiosk.gui.widgets import theme
from dermakiosk.gui.widgets.buttons import Button, ButtonStyle
from dermakiosk.gui.widgets.labels import Callout
from dermakiosk.lesion.advice import Advice, Headline


class DecisionFlow(Flow):
    """Saves `draft`, which may have no photo. The save's job also calls `after_save`."""

    def __init__(
        self,
        navigator: Navigator,
        return_screen: Screen,
        draft: ExaminationDraft,
        after_save: Callable[[], object] | None = None,
    ) -> None:
        super().__init__(navigator)
        self._return_screen, self._draft, self._after_save = return_screen, draft, after_save

    def start(self) -> None:
        draft, saved = self._draft, self._draft.saved_observation
        title, plan = format_site(draft.lesion), saved.plan if saved else None
        form = PlanScreen(self.context, title, draft.patient, plan)

        def on_findings_edited() -> None:
            form.has_unsaved_changes = True
            form.show_advice(self._get_current_advice())

        form.show_advice(self._get_current_advice())
        form.findings_requested.connect(partial(self.edit_findings, on_findings_edited))
        form.plan_submitted.connect(self._on_plan_submitted)
        self.push(form)

    def edit_findings(
        self, on_edited: Callable[[], object], view: AssessmentView | None = None
    ) -> None:
        """Store the findings in the draft, close their screen, and then call `on_edited`."""

        def on_submitted(findings: ClinicalFindings) -> None:
            self._draft.edited_findings = findings
            self.pop()
            on_edited()

        view, saved_capture = (view, None) if view else self._create_photo_view()
        screen = FindingsScreen(self.context, self._draft.patient, self._draft.findings, view)
        if view and saved_capture:
            load_saved_photo(screen, view, saved_capture)
        screen.findings_submitted.connect(on_submitted)
        self.push(screen)

    def save(self, plan: Plan | None) -> None:
        session, draft = self.context.session, self._draft
        is_referral = bool(plan and plan.decision and plan.decision.is_referral)

        def save_draft() -> None:
            draft.save(session.visits, plan)
            if self._after_save:
                self._after_save()

        def on_saved(_: None) -> None:
            self.pop_to(self._return_screen, *([self._build_letter_offer()] if is_referral else []))
            awaits_review = draft.captures and not (plan and plan.decision)
            self.context.show_message(
                tr("Saved. It is on the worklist for review.") if awaits_review else tr("Saved.")
            )

        self.run_modal_job(tr("Saving…"), save_draft, on_saved)

    def _find_last_photographed(self, is_referred: bool = False) -> LesionObservation | None:
        observations = (
            observation
            for observation in reversed(self._draft.timeline)
            if select_representative_capture(observation)
            and (not is_referred or observation.advice.headline is Headline.REFER)
        )
        return next(observations, None)

    def _get_current_advice(self) -> Advice:
        """Return today's advice, or the last photographed visit's if today has no result."""
        advice, observation = self._draft.advice, self._find_last_photographed()
        if advice.headline is Headline.NO_DECISION and observation and not self._draft.captures:
            reasons = (*observation.advice.caution_reasons, *advice.caution_reasons)
            return replace(observation.advice, caution_reasons=tuple(dict.fromkeys(reasons)))
        return advice

    def _create_photo_view(
        self, is_referred: bool = False
    ) -> tuple[AssessmentView | None, Capture | None]:
        """Return a view of the most relevant photo, and the saved capture to load into it."""
        captures = [c for c in self._draft.captures if c.is_referred or not is_referred]
        if captures:
            capture = max(reversed(captures), key=lambda c: (c.is_referred, c.is_assessable))
            return AssessmentView(capture.photo.pixels, capture.assessment), None
        observation = self._find_last_photographed(is_referred)
        if observation and (saved := select_representative_capture(observation)):
            return AssessmentView(None, saved.get_assessment()), saved
        return self._create_photo_view() if is_referred else (None, None)

    def _on_plan_submitted(self, plan: Plan) -> None:
        if plan.decision is Decision.DISCHARGE and self._draft.requires_discharge_reason:
            self._ask_discharge_reason(plan)
        else:
            self.save(plan)

    def _ask_discharge_reason(self, plan: Plan) -> None:
        draft, (view, saved_capture) = self._draft, self._create_photo_view(is_referred=True)
        referred = self._find_last_photographed(is_referred=True)
        advice = draft.advice
        if advice.headline is not Headline.REFER and referred:
            advice = referred.advice
        screen = ReasonScreen(
            self.context,
            format_site(draft.lesion),
            draft.patient,
            view=view,
            summary=build_advice_card(advice, view.assessment if view else None)
            if advice.headline is Headline.REFER
            else Callout(tr("This lesion has an open referral."), theme.ALERT),
            question=tr("Why discharge it?"),
            suggestions=(
                tr("No concern on clinical examination"),
                tr("A specialist has assessed it"),
                tr("The patient declines referral"),
            ),
            verb=tr("Discharge"),
        )
        if view and saved_capture:
            load_saved_photo(screen, view, saved_capture)
        screen.canceled.connect(self.pop)
        screen.reason_submitted.connect(
            lambda text: self.save(replace(plan, discharge_reason=text))
        )
        self.push(screen)

    def _build_letter_offer(self) -> MessageScreen:
        chart, lesion_id = self._draft.chart, self._draft.lesion.id
        start_letter = partial(write_letter, self, self._return_screen, chart, lesion_id=lesion_id)
        return MessageScreen(
            self.context,
            tr("The referral is saved"),
            tr("It stays on the worklist until it has an outcome. Write its letter now?"),
            Button(tr("Later"), self.pop),
            Button(tr("Referral letter"), start_letter, "file-text", ButtonStyle.PRIMARY),
            severity=theme.SUCCESS,
            patient=chart.patient,
        )
