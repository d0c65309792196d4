"""Scores a patient's thermograms with a trained model, without PyTorch."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from dermakiosk.breast.preprocessing import ChestImage, RejectedThermogramError
from dermakiosk.imaging.types import FloatArray
from dermakiosk.inference.bundles import ModelBundle

MODEL_NAME = "breast"
BACKBONE_FILE = "backbone.tflite"
HEAD_FILE = "head.npz"
SCORE_THRESHOLD = 0.5
# Keys of the stored cross-validation report.
FUSED_METHOD = "Fused"
BOTH_PROJECTIONS_GROUP = "Patients with a frontal and a side view"


@dataclass(frozen=True)
class DenseHead:
    """Dense layers with ReLU between them. Each matrix's last row is its bias."""

    layers: Sequence[FloatArray]

    def compute_logits(self, features: FloatArray) -> FloatArray:
        for layer in self.layers[:-1]:
            features = np.maximum(features @ layer[:-1] + layer[-1], 0)
        return np.asarray(features @ self.layers[-1][:-1] + self.layers[-1][-1])[:, 0]

    def save_weights(self, directory: Path) -> None:
        np.savez(directory / HEAD_FILE, *self.layers)


@dataclass(frozen=True, kw_only=True)
class BreastModelMetadata:
    """The keys of `model.json` that are read. `figures` is the cross-validation report."""

    backbone: str
    detail_width: int
    coloured: bool
    threshold: float
    limits: str
    figures: dict[str, Any]


class BreastModel:
    def __init__(self, bundle: ModelBundle) -> None:
        self.metadata = bundle.parse_metadata(BreastModelMetadata)
        self._backbone = bundle.load_network(BACKBONE_FILE)
        with np.load(bundle.get_verified_path(HEAD_FILE)) as arrays:
            self._head = DenseHead(list(arrays.values()))

    def get_validation_metrics(self, image_count: int) -> Any:
        """For several images, return the metrics of the patients who had both projections."""
        report = self.metadata.figures
        if image_count > 1 and (group := report["groups"].get(BOTH_PROJECTIONS_GROUP)):
            return group["methods"][FUSED_METHOD]
        return report["fused_on_everyone"]

    def compute_logit(self, image: ChestImage) -> float:
        if image.is_color and not self.metadata.coloured:
            raise RejectedThermogramError(
                "breast.color_palette",
                "The image has a color palette, and the model was trained without any. "
                "Use temperatures or a gray palette.",
            )
        features = extract_pooled_features(self._backbone.run, [image], self.metadata.detail_width)
        return float(self._head.compute_logits(features)[0])


def fuse_logits(logits: FloatArray) -> float:
    """Return the sigmoid of the mean: one score from 0 to 1 for any number of images."""
    return float(np.tanh(np.mean(logits) / 2) + 1) / 2


def extract_pooled_features(
    run_backbone: Callable[[FloatArray], Mapping[str, FloatArray]],
    images: Sequence[ChestImage],
    detail_width: int,
) -> FloatArray:
    """Return (images, channels) features."""
    inputs = (image.create_model_input(detail_width)[None] for image in images)
    return np.concatenate([run_backbone(batch)["features"] for batch in inputs])
