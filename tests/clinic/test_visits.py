from dataclasses import replace
from datetime import date

import pytest
from tests.support.factories import (
    PASSWORD,
    create_assessment,
    create_close_up,
    create_patient,
    create_photo,
    create_plan,
    create_wide_capture,
    list_task_names,
)

from dermakiosk.clinic.errors import PermissionDeniedError
from dermakiosk.domain.account import Role
from dermakiosk.domain.capture import GrowthMeasurement, NewCapture, PhotoType
from dermakiosk.domain.clinical_findings import ChecklistItem, ClinicalFindings, LesionDuration
from dermakiosk.domain.errors import ConsentRefusedError, DuplicatePhotoError, ValidationError
from dermakiosk.domain.lesion import Lesion
from dermakiosk.domain.patient import Consent
from dermakiosk.domain.plan import Decision, Plan
from dermakiosk.imaging.hair_parameters import HairRemovalParameters
from dermakiosk.lesion.advice import CautionReason, Headline
from dermakiosk.lesion.answers import Answers, Region
from dermakiosk.lesion.area_change import AreaChange
from dermakiosk.lesion.assessment import Assessment, AssessmentMethod, RetakeReason
from dermakiosk.records.repositories.captures import list_previous_values

HASCC = Assessment(
    method=AssessmentMethod.HASCC, model_checksum="fedcba", probabilities={"mel": 0.9, "nv": 0.1}
)
BLURRED = Assessment(
    method=AssessmentMethod.DEFAULT, model_checksum="abcdef", retake=RetakeReason.BLURRED
)


@pytest.fixture
def visits(admin_session):
    return admin_session.visits


def get_latest_headline(session, patient_id):
    chart = session.patients.open_chart(patient_id)
    return chart.get_observations(chart.visits[-1].id)[0].advice.headline


def test_capture_round_trips_and_saves_once(admin_session, visits, patient):
    capture = create_close_up(
        answers=Answers(age=64, region=Region.BACK, itch=True, grew=False),
        sliders=HairRemovalParameters(120, 5),
        mm_per_px=0.02,
        assessments=(replace(create_assessment(), crop_box=(0.1, 0.2, 0.5, 0.6)), HASCC),
        photo_type=PhotoType.DERMOSCOPY,
        growth=GrowthMeasurement(baseline_capture_id="1", change=AreaChange.SAME, area_ratio=1.0),
    )
    assert visits.save_capture(patient.id, capture) == visits.save_capture(patient.id, capture)
    chart = admin_session.patients.open_chart(patient.id)
    (saved,) = chart.captures
    for name in ("answers", "sliders", "mm_per_px", "assessments", "photo_type", "growth"):
        assert getattr(saved, name) == getattr(capture, name)
    assert visits.read_photo(saved.id) == capture.photo
    (lesion,) = chart.lesions
    assert lesion.number == 1
    assert lesion.region is Region.BACK


def test_any_refer_applies_to_its_visit_only(admin_session, visits, patient, fake_clock):
    lesion = Lesion(patient_id=patient.id)
    visits.save_capture(patient.id, create_close_up(refer=True), lesion, create_plan("urgent"))
    visits.save_capture(patient.id, create_close_up(refer=False), lesion, Plan())
    assert get_latest_headline(admin_session, patient.id) is Headline.REFER
    fake_clock.advance(30)
    visits.save_capture(patient.id, create_close_up(refer=False), lesion)
    first, second = admin_session.patients.open_chart(patient.id).get_timeline(lesion.id)
    assert first.plan.decision is Decision.URGENT
    assert second.advice.headline is Headline.NO_REFERRAL


