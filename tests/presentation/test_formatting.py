from datetime import date

import pytest

from dermakiosk.domain.account import Role
from dermakiosk.domain.biopsy import Diagnosis
from dermakiosk.domain.lesion import Laterality, Lesion
from dermakiosk.domain.plan import Decision, Plan
from dermakiosk.lesion.answers import Region
from dermakiosk.presentation import labels
from dermakiosk.presentation.formatting import (
    format_percent,
    format_plan,
    format_probability,
    format_site,
)


@pytest.mark.parametrize("format_fraction", [format_percent, format_probability])
@pytest.mark.parametrize(
    ("fraction", "expected"),
    [(0.004, "<1%"), (0.007, "<1%"), (0.01, "1%"), (0.62, "62%"), (0.99, "99%"), (0.993, ">99%")],
)
def test_percentages_share_their_limits(format_fraction, fraction, expected):
    assert format_fraction(fraction) == expected


def test_only_measured_fraction_can_read_as_certain():
    assert format_percent(1) == "100%"
    assert format_probability(1) == ">99%"
    assert format_probability(0) == "<1%"


def test_site_translates_labels_but_not_user_text():
    lesion = Lesion(
        patient_id="1", region=Region.SHIN, side=Laterality.LEFT, label="Back", number=2
    )
    assert format_site(lesion, str.upper) == "2. LOWER LEG, LEFT SIDE · Back"


def test_plan_spells_out_month():
    plan = Plan(decision=Decision.WATCH, follow_up=date(2026, 4, 3))
    assert format_plan(plan, str) == "Watch · follow-up 3 Apr 2026"


@pytest.mark.parametrize(
    ("enum", "table"),
    [
        (Region, labels.REGION_LABELS),
        (Diagnosis, labels.DIAGNOSIS_LABELS),
        (Decision, labels.DECISION_LABELS),
        (Role, labels.ROLE_LABELS),
    ],
)
def test_every_member_has_label(enum, table):
    assert set(table) == set(enum)
