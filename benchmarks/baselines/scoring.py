"""Scores every method's predictions in the same way."""

from collections.abc import Sequence

import numpy as np

from dermakiosk import metrics
from dermakiosk.bench.report import ReportRow
from dermakiosk.bench.runner import ClassScores
from dermakiosk.datasets.lesion.samples import LesionSample
from dermakiosk.evaluation.lesion.classification import compute_per_class_metrics, encode_labels
from dermakiosk.imaging.types import FloatArray

RETAKE_LABEL = -1


def normalize_scores(predictions: Sequence[ClassScores], classes: Sequence[str]) -> FloatArray:
    """Return (N, len(classes)) probabilities over `classes` alone. A retake's row is zero."""
    scores = np.array([[row[name] if row else 0 for name in classes] for row in predictions], float)
    return scores / scores.sum(1, keepdims=True).clip(1e-300)


def compute_scores(
    samples: Sequence[LesionSample], probabilities: FloatArray, classes: Sequence[str]
) -> tuple[ReportRow, list[ReportRow]]:
    """Return the overall metrics, and each class's one-versus-rest. A retake counts as wrong."""
    y_true, groups = encode_labels(samples, classes), [sample.group for sample in samples]
    y_pred = np.where(probabilities.any(1), probabilities.argmax(1), RETAKE_LABEL)
    balanced_accuracy = metrics.bootstrap_estimate(
        metrics.compute_balanced_accuracy, y_true, y_pred, groups=groups
    )
    aucs = {
        name: metrics.compute_auc(y_true == index, probabilities[:, index])
        for index, name in enumerate(classes)
    }
    overall: ReportRow = {
        "Balanced accuracy": round(balanced_accuracy.value, 3),
        "Its 95% interval": f"{balanced_accuracy.low:.3f} to {balanced_accuracy.high:.3f}",
        "AUC": round(float(np.nanmean(list(aucs.values()))), 3),
        "Accuracy": round(metrics.compute_accuracy(y_true, y_pred), 3),
        "Test photos": len(samples),
        "Retakes among them": int((y_pred == RETAKE_LABEL).sum()),
    }
    by_class = [
        {
            "Class": name,
            "Photos": class_metrics.pop("pictures"),
            **{
                f"{metric.capitalize()} (%)": value and round(100 * value, 1)
                for metric, value in class_metrics.items()
            },
            "AUC": round(aucs[name], 3),
        }
        for name, class_metrics in compute_per_class_metrics(y_true, y_pred, classes).items()
    ]
    return overall, by_class
