"""Scores the thermal classifier and the Euclidean baseline on held-out patients."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import asdict
from typing import Any

import numpy as np

from dermakiosk import metrics
from dermakiosk.datasets.thermal.cohort import LabeledRecording, ThermalCase
from dermakiosk.errors import KioskError
from dermakiosk.imaging.types import BoolArray, FloatArray, IntArray
from dermakiosk.metrics import Estimate
from dermakiosk.thermal.classifier import SvmClassifier, ThermalModel
from dermakiosk.thermal.features import FEATURE_NAMES, extract_features

TARGET_SENSITIVITY = 0.85
MIN_PATIENTS_PER_CLASS = 20
MIN_TRAINING_PATIENTS_PER_CLASS = 3
_DISTANCE_INDEX = FEATURE_NAMES.index("distance")


def validate_class_counts(cases: Sequence[ThermalCase] | Sequence[LabeledRecording]) -> None:
    positive_ids = {case.patient_id for case in cases if case.is_malignant}
    negative_ids = {case.patient_id for case in cases} - positive_ids
    if min(len(positive_ids), len(negative_ids)) < MIN_PATIENTS_PER_CLASS:
        raise KioskError(
            "thermal.too_few_patients",
            "Too few usable recordings: {positive_count} patients with a malignant lesion and "
            "{negative_count} without. At least {minimum} of each are needed.",
            positive_count=len(positive_ids),
            negative_count=len(negative_ids),
            minimum=MIN_PATIENTS_PER_CLASS,
        )


def generate_resamples(cases: Sequence[ThermalCase], resample_count: int) -> Iterator[IntArray]:
    """Yield each case's draw count. Patients are drawn by class, and the rest are the test set."""
    patient_indices = np.unique([case.patient_id for case in cases], return_inverse=True)[1]
    has_cancer = np.bincount(patient_indices, [case.is_malignant for case in cases]) > 0
    strata = [np.flatnonzero(has_cancer), np.flatnonzero(~has_cancer)]
    rng = np.random.default_rng(0)
    while resample_count:
        draws = [rng.choice(stratum, len(stratum)) for stratum in strata]
        if all(MIN_TRAINING_PATIENTS_PER_CLASS <= len(set(draw)) < len(draw) for draw in draws):
            resample_count -= 1
            yield np.bincount(np.concatenate(draws), minlength=len(has_cancer))[patient_indices]


def evaluate_by_bootstrap(
    cases: Sequence[ThermalCase],
    fit_classifier: Callable[[Sequence[ThermalCase], IntArray], SvmClassifier],
    resample_count: int,
) -> dict[str, Any]:
    """Return a report of each metric's mean and central 95% range over the resamples."""
    validate_class_counts(cases)
    y_true = np.array([case.is_malignant for case in cases])
    distances = np.array([case.measurements.recording_features[_DISTANCE_INDEX] for case in cases])
    results: dict[str, list[dict[str, float]]] = {"svm": [], "euclidean": []}
    selection_counts: Counter[str] = Counter()
    for draw_counts in generate_resamples(cases, resample_count):
        training, test = (np.flatnonzero(rows).tolist() for rows in (draw_counts, draw_counts == 0))
        classifier = fit_classifier([cases[index] for index in training], draw_counts[training])
        scores = _score_cases(classifier, [cases[index] for index in test])
        results["svm"].append(_compute_metrics(y_true[test], scores, classifier.threshold))
        positive_distances = np.repeat(distances, draw_counts * y_true)
        threshold = metrics.find_threshold_at_sensitivity(positive_distances, TARGET_SENSITIVITY)
        results["euclidean"].append(_compute_metrics(y_true[test], distances[test], threshold))
        selection_counts.update(FEATURE_NAMES[index] for index in classifier.chosen)
    return {
        **_describe_cohort(cases, f"bootstrap by patient, {resample_count} resamples"),
        **{
            method: {name: _summarize_values([run[name] for run in runs]) for name in runs[0]}
            for method, runs in results.items()
        },
        "features_chosen": {
            name: count / resample_count for name, count in selection_counts.most_common(5)
        },
    }


def evaluate_model(model: ThermalModel, cases: Sequence[ThermalCase]) -> dict[str, Any]:
    """Return a report on compatible cases, excluding every patient in the training set."""
    training_ids = {
        case.patient_id for case in cases if case.fingerprint in model.metadata.recordings
    }
    cases = [
        case
        for case in cases
        if case.patient_id not in training_ids and model.is_compatible(case.findings)
    ]
    y_true = np.array([case.is_malignant for case in cases])
    if y_true.all() or not y_true.any():
        raise KioskError(
            "thermal.no_test_cases",
            "The model needs benign and malignant recordings of patients it was not trained on, "
            "from its own kind of camera. Leave out --models to measure the method by bootstrap.",
        )
    scores = _score_cases(model.classifier, cases)
    is_correct = (scores >= model.classifier.threshold) == y_true
    groups = np.array([case.patient_id for case in cases])
    estimates = {
        "specificity_at_85": metrics.bootstrap_estimate(
            _compute_specificity_at_target, y_true, scores, groups=groups
        ),
        "auc": metrics.bootstrap_estimate(metrics.compute_auc, y_true, scores, groups=groups),
        "accuracy": metrics.estimate_proportion(is_correct, groups),
        "sensitivity": metrics.estimate_proportion(is_correct[y_true], groups[y_true]),
        "specificity": metrics.estimate_proportion(is_correct[~y_true], groups[~y_true]),
    }
    svm = {name: estimate and asdict(estimate) for name, estimate in estimates.items()}
    return {**_describe_cohort(cases, "the trained model, on new patients"), "svm": svm}


def _score_cases(classifier: SvmClassifier, cases: Sequence[ThermalCase]) -> FloatArray:
    features = [extract_features(case.measurements, classifier.reference) for case in cases]
    return classifier.compute_scores(np.array(features))


def _compute_specificity_at_target(y_true: BoolArray, scores: FloatArray) -> float:
    if not y_true.any():
        return np.nan
    threshold = metrics.find_threshold_at_sensitivity(scores[y_true], TARGET_SENSITIVITY)
    return metrics.compute_specificity(y_true, scores >= threshold)


def _compute_metrics(y_true: BoolArray, scores: FloatArray, threshold: float) -> dict[str, float]:
    """The first two come from the test set's ROC curve. The rest use the training `threshold`."""
    y_pred = scores >= threshold
    return {
        "specificity_at_85": _compute_specificity_at_target(y_true, scores),
        "auc": metrics.compute_auc(y_true, scores),
        "accuracy": metrics.compute_accuracy(y_true, y_pred),
        "sensitivity": metrics.compute_sensitivity(y_true, y_pred),
        "specificity": metrics.compute_specificity(y_true, y_pred),
    }


def _summarize_values(values: Sequence[float]) -> dict[str, float]:
    return asdict(Estimate(float(np.mean(values)), *np.percentile(values, (2.5, 97.5)).tolist()))


def _describe_cohort(cases: Sequence[ThermalCase], method: str) -> dict[str, Any]:
    return {
        "method": method,
        "simulated": cases[0].findings.simulated,
        "recordings": len(cases),
        "malignant": sum(case.is_malignant for case in cases),
        "patients": len({case.patient_id for case in cases}),
    }
