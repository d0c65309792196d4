from dataclasses import replace
from datetime import date

import pytest
from tests.support.factories import (
    TODAY,
    create_biopsy,
    create_close_up,
    create_plan,
    list_task_names,
)

from dermakiosk.domain.biopsy import Diagnosis, Margins
from dermakiosk.domain.errors import ConcurrentModificationError, ValidationError
from dermakiosk.domain.lesion import Lesion
from dermakiosk.domain.plan import Decision, Plan


@pytest.fixture
def lesions(admin_session):
    return admin_session.lesions


@pytest.fixture
def lesion(lesions, patient):
    return lesions.save_lesion(Lesion(patient_id=patient.id))


def test_watch_without_follow_up_is_rejected(lesions, lesion):
    with pytest.raises(ValidationError, match="follow_up is required"):
        lesions.set_plan(lesion.id, Plan(decision=Decision.WATCH))


@pytest.mark.parametrize("colleague_plan", [None, create_plan("urgent", notes="Ulcerated")])
def test_decision_at_stale_step_is_rejected(
    admin_session, clinician_session, lesions, patient, lesion, colleague_plan
):
    def get_last_step():
        return admin_session.patients.open_chart(patient.id).get_last_step(lesion.id)

    stale_step, plan = get_last_step(), create_plan("watch")
    clinician_session.visits.save_capture(patient.id, create_close_up(), lesion, colleague_plan)
    with pytest.raises(ConcurrentModificationError):
        lesions.set_plan(lesion.id, plan, stale_step)
    with pytest.raises(ConcurrentModificationError):
        admin_session.visits.save_captures(
            patient.id, [create_close_up(False)], lesion, plan, stale_step
        )
    assert lesions.set_plan(lesion.id, plan, get_last_step()).decision is Decision.WATCH


@pytest.mark.parametrize("taken_on", [date(1, 1, 1), date(1961, 7, 22), date(2026, 3, 11)])
def test_biopsy_outside_lifetime_is_rejected(lesions, lesion, taken_on):
    with pytest.raises(ValidationError, match="taken_on"):
        lesions.save_biopsy(create_biopsy(lesion.id, "nevus", taken_on))


def test_corrected_diagnosis_needs_disclosure_again(lesions, lesion):
    biopsy = lesions.save_biopsy(create_biopsy(lesion.id, "inconclusive"))
    assert biopsy.needs_disclosure
    disclosed = lesions.mark_disclosed(biopsy.id)
    assert not disclosed.needs_disclosure
    assert lesions.save_biopsy(replace(disclosed, diagnosis=Diagnosis.MELANOMA)).needs_disclosure


def test_biopsy_and_disclosure_save_together(lesions, lesion, fake_clock):
    biopsy = lesions.save_biopsy(create_biopsy(lesion.id, "melanoma"), is_disclosed=True)
    fake_clock.advance(3)
    edited = lesions.save_biopsy(replace(biopsy, notes="0.4 mm"), biopsy, is_disclosed=True)
    assert edited.told_on == TODAY


def test_edit_or_removal_of_stale_biopsy_is_rejected(lesions, lesion):
    original = lesions.save_biopsy(create_biopsy(lesion.id, "nevus"))
    lesions.save_biopsy(replace(original, diagnosis=Diagnosis.MELANOMA), original)
    with pytest.raises(ConcurrentModificationError):
        lesions.save_biopsy(replace(original, notes="Stale"), original)
    with pytest.raises(ConcurrentModificationError):
        lesions.remove_biopsy(original.id, original)


def test_removed_biopsy_stays_in_audit_trail(admin_session, lesions, patient, lesion):
    lesions.remove_biopsy(lesions.save_biopsy(create_biopsy(lesion.id, "melanoma")).id)
    assert "melanoma" in admin_session.audit.list_entries()[0][0].detail
    assert admin_session.patients.open_chart(patient.id).biopsies == ()


@pytest.mark.parametrize(
    ("refer", "earlier_decision", "is_reason_required"),
    [(True, None, True), (True, "watch", True), (False, "routine", True), (False, "watch", False)],
)
def test_discharge_against_refer_needs_reason(
    admin_session, lesions, patient, lesion, refer, earlier_decision, is_reason_required
):
    plan = create_plan(earlier_decision)
    admin_session.visits.save_capture(patient.id, create_close_up(refer), lesion, plan)
    discharge = Plan(decision=Decision.DISCHARGE)
    if is_reason_required:
        with pytest.raises(ValidationError, match="discharge_reason"):
            lesions.set_plan(lesion.id, discharge)
        discharge = replace(discharge, discharge_reason="Typical keratosis")
    assert lesions.set_plan(lesion.id, discharge).discharge_reason == discharge.discharge_reason
    assert list_task_names(admin_session, patient.id) == []


def test_notes_keep_decision_author_and_close_no_review(
    admin_session, clinician_session, lesions, patient, lesion
):
    lesions.set_plan(lesion.id, create_plan("watch"))
    clinician_session.visits.save_capture(
        patient.id, create_close_up(), lesion, Plan(notes="Redder")
    )
    (plan,) = admin_session.patients.open_chart(patient.id).plans
    assert plan.clinician == admin_session.account.name
    assert plan.notes == "Redder"
    assert list_task_names(admin_session, patient.id) == ["follow_up", "review"]


def test_incomplete_margins_stay_open_until_later_decision(admin_session, lesions, patient, lesion):
    biopsy = lesions.save_biopsy(create_biopsy(lesion.id, "melanoma_in_situ"), is_disclosed=True)
    lesions.set_plan(lesion.id, create_plan("watch"))
    lesions.save_biopsy(replace(biopsy, margins=Margins.INCOMPLETE))
    assert list_task_names(admin_session, patient.id) == ["follow_up", "incomplete_margins"]
    lesions.set_plan(lesion.id, create_plan("urgent"))
    assert list_task_names(admin_session, patient.id) == ["urgent"]


def test_reexcision_closes_incomplete_margins(admin_session, lesions, patient, lesion, fake_clock):
    first = create_biopsy(lesion.id, "melanoma", breslow_mm=0.8, margins=Margins.INCOMPLETE)
    assert lesions.save_biopsy(first, is_disclosed=True).breslow_mm == 0.8
    fake_clock.advance(20)
    second = create_biopsy(
        lesion.id, "other_not_malignant", fake_clock.now.date(), margins=Margins.CLEAR
    )
    lesions.save_biopsy(second)
    assert list_task_names(admin_session, patient.id) == ["untold_result"]
