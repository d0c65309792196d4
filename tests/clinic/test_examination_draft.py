from dataclasses import replace

import pytest
from tests.support.factories import TODAY, create_close_up, create_photo
from tests.support.scripted_assessor import BLURRED, ScriptedAssessor

from dermakiosk.clinic.draft_capture import DraftCapture, assess_capture
from dermakiosk.clinic.examination_draft import ExaminationDraft
from dermakiosk.domain.capture import PhotoType
from dermakiosk.domain.clinical_findings import ChecklistItem, ClinicalFindings
from dermakiosk.domain.errors import ConcurrentModificationError
from dermakiosk.domain.lesion import Lesion
from dermakiosk.domain.plan import Decision, Plan
from dermakiosk.imaging.photos import read_photo
from dermakiosk.lesion.advice import Headline
from dermakiosk.lesion.answers import Answers, Region
from dermakiosk.lesion.assessment import RetakeReason
from dermakiosk.lesion.classes import ImageKind


@pytest.fixture
def draft(clinician_session, patient):
    chart = clinician_session.patients.open_chart(patient.id)
    return ExaminationDraft.from_chart(
        chart, Lesion(patient_id=patient.id, region=Region.BACK), TODAY
    )


def create_capture(**fields):
    assessor, data = ScriptedAssessor(), create_photo()
    assessor.script = [fields]
    return assess_capture(
        DraftCapture(data=data, photo=read_photo(data), answers=Answers()), assessor
    )


def test_initial_answers_come_from_the_records(draft, patient):
    assert draft.answers == Answers(
        age=patient.compute_age(TODAY),
        sex=patient.sex,
        region=Region.BACK,
        skin_type=patient.skin_type,
    )


@pytest.mark.parametrize(
    ("fields", "expected_type"),
    [
        ({}, PhotoType.DERMOSCOPY),
        ({"kind": ImageKind.PHOTO}, PhotoType.CLOSE_UP),
        (BLURRED | {"retake": RetakeReason.WIDE_PHOTO}, PhotoType.OVERVIEW),
        (BLURRED, None),
    ],
)
def test_photo_type_follows_the_assessment(fields, expected_type):
    assert create_capture(**fields).photo_type is expected_type


def test_new_answers_do_not_reassess_a_referred_photo(draft):
    assessor = ScriptedAssessor()
    assessor.apply_answers = lambda analysis, answers: replace(analysis, refer=False)
    draft.put_capture(create_capture())
    draft.put_capture(create_capture(refer=False))
    draft.apply_answers(Answers(itch=True), assessor)
    assert [capture.answers.itch for capture in draft.captures] == [None, True]
    assert draft.advice.headline is Headline.REFER
    assert draft.requires_discharge_reason


def test_draft_advice_equals_the_saved_advice(draft, clinician_session):
    draft.put_capture(create_capture(refer=False))
    items = frozenset({ChecklistItem.IRREGULAR_SHAPE, ChecklistItem.OOZING})
    draft.edited_findings = ClinicalFindings(checklist=items)
    assert draft.advice.headline is Headline.HISTORY
    draft.save(clinician_session.visits, None)
    chart = clinician_session.patients.open_chart(draft.patient.id)
    assert chart.get_timeline(draft.lesion.id)[0].advice == draft.advice


def test_decision_is_rejected_until_a_concurrent_save_is_loaded(draft, clinician_session):
    visits, plan = clinician_session.visits, Plan(decision=Decision.ROUTINE)
    visits.save_capture(draft.patient.id, create_close_up(), draft.lesion)
    with pytest.raises(ConcurrentModificationError):
        draft.save(visits, plan)
    draft.refresh_from_chart(clinician_session.patients.open_chart(draft.patient.id), TODAY)
    assert len(draft.concurrent_observations) == 1
    draft.save(visits, plan)
    assert len(clinician_session.patients.open_chart(draft.patient.id).plans) == 1
