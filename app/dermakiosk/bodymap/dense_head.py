"""A small multilayer perceptron that runs in NumPy."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Self

import numpy as np

from dermakiosk.imaging.types import FloatArray

MAX_STANDARD_SCORE = 5
"""Standardized features are clipped to this, which bounds the response to unfamiliar input."""


@dataclass(frozen=True)
class DenseHead:
    """An ensemble of ReLU networks. Each layer's weights are (members, inputs + 1, outputs).

    The last input row is the bias.
    """

    feature_mean: FloatArray
    feature_scale: FloatArray
    layers: Sequence[FloatArray]

    @classmethod
    def load(cls, path: Path) -> Self:
        with np.load(path) as arrays:
            layers = [arrays[f"layer_{index}"] for index in range(len(arrays) - 2)]
            return cls(arrays["feature_mean"], arrays["feature_scale"], layers)

    def save(self, path: Path) -> None:
        arrays = {f"layer_{index}": layer for index, layer in enumerate(self.layers)}
        arrays |= {"feature_mean": self.feature_mean, "feature_scale": self.feature_scale}
        np.savez(path, allow_pickle=False, **arrays)

    def standardize_features(self, features: FloatArray) -> FloatArray:
        scores = (features - self.feature_mean) / self.feature_scale
        return np.asarray(scores.clip(-MAX_STANDARD_SCORE, MAX_STANDARD_SCORE), np.float32)

    def predict(self, features: FloatArray) -> FloatArray:
        """Return the members' mean (n, outputs) output for (n, inputs) `features`."""
        values = self.standardize_features(features)
        for index, layer in enumerate(self.layers):
            values = (values.clip(0) if index else values) @ layer[:, :-1] + layer[:, -1:]
        return np.asarray(values.mean(0))
