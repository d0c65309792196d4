import threading
from dataclasses import replace

import pytest
from openpyxl import load_workbook
from tests.support.kiosk_harness import launch_kiosk
from tests.support.scripted_assessor import BLURRED

from dermakiosk.demo.clinic import CLINICIAN_NAME, DEMO_PASSWORD, SAMPLE_LESIONS
from dermakiosk.demo.synthetic_back import render_back
from dermakiosk.demo.synthetic_lesions import render_lesion_jpeg
from dermakiosk.domain.capture import CaptureKind, PhotoType
from dermakiosk.domain.lesion import Laterality
from dermakiosk.domain.plan import Decision
from dermakiosk.gui.widgets.body_diagram import BodyPin
from dermakiosk.inference.bundles import ModelError
from dermakiosk.lesion.advice import CLINICAL_CONCERN, Headline
from dermakiosk.lesion.answers import Region
from dermakiosk.lesion.assessment import AssessmentMethod, RetakeReason
from dermakiosk.lesion.classes import ImageKind


def test_new_clinic_reaches_the_workbook_with_the_real_models(qapp, tmp_path):
    with launch_kiosk(tmp_path, real_models=True, populated=False) as kiosk:
        kiosk.tap("Set up a new clinic")
        passwords = {"New password": DEMO_PASSWORD, "Repeat it": DEMO_PASSWORD + "\n"}
        kiosk.fill_fields({"Your name": CLINICIAN_NAME} | passwords)
        assert not kiosk.find_widget("Continue").isEnabled()
        kiosk.tap("I have written it down", "Continue", "Choose a drive", "Save", "New patient")
        kiosk.fill_fields({"Name": "Li Wei", "Record number": "0077"})
        kiosk.tap("Save", "New lesion")
        kiosk.tap_body(BodyPin(True, 0.4, 0.3))
        kiosk.tap("Continue", "From a USB drive", "drawn-ragged", "Assess")
        kiosk.tap("Second opinion", "Otsu", "Go back", "Second opinion")
        assert "Melanoma" in kiosk.text
        kiosk.tap("Go back", "Save without a decision")
        (capture,) = kiosk.load_chart("li").captures
        assert all(capture.get_assessment(method).probabilities for method in AssessmentMethod)
        expected_bytes = render_lesion_jpeg(SAMPLE_LESIONS["ragged"])
        assert kiosk.session.visits.read_photo(capture.id) == expected_bytes
        kiosk.session.destinations.flush_outbox()
        (workbook_path,) = kiosk.demo.drive.path.glob("*.xlsx")
        cells = str([list(sheet.values) for sheet in load_workbook(workbook_path)])
        assert "dermoscopy" in cells.lower()
        assert "Li Wei" not in cells


@pytest.mark.parametrize(
    "source_taps", [("Continue", "Take photo"), ("From a USB drive", "drawn-even")]
)
def test_decided_result_takes_nine_taps_from_the_patient_list(kiosk, source_taps):
    kiosk.tap_count = 0
    kiosk.tap("José", "New lesion")
    kiosk.tap_body(BodyPin(False, 0.81, 0.44))
    kiosk.tap(*source_taps, "Assess", "Decide", "Urgent referral", "Save")
    assert kiosk.tap_count == 9
    assert kiosk.message == "Saved."
    chart = kiosk.load_chart("José")
    lesion = chart.lesions[-1]
    assert lesion.number == 2
    assert lesion.region is Region.FOREARM
    assert lesion.side is Laterality.LEFT
    assert chart.get_timeline(lesion.id)[0].plan.decision is Decision.URGENT


def test_networks_run_once_while_the_questions_are_open(kiosk):
    calls, analyze_photo = [], kiosk.assessor.analyze_photo
    kiosk.assessor.analyze_photo = lambda *args: calls.append(args) or analyze_photo(*args)
    kiosk.start_lesion("José")
    kiosk.tap("Take photo")
    kiosk.wait_until(lambda: calls)
    assert "Does it itch?" in kiosk.text
    kiosk.tap("Yes", "Assess")
    assert "Refer" in kiosk.text
    assert len(calls) == 1


def test_abandoned_photo_does_not_supply_the_next_photo_s_result(kiosk):
    may_finish, analyze_photo = threading.Event(), kiosk.assessor.analyze_photo
    kiosk.assessor.analyze_photo = lambda *args: may_finish.wait(60) and analyze_photo(*args)
    kiosk.assessor.script = [{"refer": False}, {}]
    kiosk.start_lesion("José")
    kiosk.tap("Take photo", "Go back", "Discard", "Take photo")
    may_finish.set()
    kiosk.tap("Assess", "Save without a decision")
    (capture,) = kiosk.load_chart("José").captures[1:]
    assert capture.get_assessment().refer is True


def test_next_lesion_keeps_the_patient_and_clears_the_answers(kiosk):
    kiosk.start_lesion("José")
    kiosk.tap("Take photo")
    kiosk.tap("Yes", inside=kiosk.screen.option_groups["bleed"])
    kiosk.tap("Assess")
    assert "José Muñoz  ·  2 Nov 1951" in kiosk.text
    kiosk.tap("Save", "Next lesion")
    kiosk.tap_body(BodyPin(True, 0.4, 0.97))
    kiosk.assessor.script = [{"refer": False}]
    kiosk.tap("Sole", "Continue", "Take photo", "Assess")
    assert Headline.UNTESTED in kiosk.text
    assert Headline.NO_REFERRAL not in kiosk.text
    kiosk.tap("Save")
    first, second = kiosk.load_chart("José").captures[-2:]
    assert first.answers.bleed is True
    assert second.answers.bleed is None
    assert first.visit_id == second.visit_id


