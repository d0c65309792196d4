"""Finds the reasons for a retake that concern the whole field of view."""

from collections.abc import Mapping

import cv2
import numpy as np

from dermakiosk.imaging.cropping import PhotoCropper, PixelBox
from dermakiosk.imaging.types import GrayImage
from dermakiosk.lesion.assessment import RetakeReason

MIN_SIDE_PX = 112
MAX_ASPECT_RATIO = 6
MIN_BRIGHT_LEVEL = 45
SATURATED_LEVEL = 250
MAX_SATURATED_FRACTION = 0.5
MIN_LEVEL_RANGE = 4
MIN_CHROMA = 5
MAX_REJECTED_PROBABILITY = 0.35
FRAMING_REASONS = (RetakeReason.WIDE_PHOTO, RetakeReason.NO_LESION)
"""The reasons that a clinician's choice of a point overrides."""
_SAMPLE_SIZE_PX = 128
_SCENE_REASONS = {
    "wide": RetakeReason.WIDE_PHOTO,
    "bare_skin": RetakeReason.NO_LESION,
    "not_skin": RetakeReason.NOT_SKIN,
    "blurred": RetakeReason.BLURRED,
}


def check_pixels(cropper: PhotoCropper, field: PixelBox) -> RetakeReason | None:
    """Check the size, exposure and color of `field`, which needs no network."""
    if field.short_side < MIN_SIDE_PX:
        return RetakeReason.TINY
    if field.long_side > MAX_ASPECT_RATIO * field.short_side:
        return RetakeReason.WIDE_PHOTO
    image = cropper.crop(field, _SAMPLE_SIZE_PX, _SAMPLE_SIZE_PX)
    channels = np.array(cv2.split(image), np.uint8)
    brightest, darkest = channels.max(axis=0), channels.min(axis=0)
    # The brightest channel at a high quantile keeps dark skin from counting as underexposed.
    if _compute_quantile(brightest, 0.95) < MIN_BRIGHT_LEVEL:
        return RetakeReason.DARK
    gray = np.asarray(cv2.cvtColor(image, cv2.COLOR_RGB2GRAY), np.uint8)
    if _compute_quantile(gray, 1 - MAX_SATURATED_FRACTION) >= SATURATED_LEVEL:
        return RetakeReason.OVEREXPOSED
    # Downsampling averages out sensor noise.
    if np.ptp(cv2.resize(gray, (32, 32), interpolation=cv2.INTER_AREA)) < MIN_LEVEL_RANGE:
        return RetakeReason.BLANK
    if _compute_quantile(brightest - darkest, 0.95) < MIN_CHROMA:
        return RetakeReason.NO_COLOR
    return None


def check_scene(scene_probabilities: Mapping[str, float]) -> RetakeReason | None:
    """Return the most probable reason, if the reasons together are too probable."""
    if sum(scene_probabilities[scene] for scene in _SCENE_REASONS) < MAX_REJECTED_PROBABILITY:
        return None
    return _SCENE_REASONS[max(_SCENE_REASONS, key=lambda scene: scene_probabilities[scene])]


def _compute_quantile(channel: GrayImage, fraction: float) -> int:
    """Return the level that `fraction` of the pixels do not exceed."""
    cumulative_counts = np.bincount(channel.ravel(), minlength=256).cumsum()
    return int(np.searchsorted(cumulative_counts, fraction * channel.size))
