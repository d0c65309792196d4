"""Builds the thermal model's directory from a clinic's cases."""

from collections.abc import Sequence
from pathlib import Path

from dermakiosk.datasets.thermal.cohort import ThermalCase
from dermakiosk.evaluation.thermal.report import format_report
from dermakiosk.evaluation.thermal.scoring import evaluate_by_bootstrap
from dermakiosk.inference.bundles import ModelBundle, write_model
from dermakiosk.thermal.classifier import MODEL_NAME
from dermakiosk.thermal.features import FEATURE_NAMES
from dermakiosk.training.thermal.svm import fit_classifier


def train_thermal_model(
    cases: Sequence[ThermalCase], output_directory: Path, resample_count: int
) -> ModelBundle:
    """Fit on all `cases`, and store the bootstrap's metrics with the weights."""
    report = evaluate_by_bootstrap(cases, fit_classifier, resample_count)
    classifier, directory = fit_classifier(cases), output_directory / MODEL_NAME
    feature_names = [FEATURE_NAMES[index] for index in classifier.chosen]
    directory.mkdir(parents=True, exist_ok=True)
    classifier.save_weights(directory)
    (directory / "README.md").write_text(
        "# Thermal classifier\n\nA research aid, not a certified medical device. It holds only for "
        "the camera, cooling and patients that it was trained on.\n\n"
        f"An RBF SVM on: {', '.join(feature_names)}.\n\n```\n{format_report(report)}\n```\n",
        encoding="utf-8",
    )
    metadata = {
        "classes": ["benign", "malignant"],
        "features": feature_names,
        "threshold": classifier.threshold,
        "simulated": report["simulated"],
        "cameras": sorted({case.findings.camera for case in cases}),
        "patients": report["patients"],
        "recordings": sorted(case.fingerprint for case in cases),
        "licence": "That of the recordings it was trained on",
        "figures": report,
    }
    return write_model(directory, metadata)
