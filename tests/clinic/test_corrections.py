from dataclasses import replace
from datetime import timedelta

import pytest
from tests.support.factories import (
    TODAY,
    create_biopsy,
    create_close_up,
    create_patient,
    create_plan,
    create_wide_capture,
    list_task_names,
)

from dermakiosk.clinic.letters import DocumentRequest
from dermakiosk.domain.capture import GrowthMeasurement
from dermakiosk.domain.errors import NotFoundError, ValidationError
from dermakiosk.domain.lesion import Lesion
from dermakiosk.domain.patient import Consent
from dermakiosk.domain.spot_map import SpotMap
from dermakiosk.lesion.advice import Headline
from dermakiosk.lesion.area_change import AreaChange

FOLLOW_UP = TODAY + timedelta(5)
DISCHARGE = create_plan("discharge")


@pytest.fixture
def session(admin_session):
    return admin_session


@pytest.fixture
def other(session):
    other_patient = create_patient("Otto Brandt", "9", consent=Consent.CARE, skin_type=3)
    return session.patients.register_patient(other_patient)


def list_open_tasks(session, patient):
    return list_task_names(session, patient.id)


def test_move_copies_referral_and_leaves_notes(session, patient, other, fake_clock):
    plan = create_plan("urgent", FOLLOW_UP, notes="On warfarin")
    saved = session.visits.save_capture(patient.id, create_close_up(False), plan=plan)
    fake_clock.advance(3)
    session.corrections.move_capture(saved.id, other.id)
    source, target = map(session.patients.open_chart, (patient.id, other.id))
    assert source.captures == ()
    assert source.plans[0].notes == "On warfarin"
    assert target.visits[0].day == TODAY
    assert target.plans[0].notes == ""
    assert list_open_tasks(session, patient) == ["follow_up", "urgent"]
    assert {"follow_up", "urgent"} <= set(list_open_tasks(session, other))


def test_move_of_undecided_photo_leaves_no_empty_visit(session, patient, other):
    saved = session.visits.save_capture(patient.id, create_close_up())
    session.corrections.move_capture(saved.id, other.id)
    source = session.patients.open_chart(patient.id)
    assert source.visits == ()
    assert source.lesions == ()
    assert list_open_tasks(session, other) == ["review"]


@pytest.mark.parametrize("delay_days", [0, 3])
def test_move_never_copies_discharge(session, patient, other, fake_clock, delay_days):
    target = Lesion(patient_id=other.id)
    session.visits.save_capture(other.id, create_close_up(), target, create_plan("urgent"))
    fake_clock.advance(delay_days)
    misfiled = session.visits.save_capture(patient.id, create_close_up(False), plan=DISCHARGE)
    session.corrections.move_capture(misfiled.id, other.id, target)
    assert [plan.decision for plan in session.patients.open_chart(other.id).plans] == ["urgent"]
    assert "urgent" in list_open_tasks(session, other)


@pytest.mark.parametrize("delay_days", [0, 2])
@pytest.mark.parametrize("decision", [None, "watch", "urgent"])
def test_discharge_before_move_closes_nothing(
    session, patient, other, fake_clock, delay_days, decision
):
    plan = create_plan(decision, FOLLOW_UP)
    misfiled = session.visits.save_capture(patient.id, create_close_up(), plan=plan)
    fake_clock.advance(delay_days)
    target = Lesion(patient_id=other.id)
    session.visits.save_capture(other.id, create_close_up(False), target, DISCHARGE)
    session.corrections.move_capture(misfiled.id, other.id, target)
    expected = {"follow_up", "urgent" if decision == "urgent" else "review"}
    assert expected <= set(list_open_tasks(session, other))
    session.lesions.set_plan(target.id, DISCHARGE)
    assert list_open_tasks(session, other) == []


def test_move_of_one_of_two_photos_keeps_both_referrals(session, patient, other):
    captures, plan = [create_close_up(), create_close_up()], create_plan("urgent", notes="Source")
    first, _ = session.visits.save_captures(patient.id, captures, plan=plan)
    target = Lesion(patient_id=other.id)
    discharge = replace(DISCHARGE, notes="Target")
    session.visits.save_capture(other.id, create_close_up(False), target, discharge)
    session.corrections.move_capture(first.id, other.id, target)
    for owner, notes in ((patient, "Source"), (other, "Target")):
        assert "urgent" in list_open_tasks(session, owner)
        assert session.patients.open_chart(owner.id).plans[0].notes == notes


def test_moved_wide_photo_loses_links_and_comparison(session, patient, other):
    capture = create_wide_capture(
        {1: session.lesions.save_lesion(Lesion(patient_id=patient.id)).id}
    )
    session.visits.save_capture(patient.id, capture)
    spot_map = SpotMap.from_findings(
        session.corrections.move_capture(capture.id, other.id).findings
    )
    assert spot_map.links == {}
    assert spot_map.baseline is None
    assert len(spot_map.spots) == 2


