"""Measures a lesion's area in two registered photos."""

from dataclasses import dataclass

import cv2
import numpy as np

from dermakiosk.imaging.transforms import compose_transforms, warp_image, warp_mask
from dermakiosk.imaging.types import FloatArray, Mask, RgbImage
from dermakiosk.lesion.follow_up.lesion_image import LesionImage
from dermakiosk.lesion.follow_up.skin_matching import create_canvas

# Distances from the union of both outlines, as fractions of its radius.
LESION_ZONE_WIDTH = 0.15
SKIN_RING_WIDTH = 0.5
SMOOTHING_SIGMA = 0.03
PIGMENT_RAMP = (0.2, 0.5)
"""A pixel counts from 0 to 1 as its contrast to the skin rises over this part of the lesion's."""
MIN_LESION_CONTRAST = 0.03
"""The distance between the lesion's and the skin's median colors, in log RGB."""
MIN_REGION_AREA_PX = 50


@dataclass(frozen=True)
class AreaRatios:
    """The current area over the baseline's, within the part of the skin that both photos show."""

    pigment_ratio: float
    outline_ratio: float
    hidden_border_fraction: float
    """The fraction of the lesion's border that is cut off in either photo."""


def measure_area_ratios(
    baseline: LesionImage, current: LesionImage, transform: FloatArray
) -> AreaRatios | None:
    """Return None if the overlap has too little lesion, skin or contrast between them."""
    to_canvas, size = create_canvas(baseline, current, transform)
    placements = ((baseline, to_canvas), (current, compose_transforms(to_canvas, transform)))
    overlap = np.logical_and.reduce(
        [warp_mask(image.field_mask, matrix, size) for image, matrix in placements]
    )
    masks = [warp_mask(image.mask, matrix, size) & overlap for image, matrix in placements]
    union = masks[0] | masks[1]
    radius_px = np.sqrt(np.count_nonzero(union) / np.pi)
    distance_px = cv2.distanceTransform((~union).view(np.uint8), cv2.DIST_L2, 3)
    lesion_zone = overlap & (distance_px <= LESION_ZONE_WIDTH * radius_px)
    skin_ring = overlap & ~lesion_zone & (distance_px < SKIN_RING_WIDTH * radius_px)
    if min(map(np.count_nonzero, (*masks, skin_ring))) < MIN_REGION_AREA_PX:
        return None
    sigma_px = max(1.0, SMOOTHING_SIGMA * radius_px)
    baseline_area, current_area = (
        _measure_pigment_area(
            warp_image(image.pixels, matrix, size), mask, lesion_zone, skin_ring, sigma_px
        )
        for (image, matrix), mask in zip(placements, masks, strict=True)
    )
    if not (baseline_area and current_area):
        return None
    return AreaRatios(
        pigment_ratio=current_area / baseline_area,
        outline_ratio=float(np.count_nonzero(masks[1]) / np.count_nonzero(masks[0])),
        hidden_border_fraction=_compute_hidden_border_fraction(union, overlap),
    )


def _measure_pigment_area(
    pixels: RgbImage, mask: Mask, lesion_zone: Mask, skin_ring: Mask, sigma_px: float
) -> float:
    """Return the area in pixels that has the lesion's color, or 0 if the contrast is too low.

    Contrast is relative to the photo's own lesion and skin, so exposure and white balance cancel.
    """
    log_rgb = np.log(cv2.GaussianBlur(pixels, (0, 0), sigma_px) + np.float32(8))
    skin_color = np.median(log_rgb[skin_ring], axis=0)
    axis = np.median(log_rgb[mask], axis=0) - skin_color
    if np.linalg.norm(axis) < MIN_LESION_CONTRAST:
        return 0.0
    contrast = (log_rgb[lesion_zone] - skin_color) @ axis / (axis @ axis)
    return float(np.interp(contrast, PIGMENT_RAMP, (0, 1)).sum())


def _compute_hidden_border_fraction(mask: Mask, overlap: Mask) -> float:
    padded_mask, padded_overlap = np.pad(mask, 4), np.pad(overlap, 4)
    grown_mask = cv2.dilate(padded_mask.view(np.uint8), np.ones((7, 7), np.uint8)) > 0
    return float(1 - padded_overlap[grown_mask & ~padded_mask].mean())
