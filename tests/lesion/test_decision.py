import numpy as np
import pytest

from dermakiosk.inference.bundles import find_model
from dermakiosk.lesion.answer_encoding import encode_fused_answers
from dermakiosk.lesion.answers import Answers
from dermakiosk.lesion.assessment import Priority, ReferralReason
from dermakiosk.lesion.classes import CLASSES, ImageKind
from dermakiosk.lesion.decision import DecisionModel
from dermakiosk.lesion.diagnoses import DIAGNOSES

NO_ANSWERS = Answers()


@pytest.fixture(scope="module")
def decide():
    model = DecisionModel(find_model("classifier"))
    return lambda logits, kind, answers=NO_ANSWERS: model.decide_referral(
        logits, np.zeros(0), answers, kind
    )


@pytest.fixture(scope="module")
def random_decisions(decide):
    rng = np.random.default_rng(0)
    return [
        decide(rng.normal(0, 4, 8), kind, answers)
        for kind in ImageKind
        for answers in (NO_ANSWERS, Answers(age=25, grew=False), Answers(age=80, bleed=True))
        for _ in range(100)
    ]


def create_logits(diagnosis):
    return 12.0 * np.eye(8)[DIAGNOSES.index(diagnosis)]


def test_one_score_orders_referrals_across_kinds_and_answers(random_decisions):
    referred = [decision.score for decision in random_decisions if decision.refer]
    cleared = [decision.score for decision in random_decisions if not decision.refer]
    assert max(cleared) < min(referred)


def test_no_lesion_with_a_risk_of_a_tenth_is_cleared(random_decisions):
    assert max(decision.risk for decision in random_decisions if not decision.refer) < 0.1


@pytest.mark.parametrize("kind", ImageKind)
@pytest.mark.parametrize(
    ("diagnosis", "expected"),
    [("mel", ReferralReason.MELANOMA), ("scc", ReferralReason.CARCINOMA), ("nv", None)],
)
def test_reason_names_the_dominant_cancer(decide, kind, diagnosis, expected):
    assert decide(create_logits(diagnosis), kind).reason is expected


@pytest.mark.parametrize(("diagnosis", "expected"), [("mel", Priority.HIGH), ("nv", None)])
def test_priority_follows_the_score(decide, diagnosis, expected):
    assert decide(create_logits(diagnosis), ImageKind.DERMOSCOPY).priority is expected


@pytest.mark.parametrize("kind", ImageKind)
def test_probabilities_keep_the_documented_class_names(decide, kind):
    probabilities = decide(np.zeros(8), kind).probabilities
    assert tuple(probabilities) == CLASSES[kind]
    assert sum(probabilities.values()) == pytest.approx(1)


@pytest.mark.parametrize("kind", ImageKind)
def test_missing_answers_add_nothing_to_the_logits(kind):
    assert not encode_fused_answers(NO_ANSWERS, kind).any()


def test_invalid_network_output_is_referred(decide):
    assert decide(np.full(8, np.nan), ImageKind.DERMOSCOPY).refer
