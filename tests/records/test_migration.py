"""Migrates rows as format 1 wrote them."""

import re
from datetime import date

import apsw
import pytest

from dermakiosk.domain.task import derive_tasks
from dermakiosk.records.repositories.charts import load_chart
from dermakiosk.records.repositories.lesions import allocate_step
from dermakiosk.records.schema import MIGRATIONS


def migrate(*history):
    """Return the database and chart of one lesion. Each entry is (day of March, kind, value).

    A "plan" has a decision, a "watch" a follow-up date, a "photo" a suggestion or None, and a
    "biopsy" a diagnosis. The clinician of day N is "Doctor N".
    """
    db = apsw.Connection(":memory:")
    db.execute(MIGRATIONS[0])
    db.execute(
        """INSERT INTO patients (id, name, record_number, contact, history)
        VALUES ('p', 'P', '', '', '');
        INSERT INTO lesions (id, patient_id, number, view, label) VALUES ('l', 'p', 1, '', '')"""
    )
    step = 0
    for day_of_month, kind, value in history:
        day, clinician = f"2026-03-{day_of_month:02}", f"Doctor {day_of_month}"
        if kind == "biopsy":
            row = (day + value, value, day, step)
            db.execute("INSERT INTO biopsies VALUES (?, 'l', ?, ?, '', NULL, ?)", row)
            continue
        step += 1
        db.execute("INSERT OR IGNORE INTO visits VALUES (?1, 'p', ?1)", (day,))
        if kind == "photo":
            db.execute(
                """INSERT INTO captures VALUES
                (?1, ?2, 'l', 'close_up', ?2, '', '{}', NULL, NULL, ?3, 0, ?1, ?2, NULL, NULL)""",
                (step, day, value),
            )
        else:
            decision, follow_up = ("watch", value) if kind == "watch" else (value, None)
            row = (day, decision, follow_up, clinician, step)
            db.execute("INSERT INTO plans VALUES (?, 'l', ?, ?, '', ?, ?)", row)
    db.execute(MIGRATIONS[1])
    return db, load_chart(db, "p")


def test_repeated_decisions_become_one_open_referral():
    _, chart = migrate((1, "plan", "routine"), (5, "plan", "urgent"), (9, "plan", "routine"))
    (referral,) = chart.referrals
    assert re.fullmatch("[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}", referral.id)
    assert referral.urgency == "urgent"
    assert referral.state == "to_send"
    assert referral.opened_on == date(2026, 3, 1)
    assert referral.clinician == "Doctor 5"
    assert referral.events[0].clinician == "Doctor 1"


def test_closed_referrals_keep_their_dates():
    _, chart = migrate(
        (1, "plan", "routine"),
        (3, "plan", "discharge"),
        (10, "plan", "urgent"),
        (20, "biopsy", "nevus"),
    )
    canceled, completed = chart.referrals
    assert canceled.state == "canceled"
    assert canceled.events[-1].day == date(2026, 3, 3)
    assert canceled.events[-1].clinician == "Doctor 3"
    assert completed.state == "outcome_received"
    assert completed.days_to_be_seen == 10
    assert derive_tasks(chart) == []


@pytest.mark.parametrize(
    ("history", "expected_kinds"),
    [
        ([(1, "plan", "urgent"), (2, "watch", "2026-06-01")], ["referral", "follow_up"]),
        ([(1, "biopsy", "melanoma"), (1, "plan", "urgent")], ["untold_result", "referral"]),
        ([(1, "plan", "urgent"), (9, "plan", "urgent"), (5, "biopsy", "nevus")], ["referral"]),
        ([(1, "plan", "urgent"), (1, "photo", 0), (1, "biopsy", "nevus")], []),
        ([(1, "photo", 1)], ["review"]),
        ([(1, "photo", 0)], []),
        ([(1, "photo", None)], ["review"]),
        ([(1, "photo", None), (2, "photo", 0)], []),
        ([(1, "watch", "2026-03-05"), (9, "photo", 0)], ["follow_up"]),
    ],
)
def test_open_work_survives_migration(history, expected_kinds):
    _, chart = migrate(*history)
    assert [task.kind for task in derive_tasks(chart)] == expected_kinds


def test_mistyped_follow_up_year_is_due_at_once():
    _, chart = migrate((1, "watch", "2207-06-01"))
    assert derive_tasks(chart)[0].day == date(2026, 3, 1)


def test_new_steps_follow_migrated_ones():
    db, _ = migrate((1, "photo", 1), (1, "plan", "urgent"))
    assert allocate_step(db, "l") == 3
