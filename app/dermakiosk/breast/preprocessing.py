"""Converts a thermogram to a normalized image of the chest, for both training and scoring."""

from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np

from dermakiosk.errors import KioskError
from dermakiosk.imaging.masks import keep_largest_region
from dermakiosk.imaging.photos import read_photo
from dermakiosk.imaging.thermogram_errors import PaletteError
from dermakiosk.imaging.thermograms import read_thermogram
from dermakiosk.imaging.types import FloatArray, Mask

INPUT_SIZE_PX = 224
WORKING_WIDTH_PX = 160
MAX_WIDTH_PX = 640
MIN_SIDE_PX = 60
MIN_SHARPNESS = 1.55
MIN_OTSU_SEPARABILITY = 0.7
MIN_BODY_FRACTION, MAX_BODY_FRACTION = 0.2, 0.97
MAX_GRAY_CHROMA = 12
MIN_SKIN_CELSIUS, MAX_SKIN_CELSIUS = 26, 42


class RejectedThermogramError(KioskError):
    """The thermogram can be read, but not scored."""


@dataclass(frozen=True)
class ChestImage:
    """`pixels` runs from 0 to 1. `source_width` is the uncropped width, at the same scale.

    `mean_celsius` is None for a palette image.
    """

    pixels: FloatArray
    source_width: int
    is_color: bool
    mean_celsius: float | None

    def create_model_input(self, detail_width: int) -> FloatArray:
        """Return (1, 224, 224), with at most the detail of a source `detail_width` pixels wide."""
        pixels = _downscale_image(self.pixels, detail_width / self.source_width)
        method = cv2.INTER_AREA if min(pixels.shape) > INPUT_SIZE_PX else cv2.INTER_LINEAR
        resized = cv2.resize(pixels, (INPUT_SIZE_PX, INPUT_SIZE_PX), interpolation=method)
        return np.asarray(resized, np.float32)[None]


def read_chest_image(path: Path) -> ChestImage:
    try:
        celsius = read_thermogram(path)[0]
    except PaletteError:
        rgb = read_photo(path).pixels
        is_color = bool(np.ptp(rgb, axis=2).mean() > MAX_GRAY_CHROMA)
        return crop_chest(cv2.cvtColor(rgb, cv2.COLOR_RGB2GRAY).astype(np.float32), is_color, None)
    return crop_chest(celsius, False, float(celsius.mean()))


def crop_chest(image: FloatArray, is_color: bool, mean_celsius: float | None) -> ChestImage:
    """Normalize to the chest's own range, so that file format and room temperature do not leak."""
    image = _downscale_image(image, MAX_WIDTH_PX / image.shape[1])
    if min(image.shape) < MIN_SIDE_PX:
        raise RejectedThermogramError(
            "breast.too_small",
            "The thermogram is too small: {width}×{height} pixels. Use one of at least 80×60.",
            width=image.shape[1],
            height=image.shape[0],
        )
    small = _downscale_image(image, WORKING_WIDTH_PX / image.shape[1])
    body_mask = _segment_body(small, is_celsius=mean_celsius is not None)
    if (sharpness := _compute_sharpness(small)) < MIN_SHARPNESS:
        raise RejectedThermogramError(
            "breast.blurred",
            "The thermogram is blurred: its sharpness is {sharpness:.2f}, below {minimum}. "
            "Focus the camera and take it again.",
            sharpness=sharpness,
            minimum=MIN_SHARPNESS,
        )
    box = _find_chest_box(body_mask)
    low, high = np.quantile(small[box][body_mask[box]], (0.02, 0.998))
    scale = len(image) / len(small)
    rows, columns = (slice(round(axis.start * scale), round(axis.stop * scale)) for axis in box)
    pixels = ((image[rows, columns] - low) / max(high - low, 1e-6)).clip(0, 1).astype(np.float32)
    return ChestImage(pixels, image.shape[1], is_color, mean_celsius)


def _compute_sharpness(image: FloatArray) -> float:
    """Return the ratio of the strongest gradients before and after blurring; 1 if blurred."""

    def compute_peak_gradient(values: FloatArray) -> float:
        gradients = np.hypot(cv2.Sobel(values, -1, 1, 0), cv2.Sobel(values, -1, 0, 1))
        return float(np.quantile(gradients, 0.99))

    blurred = np.asarray(cv2.GaussianBlur(image, (0, 0), 2), image.dtype)
    return compute_peak_gradient(image) / max(compute_peak_gradient(blurred), 1e-9)


def _downscale_image(image: FloatArray, scale: float) -> FloatArray:
    size = np.maximum(np.rint(np.multiply(image.shape[::-1], min(scale, 1))), 1).astype(int)
    return np.asarray(cv2.resize(image, size.tolist(), interpolation=cv2.INTER_AREA))


def _segment_body(image: FloatArray, is_celsius: bool) -> Mask:
    levels = ((image - image.min()) * (255 / max(float(np.ptp(image)), 1e-6))).astype(np.uint8)
    warm_mask = cv2.threshold(levels, 0, 1, cv2.THRESH_OTSU)[1].view(bool)
    body_mask = keep_largest_region(warm_mask)
    lower_half = body_mask[len(body_mask) // 2 :]
    if MIN_BODY_FRACTION < body_mask.mean() < MAX_BODY_FRACTION and lower_half.any():
        if is_celsius:
            is_skin = MIN_SKIN_CELSIUS < np.median(image[body_mask]) < MAX_SKIN_CELSIUS
        else:
            separability = np.corrcoef(levels.ravel(), warm_mask.ravel())[0, 1] ** 2
            # In a black-hot palette the bright region is the room, which is not in the center.
            third = body_mask.shape[1] // 3
            is_centered = lower_half[:, third:-third].mean() > 0.5
            is_skin = separability > MIN_OTSU_SEPARABILITY and is_centered
        if is_skin and body_mask[warm_mask].mean() > 0.5:
            return body_mask
    raise RejectedThermogramError(
        "breast.no_chest", "No warm chest against a cooler background was found in the thermogram."
    )


def _find_chest_box(body_mask: Mask) -> tuple[slice, slice]:
    """Return (rows, columns) of the trunk below the armpits, without the neck and raised arms."""
    height = len(body_mask)
    column_coverage = body_mask[height // 2 :].mean(axis=0)
    left, right = np.flatnonzero(column_coverage > 0.15 * column_coverage.max())[[0, -1]]
    arm_rows = np.flatnonzero(body_mask[: height // 2].sum(axis=1) > 1.08 * (right - left))
    top = int(np.clip(arm_rows[-1] if len(arm_rows) else 0, 0.2 * height, 0.33 * height))
    bottom = max(top + int(0.85 * (right - left)), int(0.8 * height))
    return slice(top, bottom), slice(left, right + 1)
