"""From the classifier's output and the answers to probabilities, one risk score and a referral."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from dermakiosk.imaging.types import FloatArray
from dermakiosk.inference.bundles import ModelBundle
from dermakiosk.lesion.answer_encoding import encode_fused_answers, get_answered_fraction
from dermakiosk.lesion.answers import Answers
from dermakiosk.lesion.assessment import Priority, ReferralReason
from dermakiosk.lesion.classes import CLASSES, MELANOMA, ImageKind
from dermakiosk.lesion.diagnoses import DIAGNOSES
from dermakiosk.lesion.head_classifier import Head, compute_logits
from dermakiosk.lesion.probabilities import compute_risk, compute_softmax

DECISION_FILE = "decision.npz"
REFERRAL_THRESHOLD = 0.1
"""Each kind's log-odds are shifted so that this one threshold of the risk score serves all."""
_MERGED_DIAGNOSES = {"akiec": ("ak", "scc"), "ack": ("ak",), "nev": ("nv",), "sek": ("bkl",)}


@dataclass(frozen=True, kw_only=True)
class DecisionParameters:
    """The settings for one image kind. Thresholds are in `compute_log_odds` units."""

    class_priors: tuple[float, ...]
    """The class mix that the probabilities are calibrated to, in the order of `CLASSES`."""
    carcinoma_weight: float
    threshold_without_answers: float
    threshold_with_answers: float
    high_priority_score: float


@dataclass(frozen=True)
class DecisionMetadata:
    decision: dict[ImageKind, DecisionParameters]


@dataclass(frozen=True, kw_only=True)
class ReferralDecision:
    probabilities: dict[str, float]
    """By the names in `CLASSES[kind]`."""
    diagnosis_probabilities: dict[str, float]
    """By the names in `DIAGNOSES`."""
    risk: float
    score: float
    threshold: float
    high_priority_threshold: float
    refer: bool
    priority: Priority | None
    reason: ReferralReason | None


class DecisionModel:
    def __init__(self, bundle: ModelBundle) -> None:
        self.parameters = bundle.parse_metadata(DecisionMetadata).decision
        with np.load(bundle.get_verified_path(DECISION_FILE)) as arrays:
            self.heads = {kind: _select_head(arrays, kind) for kind in ImageKind}

    def decide_referral(
        self, logits: FloatArray, features: FloatArray, answers: Answers, kind: ImageKind
    ) -> ReferralDecision:
        """Decide from the network's (8,) `logits` and (F,) `features`."""
        parameters, encoded = self.parameters[kind], encode_fused_answers(answers, kind)
        diagnoses = compute_softmax(apply_head(self.heads[kind], logits, features, encoded))
        probabilities = merge_diagnoses(diagnoses, kind)
        score = float(compute_risk_score(diagnoses, encoded, kind, parameters))
        melanoma, carcinoma = _split_cancer_probability(diagnoses, kind)
        priority = reason = None
        if refer := not score < REFERRAL_THRESHOLD:  # A NaN score is referred.
            priority = Priority.ROUTINE if score < parameters.high_priority_score else Priority.HIGH
            is_melanoma = melanoma >= parameters.carcinoma_weight * carcinoma
            reason = ReferralReason.MELANOMA if is_melanoma else ReferralReason.CARCINOMA
        return ReferralDecision(
            probabilities=dict(zip(CLASSES[kind], probabilities.tolist(), strict=True)),
            diagnosis_probabilities=dict(zip(DIAGNOSES, diagnoses.tolist(), strict=True)),
            risk=float(compute_risk(probabilities, CLASSES[kind])),
            score=score,
            threshold=REFERRAL_THRESHOLD,
            high_priority_threshold=parameters.high_priority_score,
            refer=refer,
            priority=priority,
            reason=reason,
        )


def apply_head(
    head: Head, logits: FloatArray, features: FloatArray, encoded_answers: FloatArray
) -> FloatArray:
    """Return calibrated (..., 8) logits. An unanswered question adds nothing to them.

    `head` scales the network's logits by `scale`. A clinic's own head also reads the features.
    """
    if "image" in head:
        return np.asarray(head["scale"] * logits + compute_logits(head, features, encoded_answers))
    return np.asarray(head["scale"] * logits + encoded_answers @ head["clinical"] + head["bias"])


def merge_diagnoses(probabilities: FloatArray, kind: ImageKind) -> FloatArray:
    """Map (..., 8) probabilities to `CLASSES[kind]`, renormalizing over the classes it has."""
    membership = [
        [diagnosis in _MERGED_DIAGNOSES.get(name, (name,)) for name in CLASSES[kind]]
        for diagnosis in DIAGNOSES
    ]
    merged = probabilities @ np.array(membership, float)
    return np.asarray(merged / merged.sum(-1, keepdims=True))


def compute_log_odds(
    probabilities: FloatArray, kind: ImageKind, carcinoma_weight: float
) -> FloatArray:
    """Return log((melanoma + carcinoma_weight * carcinoma) / other) of (..., 8) probabilities."""
    melanoma, carcinoma = _split_cancer_probability(probabilities, kind)
    other = (1 - melanoma - carcinoma).clip(1e-12)
    return np.asarray(np.log((melanoma + carcinoma_weight * carcinoma).clip(1e-12) / other))


def compute_risk_score(
    probabilities: FloatArray,
    encoded_answers: FloatArray,
    kind: ImageKind,
    parameters: DecisionParameters,
) -> FloatArray:
    """Return a score in (0, 1) that equals `REFERRAL_THRESHOLD` at the fitted threshold.

    The threshold moves from its value without answers to that with answers as they are given.
    """
    threshold = np.interp(
        get_answered_fraction(encoded_answers, kind),
        (0, 1),
        (parameters.threshold_without_answers, parameters.threshold_with_answers),
    )
    excess = compute_log_odds(probabilities, kind, parameters.carcinoma_weight) - threshold
    odds = np.exp(excess) * REFERRAL_THRESHOLD / (1 - REFERRAL_THRESHOLD)
    return np.asarray(odds / (1 + odds))


def _split_cancer_probability(
    probabilities: FloatArray, kind: ImageKind
) -> tuple[FloatArray, FloatArray]:
    """Return the probability of melanoma, and that of the other classes in `CANCERS`."""
    merged = merge_diagnoses(probabilities, kind)
    melanoma = merged[..., CLASSES[kind].index(MELANOMA)]
    return melanoma, compute_risk(merged, CLASSES[kind]) - melanoma


def _select_head(arrays: Mapping[str, FloatArray], kind: ImageKind) -> Head:
    """Return the arrays named `<kind>.<name>`, by name."""
    prefix = f"{kind}."
    return {key.removeprefix(prefix): arrays[key] for key in arrays if key.startswith(prefix)}
