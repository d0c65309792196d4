"""The unfactored VGG16's features, which dominate the cost of float HASCC and PCA + VGG16.

They are extracted once for both methods and both tasks, and each is charged for the photos it uses.
"""

import time
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from benchmarks.baselines.vgg_pca import LAYERS_FILE, VARIANT, load_vgg16, save_vgg16

from dermakiosk.datasets.lesion.samples import LesionSample
from dermakiosk.imaging.types import FloatArray
from dermakiosk.training.checkpoints import load_or_compute
from dermakiosk.training.hascc.vgg import build_vgg, extract_features

FEATURES_FILE = "features.npz"


def read_clocks() -> FloatArray:
    """Return the wall and CPU clocks, in seconds."""
    return np.array([time.perf_counter(), time.process_time()])


def cache_features(samples: Sequence[LesionSample], directory: Path) -> None:
    """Write the features and VGG16's layers to `directory`."""

    def extract_and_time() -> dict[str, FloatArray]:
        train = [sample for sample in samples if sample.split == "train"]
        save_vgg16(build_vgg(train, VARIANT.background, should_factorize=False), directory)
        with np.load(directory / LAYERS_FILE) as layers:
            vgg = load_vgg16(layers)
        start_times_s = read_clocks()
        (rows,) = extract_features(vgg, samples, VARIANT.background, [VARIANT.pooling]).values()
        elapsed_s = read_clocks() - start_times_s
        return {
            "rows": rows,
            "names": np.array([sample.name for sample in samples]),
            "spent": elapsed_s,
        }

    load_or_compute(directory / FEATURES_FILE, extract_and_time)


def load_features(
    samples: Sequence[LesionSample], directory: Path
) -> tuple[FloatArray, FloatArray]:
    """Return a row for each sample, and those rows' fraction of the wall and CPU time."""
    with np.load(directory / FEATURES_FILE) as arrays:
        indices = {name: index for index, name in enumerate(arrays["names"].tolist())}
        rows = arrays["rows"][[indices[sample.name] for sample in samples]]
        return rows, arrays["spent"] * len(samples) / len(indices)
