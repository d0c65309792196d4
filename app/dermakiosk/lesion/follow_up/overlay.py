"""Renders a comparison's current photo in the baseline's frame."""

import cv2
import numpy as np

from dermakiosk.imaging.geometry import Polygon
from dermakiosk.imaging.transforms import transform_points, warp_image
from dermakiosk.imaging.types import RgbImage
from dermakiosk.lesion.follow_up.comparison import LesionComparison

BASELINE_OUTLINE_RGB = (255, 255, 255)
CURRENT_OUTLINE_RGB = (255, 225, 0)


def align_current_image(comparison: LesionComparison) -> tuple[RgbImage, Polygon]:
    """Return the current pixels and outline in the baseline's frame, or as is if unregistered."""
    baseline, current = comparison.baseline, comparison.current
    if comparison.registration is None:
        return current.pixels, current.outline
    transform = comparison.registration.transform
    pixels = warp_image(current.pixels, transform, baseline.size, cv2.BORDER_CONSTANT)
    vertices = np.reshape(current.outline, (-1, 2)) * current.size - 0.5
    vertices = (transform_points(transform, vertices) + 0.5) / baseline.size
    return pixels, tuple(map(tuple, vertices.tolist()))


def draw_comparison(comparison: LesionComparison) -> RgbImage:
    """Return both photos side by side. If registered, the right one also has the old outline."""
    baseline = comparison.baseline
    current_pixels, current_outline = align_current_image(comparison)
    height = baseline.size[1]
    width = max(1, round(current_pixels.shape[1] * height / current_pixels.shape[0]))
    left = baseline.pixels.copy()
    right = np.asarray(cv2.resize(current_pixels, (width, height)), np.uint8)
    _draw_outline(left, baseline.outline, BASELINE_OUTLINE_RGB)
    if comparison.registration:
        _draw_outline(right, baseline.outline, BASELINE_OUTLINE_RGB)
    _draw_outline(right, current_outline, CURRENT_OUTLINE_RGB)
    return np.hstack([left, right])


def _draw_outline(pixels: RgbImage, outline: Polygon, color: tuple[int, int, int]) -> None:
    vertices = np.rint(np.reshape(outline, (-1, 2)) * pixels.shape[1::-1] - 0.5).astype(np.int32)
    if not outline:
        return
    for line_color, thickness in (((0, 0, 0), 3), (color, 1)):
        cv2.polylines(pixels, [vertices], True, line_color, thickness, cv2.LINE_AA)
