from pathlib import Path

import numpy as np
import pytest

from dermakiosk.datasets.lesion.samples import LesionSample
from dermakiosk.lesion.answer_encoding import encode_fused_answers
from dermakiosk.lesion.answers import Answers
from dermakiosk.lesion.classes import ImageKind
from dermakiosk.lesion.decision import REFERRAL_THRESHOLD, compute_risk_score
from dermakiosk.lesion.diagnoses import DIAGNOSES
from dermakiosk.lesion.probabilities import compute_softmax
from dermakiosk.training.lesion.answer_fusion import impute_and_drop_answers
from dermakiosk.training.lesion.calibration import fit_calibrated_head
from dermakiosk.training.lesion.sampler import compute_source_log_priors
from dermakiosk.training.lesion.thresholds import (
    choose_decision_parameters,
    find_log_odds_threshold,
)

UNIFORM_PRIORS = np.full(8, 1 / 8)


def create_samples(diagnoses, source="clinic"):
    return [
        LesionSample(
            name=str(index),
            source=source,
            scene=ImageKind.DERMOSCOPY,
            photo_path=Path(),
            diagnosis=diagnosis,
            group=str(index),
            split="val",
        )
        for index, diagnosis in enumerate(diagnoses)
    ]


@pytest.fixture
def validation():
    """Samples, and calibrated logits: twice a unit-variance score that is 2 for the true class."""
    rng = np.random.default_rng(0)
    labels = rng.integers(8, size=3000)
    logits = 2 * (rng.normal(size=(3000, 8)) + 2 * np.eye(8)[labels])
    return create_samples([DIAGNOSES[label] for label in labels]), logits


def test_missing_answer_does_not_predict_the_diagnosis():
    # As in PAD-UFES-20: half of the cancers lack the answer, and no other lesion does.
    labels = np.array(["nv", "bcc"] * 2000)
    answers = [Answers(grew=None if index % 4 == 1 else True) for index in range(4000)]
    encoded = np.stack([encode_fused_answers(answer, ImageKind.PHOTO) for answer in answers])
    result = impute_and_drop_answers(
        encoded, labels, np.arange(4000), ImageKind.PHOTO, np.random.default_rng(0)
    )
    assert (labels[~result.any(1)] == "bcc").mean() == pytest.approx(0.5, abs=0.04)


def test_calibration_recovers_the_temperature(validation):
    samples, logits = validation
    head = fit_calibrated_head(
        samples, 4 * logits, np.zeros((3000, 10)), np.zeros((10, 8)), UNIFORM_PRIORS
    )
    assert head["scale"] == pytest.approx(0.25, rel=0.1)


def test_margin_raises_sensitivity_above_the_target(validation):
    samples, logits = validation
    probabilities, answers = compute_softmax(logits), np.zeros((3000, 10))
    parameters = choose_decision_parameters(
        samples, (probabilities, probabilities), answers, UNIFORM_PRIORS, 0.7, "clinic"
    )
    scores = compute_risk_score(probabilities, answers, ImageKind.DERMOSCOPY, parameters)
    is_referred = scores >= REFERRAL_THRESHOLD
    is_cancer = np.array([sample.is_cancer for sample in samples])
    assert is_referred[is_cancer].mean() >= 0.96
    assert is_referred[[sample.diagnosis == "mel" for sample in samples]].mean() >= 0.96
    assert is_referred[~is_cancer].mean() < 0.6
    assert (scores[~is_cancer] >= parameters.high_priority_score).mean() <= 0.15


def test_large_source_cannot_hide_the_misses_of_a_small_one():
    samples = create_samples(["mel"] * 1000, "large") + create_samples(["mel"] * 40, "small")
    log_odds = np.r_[np.linspace(0, 5, 1000), np.linspace(-4, -1, 40)]
    assert (log_odds[1000:] >= find_log_odds_threshold(log_odds, samples)).mean() == 0.95


def test_each_source_gets_its_own_class_prior():
    labels = ["mel"] * 9 + ["nv"] + ["mel"] + ["benign"] * 9
    priors = np.exp(compute_source_log_priors(["a"] * 10 + ["b"] * 10, labels, np.ones(20)))
    assert priors[[0, 10], DIAGNOSES.index("mel")] == pytest.approx([0.86, 0.14], abs=1e-3)
