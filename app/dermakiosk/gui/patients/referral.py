"""A referral's page: its state, how long it has waited, and each step with its clinician."""

from functools import partial

from PySide6.QtCore import Signal

from dermakiosk.domain.overdue import OverdueLimits, OverdueRule
from dermakiosk.domain.patient import Patient
from dermakiosk.domain.referral import Referral, ReferralEvent, ReferralState, Urgency
from dermakiosk.gui.core.context import ScreenContext
from dermakiosk.gui.core.formatting import format_site
from dermakiosk.gui.i18n import format_date, tr
from dermakiosk.gui.patients.biopsy import format_biopsy
from dermakiosk.gui.shared.chart_screen import ChartScreen
from dermakiosk.gui.widgets import theme
from dermakiosk.gui.widgets.buttons import Button, ButtonStyle
from dermakiosk.gui.widgets.labels import Callout, Label, build_caption
from dermakiosk.gui.widgets.layout import STRETCH, Card, ScrollColumn, build_column, build_row
from dermakiosk.i18n import QT_TRANSLATE_NOOP
from dermakiosk.presentation.formatting import join_labels
from dermakiosk.presentation.labels import REFERRAL_STATE_LABELS, URGENCY_LABELS
from dermakiosk.presentation.status import format_day_count

OVERDUE_REASONS = {
    OverdueRule.UNSENT: QT_TRANSLATE_NOOP("kiosk", "Overdue: it has not been sent."),
    OverdueRule.URGENT_UNSEEN: QT_TRANSLATE_NOOP(
        "kiosk", "Overdue: the patient has not been seen."
    ),
    OverdueRule.ROUTINE_UNSEEN: QT_TRANSLATE_NOOP(
        "kiosk", "Overdue: the patient has not been seen."
    ),
    OverdueRule.NO_OUTCOME: QT_TRANSLATE_NOOP("kiosk", "Overdue: no outcome has arrived."),
}
_BOOK = (ReferralState.BOOKED, QT_TRANSLATE_NOOP("kiosk", "Record booking"))
NEXT_STEPS = {
    ReferralState.TO_SEND: (ReferralState.SENT, QT_TRANSLATE_NOOP("kiosk", "Record as sent")),
    ReferralState.SENT: _BOOK,
    ReferralState.BOOKED: (ReferralState.SEEN, QT_TRANSLATE_NOOP("kiosk", "Record attendance")),
    ReferralState.DID_NOT_ATTEND: _BOOK,
}
"""For each state, the state that usually follows and the label of the button that records it."""


class ReferralScreen(ChartScreen):
    step_requested = Signal(object)
    """The `ReferralState` to preselect."""
    outcome_requested = Signal()
    disclosure_requested = Signal()
    chase_requested = Signal()
    letter_requested = Signal()
    menu_requested = Signal()

    def __init__(self, context: ScreenContext, patient: Patient, referral: Referral) -> None:
        super().__init__(context, "", patient)
        self.referral = referral

    def show_chart(self) -> None:
        self.referral = self.chart.get_referral(self.referral.id)
        self.title = format_site(self.chart.get_lesion(self.referral.lesion_id))
        summary = ScrollColumn(
            self._build_headline(self.overdue_limits),
            self._build_result_notice(),
            self._build_details(),
        )
        history = ScrollColumn(*map(_build_event_card, reversed(self.referral.events)))
        self.set_body(build_row((summary, 1), (history, 1), spacing=12))
        is_active = self.referral.is_active
        self.set_actions(
            Button(tr("More"), self.menu_requested.emit, "ellipsis"),
            Button(tr("Letter"), self.letter_requested.emit, "file-text") if is_active else None,
            Button(tr("Chase"), self.chase_requested.emit, "phone") if is_active else None,
            STRETCH,
            self._build_primary_button(),
        )

    def _build_headline(self, limits: OverdueLimits) -> Callout:
        referral, details = self.referral, []
        severity = theme.CAUTION if referral.urgency is Urgency.URGENT else theme.NEUTRAL
        if (deadline := referral.deadline) and deadline.has_passed(self.context.today, limits):
            severity, details = theme.ALERT, [tr(OVERDUE_REASONS[deadline.rule])]
        elif referral.state is ReferralState.OUTCOME_RECEIVED and referral.outcome:
            if referral.outcome.needs_disclosure:
                severity, details = theme.ALERT, [tr("The patient has not been told.")]
        elif not referral.is_active:
            severity = theme.SUCCESS if referral.outcome else theme.NEUTRAL
        urgency, state = URGENCY_LABELS[referral.urgency], REFERRAL_STATE_LABELS[referral.state]
        return Callout(f"{tr(urgency)}\n{tr(state)}", severity, *details, size=theme.FONT_HEADING)

    def _build_result_notice(self) -> Callout | None:
        """Explain why a result that was entered after the referral did not close it."""
        referral = self.referral
        biopsies = self.chart.get_biopsies(referral.lesion_id)
        if referral.is_active and any(biopsy.after_step > referral.step for biopsy in biopsies):
            text = tr("A result dated before this referral is not its outcome.")
            return Callout(text, theme.CAUTION)
        return None

    def _build_details(self) -> Card:
        referral = self.referral
        is_waiting = referral.is_active and not referral.seen_on
        day_count = format_day_count(referral.count_days_waiting(self.context.today), tr)
        values = {
            tr("Outcome"): format_biopsy(referral.outcome) if referral.outcome else None,
            tr("Waiting") if is_waiting else tr("Waited"): day_count,
            tr("Referred to"): referral.recipient or tr("Not given"),
            tr("Patient's contact"): self.chart.patient.contact,
        }
        rows = (
            build_column(build_caption(name), Label(value, 16), spacing=0)
            for name, value in values.items()
            if value
        )
        return Card(*rows, margin=10)

    def _build_primary_button(self) -> Button | None:
        state, primary = self.referral.state, ButtonStyle.PRIMARY
        if state in NEXT_STEPS:
            next_state, label = NEXT_STEPS[state]
            return Button(
                tr(label), partial(self.step_requested.emit, next_state), "check", primary
            )
        if state is ReferralState.SEEN:
            return Button(
                tr("Enter the outcome"), self.outcome_requested.emit, "microscope", primary
            )
        if state is ReferralState.OUTCOME_RECEIVED:
            label = tr("The patient has been told")
            return Button(label, self.disclosure_requested.emit, "check", primary)
        return None


def _build_event_card(event: ReferralEvent) -> Card:
    title = tr("Chased") if event.is_chase else tr(REFERRAL_STATE_LABELS[event.state])
    lines = [event.note]
    if event.appointment_on:
        lines.insert(0, tr("Appointment on {date}", date=format_date(event.appointment_on)))
    return Card(
        Label(title, 16, bold=True),
        build_caption(join_labels(format_date(event.day), event.clinician)),
        *(Label(line, theme.FONT_SMALL) for line in lines if line),
        margin=8,
    )
