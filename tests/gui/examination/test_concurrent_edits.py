"""An open screen neither hides nor overwrites what another account saves behind the lock."""

import pytest
from tests.support.factories import create_close_up

from dermakiosk.domain.patient import Patient
from dermakiosk.domain.plan import Decision, Plan
from dermakiosk.lesion.advice import Headline

URGENT_PLAN = Plan(decision=Decision.URGENT, notes="Ulcerated")


def test_open_result_shows_a_concurrent_referral(kiosk, other_session, run_locked):
    lesion = kiosk.load_chart("José").lesions[0]
    kiosk.assessor.script = [{"refer": False}]
    kiosk.tap("José", "1.", "New photo", "Take photo", "Assess")
    assert Headline.NO_REFERRAL in kiosk.text
    save_capture = other_session.visits.save_capture
    run_locked(save_capture, lesion.patient_id, create_close_up(), lesion, URGENT_PLAN)
    assert "Another photo or test" in kiosk.text
    assert "Refer · Urgent referral" in kiosk.text
    kiosk.tap("Decide", "Continue", "Save")
    plan = kiosk.load_chart("José").plans[-1]
    assert kiosk.message == "Saved."
    assert plan.decision is Decision.URGENT
    assert plan.notes == "Ulcerated"


@pytest.mark.parametrize(
    "taps", [("New photo", "Take photo", "Assess", "Decide", "Continue"), ("Decide",)]
)
def test_open_form_does_not_overwrite_a_concurrent_decision(kiosk, other_session, run_locked, taps):
    lesion = kiosk.load_chart("José").lesions[0]
    kiosk.tap("José", "1.", *taps, "Watch")
    run_locked(other_session.lesions.set_plan, lesion.id, URGENT_PLAN)
    kiosk.tap("Save")
    assert "changed meanwhile" in kiosk.message
    assert kiosk.load_chart("José").plans[-1].decision is Decision.URGENT
    kiosk.tap("Go back", "Discard", "Decide", "Routine referral", "Save")
    plan = kiosk.load_chart("José").plans[-1]
    assert plan.decision is Decision.ROUTINE
    assert plan.notes == "Ulcerated"


def test_unsaved_photo_follows_a_merge(kiosk, other_session, run_locked):
    retained = other_session.patients.register_patient(Patient(name="Pepe Muñoz"))
    duplicate = kiosk.load_chart("José").patient
    kiosk.reach_result()
    run_locked(other_session.corrections.merge_patients, retained.id, duplicate.id)
    assert "Pepe Muñoz" in kiosk.text
    kiosk.tap("Save without a decision")
    assert kiosk.screen.patient.id == retained.id
    assert len(kiosk.load_chart("Pepe").captures) == 2
