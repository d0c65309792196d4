"""Scores class probabilities and referrals against the diagnoses."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from dermakiosk import metrics
from dermakiosk.datasets.lesion.samples import LesionSample
from dermakiosk.evaluation.lesion.plots import save_classification_plots
from dermakiosk.evaluation.report import MetricTree
from dermakiosk.imaging.types import BoolArray, FloatArray, IntArray
from dermakiosk.lesion.classes import MELANOMA
from dermakiosk.lesion.probabilities import compute_risk
from dermakiosk.metrics import bootstrap_estimate, estimate_proportion


def encode_labels(samples: Sequence[LesionSample], classes: Sequence[str]) -> IntArray:
    """Return each sample's index in `classes`, or -1 if its diagnosis has no class there."""
    indices = {name: index for index, name in enumerate(classes)}
    return np.array([indices.get(sample.class_name or "", -1) for sample in samples], int)


def build_class_report(
    samples: Sequence[LesionSample],
    probabilities: FloatArray,
    classes: Sequence[str],
    priors: FloatArray,
    plot_directory: Path | None,
) -> MetricTree:
    """Return the overall and per-class metrics, and save the plots as `<source>.png`."""
    y_true, y_pred = encode_labels(samples, classes), (probabilities / priors).argmax(1)
    has_class = y_true >= 0
    if plot_directory:
        save_classification_plots(
            y_true[has_class],
            y_pred[has_class],
            np.array([sample.is_cancer for sample in samples]),
            compute_risk(probabilities, classes),
            classes,
            plot_directory / f"{samples[0].source}.png",
        )
    return (
        {"pictures": len(samples)}
        | compute_class_metrics(samples, probabilities, classes, priors)
        | {"classes": compute_per_class_metrics(y_true[has_class], y_pred[has_class], classes)}
    )


def compute_class_metrics(
    samples: Sequence[LesionSample],
    probabilities: FloatArray,
    classes: Sequence[str],
    priors: FloatArray,
) -> MetricTree:
    """Balanced accuracy uses the most probable class after dividing by `priors`.

    Samples without a class count in the AUCs and in the calibration of the risk only.
    """
    y_true, groups = encode_labels(samples, classes), np.array([s.group for s in samples])
    y_pred, has_class = (probabilities / priors).argmax(1), y_true >= 0
    is_cancer = np.array([sample.is_cancer for sample in samples], bool)
    is_melanoma = np.array([sample.diagnosis == MELANOMA for sample in samples], bool)
    risk = compute_risk(probabilities, classes)
    is_correct = (probabilities.argmax(1) == y_true)[has_class]
    return {
        "balanced_accuracy": bootstrap_estimate(
            metrics.compute_balanced_accuracy,
            y_true[has_class],
            y_pred[has_class],
            groups=groups[has_class],
        ),
        "accuracy": estimate_proportion(is_correct, groups[has_class]),
        "cancer_auc": bootstrap_estimate(metrics.compute_auc, is_cancer, risk, groups=groups),
        "melanoma_auc": bootstrap_estimate(
            metrics.compute_auc,
            is_melanoma,
            probabilities[:, classes.index(MELANOMA)],
            groups=groups,
        ),
        "calibration_error": (
            metrics.compute_calibration_error(is_correct, probabilities[has_class].max(1))
            if has_class.any()
            else None
        ),
        "risk_calibration_error": metrics.compute_calibration_error(is_cancer, risk),
    }


def compute_referral_metrics(samples: Sequence[LesionSample], is_referred: BoolArray) -> MetricTree:
    groups = np.array([sample.group for sample in samples])
    is_cancer = np.array([sample.is_cancer for sample in samples], bool)
    is_melanoma = np.array([sample.diagnosis == MELANOMA for sample in samples], bool)
    return {
        "sensitivity": estimate_proportion(is_referred[is_cancer], groups[is_cancer]),
        "melanoma_sensitivity": estimate_proportion(is_referred[is_melanoma], groups[is_melanoma]),
        "specificity": estimate_proportion(~is_referred[~is_cancer], groups[~is_cancer]),
    }


def compute_per_class_metrics(
    y_true: IntArray, y_pred: IntArray, classes: Sequence[str]
) -> MetricTree:
    """Score each class against the rest, as the HASCC paper does."""
    class_metrics: MetricTree = {}
    for label in np.unique(y_true).tolist():
        is_true, is_predicted = y_true == label, y_pred == label
        precision = metrics.compute_precision(is_true, is_predicted)
        class_metrics[classes[label]] = {
            "pictures": int(is_true.sum()),
            "accuracy": metrics.compute_accuracy(is_true, is_predicted),
            "precision": precision if is_predicted.any() else None,
            "recall": metrics.compute_sensitivity(is_true, is_predicted),
            "f1": float(2 * (is_true & is_predicted).sum() / (is_true.sum() + is_predicted.sum())),
        }
    return class_metrics
