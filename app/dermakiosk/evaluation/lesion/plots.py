"""Plots a classifier's confusion matrix, ROC curve and calibration curve."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from dermakiosk.errors import KioskError
from dermakiosk.imaging.types import BoolArray, FloatArray, IntArray

CALIBRATION_BIN_COUNT = 10


def save_classification_plots(
    y_true: IntArray,
    y_pred: IntArray,
    is_cancer: BoolArray,
    risk: FloatArray,
    classes: Sequence[str],
    path: Path,
) -> None:
    """`y_true` and `y_pred` index `classes`. A plot that the data leaves undefined stays empty."""
    try:
        from matplotlib.figure import Figure
        from sklearn.calibration import CalibrationDisplay
        from sklearn.metrics import ConfusionMatrixDisplay, RocCurveDisplay
    except ModuleNotFoundError as error:
        raise KioskError(
            "evaluation.missing_package",
            "The plots for --out need {package}. Install matplotlib and scikit-learn.",
            package=error.name,
        ) from error

    figure = Figure(figsize=(13, 4.3), layout="constrained")
    confusion_axes, roc_axes, calibration_axes = figure.subplots(1, 3)
    if len(y_true):
        ConfusionMatrixDisplay.from_predictions(
            y_true,
            y_pred,
            labels=np.arange(len(classes)),
            display_labels=classes,
            normalize="true",
            values_format=".2f",
            cmap="Blues",
            colorbar=False,
            ax=confusion_axes,
        )
    if is_cancer.any() and not is_cancer.all():
        RocCurveDisplay.from_predictions(
            is_cancer, risk, name="Risk", plot_chance_level=True, ax=roc_axes
        )
        CalibrationDisplay.from_predictions(
            is_cancer,
            risk.clip(0, 1),
            n_bins=CALIBRATION_BIN_COUNT,
            strategy="uniform",
            name="Risk",
            ax=calibration_axes,
        )
    confusion_axes.set(title="Recall by class", xlabel="Predicted", ylabel="Diagnosis")
    roc_axes.set(title="ROC for cancer", xlabel="1 - specificity", ylabel="Sensitivity")
    calibration_axes.set(title="Calibration", xlabel="Risk", ylabel="Fraction with cancer")
    path.parent.mkdir(parents=True, exist_ok=True)
    figure.savefig(path, dpi=80)
