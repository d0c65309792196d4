from datetime import date, timedelta

import pytest

from dermakiosk.domain.errors import ValidationError
from dermakiosk.domain.plan import Decision, Plan, validate_plan

VISIT_DAY = date(2027, 3, 10)


@pytest.mark.parametrize(
    ("follow_up", "message_id"),
    [
        (None, "plan.follow_up_missing"),
        (VISIT_DAY - timedelta(1), "plan.follow_up_before_visit"),
        (date(2207, 3, 10), "plan.follow_up_too_late"),
        (date(2037, 3, 10), "plan.follow_up_too_late"),
    ],
)
def test_watch_rejects_missing_or_implausible_follow_up(follow_up, message_id):
    with pytest.raises(ValidationError) as error:
        validate_plan(Plan(decision=Decision.WATCH, follow_up=follow_up), VISIT_DAY)
    assert error.value.message_id == message_id


@pytest.mark.parametrize("follow_up", [VISIT_DAY, date(2029, 3, 10)])
def test_watch_accepts_follow_up_within_two_years(follow_up):
    assert validate_plan(Plan(decision=Decision.WATCH, follow_up=follow_up), VISIT_DAY) is None
