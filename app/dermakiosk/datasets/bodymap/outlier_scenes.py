"""Synthetic photos of one patient's nevi, with or without one melanoma, all at true sizes."""

from dataclasses import dataclass

import numpy as np
from numpy.random import Generator

from dermakiosk.bodymap.detection.skin_mask import dilate_or_erode
from dermakiosk.datasets.bodymap.assets import CompositeAssets
from dermakiosk.datasets.bodymap.distractors import sample_log_uniform
from dermakiosk.datasets.bodymap.scenes import (
    LOG_SIZE_SIGMA,
    MEDIAN_SIZE_MM,
    TILE_PX_PER_MM,
    apply_density,
    crop_background,
    insert_lesion,
    simulate_capture,
    transform_lesion,
    vary_skin_tone,
)
from dermakiosk.imaging.photos import Photo
from dermakiosk.imaging.types import FloatArray

SIZE_PX = 704
PX_PER_MM_RANGE = (2.5, 5.0)
NEVUS_COUNT_RANGE = (12, 50)
# A log-normal fit to the longer diameters of PAD-UFES-20's 43 melanomas.
MELANOMA_MEDIAN_MM, MELANOMA_LOG_SIZE_SIGMA = 12.0, 0.47
MAX_LESION_SIZE_PX = 160


@dataclass(frozen=True)
class OutlierScene:
    """The boxes are (4,) and (n, 4). `melanoma_box` is None if none was planted."""

    photo: Photo
    melanoma_box: FloatArray | None
    nevus_boxes: FloatArray


def compose_outlier_scene(
    assets: CompositeAssets, has_melanoma: bool, rng: Generator
) -> OutlierScene:
    """`assets` must have lesions diagnosed as "mel" and as "nv"."""
    px_per_mm = sample_log_uniform(*PX_PER_MM_RANGE, rng)
    tile = assets.tiles[int(rng.integers(len(assets.tiles)))]
    pixels, skin_mask, ignore_mask = crop_background(tile, SIZE_PX, px_per_mm / TILE_PX_PER_MM, rng)
    density = np.zeros((SIZE_PX, SIZE_PX, 3), np.float32)
    lesion_mask, free_mask = np.zeros_like(skin_mask), dilate_or_erode(skin_mask, -2)

    def plant_lesion(diagnosis: str, median_mm: float, sigma: float) -> tuple[float, ...] | None:
        patches = [patch for patch in assets.lesions if patch.diagnosis == diagnosis]
        size_px = np.clip(
            rng.lognormal(np.log(median_mm), sigma) * px_per_mm, 5, MAX_LESION_SIZE_PX
        )
        layers = transform_lesion(patches[int(rng.integers(len(patches)))], float(size_px), rng)
        return insert_lesion(layers, density, lesion_mask, free_mask, ignore_mask, rng)

    melanoma_box = None
    if has_melanoma:
        melanoma_box = plant_lesion("mel", MELANOMA_MEDIAN_MM, MELANOMA_LOG_SIZE_SIGMA)
    nevus_boxes = [
        box
        for _ in range(int(rng.integers(*NEVUS_COUNT_RANGE)))
        if (box := plant_lesion("nv", MEDIAN_SIZE_MM, LOG_SIZE_SIGMA))
    ]
    pixels = simulate_capture(vary_skin_tone(apply_density(pixels, density), rng), rng)
    return OutlierScene(
        Photo(pixels, SIZE_PX, SIZE_PX),
        np.array(melanoma_box) if melanoma_box else None,
        np.reshape(nevus_boxes, (-1, 4)),
    )
