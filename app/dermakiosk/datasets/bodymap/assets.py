"""Loads the inputs of synthetic scenes: lesion patches, skin backgrounds and non-skin photos."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np

from dermakiosk.bodymap.detection.skin_mask import dilate_or_erode, fill_holes
from dermakiosk.bodymap.optical_density import compute_darkness, compute_density, find_blobs
from dermakiosk.datasets.lesion.loading import load_mask
from dermakiosk.datasets.lesion.reader import read_datasets
from dermakiosk.datasets.lesion.samples import NOT_SKIN, LesionSample
from dermakiosk.errors import KioskError
from dermakiosk.imaging.masks import keep_largest_region
from dermakiosk.imaging.photo_files import find_photos
from dermakiosk.imaging.photos import read_photo
from dermakiosk.imaging.types import FloatArray, Mask, RgbImage
from dermakiosk.inference.litert import get_cpu_count

PATCH_SIZE_PX = 64
PATCH_TO_LESION_RATIO = 1.3
MIN_SPOT_CONTRAST = 0.12
"""The lowest mean density above the skin's that counts as a spot."""
HOLD_OUT_INTERVAL = 4
WIDE_PHOTO_DIRECTORY_NAMES = ("wide_field", "tiles", "backs")
DENSITY_CHANNELS, MASK_CHANNEL = slice(0, 3), 3
SKIN_LABEL, SPOT_DIAMETER_LABEL = 0, 1


@dataclass(frozen=True)
class LesionPatch:
    """`layers` is (size, size, 4): RGB density above the lesion's own skin, then its mask."""

    layers: FloatArray
    contrast: float
    diagnosis: str | None = None


@dataclass(frozen=True)
class Background:
    """`labels` is (height, width, 2): 255 on skin, then the diameter of each existing spot."""

    name: str
    pixels: RgbImage
    labels: RgbImage


@dataclass(frozen=True)
class CompositeAssets:
    lesions: Sequence[LesionPatch]
    tiles: Sequence[Background]
    close_ups: Sequence[Background]
    non_skin_images: Sequence[RgbImage]


