"""A clinic's own support vector machine, evaluated without scikit-learn."""

from dataclasses import asdict, dataclass, fields
from pathlib import Path
from typing import Self

import numpy as np

from dermakiosk.imaging.types import FloatArray, IntArray
from dermakiosk.inference.bundles import MissingModelError, ModelBundle, find_model
from dermakiosk.metrics import Estimate
from dermakiosk.thermal.features import FeatureReference
from dermakiosk.thermal.findings import ThermalFindings, ThermalPrediction

MODEL_NAME = "thermal"
WEIGHTS_FILE = "classifier.npz"


@dataclass(frozen=True, kw_only=True)
class SvmClassifier:
    """The fields are the array names in `WEIGHTS_FILE`.

    `chosen` indexes `FEATURE_NAMES`. `support` is standardized by `centre` and `scale`.
    """

    reference: FeatureReference
    chosen: IntArray
    centre: FloatArray
    scale: FloatArray
    support: FloatArray
    coefficients: FloatArray
    intercept: float
    threshold: float

    def compute_scores(self, features: FloatArray) -> FloatArray:
        """Return (n,) decision values for (n, 32) `features`. The RBF gamma is 1 / len(chosen)."""
        points = (features[:, self.chosen] - self.centre) / self.scale
        kernel = np.exp(-np.square(points[:, None] - self.support).mean(axis=2))
        return np.asarray(kernel @ self.coefficients + self.intercept)

    def save_weights(self, directory: Path) -> None:
        arrays = asdict(self)
        reference_arrays = arrays.pop("reference")
        np.savez(directory / WEIGHTS_FILE, **reference_arrays, **arrays)


@dataclass(frozen=True)
class SvmMetrics:
    accuracy: Estimate
    sensitivity: Estimate
    specificity: Estimate


@dataclass(frozen=True)
class ThermalModelMetrics:
    svm: SvmMetrics


@dataclass(frozen=True, kw_only=True)
class ThermalModelMetadata:
    """The keys of `model.json` that are read. `recordings` are the training set's fingerprints."""

    simulated: bool
    cameras: tuple[str, ...]
    patients: int
    recordings: frozenset[str]
    figures: ThermalModelMetrics


@dataclass(frozen=True)
class ThermalModel:
    classifier: SvmClassifier
    metadata: ThermalModelMetadata
    checksum: str

    @classmethod
    def from_bundle(cls, bundle: ModelBundle) -> Self:
        with np.load(bundle.get_verified_path(WEIGHTS_FILE)) as file:
            arrays = dict(file)
        reference = FeatureReference(*(arrays.pop(f.name) for f in fields(FeatureReference)))
        classifier = SvmClassifier(reference=reference, **arrays)
        return cls(classifier, bundle.parse_metadata(ThermalModelMetadata), bundle.checksum)

    def is_compatible(self, findings: ThermalFindings) -> bool:
        """Return whether it was trained on this camera, and on equally real or simulated data."""
        is_same_source = self.metadata.simulated == findings.simulated
        return is_same_source and findings.camera in self.metadata.cameras

    def classify_features(self, features: FloatArray) -> ThermalPrediction:
        score = float(self.classifier.compute_scores(features[None])[0])
        threshold, metrics = float(self.classifier.threshold), self.metadata.figures.svm
        return ThermalPrediction(
            refer=score >= threshold,
            score=score,
            threshold=threshold,
            accuracy=metrics.accuracy,
            sensitivity=metrics.sensitivity,
            specificity=metrics.specificity,
            patients=self.metadata.patients,
            simulated=self.metadata.simulated,
            model_checksum=self.checksum,
        )


def load_thermal_model(models_directory: Path | None) -> ThermalModel | None:
    """Return None if no model is installed. Raise ModelError if it is corrupt."""
    try:
        return ThermalModel.from_bundle(find_model(MODEL_NAME, models_directory))
    except MissingModelError:
        return None
