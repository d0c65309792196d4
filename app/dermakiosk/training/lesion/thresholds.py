"""Chooses the referral and priority thresholds from predictions on held-out images."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from dermakiosk.datasets.lesion.samples import LesionSample
from dermakiosk.errors import KioskError
from dermakiosk.imaging.types import BoolArray, FloatArray
from dermakiosk.lesion.classes import MELANOMA, ImageKind
from dermakiosk.lesion.decision import (
    REFERRAL_THRESHOLD,
    DecisionParameters,
    compute_log_odds,
    compute_risk_score,
    merge_diagnoses,
)
from dermakiosk.metrics import find_threshold_at_sensitivity
from dermakiosk.training.lesion.sampler import encode_labels

TARGET_SENSITIVITY = 0.95
MAX_CLEARED_RISK = 0.10
"""A cancer probability of this much is referred, whatever validation allows."""
CARCINOMA_WEIGHTS = (1.0, 0.5, 0.25, 0.125)
HIGH_PRIORITY_BENIGN_FRACTION = 0.125
MIN_CLASS_COUNT = 5
MIN_SOURCE_POSITIVE_COUNT = 30


def validate_class_counts(samples: Sequence[LesionSample], description: str) -> None:
    melanoma_count = sum(sample.diagnosis == MELANOMA for sample in samples)
    negative_count = sum(not sample.is_cancer for sample in samples)
    if min(melanoma_count, negative_count) < MIN_CLASS_COUNT:
        raise KioskError(
            "training.too_few_samples",
            "A referral threshold needs at least {minimum} melanomas and {minimum} lesions that "
            "are not cancer among {description}; there are {melanoma_count} and "
            "{negative_count}. Add photos, or add the public data to --data.",
            minimum=MIN_CLASS_COUNT,
            description=description,
            melanoma_count=melanoma_count,
            negative_count=negative_count,
        )


def find_log_odds_threshold(log_odds: FloatArray, samples: Sequence[LesionSample]) -> float:
    """Return the highest threshold that refers 95% of melanomas, and 95% of all cancers.

    That holds over all sources, and within each that has `MIN_SOURCE_POSITIVE_COUNT` such images,
    so that a large source cannot hide a small one's misses. `samples` may repeat an image.
    """
    sources = np.array([sample.source for sample in samples])
    thresholds = []
    for is_positive in _get_positive_masks(samples):
        positives = {sample for sample, flag in zip(samples, is_positive, strict=True) if flag}
        counts = Counter(sample.source for sample in positives)
        strata = [sources == name for name in counts if counts[name] >= MIN_SOURCE_POSITIVE_COUNT]
        thresholds += [
            find_threshold_at_sensitivity(log_odds[is_positive & stratum], TARGET_SENSITIVITY)
            for stratum in (is_positive, *strata)
        ]
    return min(thresholds)


def choose_decision_parameters(
    samples: Sequence[LesionSample],
    probabilities: tuple[FloatArray, FloatArray],
    encoded_answers: FloatArray,
    priors: FloatArray,
    margin: float,
    reference_source: str,
) -> DecisionParameters:
    """`probabilities` holds (N, 8) arrays without and with the answers.

    Thresholds are lowered by `margin`, in log-odds. The carcinoma weight is the one that refers
    the fewest other lesions. High priority takes a fixed fraction of `reference_source`'s.
    """
    kind = ImageKind(samples[0].scene)
    is_negative = np.array([not sample.is_cancer for sample in samples])

    def create_parameters(weight: float) -> DecisionParameters:
        ceiling = float(np.log(weight * MAX_CLEARED_RISK / (1 - MAX_CLEARED_RISK)))
        without_answers, with_answers = (
            find_log_odds_threshold(compute_log_odds(values, kind, weight), samples) - margin
            for values in probabilities
        )
        return DecisionParameters(
            class_priors=tuple(merge_diagnoses(priors, kind).tolist()),
            carcinoma_weight=weight,
            threshold_without_answers=min(without_answers, ceiling),
            threshold_with_answers=min(with_answers, ceiling),
            high_priority_score=1.0,
        )

    def compute_scores(parameters: DecisionParameters) -> FloatArray:
        return compute_risk_score(probabilities[1], encoded_answers, kind, parameters)

    best = min(
        map(create_parameters, CARCINOMA_WEIGHTS),
        key=lambda option: (compute_scores(option)[is_negative] >= REFERRAL_THRESHOLD).sum(),
    )
    is_reference = is_negative & [sample.source == reference_source for sample in samples]
    rows = np.flatnonzero(is_reference if is_reference.any() else is_negative)
    # Frequent diagnoses may have been subsampled, so each is weighted back to its prior.
    labels = [str(samples[row].diagnosis) for row in rows.tolist()]
    counts = Counter(labels)
    weights = encode_labels(labels) @ priors / [counts[label] for label in labels]
    quantile = 1 - HIGH_PRIORITY_BENIGN_FRACTION
    scores = compute_scores(best)[rows]
    score = float(np.quantile(scores, quantile, weights=weights, method="inverted_cdf"))
    return replace(best, high_priority_score=max(score, REFERRAL_THRESHOLD))


def _get_positive_masks(samples: Sequence[LesionSample]) -> list[BoolArray]:
    melanomas = np.array([sample.diagnosis == MELANOMA for sample in samples])
    cancers = np.array([sample.is_cancer for sample in samples])
    return [mask for mask in (melanomas, cancers) if mask.any()]
