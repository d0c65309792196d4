"""No open task disappears without a clinician's action, over random sequences of operations."""

import random
from contextlib import suppress
from dataclasses import replace
from datetime import date, timedelta

import pytest
from tests.support.factories import (
    create_assessment,
    create_biopsy,
    create_close_up,
    create_patient,
    create_plan,
    create_wide_capture,
)

from dermakiosk.domain.biopsy import Margins
from dermakiosk.domain.errors import ValidationError
from dermakiosk.domain.lesion import Lesion
from dermakiosk.domain.overdue import OverdueLimits
from dermakiosk.domain.plan import Plan
from dermakiosk.domain.referral import ACTIVE_STATES
from dermakiosk.domain.task import TaskKind
from dermakiosk.domain.worklist import WorklistSection
from dermakiosk.records.repositories import tasks

OPERATION_COUNT = 120


class RandomClinic:
    """Each operation returns the keys of the tasks that it is allowed to close."""

    def __init__(self, session, fake_clock, seed):
        self.session, self.fake_clock, self.rng = session, fake_clock, random.Random(seed)
        self.patient_ids, self.captures, self.biopsies = [], {}, []
        for _ in range(3):
            self.register_patient()
        self.save_photo()

    def read_task_keys(self):
        """Return a key for each task that is listed once all follow-ups are due."""
        with self.session.worklist._store.read_transaction() as db:
            return {
                (task.kind, task.lesion_id, task.subject_id, task.spot_number)
                for section in WorklistSection
                for task in tasks.list_tasks(
                    db, section, date(9000, 1, 1), OverdueLimits(), 0, 9999
                )
            }

    def select_keys(self, lesion_id, *kinds):
        return {key for key in self.read_task_keys() if key[0] in kinds and key[1] == lesion_id}

    def choose_lesion(self):
        charts = map(self.session.patients.open_chart, self.patient_ids)
        lesions = [lesion for chart in charts for lesion in chart.lesions]
        return self.rng.choice([*lesions, Lesion(patient_id=self.rng.choice(self.patient_ids))])

    def choose_saved_lesion(self):
        return self.session.lesions.save_lesion(self.choose_lesion())

    def choose_referral_id(self):
        keys = self.read_task_keys()
        lesion_ids = [
            lesion.id
            for chart in map(self.session.patients.open_chart, self.patient_ids)
            for lesion in chart.lesions
        ]
        referral_ids = [
            key[2]
            for lesion_id in lesion_ids
            for key in keys
            if key[:2] == (TaskKind.REFERRAL, lesion_id)
        ]
        return self.rng.choice(referral_ids) if referral_ids else None

    def register_patient(self):
        patient = create_patient(record_number="")
        self.patient_ids.append(self.session.patients.register_patient(patient).id)

    def save_photo(self):
        lesion, capture = self.choose_lesion(), create_close_up(self.rng.random() < 0.5)
        self.captures[capture.id] = self.session.visits.save_capture(
            lesion.patient_id, capture, lesion
        )

    def save_wide_photo(self):
        capture = create_wide_capture({})
        patient_id = self.rng.choice(self.patient_ids)
        self.captures[capture.id] = self.session.visits.save_capture(patient_id, capture)

    def revise_photo(self):
        capture = self.rng.choice(list(self.captures.values()))
        assessments = (create_assessment(self.rng.random() < 0.5),)
        self.session.visits.revise_capture(capture.id, assessments=assessments)

    def withdraw_photo(self):
        capture = self.rng.choice(list(self.captures.values()))
        spot_keys = {key for key in self.read_task_keys() if key[2] == capture.id}
        self.session.corrections.withdraw_capture(capture.id, "Out of focus")
        return spot_keys

    def save_notes(self):
        follow_up = self.rng.choice([None, self.fake_clock.now.date() + timedelta(30)])
        self.session.lesions.set_plan(
            self.choose_saved_lesion().id, Plan(notes="Seen", follow_up=follow_up)
        )

    def correct_patient(self):
        patient = self.session.patients.open_chart(self.rng.choice(self.patient_ids)).patient
        self.session.patients.correct_patient(replace(patient, skin_type=self.rng.randint(1, 6)))

    def change_clock(self):
        self.fake_clock.advance(self.rng.choice([-400, -3, -1, 1, 2, 20, 100]))
        self.session.clock.confirm_date()

    def merge_patients(self):
        retained_id, duplicate_id = self.rng.sample(self.patient_ids, 2)
        self.session.corrections.merge_patients(retained_id, duplicate_id)
        self.patient_ids.remove(duplicate_id)
        self.register_patient()

    def move_photo(self):
        """The review moves with the photo. It must be open on the target lesion."""
        capture, target = self.rng.choice(list(self.captures.values())), self.choose_lesion()
        closable_keys = self.select_keys(capture.lesion_id, TaskKind.REVIEW)
        lesion = target if capture.lesion_id else None
        moved = self.session.corrections.move_capture(capture.id, target.patient_id, lesion)
        self.captures[capture.id] = moved
        if moved.lesion_id == capture.lesion_id:
            return set()
        assert self.select_keys(moved.lesion_id, TaskKind.REVIEW)
        return closable_keys

    def track_referral(self):
        if referral_id := self.choose_referral_id():
            self.session.referrals.record_state(referral_id, self.rng.choice(ACTIVE_STATES))
            self.session.referrals.log_chase(referral_id)

    def cancel_referral(self):
        referral_id = self.choose_referral_id()
        closable_keys = {
            key for key in self.read_task_keys() if referral_id and key[2] == referral_id
        }
        if referral_id:
            self.session.referrals.cancel_referral(referral_id, "Declined")
        return closable_keys

    def decide(self):
        lesion = self.choose_saved_lesion()
        decision = self.rng.choice(["urgent", "routine", "watch", "discharge"])
        kinds = [TaskKind.REVIEW, TaskKind.FOLLOW_UP, TaskKind.INCOMPLETE_MARGINS]
        closable_keys = self.select_keys(
            lesion.id, *kinds, decision == "discharge" and TaskKind.REFERRAL
        )
        follow_up = self.fake_clock.now.date() + timedelta(90) if decision == "watch" else None
        self.session.lesions.set_plan(lesion.id, create_plan(decision, follow_up))
        expected_kind = {"watch": TaskKind.FOLLOW_UP, "discharge": None}.get(
            decision, TaskKind.REFERRAL
        )
        assert not expected_kind or self.select_keys(lesion.id, expected_kind)
        return closable_keys

    def enter_result(self):
        lesion, margins = self.choose_saved_lesion(), self.rng.choice([None, *Margins])
        kinds = (TaskKind.REVIEW, TaskKind.REFERRAL, TaskKind.INCOMPLETE_MARGINS)
        closable_keys = self.select_keys(lesion.id, *kinds)
        biopsy = create_biopsy(lesion.id, "melanoma", self.fake_clock.now.date(), margins=margins)
        self.biopsies.append(self.session.lesions.save_biopsy(biopsy))
        assert self.select_keys(lesion.id, TaskKind.UNTOLD_RESULT)
        return closable_keys

    def tell_patient(self):
        if not self.biopsies:
            return set()
        biopsy = self.session.lesions.mark_disclosed(self.rng.choice(self.biopsies).id)
        return {(TaskKind.UNTOLD_RESULT, biopsy.lesion_id, biopsy.id, None)}


