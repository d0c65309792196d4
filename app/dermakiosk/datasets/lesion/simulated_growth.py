"""Simulates a lesion's growth in a real photo."""

import cv2
import numpy as np

from dermakiosk.imaging.transforms import create_similarity
from dermakiosk.imaging.types import Mask, RgbImage

FEATHER_WIDTH = 0.12
"""The enlarged lesion fades into the skin over this fraction of its radius, outside its mask."""


def simulate_growth(pixels: RgbImage, mask: Mask, diameter_ratio: float) -> RgbImage:
    """Return `pixels` with the lesion in `mask` enlarged about its centroid, over unmoved skin."""
    center = np.argwhere(mask).mean(axis=0)[::-1]
    distance_px = cv2.distanceTransform((~mask).view(np.uint8), cv2.DIST_L2, 3)
    radius_px = np.sqrt(np.count_nonzero(mask) / np.pi)
    opacity = np.clip(1 - distance_px / (FEATHER_WIDTH * radius_px), 0, 1).astype(np.float32)
    transform, size = create_similarity(diameter_ratio, 0, center, center), mask.shape[::-1]
    enlarged = cv2.warpAffine(
        pixels, transform, size, flags=cv2.INTER_CUBIC, borderMode=cv2.BORDER_REPLICATE
    )
    opacity = np.asarray(cv2.warpAffine(opacity, transform, size))
    return np.asarray(cv2.blendLinear(enlarged, pixels, opacity, 1 - opacity))
