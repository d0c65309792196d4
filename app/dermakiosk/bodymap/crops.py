"""Crops a spot from the current photo and the same skin from the baseline, for display."""

import cv2
import numpy as np

from dermakiosk.bodymap.loading import get_working_scale
from dermakiosk.bodymap.spots import Spot, SpotChange
from dermakiosk.imaging.photos import Photo
from dermakiosk.imaging.types import FloatArray, RgbImage

OUTSIDE_PHOTO_COLOR = (22, 32, 38)
MIN_CROP_FRACTION, CROP_TO_SPOT_RATIO = 0.06, 3
"""A crop is at least this fraction of the photo's long side, and this many spots wide."""


def compute_crop_side(photo: Photo, spot: Spot) -> float:
    """Return the side of a spot's crop, in the original's pixels."""
    min_side_px = MIN_CROP_FRACTION * max(photo.width, photo.height)
    return max(min_side_px, CROP_TO_SPOT_RATIO * max(spot.width, spot.height))


def crop_spot(photo: Photo, spot: Spot, side_px: float, output_px: int) -> RgbImage:
    """Return the square of `side_px` original pixels around `spot`, resized to `output_px`."""
    return _crop_square(photo, (spot.x, spot.y), side_px * np.eye(2), output_px)


def crop_baseline(
    baseline: Photo, finding: SpotChange, side_px: float, output_px: int
) -> RgbImage | None:
    """Return the skin of `crop_spot` in the baseline, or None if it was not located there.

    The scale and rotation are the current photo's, except for a result without `baseline_region`.
    """
    if region := finding.baseline_region:
        axes = side_px * np.reshape(region.jacobian, (2, 2))
        return _crop_square(baseline, (region.x, region.y), axes, output_px)
    if match := finding.baseline:
        side_px = MIN_CROP_FRACTION * max(baseline.width, baseline.height)
        return _crop_square(baseline, (match.x, match.y), side_px * np.eye(2), output_px)
    return None


def _crop_square(
    photo: Photo, center: tuple[float, float], axes: FloatArray, output_px: int
) -> RgbImage:
    """The columns of `axes` are the square's edges, in the original's pixels."""
    scale = get_working_scale(photo)
    steps = axes * scale / output_px
    origin = np.multiply(center, scale) - 0.5 - steps.sum(1) * (output_px - 1) / 2
    crop = cv2.warpAffine(
        photo.pixels,
        np.column_stack([steps, origin]),
        (output_px, output_px),
        flags=cv2.INTER_CUBIC | cv2.WARP_INVERSE_MAP,
        borderValue=OUTSIDE_PHOTO_COLOR,
    )
    return np.asarray(crop, np.uint8)