@pytest.mark.parametrize(
    ("patient_fields", "region", "answers", "expected"),
    [
        ({"birth_date": date(2015, 1, 1)}, None, Answers(), Headline.UNTESTED),
        ({"skin_type": 6}, None, Answers(), Headline.UNTESTED),
        ({}, Region.SOLE, Answers(region=Region.FOOT), Headline.UNTESTED),
        ({}, Region.FOOT, Answers(region=Region.SOLE), Headline.UNTESTED),
        ({}, None, Answers(bleed=True), Headline.HISTORY),
    ],
)
def test_caution_from_any_source_applies(admin_session, patient_fields, region, answers, expected):
    patient = admin_session.patients.register_patient(create_patient(**patient_fields))
    captures = [
        create_close_up(False, answers=answers),
        create_close_up(False, answers=Answers(bleed=False)),
    ]
    lesion = Lesion(patient_id=patient.id, region=region)
    admin_session.visits.save_captures(patient.id, captures, lesion)
    assert get_latest_headline(admin_session, patient.id) is expected


@pytest.mark.parametrize(
    ("assessments", "expected"), [((BLURRED,), Headline.RETAKE), ((), Headline.NO_DECISION)]
)
def test_unassessed_photo_can_be_referred(admin_session, visits, patient, assessments, expected):
    capture = create_close_up(assessments=assessments)
    visits.save_capture(patient.id, capture, plan=create_plan("urgent"))
    assert get_latest_headline(admin_session, patient.id) is expected
    assert admin_session.patients.open_chart(patient.id).plans[0].decision is Decision.URGENT


def test_rejected_save_leaves_no_row_or_file(clinic, admin_session, visits, patient):
    other_patient = admin_session.patients.register_patient(create_patient("Other", "2"))
    with pytest.raises(ValidationError, match="another patient"):
        visits.save_capture(patient.id, create_close_up(), Lesion(patient_id=other_patient.id))
    with pytest.raises(ValidationError, match="follow_up"):
        visits.save_capture(patient.id, create_close_up(), plan=Plan(follow_up=date(2207, 1, 1)))
    with pytest.raises(ValidationError, match="no photo"):
        visits.save_capture(patient.id, NewCapture())
    assert admin_session.patients.open_chart(patient.id).visits == ()
    assert list(clinic.directory.glob("store/pending/*")) == []
    assert list(clinic.directory.glob("store/files/*")) == []


def test_findings_can_be_revised(admin_session, visits, patient):
    capture = create_wide_capture({})
    assert visits.save_capture(patient.id, capture).lesion_id is None
    lesion = admin_session.lesions.save_lesion(Lesion(patient_id=patient.id))
    findings = create_wide_capture({1: lesion.id}).findings
    visits.revise_findings(capture.id, findings)
    assert admin_session.patients.open_chart(patient.id).captures[0].findings == findings


def test_lesion_can_be_referred_without_photo(admin_session, visits, patient):
    visits.save_captures(patient.id, [], Lesion(patient_id=patient.id), create_plan("urgent"))
    assert list_task_names(admin_session, patient.id) == ["urgent"]


def test_measured_growth_raises_caution(admin_session, visits, patient):
    growth = GrowthMeasurement(baseline_capture_id="1", change=AreaChange.GROWN, area_ratio=1.4)
    saved = visits.save_capture(patient.id, create_close_up(False, growth=growth))
    (observation,) = admin_session.patients.open_chart(patient.id).get_timeline(saved.lesion_id)
    assert observation.advice.headline is Headline.HISTORY
    assert observation.advice.caution_reasons == (CautionReason.MEASURED_GROWTH,)


@pytest.mark.parametrize(
    ("size_mm", "items", "score", "expected"),
    [
        (6.9, {"irregular_color"}, 2, Headline.NO_REFERRAL),
        (7, {"irregular_color"}, 3, Headline.HISTORY),
        (7, {"large_diameter", "oozing"}, 2, Headline.NO_REFERRAL),
        (None, set(ChecklistItem), 10, Headline.HISTORY),
        (9, set(), 1, Headline.NO_REFERRAL),
        (9, None, None, Headline.NO_REFERRAL),
    ],
)
def test_checklist_at_threshold_raises_caution(
    admin_session, patient, size_mm, items, score, expected
):
    checklist = None if items is None else frozenset(map(ChecklistItem, items))
    findings = ClinicalFindings(
        size_mm=size_mm, duration=LesionDuration.OVER_1_YEAR, checklist=checklist
    )
    (saved,) = admin_session.visits.save_captures(
        patient.id, [create_close_up(False)], findings=findings
    )
    (observation,) = admin_session.patients.open_chart(patient.id).get_timeline(saved.lesion_id)
    assert observation.findings.checklist == checklist
    assert observation.findings.checklist_score == score
    assert observation.advice.headline is expected


