"""Cross-validates by patient, with baselines on date, temperature and available projections."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import asdict
from typing import Any

import numpy as np
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import StratifiedKFold

from dermakiosk import metrics
from dermakiosk.breast.scoring import (
    BOTH_PROJECTIONS_GROUP,
    FUSED_METHOD,
    SCORE_THRESHOLD,
    DenseHead,
    fuse_logits,
)
from dermakiosk.datasets.breast.cohort import BreastCohort, BreastSample
from dermakiosk.errors import KioskError
from dermakiosk.imaging.types import BoolArray, FloatArray, IntArray

FOLD_COUNT = 4
MIN_PATIENTS_PER_CLASS = 2 * FOLD_COUNT
FRONTAL_METHOD = "Frontal only"
POOLED_METHOD = "Pooled, for each picture"
DATE_BASELINE = "Baseline: date"
type HeadFitter = Callable[[FloatArray, BoolArray, BoolArray | None], DenseHead]
"""Fits a head to (features, y_true, is_frontal or None)."""


def validate_class_counts(samples: Sequence[BreastSample]) -> None:
    labels = {sample.patient_id: sample.is_positive for sample in samples if sample.is_frontal}
    positive_count = sum(labels.values())
    if min(positive_count, negative_count := len(labels) - positive_count) < MIN_PATIENTS_PER_CLASS:
        raise KioskError(
            "breast.too_few_patients",
            "Too few patients with a usable frontal view: {negative_count} healthy and "
            "{positive_count} sick. At least {minimum} of each are needed.",
            negative_count=negative_count,
            positive_count=positive_count,
            minimum=MIN_PATIENTS_PER_CLASS,
        )


def cross_validate(
    cohort: BreastCohort, features: FloatArray, fit_head: HeadFitter
) -> dict[str, Any]:
    """Return a report of the pooled held-out scores. Its intervals resample patients."""
    samples = cohort.samples
    _, first_rows, patient_indices = np.unique(
        [sample.patient_id for sample in samples], return_index=True, return_inverse=True
    )
    is_frontal = np.array([sample.is_frontal for sample in samples])
    y_true = np.array([sample.is_positive for sample in samples])[first_rows]
    has_frontal, has_oblique = (
        np.bincount(patient_indices, rows) > 0 for rows in (is_frontal, ~is_frontal)
    )
    folds = _assign_folds(y_true)
    logits = _compute_held_out_logits(
        fit_head, features, y_true[patient_indices], is_frontal, folds[patient_indices]
    )

    def aggregate_by_patient(
        values: FloatArray, aggregate: Callable[[FloatArray], Any], only_frontal: bool = False
    ) -> FloatArray:
        is_included = ~np.isnan(values) & (is_frontal | (not only_frontal))
        groups = [values[is_included & (patient_indices == index)] for index in range(len(y_true))]
        return np.array([aggregate(group) if len(group) else np.nan for group in groups])

    sample_months = np.array([_parse_month_index(sample.month) for sample in samples])
    months = aggregate_by_patient(sample_months, np.min)
    sample_celsius = np.array([image.mean_celsius for image in cohort.images], float)
    celsius = aggregate_by_patient(sample_celsius, np.mean, only_frontal=True)
    scores = {
        FRONTAL_METHOD: aggregate_by_patient(
            logits[FRONTAL_METHOD], fuse_logits, only_frontal=True
        ),
        POOLED_METHOD: np.array([fuse_logits(logit) for logit in logits[POOLED_METHOD]]),
        FUSED_METHOD: aggregate_by_patient(logits[FUSED_METHOD], fuse_logits),
        DATE_BASELINE: _score_baseline(months, y_true, folds),
        "Baseline: mean temperature": _score_baseline(celsius, y_true, folds),
        "Baseline: has a side view": _score_baseline(has_oblique.astype(float), y_true, folds),
    }
    groups = {
        "Patients with a frontal view": has_frontal,
        BOTH_PROJECTIONS_GROUP: has_frontal & has_oblique,
        "Months in which both classes occur": has_frontal
        & np.isin(months, months[y_true & has_frontal])
        & np.isin(months, months[~y_true & has_frontal]),
    }
    return {
        "pictures": len(samples),
        "left_out": cohort.rejected_count,
        "fused_on_everyone": _compute_metrics(y_true, scores[FUSED_METHOD], np.arange(len(y_true))),
        "groups": {
            title: _evaluate_group(is_member, y_true, scores, patient_indices)
            for title, is_member in groups.items()
            if 0 < y_true[is_member].sum() < is_member.sum()
        },
    }


def _assign_folds(y_true: BoolArray) -> IntArray:
    folds = np.empty(len(y_true), int)
    splits = StratifiedKFold(FOLD_COUNT, shuffle=True, random_state=0).split(y_true, y_true)
    for fold, (_, test_rows) in enumerate(splits):
        folds[test_rows] = fold
    return folds


def _compute_held_out_logits(
    fit_head: HeadFitter,
    features: FloatArray,
    y_true: BoolArray,
    is_frontal: BoolArray,
    folds: IntArray,
) -> dict[str, FloatArray]:
    """Return each method's logit for every image. All arguments have one row for each image."""
    logits: dict[str, FloatArray] = {}
    for fold in range(FOLD_COUNT):
        train, frontal_train = folds != fold, (folds != fold) & is_frontal
        heads = {
            FRONTAL_METHOD: fit_head(features[frontal_train], y_true[frontal_train], None),
            POOLED_METHOD: fit_head(features[train], y_true[train], None),
            FUSED_METHOD: fit_head(features[train], y_true[train], is_frontal[train]),
        }
        for method, head in heads.items():
            method_logits = logits.setdefault(method, np.empty(len(y_true)))
            method_logits[~train] = head.compute_logits(features[~train])
    return logits