@pytest.mark.parametrize(
    "taps",
    [
        ("Add another photo", "Take photo"),
        ("Save without a decision", "2.", "New photo", "Take photo", "Assess"),
    ],
)
def test_second_photo_does_not_undo_a_referral(kiosk, taps):
    kiosk.reach_result()
    kiosk.assessor.script = [{"refer": False}]
    kiosk.tap(*taps)
    assert "Refer: routine priority\nAnother photo" in kiosk.text
    kiosk.tap("Save without a decision")
    captures = kiosk.load_chart("José").captures[1:]
    assert [capture.get_assessment().refer for capture in captures] == [True, False]


def test_each_photo_of_a_visit_keeps_its_type_and_result(kiosk):
    wide = BLURRED | {"retake": RetakeReason.WIDE_PHOTO}
    kiosk.assessor.script = [wide, {"kind": ImageKind.PHOTO, "refer": False}, {}]
    kiosk.reach_result()
    kiosk.tap("Add another photo", "Take photo", "Add another photo", "Take photo")
    kiosk.tap("Photo 3 of 3")
    assert "This is a wide photo" in kiosk.text
    assert "Refer: routine priority" in kiosk.text
    kiosk.tap("Save without a decision")
    captures = kiosk.load_chart("José").captures[1:]
    assert [capture.photo_type for capture in captures] == list(PhotoType)
    assert [capture.get_assessment().refer for capture in captures] == [None, False, True]


def test_corrected_answers_keep_another_photo_s_refer(kiosk):
    kiosk.assessor.apply_answers = lambda analysis, answers: replace(
        analysis, refer=not answers.itch
    )
    kiosk.reach_result()
    kiosk.tap("Add another photo", "Take photo", "More", "Correct the answers")
    kiosk.tap("Yes", inside=kiosk.screen.option_groups["itch"])
    kiosk.tap("Assess", "Replace")
    assert Headline.NO_REFERRAL not in kiosk.text
    kiosk.tap("Save without a decision")
    captures = kiosk.load_chart("José").captures[1:]
    assert [capture.get_assessment().refer for capture in captures] == [True, False]
    assert [capture.answers.itch for capture in captures] == [None, True]


def test_rejected_photo_has_no_prediction_but_can_be_saved_and_referred(kiosk):
    kiosk.assessor.script = [BLURRED]
    kiosk.reach_result()
    assert "is blurred" in kiosk.text
    assert "%" not in kiosk.text
    kiosk.tap("Decide", "Urgent referral", "Save")
    chart = kiosk.load_chart("José")
    assert len(chart.captures) == 2
    assert chart.plans[-1].decision is Decision.URGENT


def test_retake_replaces_a_rejected_photo_and_a_wrong_photo_can_be_discarded(kiosk):
    kiosk.assessor.script = [BLURRED, {}, {"refer": False}]
    kiosk.reach_result()
    kiosk.tap("Retake", "Take photo", "More", "Wrong photo? Discard it", "Discard")
    kiosk.tap("Take photo", "Assess")
    assert Headline.NO_REFERRAL in kiosk.text
    assert CLINICAL_CONCERN in kiosk.text
    kiosk.tap("Save without a decision")
    assert len(kiosk.load_chart("José").captures) == 2


def test_result_survives_an_abandoned_second_photo(kiosk):
    kiosk.reach_result()
    kiosk.is_camera_connected = False
    kiosk.tap("Add another photo", "Go back")
    assert "Leave without saving?" in kiosk.text
    kiosk.tap("Cancel", "Back to the result", "Save without a decision")
    assert kiosk.load_chart("José").captures[1].get_assessment().refer


def test_model_error_does_not_prevent_saving(kiosk):
    def raise_model_error(*_):
        raise ModelError("test.corrupt_model", "The model is corrupt.")

    kiosk.assessor.analyze_photo = raise_model_error
    kiosk.reach_result()
    assert kiosk.message == "The model is corrupt."
    assert Headline.NO_DECISION in kiosk.text
    kiosk.tap("Save without a decision")
    assert kiosk.load_chart("José").captures[1].assessments == ()


def test_wide_photo_offers_mapping(kiosk):
    (kiosk.demo.drive.path / "back.jpg").write_bytes(render_back())
    kiosk.assessor.script = [BLURRED | {"retake": RetakeReason.WIDE_PHOTO}]
    kiosk.start_lesion("Kwame")
    kiosk.tap("From a USB drive", "back.jpg", "Assess", "Map its spots", "Back", "Save")
    chart = kiosk.load_chart("Kwame")
    assert [capture.kind for capture in chart.captures] == [CaptureKind.WIDE]
    assert chart.lesions == ()


@pytest.mark.parametrize(
    "taps",
    [
        ("Decide", "Urgent referral"),
        ("Decide", "Your findings", "Oozing"),
        ("New photo", "Take photo", "Assess", "More", "Correct the answers", "Yes"),
    ],
)
def test_going_back_asks_before_discarding_entered_data(kiosk, taps):
    kiosk.tap("José", "1.", *taps[:-1])
    form = kiosk.screen
    assert not form.has_unsaved_changes
    kiosk.tap(taps[-1], "Go back")
    assert "Leave without saving?" in kiosk.text
    kiosk.tap("Cancel")
    assert kiosk.screen is form
