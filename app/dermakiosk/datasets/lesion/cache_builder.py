"""Decodes, trims and resizes every training image once, into an `ImageCache`."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import cv2
import numpy as np
from numpy.lib.format import open_memmap
from tqdm import tqdm

from dermakiosk.datasets.lesion import duplicates
from dermakiosk.datasets.lesion.image_cache import (
    IMAGE_SIZE_PX,
    IMAGES_FILE,
    MANIFEST_FILE,
    MASK_SIZE_PX,
    MASKS_FILE,
    CacheEntry,
    ImageCache,
    write_manifest,
)
from dermakiosk.datasets.lesion.loading import load_mask
from dermakiosk.datasets.lesion.samples import LesionSample
from dermakiosk.imaging.borders import find_field_of_view
from dermakiosk.imaging.photos import read_photo
from dermakiosk.imaging.types import FloatArray
from dermakiosk.inference.litert import get_cpu_count
from dermakiosk.parallel import map_ordered

MAX_ASPECT_RATIO = 4 / 3
DUPLICATE_SPLIT = "duplicate"
REDUCED_SOURCE_SIZES_PX = {"bcn20000": 256}
"""Some copies of this source are smaller for melanomas than for other lesions."""


def build_image_cache(samples: Sequence[LesionSample], directory: Path) -> ImageCache:
    """Return the cache in `directory`, building it if needed. Entry `i` is `samples[i]`.

    A `train` image that duplicates a held-out one gets the split `DUPLICATE_SPLIT`.
    """
    if (directory / MANIFEST_FILE).exists():
        return ImageCache.load(directory)
    image_shape = (len(samples), IMAGE_SIZE_PX, IMAGE_SIZE_PX, 3)
    images = open_memmap(directory / IMAGES_FILE, "w+", np.uint8, image_shape)
    mask_shape = (len(samples), MASK_SIZE_PX, MASK_SIZE_PX)
    masks = open_memmap(directory / MASKS_FILE, "w+", np.uint8, mask_shape)

    def store_sample(index: int) -> tuple[CacheEntry, FloatArray]:
        sample = samples[index]
        pixels = read_photo(sample.photo_path, IMAGE_SIZE_PX).pixels
        window = _limit_aspect_ratio(*find_field_of_view(pixels))
        if (mask := load_mask(sample, (pixels.shape[1], pixels.shape[0]))) is not None:
            coverage = cv2.resize(
                mask[window].astype("f"), mask_shape[1:], None, 0, 0, cv2.INTER_AREA
            )
            masks[index] = (coverage > 0.5) * 255
        height, width = pixels[window].shape[:2]
        size = min(REDUCED_SOURCE_SIZES_PX.get(sample.source, IMAGE_SIZE_PX), max(height, width))
        reduced = cv2.resize(pixels[window], (size, size), interpolation=cv2.INTER_AREA)
        images[index] = cv2.resize(reduced, image_shape[1:3], interpolation=cv2.INTER_CUBIC)
        entry = CacheEntry(
            source=sample.source,
            scene=sample.scene,
            diagnosis=sample.diagnosis,
            group=sample.group,
            split=sample.split,
            aspect_ratio=width / height,
            has_mask=mask is not None,
        )
        return entry, duplicates.compute_signatures(images[index])

    results = map_ordered(store_sample, range(len(samples)), get_cpu_count())
    entries, signatures = zip(*tqdm(results, "Caching images", len(samples)), strict=True)
    images.flush()
    masks.flush()
    write_manifest(_mark_duplicates(list(entries), np.stack(signatures)), directory)
    return ImageCache.load(directory)


def _limit_aspect_ratio(rows: slice, columns: slice) -> tuple[slice, slice]:
    """Return the centered part of the window whose sides differ by `MAX_ASPECT_RATIO` at most."""
    limit = int(min(axis.stop - axis.start for axis in (rows, columns)) * MAX_ASPECT_RATIO)
    top, left = (max(0, axis.stop - axis.start - limit) // 2 for axis in (rows, columns))
    return slice(rows.start + top, rows.stop - top), slice(
        columns.start + left, columns.stop - left
    )


def _mark_duplicates(entries: list[CacheEntry], signatures: FloatArray) -> list[CacheEntry]:
    is_train = np.array([entry.split == "train" for entry in entries])
    if is_train.any() and not is_train.all():
        similarities = duplicates.compute_max_similarities(
            signatures[is_train], signatures[~is_train]
        )
        for index in np.flatnonzero(is_train)[similarities >= duplicates.MIN_DUPLICATE_SIMILARITY]:
            entries[index] = replace(entries[index], split=DUPLICATE_SPLIT)
    return entries