def _parse_month_index(month: str | None) -> float:
    return int(month[:4]) * 12 + int(month[5:]) if month else np.nan


def _score_baseline(values: FloatArray, y_true: BoolArray, folds: IntArray) -> FloatArray:
    """Return held-out probabilities of a logistic regression on `values`; NaN where unknown."""
    scores, is_known = np.full(len(values), np.nan), ~np.isnan(values)
    for fold in range(FOLD_COUNT):
        train, test = is_known & (folds != fold), is_known & (folds == fold)
        if test.any() and len(set(y_true[train])) == 2 and values[train].std():
            points = ((values - values[train].mean()) / values[train].std())[:, None]
            model = LogisticRegression(alpha=0.01, class_weight="balanced")
            model.fit(points[train], y_true[train])
            scores[test] = model.predict_proba(points[test])[:, 1]
    return scores


def _evaluate_group(
    is_member: BoolArray,
    y_true: BoolArray,
    scores: Mapping[str, FloatArray],
    patient_indices: IntArray,
) -> dict[str, Any]:
    methods = {}
    for method, values in scores.items():
        patients = patient_indices if method == POOLED_METHOD else np.arange(len(y_true))
        if (rows := is_member[patients] & ~np.isnan(values)).any():
            methods[method] = _compute_metrics(y_true[patients][rows], values[rows], patients[rows])
    gains = {}
    for baseline in (FRONTAL_METHOD, DATE_BASELINE):
        rows = is_member & ~np.isnan(scores[baseline])
        columns = (y_true[rows], scores[FUSED_METHOD][rows], scores[baseline][rows])
        groups = np.flatnonzero(rows)
        if gain := metrics.bootstrap_estimate(_compute_auc_gain, *columns, groups=groups):
            gains[baseline] = asdict(gain)
    counts = {"patients": int(is_member.sum()), "sick": int(y_true[is_member].sum())}
    return {**counts, "methods": methods, "fused_auc_gain_over": gains}


def _compute_auc_gain(y_true: BoolArray, scores: FloatArray, baseline_scores: FloatArray) -> float:
    return metrics.compute_auc(y_true, scores) - metrics.compute_auc(y_true, baseline_scores)


def _compute_metrics(y_true: BoolArray, scores: FloatArray, groups: IntArray) -> dict[str, Any]:
    y_pred = scores >= SCORE_THRESHOLD
    is_correct = y_pred == y_true
    estimates = {
        "accuracy": metrics.estimate_proportion(is_correct, groups),
        "precision": metrics.estimate_proportion(is_correct[y_pred], groups[y_pred]),
        "sensitivity": metrics.estimate_proportion(is_correct[y_true], groups[y_true]),
        "specificity": metrics.estimate_proportion(is_correct[~y_true], groups[~y_true]),
        "auc": metrics.bootstrap_estimate(metrics.compute_auc, y_true, scores, groups=groups),
    }
    values = {name: estimate and asdict(estimate) for name, estimate in estimates.items()}
    return {"count": len(y_true), **values}
