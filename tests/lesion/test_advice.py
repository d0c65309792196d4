import subprocess
import sys
from dataclasses import replace

import pytest

from dermakiosk.lesion.advice import Advice, Caution, CautionReason, Headline, advise
from dermakiosk.lesion.answers import Answers, Region
from dermakiosk.lesion.assessment import Assessment, AssessmentMethod, Priority, RetakeReason

UNDECIDED = Assessment(method=AssessmentMethod.DEFAULT, model_checksum="")
REFERRED, CLEARED = replace(UNDECIDED, refer=True), replace(UNDECIDED, refer=False)
RETAKE = replace(UNDECIDED, retake=RetakeReason.BLURRED)
HASCC = replace(UNDECIDED, method=AssessmentMethod.HASCC, probabilities={"mel": 1.0}, risk=1.0)


@pytest.mark.parametrize(
    ("assessments", "expected"),
    [
        ([CLEARED, REFERRED, RETAKE], Headline.REFER),
        ([CLEARED, HASCC], Headline.NO_REFERRAL),
        ([RETAKE], Headline.RETAKE),
        ([HASCC], Headline.NO_DECISION),
        ([], Headline.NO_DECISION),
    ],
)
def test_any_referring_assessment_prevails(assessments, expected):
    assert advise(assessments, Answers()) == Advice(expected, ())


@pytest.mark.parametrize(
    ("answers", "caution", "reason"),
    [
        (Answers(grew=True), Caution.HISTORY, CautionReason.GREW),
        (Answers(changed=True), Caution.HISTORY, CautionReason.CHANGED),
        (Answers(bleed=True), Caution.HISTORY, CautionReason.BLED),
        *[
            (Answers(region=Region(region)), Caution.UNTESTED, CautionReason.UNTESTED_SITE)
            for region in ("nail", "palm", "sole", "mucosa")
        ],
        (Answers(age=0), Caution.UNTESTED, CautionReason.CHILD),
        (Answers(age=17), Caution.UNTESTED, CautionReason.CHILD),
        (Answers(skin_type=5), Caution.UNTESTED, CautionReason.DARK_SKIN),
        (Answers(skin_type=6), Caution.UNTESTED, CautionReason.DARK_SKIN),
    ],
)
def test_caution_replaces_no_referral_but_not_refer(answers, caution, reason):
    assert advise([CLEARED], answers) == Advice(Headline(caution), (caution,), (reason,))
    assert advise([REFERRED], answers) == Advice(Headline.REFER, (caution,), (reason,))


def test_extra_reason_raises_its_caution_ahead_of_untested():
    advice = advise([CLEARED], Answers(age=9), [CautionReason.CHECKLIST])
    assert advice.headline is Headline.HISTORY
    assert advice.cautions == (Caution.HISTORY, Caution.UNTESTED)


def test_ordinary_answers_raise_no_caution():
    answers = Answers(age=18, region=Region.SHIN, itch=True, grew=False, hurt=True, skin_type=4)
    assert advise([CLEARED], answers) == Advice(Headline.NO_REFERRAL, ())


def test_highest_priority_prevails():
    assessments = [replace(REFERRED, priority=p) for p in (Priority.ROUTINE, Priority.HIGH, None)]
    assert advise(assessments, Answers()).priority is Priority.HIGH


def test_headline_prints_as_its_sentence():
    assert f"{advise([CLEARED], Answers()).headline}" == "No referral suggested by this image"


def test_result_types_import_without_opencv():
    program = (
        "import sys, dermakiosk.lesion.advice, dermakiosk.imaging.hair_parameters;"
        "print(*{'cv2', 'numpy'} & sys.modules.keys())"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True).strip() == ""
