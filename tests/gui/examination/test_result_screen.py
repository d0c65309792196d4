import pytest
from tests.support.kiosk_harness import launch_kiosk
from tests.support.scripted_assessor import BLURRED

from dermakiosk.gui.examination.risk_scale import RiskScale
from dermakiosk.gui.widgets import theme
from dermakiosk.lesion.assessment import LesionCandidate, Priority, ReferralReason, RetakeReason

PROBABILITIES = {"nv": 0.92, "mel": 0.05, "bkl": 0.02, "df": 0.007, "vasc": 0.003}
OTHER_OUTLINE = ((0.8, 0.1), (0.9, 0.1), (0.9, 0.2))


@pytest.mark.parametrize("size", [theme.SMALL_DISPLAY, theme.LARGE_DISPLAY])
def test_photo_covers_half_of_the_display(qapp, tmp_path, size):
    with launch_kiosk(tmp_path, size) as kiosk:
        kiosk.sign_in()
        kiosk.reach_result()
        view = kiosk.screen.view
        assert view.width() * view.height() >= size.width() * size.height() / 2


def test_three_diagnoses_are_shown_and_a_tap_shows_the_rest(kiosk):
    kiosk.assessor.script = [{"probabilities": PROBABILITIES}]
    kiosk.reach_result()
    assert "Mole (nevus)\n92%\nMelanoma\n5%\nKeratosis-like lesion\n2%" in kiosk.text
    assert "Dermatofibroma" not in kiosk.text
    kiosk.tap("All diagnoses")
    assert "Dermatofibroma\n<1%" in kiosk.text


@pytest.mark.parametrize(
    ("fields", "expected_text", "expected_position"),
    [
        ({"refer": False}, "Risk score 0.020\nThreshold 0.100", 0.2 / 3),
        ({}, "Refer: routine priority\nMelanoma cannot be ruled out.", 0.5),
        (
            {
                "priority": Priority.HIGH,
                "referral_reason": ReferralReason.CARCINOMA,
                "risk_score": 0.8,
            },
            "Refer: high priority\nA carcinoma cannot be ruled out.",
            2.5 / 3,
        ),
    ],
)
def test_result_shows_priority_reason_and_risk(kiosk, fields, expected_text, expected_position):
    kiosk.assessor.script = [fields]
    kiosk.reach_result()
    assert expected_text in kiosk.text
    assert kiosk.find_visible(RiskScale)[0].marker_position == pytest.approx(expected_position)


def test_each_caution_gives_its_reason(kiosk):
    kiosk.assessor.script = [{"refer": False}]
    kiosk.start_lesion("Kwame")
    kiosk.tap("Take photo")
    kiosk.tap("Yes", inside=kiosk.screen.option_groups["bleed"])
    kiosk.tap("Assess")
    assert "History warrants review\nThe lesion has bled.\nThe skin type is V or VI." in kiosk.text


def test_selecting_another_lesion_asks_before_it_replaces_a_refer(kiosk):
    other = {"refer": False, "other_candidates": (LesionCandidate(OTHER_OUTLINE, 0.35, True),)}
    kiosk.assessor.script = [{}, other, other]
    kiosk.reach_result()
    kiosk.tap("Full screen")
    kiosk.tap_image_point(kiosk.screen.view, 0.2, 0.3)
    kiosk.tap("Assess the marked lesion", "Cancel", "Go back")
    assert "Refer: routine priority" in kiosk.text
    kiosk.tap("Full screen")
    kiosk.tap_image_point(kiosk.screen.view, 0.2, 0.3)
    kiosk.tap("Assess the marked lesion", "Replace")
    assert "dotted in yellow is also referred" in kiosk.text
    kiosk.tap("Save without a decision")
    assessment = kiosk.load_chart("José").captures[1].get_assessment()
    assert assessment.selected_point == pytest.approx((0.2, 0.3), abs=0.01)


def test_missed_lesion_can_be_marked(kiosk):
    kiosk.assessor.script = [BLURRED | {"retake": RetakeReason.NO_LESION}]
    kiosk.reach_result()
    kiosk.tap("Mark the lesion")
    kiosk.tap_image_point(kiosk.screen.view, 0.5, 0.5)
    kiosk.tap("Assess the marked lesion")
    assert "Refer: routine priority" in kiosk.text
