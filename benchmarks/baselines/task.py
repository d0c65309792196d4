"""The training inputs of every method: the same samples, classes and CPU time budget."""

import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np
from benchmarks.baselines.vgg_features import load_features
from tqdm import tqdm

from dermakiosk.datasets.lesion.loading import load_model_input
from dermakiosk.datasets.lesion.samples import LesionSample
from dermakiosk.evaluation.lesion.classification import encode_labels
from dermakiosk.imaging.types import FloatArray, IntArray, RgbImage
from dermakiosk.metrics import compute_balanced_accuracy


@dataclass(frozen=True)
class TrainingTask:
    """`deadline_s` is on the `time.process_time` clock. `vgg_directory` holds VGG16's features, and
    `shared_times_s` the wall and CPU time of extracting those that this method loaded."""

    classes: Sequence[str]
    train: Sequence[LesionSample]
    val: Sequence[LesionSample]
    deadline_s: float
    vgg_directory: Path
    shared_times_s: FloatArray = field(default_factory=lambda: np.zeros(2))

    @property
    def remaining_s(self) -> float:
        return self.deadline_s - time.process_time()

    @property
    def labels(self) -> tuple[IntArray, IntArray]:
        return encode_labels(self.train, self.classes), encode_labels(self.val, self.classes)

    @property
    def priors(self) -> FloatArray:
        return np.bincount(self.labels[0]) / len(self.train)

    def extract_features(
        self, compute_features: Callable[[RgbImage], FloatArray]
    ) -> tuple[FloatArray, FloatArray]:
        """Return the features of `train` and of `val`."""
        train, val = (
            np.stack(
                [
                    compute_features(load_model_input(sample))
                    for sample in tqdm(samples, "features", disable=None)
                ]
            )
            for samples in (self.train, self.val)
        )
        return train, val

    def load_vgg_features(self) -> tuple[FloatArray, FloatArray]:
        rows, self.shared_times_s[:] = load_features([*self.train, *self.val], self.vgg_directory)
        return rows[: len(self.train)], rows[len(self.train) :]

    def score_predictions(self, val_scores: FloatArray) -> float:
        return round(compute_balanced_accuracy(self.labels[1], val_scores.argmax(1)), 3)