def load_assets(directories: Sequence[Path], split: str, max_lesion_count: int) -> CompositeAssets:
    """Return the assets of `split`. Only `test` has its own skin: `val` uses that of `train`."""
    samples = read_lesion_samples(directories)
    masked = [sample for sample in samples if sample.mask_path and sample.split == split]
    # Phone photos go first: they are few, and show lesions as a wide photo does.
    masked.sort(key=lambda sample: sample.scene != "photo")
    background_split = "test" if split == "test" else "train"
    others = [sample for sample in samples if sample.split == background_split]
    phone_photos = [sample for sample in others if sample.scene == "photo" and sample.mask_path]
    with ThreadPoolExecutor(get_cpu_count()) as executor:
        assets = CompositeAssets(
            list(filter(None, executor.map(extract_lesion_patch, masked[:max_lesion_count]))),
            list(executor.map(_load_tile, find_tiles(directories, split))),
            list(filter(None, executor.map(_load_close_up, phone_photos[: max_lesion_count // 6]))),
            [read_photo(sample.photo_path).pixels for sample in others if sample.scene == NOT_SKIN],
        )
    if not assets.lesions or not assets.tiles:
        raise KioskError(
            "bodymap.missing_assets",
            "Synthetic scenes need lesions with masks in the {split} split, such as HAM10000's, "
            "and {min_count} or more wide photos of skin in a directory named tiles. "
            "Add them to --data.",
            split=split,
            min_count=HOLD_OUT_INTERVAL,
        )
    return assets


def read_lesion_samples(directories: Sequence[Path]) -> list[LesionSample]:
    """Return the close-up samples in `directories`, in a fixed random order."""
    samples = read_datasets(
        path for path in directories if path.resolve().name not in WIDE_PHOTO_DIRECTORY_NAMES
    )
    return [samples[index] for index in np.random.default_rng(0).permutation(len(samples))]


def find_photos_under(directories: Sequence[Path], directory_name: str) -> list[Path]:
    """Return the photos in each directory called `directory_name`, up to two levels down."""
    candidates = {
        path.resolve()
        for directory in directories
        for path in (directory, *directory.glob("*/"), *directory.glob("*/*/"))
    }
    matches = sorted(path for path in candidates if path.name == directory_name)
    return [photo_path for path in matches for photo_path in find_photos(path)]


def find_tiles(directories: Sequence[Path], split: str) -> list[Path]:
    """Return the tiles of `split`. Every fourth by name is held out for `test`."""
    return [
        path
        for number, path in enumerate(find_photos_under(directories, "tiles"), 1)
        if (number % HOLD_OUT_INTERVAL == 0) == (split == "test")
    ]


def extract_lesion_patch(sample: LesionSample) -> LesionPatch | None:
    """Return None for a lesion that the frame crops, or whose contrast is too low."""
    pixels, mask = _load_with_mask(sample)
    mask = keep_largest_region(mask)
    left, top, width, height = cv2.boundingRect(mask.view(np.uint8))
    if max(width, height) < 24 or mask[[0, -1]].any() or mask[:, [0, -1]].any():
        return None
    ring = dilate_or_erode(mask, 10) & ~dilate_or_erode(mask, 3)
    if not ring.any():
        return None
    excess_density = compute_density(pixels)
    excess_density -= np.median(excess_density[ring], axis=0)
    contrast = float(excess_density[mask][:, 1:].mean())
    if contrast < MIN_SPOT_CONTRAST:
        return None
    alpha = cv2.GaussianBlur(mask.astype(np.float32), (0, 0), max(width, height) / 40)
    layers = np.dstack([excess_density.clip(-0.1) * alpha[..., None], mask])
    scale = PATCH_SIZE_PX / PATCH_TO_LESION_RATIO / max(width, height)
    center = np.array([left + width / 2, top + height / 2]) - 0.5
    transform = np.column_stack([scale * np.eye(2), (PATCH_SIZE_PX - 1) / 2 - scale * center])
    antialiased = cv2.GaussianBlur(layers, (0, 0), 0.4 / scale)
    patch = cv2.warpAffine(antialiased, transform, (PATCH_SIZE_PX, PATCH_SIZE_PX))
    return LesionPatch(np.asarray(patch, np.float32), contrast, sample.diagnosis)


def segment_skin_by_color(pixels: RgbImage) -> Mask:
    """Return a skin mask that is adequate for a body scanner's tiles, but not for a room."""
    red, green, blue = cv2.split(cv2.blur(pixels, (7, 7)).astype(np.float32))
    is_warm = (red > 1.08 * green) & (red > 1.12 * blue) & (red > 30)
    return fill_holes(dilate_or_erode(dilate_or_erode(is_warm, -4), 4), 100)


def _load_tile(path: Path) -> Background:
    return _label_background(path.stem, read_photo(path).pixels)


def _load_close_up(sample: LesionSample) -> Background | None:
    """Return the skin around a small lesion, or None unless nearly all of the photo is skin."""
    pixels, mask = _load_with_mask(sample)
    if mask.mean() > 0.1:
        return None
    background = _label_background(sample.group, pixels)
    background.labels[dilate_or_erode(mask, 8), SPOT_DIAMETER_LABEL] = 255
    return background if background.labels[..., SKIN_LABEL].mean() > 250 else None


def _load_with_mask(sample: LesionSample) -> tuple[RgbImage, Mask]:
    pixels = read_photo(sample.photo_path).pixels
    scale = 256 / max(pixels.shape)
    resized = cv2.resize(pixels, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
    mask = load_mask(sample, (resized.shape[1], resized.shape[0]))
    assert mask is not None
    return np.asarray(resized, np.uint8), mask


def _label_background(name: str, pixels: RgbImage) -> Background:
    skin, darkness = segment_skin_by_color(pixels), compute_darkness(pixels)
    chroma = cv2.GaussianBlur(darkness - compute_density(pixels)[..., 0], (0, 0), 1.5)
    chroma = chroma - cv2.blur(chroma, (61, 61))
    diameters = np.zeros(skin.shape, np.uint8)
    interior = dilate_or_erode(skin, -4)
    for x, y, diameter, contrast in find_blobs(darkness, MIN_SPOT_CONTRAST * 0.8):
        row, column = min(int(y), len(skin) - 1), min(int(x), skin.shape[1] - 1)
        # Crossing hairs are round but gray. They stay unlabeled, as negative examples.
        is_pigmented = chroma[row, column] > 0.03 or contrast > 0.35
        if interior[row, column] and diameter > 5 and is_pigmented:
            radius = round(0.55 * diameter + 1)
            cv2.circle(diameters, (column, row), radius, round(diameter), cv2.FILLED)
    return Background(name, pixels, np.dstack([skin.astype(np.uint8) * 255, diameters]))
