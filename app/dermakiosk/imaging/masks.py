"""Connected regions of masks, and conversion between masks and polygons."""

from collections.abc import Sequence

import cv2
import numpy as np

from dermakiosk.imaging.geometry import Point, Polygon
from dermakiosk.imaging.types import IntArray, Mask

POLYGON_TOLERANCE_PX = 0.6
_SUBPIXEL_BITS = 4


def keep_largest_region(mask: Mask) -> Mask:
    """Return the largest connected component of `mask`, with its holes filled."""
    filled = np.zeros(mask.shape, np.uint8)
    if contours := find_contours(mask):
        cv2.drawContours(filled, contours[:1], -1, 1, cv2.FILLED)
    return filled.view(bool)


def find_contours(mask: Mask) -> list[IntArray]:
    """Return each component's outer contour as (N, 1, 2) pixel (x, y), largest area first."""
    contours, _ = cv2.findContours(mask.astype(np.uint8), cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_NONE)
    arrays: list[IntArray] = [np.asarray(contour, np.int32) for contour in contours]
    return sorted(arrays, key=cv2.contourArea, reverse=True)


def mask_to_polygon(mask: Mask) -> Polygon:
    """Return the border of the largest component, or () if `mask` is empty."""
    if not (contours := find_contours(mask)):
        return ()
    vertices = cv2.approxPolyDP(contours[0], POLYGON_TOLERANCE_PX, closed=True)[:, 0]
    return tuple(map(tuple, ((vertices + 0.5) / mask.shape[::-1]).round(4).tolist()))


def polygon_to_mask(polygon: Sequence[Point], width: int, height: int) -> Mask:
    """Rasterize `polygon` as a (height, width) mask."""
    mask = np.zeros((height, width), np.uint8)
    if polygon:
        vertices = (np.array(polygon) * (width, height) - 0.5) * 2**_SUBPIXEL_BITS
        cv2.fillPoly(mask, [np.rint(vertices).astype(np.int32)], 1, shift=_SUBPIXEL_BITS)
    return mask.view(bool)


def compute_jaccard(first: Mask, second: Mask) -> float:
    """Return intersection over union, or 1 if both masks are empty."""
    union = np.count_nonzero(first | second)
    return float(np.count_nonzero(first & second) / union) if union else 1.0
