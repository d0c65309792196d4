import pytest
from tests.support.factories import TODAY, create_biopsy, create_close_up, create_plan

from dermakiosk.domain.capture import PhotoType
from dermakiosk.domain.lesion import Lesion
from dermakiosk.domain.lesion_status import (
    get_lesion_status,
    select_baseline_capture,
    select_latest_capture,
)
from dermakiosk.domain.plan import Plan
from dermakiosk.lesion.advice import Headline
from dermakiosk.presentation.status import describe_lesion_status


@pytest.fixture
def lesion(patient):
    return Lesion(patient_id=patient.id)


@pytest.fixture
def save_photo(admin_session, patient, lesion):
    def save(refer, plan=None, **fields):
        capture = create_close_up(refer, **fields)
        return admin_session.visits.save_capture(patient.id, capture, lesion, plan)

    return save


@pytest.fixture
def load_status(admin_session, patient, lesion):
    return lambda: get_lesion_status(admin_session.patients.open_chart(patient.id), lesion.id)


@pytest.mark.parametrize(("decision", "expected"), [("watch", None), ("routine", "routine")])
def test_later_result_supersedes_watch_but_not_referral(
    save_photo, load_status, fake_clock, decision, expected
):
    save_photo(False, create_plan(decision))
    assert load_status().decision == decision
    fake_clock.advance(5)
    save_photo(True)
    assert load_status().decision == expected
    assert load_status().headline is Headline.REFER


@pytest.mark.parametrize(("diagnosis", "is_retained"), [("melanoma", True), ("nevus", False)])
def test_later_visit_supersedes_only_non_malignant_biopsy(
    admin_session, save_photo, load_status, fake_clock, lesion, diagnosis, is_retained
):
    save_photo(True)
    biopsy = admin_session.lesions.save_biopsy(create_biopsy(lesion.id, diagnosis, told_on=TODAY))
    assert load_status().biopsy == biopsy
    fake_clock.advance(5)
    save_photo(True)
    assert load_status().biopsy == (biopsy if is_retained else None)


def test_referring_photo_represents_visit(admin_session, patient, lesion, save_photo):
    _, referring, _ = save_photo(False), save_photo(True), save_photo(False)
    timeline = admin_session.patients.open_chart(patient.id).get_timeline(lesion.id)
    assert select_latest_capture(timeline) == referring


def test_assessed_photo_outranks_later_unassessed_one(admin_session, patient, lesion, save_photo):
    assessed, _ = save_photo(False), save_photo(False, assessments=())
    timeline = admin_session.patients.open_chart(patient.id).get_timeline(lesion.id)
    assert select_latest_capture(timeline) == assessed


def test_badge_follows_decision_rather_than_model(
    admin_session, lesion, save_photo, load_status, fake_clock
):
    def get_badge_text():
        return describe_lesion_status(load_status(), str).text

    save_photo(False, create_plan("urgent"))
    assert get_badge_text() == "Urgent referral"
    admin_session.lesions.save_biopsy(create_biopsy(lesion.id, "nevus"), is_disclosed=True)
    assert get_badge_text() == "Mole (nevus)"
    fake_clock.advance(5)
    admin_session.lesions.set_plan(lesion.id, Plan(notes="Healed"))
    assert get_badge_text() != "Referral cancelled"


def test_baseline_is_latest_earlier_photo_of_same_type(
    admin_session, patient, lesion, save_photo, fake_clock
):
    dermoscopy, overview = save_photo(False), save_photo(False, photo_type=PhotoType.OVERVIEW)
    fake_clock.advance(90)
    save_photo(False)
    timeline = admin_session.patients.open_chart(patient.id).get_timeline(lesion.id)
    day = fake_clock.now.date()
    assert select_baseline_capture(timeline, day, PhotoType.DERMOSCOPY) == dermoscopy
    assert select_baseline_capture(timeline, day, PhotoType.OVERVIEW) == overview
    assert select_baseline_capture(timeline, day, PhotoType.CLOSE_UP) is None
