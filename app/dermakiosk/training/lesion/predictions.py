"""Runs the exported networks over labeled photos, through the same pipeline as the kiosk."""

import hashlib
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import numpy as np
from tqdm import tqdm

from dermakiosk.datasets.augmentation import simulate_camera
from dermakiosk.datasets.lesion.samples import LesionSample
from dermakiosk.imaging.photos import Photo, read_photo
from dermakiosk.imaging.types import BoolArray, FloatArray
from dermakiosk.inference.bundles import find_model
from dermakiosk.lesion.assessor import Assessor
from dermakiosk.training.checkpoints import create_checkpoint_directory, load_or_compute
from dermakiosk.training.lesion.thresholds import validate_class_counts


@dataclass(frozen=True)
class Predictions:
    """One row for each image or simulated copy that was not sent back for a retake."""

    samples: list[LesionSample]
    logits: FloatArray
    features: FloatArray
    is_original: BoolArray


def limit_stratum_sizes(samples: Sequence[LesionSample], limit: int) -> list[LesionSample]:
    """Return a seeded random choice of at most `limit` samples of each source and diagnosis."""
    strata = defaultdict(list)
    for index in np.random.default_rng(0).permutation(len(samples)).tolist():
        strata[samples[index].source, samples[index].diagnosis].append(index)
    return [samples[index] for index in sorted(i for s in strata.values() for i in s[:limit])]


def predict_samples(
    copies: Sequence[Sequence[LesionSample]], models_directory: Path
) -> Predictions:
    """Classify `copies[0]` as they are, and each later list through a simulated camera."""
    assessor = Assessor(models_directory)
    checksums = [
        find_model(name, models_directory).checksums[f"{name}.tflite"]
        for name in ("locator", "classifier")
    ]
    key = hashlib.sha256("".join(checksums).encode()).hexdigest()[:12]

    def predict_copy(copy_index: int) -> dict[str, FloatArray]:
        rng, rows, outputs = np.random.default_rng(copy_index), [], []
        for row, sample in enumerate(tqdm(copies[copy_index], f"Copy {copy_index}", mininterval=5)):
            photo = read_photo(sample.photo_path)
            if copy_index:
                pixels = simulate_camera(photo.pixels, rng)
                photo = Photo(pixels, pixels.shape[1], pixels.shape[0])
            if output := assessor.classify_photo(photo):
                rows.append(row)
                outputs.append(output)
        return {
            "rows": np.array(rows, float),
            "logits": np.array([output.logits for output in outputs]),
            "features": np.array([output.features for output in outputs]),
        }

    samples, results, is_original = [], [], []
    for copy_index, copy in enumerate(copies):
        path = create_checkpoint_directory(models_directory, copy) / f"{key}-{copy_index}.npz"
        result = load_or_compute(path, partial(predict_copy, copy_index))
        if len(result["rows"]):
            results.append(result)
            samples += [copy[int(row)] for row in result["rows"]]
            is_original += [copy_index == 0] * len(result["rows"])
    validate_class_counts(samples, "the photos that can be assessed")
    return Predictions(
        samples,
        np.concatenate([result["logits"] for result in results]),
        np.concatenate([result["features"] for result in results]),
        np.array(is_original),
    )
