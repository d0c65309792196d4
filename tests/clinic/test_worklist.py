from dataclasses import replace
from datetime import timedelta

import pytest
from tests.support.factories import (
    ADMIN_NAME,
    PASSWORD,
    create_biopsy,
    create_close_up,
    create_plan,
    create_wide_capture,
    list_task_names,
    open_clinic,
)

from dermakiosk.domain.clinical_findings import ChecklistItem, ClinicalFindings
from dermakiosk.domain.lesion import Lesion
from dermakiosk.domain.referral import ReferralState
from dermakiosk.domain.spot_map import SpotMap
from dermakiosk.domain.task import list_open_spot_flags
from dermakiosk.domain.worklist import WorklistSection


@pytest.fixture
def session(admin_session):
    return admin_session


@pytest.fixture
def lesion(patient):
    return Lesion(patient_id=patient.id)


@pytest.mark.parametrize("fields", [{"refer": True}, {"refer": False}, {"assessments": ()}])
def test_photo_without_decision_awaits_review(session, patient, lesion, fields):
    session.visits.save_capture(patient.id, create_close_up(**fields), lesion)
    (entry,) = session.worklist.list_tasks(WorklistSection.REVIEWS)
    assert entry.lesion.id == lesion.id
    assert entry.task.is_high_priority == fields.get("refer", False)
    session.lesions.set_plan(lesion.id, create_plan("discharge"))
    assert session.worklist.count_tasks().total == 0


def test_photo_does_not_close_follow_up(session, patient, lesion, fake_clock):
    session.visits.save_capture(patient.id, create_close_up(False), lesion, create_plan("watch"))
    fake_clock.advance(82)
    assert session.worklist.list_tasks(WorklistSection.FOLLOW_UPS) == []
    fake_clock.advance(8)
    assert not session.worklist.list_tasks(WorklistSection.FOLLOW_UPS)[0].is_overdue
    fake_clock.advance(1)
    session.visits.save_capture(patient.id, create_close_up(False), lesion)
    assert session.worklist.list_tasks(WorklistSection.FOLLOW_UPS)[0].is_overdue
    assert session.worklist.count_tasks().overdue_total == 1
    session.lesions.set_plan(lesion.id, create_plan("discharge"))
    assert list_task_names(session, patient.id) == []


@pytest.mark.parametrize("clock_step", [timedelta(minutes=5), timedelta(days=-400)])
def test_earlier_decision_or_result_closes_nothing(
    session, patient, lesion, fake_clock, clock_step
):
    session.visits.save_capture(
        patient.id, create_close_up(False), lesion, create_plan("discharge")
    )
    session.lesions.save_biopsy(create_biopsy(lesion.id, "nevus"), is_disclosed=True)
    fake_clock.now += clock_step
    session.clock.confirm_date()
    session.visits.save_capture(patient.id, create_close_up(), lesion)
    assert list_task_names(session, patient.id) == ["review"]
    session.lesions.set_plan(lesion.id, create_plan("urgent"))
    assert list_task_names(session, patient.id) == ["urgent"]


def test_findings_reopen_review_only_at_checklist_threshold(session, patient, lesion):
    findings = ClinicalFindings(size_mm=5, checklist=frozenset({ChecklistItem.IRREGULAR_SHAPE}))
    session.visits.save_captures(
        patient.id, [], lesion, create_plan("discharge"), findings=findings
    )
    session.lesions.save_findings(lesion.id, replace(findings, size_mm=6))
    assert list_task_names(session, patient.id) == []
    session.lesions.save_findings(lesion.id, replace(findings, size_mm=8))
    assert list_task_names(session, patient.id) == ["review"]


def test_spot_task_needs_new_close_up_or_dismissal(session, patient, lesion, fake_clock):
    def list_open_numbers():
        chart = session.patients.open_chart(patient.id)
        return [flag.spot_number for flag in list_open_spot_flags(chart, wide.id)]

    session.visits.save_capture(
        patient.id, create_close_up(False), lesion, create_plan("discharge")
    )
    fake_clock.advance(100)
    wide = session.visits.save_capture(patient.id, create_wide_capture({1: lesion.id}))
    uncompared = replace(SpotMap.from_findings(wide.findings), baseline=None)
    session.visits.revise_findings(wide.id, uncompared.to_findings())
    assert list_open_numbers() == [1, 2]
    session.visits.save_capture(patient.id, create_close_up(False), lesion)
    assert list_open_numbers() == [2]
    session.visits.dismiss_spots(wide.id, [2], "A scab")
    session.visits.revise_findings(wide.id, wide.findings)
    assert list_task_names(session, patient.id) == ["review"]
    assert session.patients.open_chart(patient.id).spot_flags[1].dismissed_by == ADMIN_NAME


def test_pages_list_each_referral_once_most_pressing_first(session, patient, fake_clock):
    def refer(decision, is_sent):
        saved = session.visits.save_capture(
            patient.id, create_close_up(), plan=create_plan(decision)
        )
        referral = session.patients.open_chart(patient.id).get_active_referral(saved.lesion_id)
        if is_sent:
            session.referrals.record_state(referral.id, ReferralState.SENT)
        return referral.id

    overdue_routine = refer("routine", True)
    fake_clock.advance(91)
    waiting_routine, waiting_urgent = refer("routine", True), refer("urgent", True)
    unsent_urgent = refer("urgent", False)
    listed = [
        entry.task.subject_id
        for offset in (0, 3)
        for entry in session.worklist.list_tasks(WorklistSection.REFERRALS, offset, 3)
    ]
    assert listed == [unsent_urgent, overdue_routine, waiting_urgent, waiting_routine]
    assert session.worklist.find_top_tasks([patient])[patient.id].task.is_high_priority


def test_tasks_are_rebuilt_when_rules_change(clinic, session, patient, usb_directory):
    session.visits.save_capture(patient.id, create_close_up())
    with session.worklist._store.write_transaction() as db:
        db.execute("DELETE FROM tasks; DELETE FROM settings WHERE name = 'task_rules'")
    session.backups.create_backup(usb_directory)
    assert clinic.sign_in(ADMIN_NAME, PASSWORD).worklist.count_tasks().total == 1
    with open_clinic(usb_directory / "new") as restored:
        restored.restore(usb_directory, ADMIN_NAME, PASSWORD)
        assert restored.sign_in(ADMIN_NAME, PASSWORD).worklist.count_tasks().total == 1
