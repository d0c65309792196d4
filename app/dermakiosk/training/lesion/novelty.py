"""Fits the locator's novelty detector on close-ups alone. Needs no PyTorch."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np
from numpy.random import Generator
from tqdm import tqdm

from dermakiosk.datasets.augmentation import darken_skin, simulate_camera
from dermakiosk.datasets.lesion.framing import (
    add_round_field,
    add_ruler,
    limit_size,
    move_away,
    place_in_panorama,
)
from dermakiosk.datasets.lesion.samples import LesionSample
from dermakiosk.imaging.cropping import PhotoCropper
from dermakiosk.imaging.photos import Photo, read_photo
from dermakiosk.imaging.types import FloatArray, RgbImage
from dermakiosk.inference.bundles import ModelBundle, write_model
from dermakiosk.lesion.localization import find_field
from dermakiosk.lesion.locator import LesionLocator
from dermakiosk.lesion.novelty import NOVELTY_FILE, NoveltyDetector, normalize_features

COMPONENT_COUNT = 96
MAX_SAMPLE_COUNTS = {"train": 70, "val": 30}
"""For each source."""
VAL_QUANTILE = 0.995
UNSEEN_SOURCE_MARGIN = 1.2
_VARIANT_SIZE_PX = 320
_TRANSFORMS = (
    darken_skin,
    simulate_camera,
    move_away,
    place_in_panorama,
    add_round_field,
    add_ruler,
)


def add_novelty_detector(model: ModelBundle, samples: Sequence[LesionSample]) -> ModelBundle:
    """Fit on `train`, set the threshold on `val`, and add the detector to the locator's bundle."""
    (model.directory / NOVELTY_FILE).unlink(missing_ok=True)
    model = write_model(model.directory, model.metadata)
    locator, rng = LesionLocator(model), np.random.default_rng(0)
    features = {}
    for split in MAX_SAMPLE_COUNTS:
        photos = map(Photo.from_pixels, _iterate_images(samples, split, rng))
        outputs = (locator.run(PhotoCropper(photo), find_field(photo)) for photo in photos)
        features[split] = np.array([output.features for output in outputs])
    if min(map(len, features.values())) <= COMPONENT_COUNT:
        return model  # Too few images to estimate the distribution. The scene classes remain.
    detector = fit_novelty_detector(features["train"], features["val"])
    np.savez(model.directory / NOVELTY_FILE, allow_pickle=False, **vars(detector))
    return write_model(model.directory, model.metadata)


def fit_novelty_detector(train_features: FloatArray, val_features: FloatArray) -> NoveltyDetector:
    normalized = normalize_features(train_features)
    mean = normalized.mean(axis=0)
    _, singular_values, components = np.linalg.svd(normalized - mean, full_matrices=False)
    detector = NoveltyDetector(
        mean=mean,
        components=np.ascontiguousarray(components[:COMPONENT_COUNT]),
        variances=singular_values[: COMPONENT_COUNT + 1] ** 2 / len(normalized),
        threshold=np.array(np.inf),
    )
    distances = [detector.compute_distance(features) for features in val_features]
    threshold = UNSEEN_SOURCE_MARGIN * np.quantile(distances, VAL_QUANTILE)
    return replace(detector, threshold=np.array(threshold))


def _iterate_images(
    samples: Sequence[LesionSample], split: str, rng: Generator
) -> Iterator[RgbImage]:
    """Yield a sample of each source's close-ups, each followed by one random variant."""
    selected = []
    for source in sorted({sample.source for sample in samples}):
        pool = [s for s in samples if (s.source, s.split) == (source, split) and s.diagnosis]
        selected += [
            pool[i] for i in rng.permutation(len(pool))[: MAX_SAMPLE_COUNTS[split]].tolist()
        ]
    for sample in tqdm(selected, desc=f"novelty, {split}", disable=None):
        pixels = read_photo(sample.photo_path).pixels
        yield pixels
        transform = _TRANSFORMS[int(rng.integers(len(_TRANSFORMS)))]
        yield transform(limit_size(pixels, _VARIANT_SIZE_PX), rng)
