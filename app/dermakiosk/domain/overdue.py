"""When waiting work becomes overdue."""

from dataclasses import dataclass
from datetime import date
from enum import StrEnum
from typing import NamedTuple

from dermakiosk.domain.errors import ValidationError

MAX_LIMIT_DAYS = 365


class OverdueRule(StrEnum):
    UNSENT = "unsent"
    URGENT_UNSEEN = "urgent_unseen"
    ROUTINE_UNSEEN = "routine_unseen"
    NO_OUTCOME = "no_outcome"
    MISSED_FOLLOW_UP = "missed_follow_up"


@dataclass(frozen=True, kw_only=True)
class OverdueLimits:
    """The number of days that each stage of a referral may take."""

    unsent_days: int = 1
    urgent_days: int = 14
    routine_days: int = 90
    outcome_days: int = 28

    def get_days(self, rule: OverdueRule) -> int:
        return {
            OverdueRule.UNSENT: self.unsent_days,
            OverdueRule.URGENT_UNSEEN: self.urgent_days,
            OverdueRule.ROUTINE_UNSEEN: self.routine_days,
            OverdueRule.NO_OUTCOME: self.outcome_days,
            OverdueRule.MISSED_FOLLOW_UP: 0,
        }[rule]


class Deadline(NamedTuple):
    """The limit of `rule`, counted from `start_day`."""

    rule: OverdueRule
    start_day: date

    def has_passed(self, today: date, limits: OverdueLimits) -> bool:
        return (today - self.start_day).days > limits.get_days(self.rule)


def validate_overdue_limits(limits: OverdueLimits) -> None:
    for name, day_count in vars(limits).items():
        if not 0 <= day_count <= MAX_LIMIT_DAYS:
            raise ValidationError(
                "overdue.invalid_limit",
                "{field} is {day_count}; it must be from 0 to {max_days}.",
                field=name,
                day_count=day_count,
                max_days=MAX_LIMIT_DAYS,
            )
    if not limits.unsent_days <= limits.urgent_days <= limits.routine_days:
        raise ValidationError(
            "overdue.unordered_limits",
            "{field} must be from unsent_days to routine_days, in {limits}.",
            field="urgent_days",
            limits=limits,
        )