def test_merge_retains_all_data_and_stricter_consent(session, patient, other, fake_clock):
    session.patients.correct_patient(replace(other, history="Transplant"))
    session.visits.save_capture(patient.id, create_close_up())
    referred = session.visits.save_capture(other.id, create_close_up(), plan=create_plan("routine"))
    session.lesions.save_biopsy(create_biopsy(referred.lesion_id, "nevus"))
    fake_clock.advance(1)
    session.visits.save_capture(other.id, create_close_up())
    merged = session.corrections.merge_patients(patient.id, other.id)
    assert merged == replace(patient, history="Transplant", skin_type=3, consent=Consent.CARE)
    chart = session.patients.open_chart(patient.id)
    assert [lesion.number for lesion in chart.lesions] == [1, 2, 3]
    for name, row_count in {"visits": 2, "captures": 3, "plans": 1, "biopsies": 1}.items():
        assert len(getattr(chart, name)) == row_count
    assert session.patients.search_patients("9") == [merged]
    assert session.patients.search_patients() == [merged]
    assert session.storage.verify_records().errors == ()


def test_save_to_merged_id_reaches_retained_record(session, patient, other):
    third = session.patients.register_patient(create_patient("Z. Quintanilha", "3"))
    session.corrections.merge_patients(other.id, third.id)
    session.corrections.merge_patients(patient.id, other.id)
    session.visits.save_capture(third.id, create_close_up(), Lesion(patient_id=third.id))
    chart = session.patients.open_chart(third.id)
    assert chart.patient.id == patient.id
    assert len(chart.captures) == 1
    assert list_open_tasks(session, patient) == ["review"]
    session.corrections.erase_patient(patient.id)
    with pytest.raises(NotFoundError):
        session.visits.save_capture(third.id, create_close_up())


def test_erasure_deletes_photos_and_reports_copies(clinic, session, patient, other, usb_directory):
    retained = session.visits.save_capture(other.id, create_close_up())
    erased = session.visits.save_capture(patient.id, create_close_up())
    session.patients.correct_patient(replace(patient, contact="Quintanilha Street"))
    for owner, capture in ((other, retained), (patient, erased)):
        request = DocumentRequest(patient_id=owner.id, lesion_ids=(capture.lesion_id,))
        letter_path = session.letters.save_document(request, usb_directory).path
    backup = session.backups.create_backup(usb_directory)
    report = session.corrections.erase_patient(patient.id)
    details = [entry.detail for entry in report.copies]
    assert details == [f"letter to {letter_path}", str(backup.directory)]
    assert len(list(clinic.directory.glob("store/files/*/*"))) == 1
    assert session.patients.search_patients("zoe") == []
    with pytest.raises(NotFoundError):
        session.visits.read_photo(erased.id)
    assert session.audit.list_entries()[0][0].action == "erased"
    assert "Quintanilha" not in str(session.audit.list_entries())
    assert session.storage.verify_records().errors == ()


@pytest.mark.parametrize("target_decision", [None, "watch"])
def test_move_keeps_each_clinician_name(
    session, clinician_session, patient, other, target_decision
):
    misfiled = session.visits.save_capture(
        patient.id, create_close_up(), plan=create_plan("urgent")
    )
    target, plan = Lesion(patient_id=other.id), create_plan(target_decision)
    clinician_session.visits.save_capture(other.id, create_close_up(False), target, plan)
    clinician_session.corrections.move_capture(misfiled.id, other.id, target)
    chart = session.patients.open_chart(other.id)
    (referral,) = chart.referrals
    assert referral.clinician == session.account.name
    assert referral.events[0].clinician == session.account.name
    author = clinician_session if target_decision else session
    assert chart.plans[0].clinician == author.account.name
    assert chart.plans[0].decision == (target_decision or "urgent")


def test_merge_keeps_risk_factor_of_either_record(session, patient, other):
    session.patients.correct_patient(
        replace(patient, is_immunosuppressed=False, has_melanoma_history=False)
    )
    session.patients.correct_patient(replace(other, is_immunosuppressed=True))
    merged = session.corrections.merge_patients(patient.id, other.id)
    assert merged.is_immunosuppressed is True
    assert merged.has_melanoma_history is False
    assert merged.has_family_melanoma_history is None


def test_withdrawn_photo_leaves_chart_but_not_worklist(session, patient):
    saved = session.visits.save_capture(patient.id, create_close_up())
    with pytest.raises(ValidationError, match="reason"):
        session.corrections.withdraw_capture(saved.id, " ")
    session.corrections.withdraw_capture(saved.id, "Wrong lesion")
    entry, _ = session.audit.list_entries()[0]
    assert entry.action == "withdrawn"
    assert "Wrong lesion" in entry.detail
    chart = session.patients.open_chart(patient.id)
    assert chart.captures == ()
    assert chart.withdrawn_captures[0].withdrawal.clinician == session.account.name
    assert list_open_tasks(session, patient) == ["review"]
    session.lesions.set_plan(saved.lesion_id, DISCHARGE, chart.get_last_step(saved.lesion_id))
    assert list_open_tasks(session, patient) == []


def test_moved_baseline_invalidates_growth_measurement(session, patient, other, fake_clock):
    lesion = Lesion(patient_id=patient.id)
    baseline = session.visits.save_capture(patient.id, create_close_up(False), lesion)
    fake_clock.advance(90)
    growth = GrowthMeasurement(baseline_capture_id=baseline.id, change=AreaChange.GROWN)
    session.visits.save_capture(patient.id, create_close_up(False, growth=growth), lesion)
    session.corrections.move_capture(baseline.id, other.id)
    (observation,) = session.patients.open_chart(patient.id).get_timeline(lesion.id)
    assert observation.advice.headline is Headline.NO_REFERRAL
    assert list_open_tasks(session, patient) == ["review"]
