"""A referral, from the clinician's decision to the patient being told its outcome."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from datetime import date
from enum import StrEnum
from itertools import takewhile

from dermakiosk.domain.biopsy import Biopsy
from dermakiosk.domain.errors import ValidationError
from dermakiosk.domain.ids import generate_id
from dermakiosk.domain.overdue import Deadline, OverdueLimits, OverdueRule

MAX_APPOINTMENT_YEARS = 2


class Urgency(StrEnum):
    """Each value equals that of the `Decision` that opens such a referral."""

    URGENT = "urgent"
    ROUTINE = "routine"


class ReferralState(StrEnum):
    TO_SEND = "to_send"
    SENT = "sent"
    BOOKED = "booked"
    DID_NOT_ATTEND = "did_not_attend"
    SEEN = "seen"
    OUTCOME_RECEIVED = "outcome_received"
    PATIENT_TOLD = "patient_told"
    CANCELED = "canceled"


ACTIVE_STATES = (
    ReferralState.TO_SEND,
    ReferralState.SENT,
    ReferralState.BOOKED,
    ReferralState.DID_NOT_ATTEND,
    ReferralState.SEEN,
)
"""Any of these may follow any other, so that a step can be skipped or a mistake undone."""


@dataclass(frozen=True, kw_only=True)
class ReferralEvent:
    """`state` is the referral's state after the event. A chase repeats the state before it."""

    state: ReferralState
    day: date
    clinician: str
    note: str = ""
    is_chase: bool = False
    appointment_on: date | None = None


@dataclass(frozen=True, kw_only=True)
class Referral:
    """`clinician`, `requested_on` and `step` are those of the decision that is now in force."""

    lesion_id: str
    urgency: Urgency
    recipient: str
    clinician: str
    opened_on: date
    requested_on: date
    step: int
    logged_events: tuple[ReferralEvent, ...]
    """In order of entry, and never empty."""
    outcome: Biopsy | None = None
    """Derived when the referral is loaded; see `attach_outcome`."""
    id: str = field(default_factory=generate_id)

    @property
    def events(self) -> tuple[ReferralEvent, ...]:
        """The logged events, followed by those that the outcome implies."""
        events = list(self.logged_events)
        if outcome := self.outcome:
            state, day = ReferralState.OUTCOME_RECEIVED, outcome.recorded_on or outcome.taken_on
            events.append(ReferralEvent(state=state, day=day, clinician=outcome.recorded_by))
            if outcome.told_on:
                state, day = ReferralState.PATIENT_TOLD, outcome.told_on
                events.append(ReferralEvent(state=state, day=day, clinician=outcome.told_by))
        return tuple(events)

    @property
    def state(self) -> ReferralState:
        return self.events[-1].state

    @property
    def is_active(self) -> bool:
        """True until the referral has an outcome or is canceled."""
        return self.state in ACTIVE_STATES

    @property
    def chase_count(self) -> int:
        return sum(event.is_chase for event in self.logged_events)

    @property
    def appointment_on(self) -> date | None:
        """The appointment that was logged last."""
        days = [event.appointment_on for event in self.logged_events if event.appointment_on]
        return days[-1] if days else None

    @property
    def seen_on(self) -> date | None:
        """The day that was logged as seen, or else that of the outcome's biopsy."""
        if self.logged_events[-1].state is ReferralState.SEEN:
            return self.get_state_day(ReferralState.SEEN)
        return self.outcome.taken_on if self.outcome else None

    @property
    def days_to_be_seen(self) -> int | None:
        return max(0, (self.seen_on - self.opened_on).days) if self.seen_on else None

    @property
    def deadline(self) -> Deadline | None:
        """The limit that applies in the current state, or None unless the referral is active."""
        if not self.is_active:
            return None
        if self.state is ReferralState.TO_SEND:
            unsent_events = takewhile(
                lambda event: event.state is ReferralState.TO_SEND, reversed(self.logged_events)
            )
            start_day = min(self.requested_on, *(event.day for event in unsent_events))
            return Deadline(OverdueRule.UNSENT, start_day)
        if self.seen_on:
            return Deadline(OverdueRule.NO_OUTCOME, self.seen_on)
        if self.urgency is Urgency.URGENT:
            return Deadline(OverdueRule.URGENT_UNSEEN, self.requested_on)
        return Deadline(OverdueRule.ROUTINE_UNSEEN, self.requested_on)

    def get_state_day(self, state: ReferralState) -> date | None:
        """Return the day on which the referral last entered `state`, or None if it never did."""
        days = [event.day for event in self.events if event.state is state and not event.is_chase]
        return days[-1] if days else None

    def count_days_waiting(self, today: date) -> int:
        """Count from the first decision until the patient was seen, a cancellation or `today`."""
        end_day = self.seen_on or self.get_state_day(ReferralState.CANCELED) or today
        return max(0, (end_day - self.opened_on).days)

    def is_overdue(self, today: date, limits: OverdueLimits) -> bool:
        return self.deadline is not None and self.deadline.has_passed(today, limits)


def attach_outcome(referral: Referral, biopsies: Iterable[Biopsy]) -> Referral:
    """Return `referral` with the first result of its lesion that follows it, unless canceled."""
    if referral.logged_events[-1].state is ReferralState.CANCELED:
        return referral
    results = [
        biopsy
        for biopsy in biopsies
        if biopsy.lesion_id == referral.lesion_id
        and biopsy.follows(referral.requested_on, referral.step)
    ]
    outcome = min(results, key=lambda biopsy: (biopsy.taken_on, biopsy.after_step), default=None)
    return replace(referral, outcome=outcome)


def append_event(referral: Referral, event: ReferralEvent) -> Referral:
    return replace(referral, logged_events=(*referral.logged_events, event))


def renew_referral(active: Referral, request: Referral) -> Referral:
    """Return `active` after a further decision to refer its lesion, which is given as `request`.

    It has to be sent again if it becomes urgent, or if its appointment is over. It becomes
    routine only if it was never sent. Otherwise it is returned unchanged.
    """
    is_unsent = all(event.state is ReferralState.TO_SEND for event in active.logged_events)
    if active.urgency is request.urgency:
        is_renewed = active.state in (ReferralState.SEEN, ReferralState.DID_NOT_ATTEND)
    else:
        is_renewed = request.urgency is Urgency.URGENT or is_unsent or bool(active.seen_on)
    if not is_renewed:
        return active
    return replace(
        append_event(active, request.logged_events[0]),
        urgency=request.urgency,
        clinician=request.clinician,
        requested_on=request.requested_on,
        step=request.step,
    )


def require_active(referral: Referral) -> None:
    if not referral.is_active:
        raise ValidationError(
            "referral.closed", "The {field} has an outcome or is canceled.", field="referral"
        )


def validate_event_dates(referral: Referral, event: ReferralEvent, today: date) -> None:
    # `today` precedes `opened_on` if the clock was ahead when the referral was opened.
    first_day = min(referral.opened_on, today)
    if not first_day <= event.day <= today:
        raise ValidationError(
            "referral.invalid_day",
            "{field} must be from the referral's opening day to today.",
            field="day",
        )
    if (appointment_on := event.appointment_on) and not (
        first_day <= appointment_on and (appointment_on - today).days <= 366 * MAX_APPOINTMENT_YEARS
    ):
        raise ValidationError(
            "referral.invalid_appointment",
            "{field} must be from the referral's opening day to {max_years} years ahead.",
            field="appointment_on",
            max_years=MAX_APPOINTMENT_YEARS,
        )
