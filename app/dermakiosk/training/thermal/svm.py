"""Selects features and fits the RBF SVM. The bootstrap repeats all of it for each resample."""

from collections.abc import Sequence

import numpy as np
from sklearn.svm import SVC

from dermakiosk.datasets.thermal.cohort import ThermalCase
from dermakiosk.evaluation.thermal.scoring import TARGET_SENSITIVITY
from dermakiosk.imaging.types import BoolArray, FloatArray, IntArray
from dermakiosk.metrics import find_threshold_at_sensitivity
from dermakiosk.thermal.classifier import SvmClassifier
from dermakiosk.thermal.features import extract_features, fit_feature_reference

MAX_FEATURE_COUNT = 5
THRESHOLD_FOLD_COUNT = 5
MIN_RELATIVE_GAIN = 0.01


def fit_classifier(
    cases: Sequence[ThermalCase], draw_counts: IntArray | None = None
) -> SvmClassifier:
    """`draw_counts` is how often a resample drew each case; by default, once."""
    draw_counts = np.ones(len(cases), int) if draw_counts is None else draw_counts
    y_true = np.array([case.is_malignant for case in cases])
    patient_indices = np.unique([case.patient_id for case in cases], return_inverse=True)[1]
    sampled = np.repeat(np.arange(len(cases)), draw_counts)
    sampled_measurements = [cases[index].measurements for index in sampled.tolist()]
    reference = fit_feature_reference(sampled_measurements, y_true[sampled])
    features = np.array([extract_features(case.measurements, reference) for case in cases])
    center, scale = features[sampled].mean(axis=0), features[sampled].std(axis=0) + 1e-300
    prevalence = y_true[sampled].mean()
    weights = draw_counts / (2 * np.where(y_true, prevalence, 1 - prevalence))
    points = (features - center) / scale
    selected = select_features(points, y_true, patient_indices, weights)
    points = points[:, selected]

    def fit_svm(rows: BoolArray) -> SVC:
        return SVC(gamma=1 / len(selected)).fit(points[rows], y_true[rows], weights[rows])

    held_out_scores, folds = np.empty(len(cases)), _assign_folds(patient_indices, y_true)
    for fold in np.unique(folds):
        is_held_out = folds == fold
        held_out_scores[is_held_out] = fit_svm(~is_held_out).decision_function(points[is_held_out])
    svm = fit_svm(np.ones(len(cases), bool))
    positive_scores = held_out_scores[sampled][y_true[sampled]]
    # Well-separated classes put the quantile far above the boundary, 0; use the more sensitive.
    threshold = min(find_threshold_at_sensitivity(positive_scores, TARGET_SENSITIVITY), 0.0)
    return SvmClassifier(
        reference=reference,
        chosen=selected,
        centre=center[selected],
        scale=scale[selected],
        support=svm.support_vectors_,
        coefficients=svm.dual_coef_[0],
        intercept=float(svm.intercept_[0]),
        threshold=threshold,
    )


def select_features(
    points: FloatArray, y_true: BoolArray, patient_indices: IntArray, weights: FloatArray
) -> IntArray:
    """Return up to five column indices of `points`, by greedy forward selection.

    A subset is scored by a least-squares SVM with the same kernel, whose leave-one-patient-out
    residuals have a closed form.
    """
    signs = np.where(y_true, 1.0, -1.0)
    is_same_patient = patient_indices[:, None] == patient_indices
    squared_distances = np.square(points.T[:, :, None] - points.T[:, None, :])
    selected, best_loss = list[int](), np.inf
    while len(selected) < MAX_FEATURE_COUNT:
        totals = squared_distances + squared_distances[selected].sum(axis=0)
        inverses = np.linalg.inv(np.exp(-totals / (len(selected) + 1)) + 1 + np.diag(1 / weights))
        residuals = np.linalg.solve(inverses * is_same_patient, (inverses @ signs)[..., None])
        losses = np.square(np.maximum(residuals[..., 0] * signs, 0)) @ weights
        losses[selected] = np.inf
        if losses.min() >= best_loss * (1 - MIN_RELATIVE_GAIN):
            break
        selected.append(int(losses.argmin()))
        best_loss = losses.min()
    return np.array(selected)


def _assign_folds(patient_indices: IntArray, y_true: BoolArray) -> IntArray:
    """Return each case's fold, assigned round-robin to the patients sorted by class."""
    has_cancer = np.bincount(patient_indices, y_true) > 0
    ranks = np.argsort(np.argsort(has_cancer, kind="stable"))
    return np.asarray(ranks[patient_indices] % THRESHOLD_FOLD_COUNT)
