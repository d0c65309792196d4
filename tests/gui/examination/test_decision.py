from dataclasses import replace
from datetime import timedelta

import pytest

from dermakiosk.demo.clinic import SAMPLE_LESIONS
from dermakiosk.demo.synthetic_lesions import render_lesion_jpeg
from dermakiosk.domain.biopsy import Diagnosis
from dermakiosk.domain.clinical_findings import ChecklistItem, LesionDuration
from dermakiosk.domain.plan import Decision
from dermakiosk.domain.task import TaskKind, derive_tasks
from dermakiosk.gui.examination.assessment_view import AssessmentView
from dermakiosk.gui.shared.letter_screen import LetterScreen
from dermakiosk.lesion.advice import Headline


def get_last_observation(kiosk, name):
    chart = kiosk.load_chart(name)
    return chart.get_timeline(chart.lesions[-1].id)[-1]


def test_result_without_a_decision_is_listed_for_review(kiosk):
    kiosk.assessor.script = [{"refer": False}]
    kiosk.reach_result("Margaret")
    kiosk.tap("Save without a decision")
    assert "on the worklist" in kiosk.message
    assert TaskKind.REVIEW in [task.kind for task in derive_tasks(kiosk.load_chart("Margaret"))]


def test_saved_referral_offers_its_letter(kiosk):
    kiosk.reach_result()
    kiosk.tap("Decide", "Routine referral", "Save")
    assert "The referral is saved" in kiosk.text
    kiosk.tap("Referral letter")
    assert isinstance(kiosk.screen, LetterScreen)
    kiosk.tap("Go back")
    assert kiosk.find_widget("2.").badge[0] == "Routine referral"


def test_discharge_against_a_refer_shows_the_photo_and_requires_a_reason(kiosk):
    kiosk.reach_result()
    kiosk.tap("Decide", "Discharge", "Save")
    assert "Refer: routine priority" in kiosk.text
    assert kiosk.find_visible(AssessmentView)[0].outline
    kiosk.tap("Discharge")
    assert "reason" in kiosk.message
    assert len(kiosk.load_chart("José").lesions) == 1
    kiosk.tap("A specialist has assessed it", "Discharge")
    plan = get_last_observation(kiosk, "José").plan
    assert plan.decision is Decision.DISCHARGE
    assert plan.discharge_reason == "A specialist has assessed it"


def test_discharge_from_the_lesion_page_shows_the_saved_refer(kiosk):
    kiosk.tap("José", "1.", "Decide", "Discharge", "Save")
    assert "Refer: routine priority" in kiosk.text
    assert kiosk.find_visible(AssessmentView)[0].outline
    kiosk.fill_fields({"Another reason": "Excised privately"})
    kiosk.tap("Discharge")
    assert "Excised privately" in kiosk.text


def test_discharge_without_a_refer_requires_no_reason(kiosk):
    kiosk.assessor.script = [{"refer": False}]
    kiosk.reach_result()
    kiosk.tap("Decide", "Save")
    assert kiosk.message == "Choose a decision."
    kiosk.tap("Discharge", "Save")
    assert kiosk.message == "Saved."


def test_checklist_score_of_three_raises_the_caution(kiosk):
    kiosk.assessor.script = [{"refer": False}]
    kiosk.reach_result()
    kiosk.tap("Decide", "Your findings", "Irregular colour")
    assert kiosk.find_visible(AssessmentView)
    assert "Checklist score 2." in kiosk.text
    kiosk.fill_fields({"Size in mm": "7,5"})
    assert "Checklist score 3: warrants review." in kiosk.text
    kiosk.tap("Over 1 year", "Mole (nevus)", "Done")
    assert Headline.HISTORY in kiosk.text
    kiosk.tap("Watch", "Save")
    observation = get_last_observation(kiosk, "José")
    assert observation.advice.headline is Headline.HISTORY
    assert observation.findings.checklist == {ChecklistItem.IRREGULAR_COLOR}
    assert observation.findings.size_mm == 7.5
    assert observation.findings.duration is LesionDuration.OVER_1_YEAR
    assert observation.findings.diagnosis is Diagnosis.NEVUS


@pytest.mark.parametrize("text", ["big", "0", "nan", "7x5"])
def test_invalid_size_keeps_the_findings_open(kiosk, text):
    kiosk.tap("José", "1.", "Decide", "Your findings")
    screen = kiosk.screen
    kiosk.fill_fields({"Size in mm": text})
    kiosk.tap("Done")
    assert "size" in kiosk.message
    assert kiosk.screen is screen


@pytest.mark.parametrize(
    "source_taps", [("New photo", "Take photo"), ("From a USB drive", "drawn-uneven")]
)
def test_follow_up_shows_the_baseline_before_a_decision_in_nine_taps(kiosk, source_taps):
    kiosk.tap_count = 0
    kiosk.tap("Ana", "1.", *source_taps, "Assess", "Decide")
    assert "Flicker" in kiosk.text
    kiosk.tap("Continue", "Watch", "Save")
    assert kiosk.tap_count == 9
    chart = kiosk.load_chart("Ana")
    _, baseline, current = chart.get_timeline(chart.lesions[0].id)
    assert current.plan.follow_up == kiosk.context.today + timedelta(weeks=13)
    assert current.captures[0].growth.baseline_capture_id == baseline.captures[0].id


def test_measured_growth_replaces_no_referral(kiosk):
    grown = replace(SAMPLE_LESIONS["uneven"], diameter_mm=8.5)
    (kiosk.demo.drive.path / "grown.jpg").write_bytes(render_lesion_jpeg(grown))
    outline = ((0.17, 0.5), (0.5, 0.17), (0.83, 0.5), (0.5, 0.83))
    kiosk.assessor.script = [{"refer": False, "outline": outline}]
    kiosk.tap("Ana", "1.", "From a USB drive", "grown.jpg", "Assess")
    assert "History warrants review\nIt measures larger" in kiosk.text
    kiosk.tap("Save without a decision")
    kinds = [task.kind for task in derive_tasks(kiosk.load_chart("Ana"))]
    assert TaskKind.REVIEW in kinds