OPERATION_WEIGHTS = {
    RandomClinic.save_photo: 5,
    RandomClinic.save_wide_photo: 1,
    RandomClinic.revise_photo: 1,
    RandomClinic.withdraw_photo: 1,
    RandomClinic.save_notes: 2,
    RandomClinic.correct_patient: 1,
    RandomClinic.change_clock: 3,
    RandomClinic.merge_patients: 1,
    RandomClinic.move_photo: 4,
    RandomClinic.track_referral: 2,
    RandomClinic.cancel_referral: 1,
    RandomClinic.decide: 5,
    RandomClinic.enter_result: 2,
    RandomClinic.tell_patient: 1,
}


@pytest.mark.parametrize("seed", range(6))
def test_only_clinician_action_closes_task(admin_session, fake_clock, seed):
    clinic = RandomClinic(admin_session, fake_clock, seed)
    operations = clinic.rng.choices(
        list(OPERATION_WEIGHTS), list(OPERATION_WEIGHTS.values()), k=OPERATION_COUNT
    )
    closed_count = 0
    for index, operation in enumerate(operations):
        open_keys, closable_keys = clinic.read_task_keys(), None
        with suppress(ValidationError):  # The chosen photo may be withdrawn.
            closable_keys = operation(clinic)
        closed_keys = open_keys - clinic.read_task_keys()
        assert closed_keys <= (closable_keys or set()), f"{operation.__name__} at {index}"
        closed_count += len(closed_keys)
    assert closed_count > 0
    assert admin_session.storage.verify_records().errors == ()