def test_refused_consent_blocks_photo_but_not_referral(clinic, admin_session, visits, patient):
    admin_session.patients.correct_patient(replace(patient, consent=Consent.REFUSED))
    with pytest.raises(ConsentRefusedError):
        visits.save_capture(patient.id, create_close_up())
    assert list(clinic.directory.glob("store/pending/*")) == []
    visits.save_captures(patient.id, [], plan=create_plan("routine"))
    assert list_task_names(admin_session, patient.id) == ["routine"]


@pytest.mark.parametrize("is_from_format_1", [False, True])
def test_same_photo_under_second_patient_needs_confirmation(
    admin_session, visits, patient, is_from_format_1
):
    photo = create_photo()
    visits.save_capture(patient.id, NewCapture(photo=photo))
    if is_from_format_1:
        with visits._store.write_transaction() as db:
            db.execute("UPDATE captures SET photo_sha256 = NULL")
    other = admin_session.patients.register_patient(create_patient("Other", "2"))
    with pytest.raises(DuplicatePhotoError):
        visits.save_capture(other.id, NewCapture(photo=photo))
    visits.save_capture(other.id, NewCapture(photo=photo[:-1] + b"x"))
    visits.save_capture(patient.id, NewCapture(photo=photo))
    visits.save_capture(other.id, NewCapture(photo=photo, is_duplicate_confirmed=True))
    assert set(visits.find_photo_owners(photo)) == {patient, other}


def test_used_photos_are_found_by_content(visits, patient, tmp_path):
    photo = create_photo()
    visits.save_capture(patient.id, NewCapture(photo=photo))
    used, same_size, missing = (tmp_path / name for name in ("a.jpg", "b.jpg", "c.jpg"))
    used.write_bytes(photo)
    same_size.write_bytes(photo[::-1])
    assert visits.find_used_photos([used, same_size, missing]) == {used}


@pytest.mark.parametrize(
    ("revision", "expected_tasks"),
    [
        ({"mm_per_px": 0.05}, []),
        ({"answers": Answers(bleed=True)}, ["review"]),
        ({"assessments": (create_assessment(True),)}, ["review"]),
    ],
)
def test_revision_retains_old_values_and_reopens_review_if_more_concerning(
    admin_session, visits, patient, revision, expected_tasks
):
    old = visits.save_capture(patient.id, create_close_up(False), plan=create_plan("discharge"))
    new = visits.revise_capture(old.id, **revision)
    with visits._store.read_transaction() as db:
        (previous_values,) = list_previous_values(db, old.id)
    for name, value in revision.items():
        assert getattr(new, name) == value
        assert previous_values[name] == getattr(old, name)
    assert list_task_names(admin_session, patient.id) == expected_tasks


def test_capture_only_role_saves_for_review_and_cannot_decide(clinic, admin_session, patient):
    admin_session.accounts.add_account("Nurse", PASSWORD, Role.CAPTURE_ONLY)
    session = clinic.sign_in("Nurse", PASSWORD)
    saved = session.visits.save_capture(patient.id, create_close_up(False))
    with pytest.raises(PermissionDeniedError):
        session.visits.save_capture(patient.id, create_close_up(), plan=create_plan("discharge"))
    with pytest.raises(PermissionDeniedError):
        session.lesions.set_plan(saved.lesion_id, create_plan("discharge"))
    assert list_task_names(session, patient.id) == ["review"]
