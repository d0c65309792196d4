"""The form for the clinician's decision, the follow-up date and notes."""

from datetime import timedelta

from PySide6.QtCore import Signal

from dermakiosk.domain.patient import Patient
from dermakiosk.domain.plan import (
    DEFAULT_WATCH_WEEKS,
    FOLLOW_UP_WEEKS,
    Decision,
    Plan,
    validate_plan,
)
from dermakiosk.errors import KioskError
from dermakiosk.gui.core.context import ScreenContext
from dermakiosk.gui.core.dialogs import FormScreen
from dermakiosk.gui.examination.result_widgets import format_headline, list_advice_reasons
from dermakiosk.gui.i18n import tr, translate_labels
from dermakiosk.gui.shared.advice_widgets import get_headline_severity
from dermakiosk.gui.widgets.buttons import Button, OptionGroup
from dermakiosk.gui.widgets.fields import DateField, NotesField, build_labeled_field
from dermakiosk.gui.widgets.labels import StatusMessage
from dermakiosk.gui.widgets.layout import build_row
from dermakiosk.lesion.advice import Advice, Headline
from dermakiosk.presentation.formatting import join_labels
from dermakiosk.presentation.labels import DECISION_LABELS


class PlanScreen(FormScreen):
    findings_requested = Signal()
    plan_submitted = Signal(object)

    def __init__(
        self, context: ScreenContext, title: str, patient: Patient, plan: Plan | None
    ) -> None:
        super().__init__(context, title, patient)
        plan = plan or Plan()
        interval_labels = (tr("2 weeks"), tr("3 months"), tr("6 months"), tr("1 year"))
        intervals = dict(zip(FOLLOW_UP_WEEKS, interval_labels, strict=True))
        self._decision = OptionGroup(
            translate_labels(DECISION_LABELS), plan.decision, optional=True
        )
        self._interval_weeks: OptionGroup[int] = OptionGroup(intervals, None, optional=True)
        self._follow_up = DateField(tr("Follow-up date"), plan.follow_up)
        self._notes = NotesField(tr("Notes"), plan.notes)
        self._decision.changed.connect(self._on_decision_changed)
        self._interval_weeks.changed.connect(self._on_interval_changed)
        self._advice = StatusMessage()
        self.set_form(
            tr("Save"),
            self._advice,
            build_labeled_field(self._decision, tr("Your decision")),
            build_labeled_field(self._interval_weeks, tr("See again in")),
            build_row(
                (build_labeled_field(self._follow_up), 2), (build_labeled_field(self._notes), 3)
            ),
            extra_buttons=[
                Button(tr("Your findings"), self.findings_requested.emit, "clipboard-list")
            ],
        )
        self.track_unsaved_changes()

    def show_advice(self, advice: Advice | None) -> None:
        """Repeat the advice above the form. None, or advice with nothing to say, shows nothing."""
        has_content = advice and (advice.headline is not Headline.NO_DECISION or advice.cautions)
        self._advice.setVisible(bool(has_content))
        if advice:
            reasons = " ".join(list_advice_reasons(advice, None))
            text = join_labels(format_headline(advice), reasons)
            self._advice.show_message(text, get_headline_severity(advice.headline))

    def submit(self) -> None:
        plan = Plan(
            decision=self._decision.value, follow_up=self._follow_up.value, notes=self._notes.value
        )
        if plan.is_empty:
            raise KioskError("examination.decision_missing", "The plan is empty.")
        validate_plan(plan, self.context.today)
        self.plan_submitted.emit(plan)

    def _on_decision_changed(self) -> None:
        if self._decision.value is Decision.WATCH and self._follow_up.is_empty:
            self._interval_weeks.select(DEFAULT_WATCH_WEEKS)
            self._on_interval_changed()

    def _on_interval_changed(self) -> None:
        weeks = self._interval_weeks.value
        self._follow_up.set_date(self.context.today + timedelta(weeks=weeks) if weeks else None)
