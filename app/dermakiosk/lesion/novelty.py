"""Detects an image whose locator features are far from those of the training close-ups."""

from dataclasses import dataclass

import numpy as np

from dermakiosk.imaging.types import FloatArray

NOVELTY_FILE = "novelty.npz"


@dataclass(frozen=True, kw_only=True)
class NoveltyDetector:
    """A Gaussian over unit-length features. The field names are the arrays in `NOVELTY_FILE`.

    `components` is (K, F). `variances` is (K + 1,); its last value serves all other directions.
    """

    mean: FloatArray
    components: FloatArray
    variances: FloatArray
    threshold: FloatArray

    def compute_distance(self, features: FloatArray) -> float:
        """Return the squared Mahalanobis distance of (F,) `features`."""
        centered = normalize_features(features) - self.mean
        # Unlike `@`, einsum starts no BLAS threads, which would compete with LiteRT's.
        squares = np.einsum("ij,j", self.components, centered) ** 2
        residual = (centered**2).sum() - squares.sum()
        return float((np.append(squares, residual) / self.variances).sum())

    def is_novel(self, features: FloatArray) -> bool:
        return self.compute_distance(features) > float(self.threshold)


def normalize_features(features: FloatArray) -> FloatArray:
    return np.asarray(features / np.linalg.norm(features, axis=-1, keepdims=True).clip(1e-6))
