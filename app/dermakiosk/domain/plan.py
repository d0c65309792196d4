"""The clinician's decision on a lesion, and its follow-up date."""

from dataclasses import dataclass
from datetime import date
from enum import StrEnum

from dermakiosk.domain.errors import ValidationError

# Whole weeks, so that a follow-up falls on the same weekday as the visit.
FOLLOW_UP_WEEKS = (2, 13, 26, 52)
DEFAULT_WATCH_WEEKS = 13
MAX_FOLLOW_UP_YEARS = 2
"""A later date is most likely a mistyped year, which would keep the lesion off the worklist."""


class Decision(StrEnum):
    URGENT = "urgent"
    ROUTINE = "routine"
    WATCH = "watch"
    DISCHARGE = "discharge"

    @property
    def is_referral(self) -> bool:
        return self in (Decision.URGENT, Decision.ROUTINE)


@dataclass(frozen=True, kw_only=True)
class Plan:
    """One lesion at one visit. Saving assigns `clinician` and the fields after it."""

    decision: Decision | None = None
    follow_up: date | None = None
    notes: str = ""
    discharge_reason: str = ""
    clinician: str = ""
    visit_id: str = ""
    lesion_id: str = ""
    step: int = 0
    follow_up_step: int = 0
    """The step at which `follow_up` was set. Only a decision at a later step closes it."""

    @property
    def is_empty(self) -> bool:
        return not (self.decision or self.follow_up or self.notes.strip())


def is_follow_up_too_late(follow_up: date, visit_day: date) -> bool:
    return (follow_up - visit_day).days > 366 * MAX_FOLLOW_UP_YEARS


def validate_plan(plan: Plan, visit_day: date) -> None:
    """Raise ValidationError unless `plan.follow_up` is present where required, and plausible."""
    if plan.follow_up is None:
        if plan.decision is Decision.WATCH:
            raise ValidationError(
                "plan.follow_up_missing",
                "{field} is required when decision is 'watch'.",
                field="follow_up",
            )
    elif plan.follow_up < visit_day:
        raise ValidationError(
            "plan.follow_up_before_visit", "{field} is before the visit's day.", field="follow_up"
        )
    elif is_follow_up_too_late(plan.follow_up, visit_day):
        raise ValidationError(
            "plan.follow_up_too_late",
            "{field} is more than {max_years} years after the visit's day.",
            field="follow_up",
            max_years=MAX_FOLLOW_UP_YEARS,
        )
