"""Measures the asymmetry, border, colors and diameter of an outlined lesion."""

import cv2
import numpy as np

from dermakiosk.i18n import QT_TRANSLATE_NOOP
from dermakiosk.imaging.geometry import Polygon
from dermakiosk.imaging.masks import polygon_to_mask
from dermakiosk.imaging.types import FloatArray, Mask, RgbImage
from dermakiosk.lesion.assessment import Shape

# Dermoscopy's six colors, as sRGB beside `_REFERENCE_SKIN`. The names are stored in results.
LESION_COLORS = {
    QT_TRANSLATE_NOOP("kiosk", "light brown"): (175, 130, 100),
    QT_TRANSLATE_NOOP("kiosk", "dark brown"): (105, 68, 52),
    QT_TRANSLATE_NOOP("kiosk", "black"): (38, 32, 34),
    QT_TRANSLATE_NOOP("kiosk", "red"): (195, 90, 100),
    QT_TRANSLATE_NOOP("kiosk", "blue-grey"): (110, 118, 138),
    QT_TRANSLATE_NOOP("kiosk", "white"): (240, 235, 235),
}
_REFERENCE_SKIN = (220, 185, 165)
MIN_COLOR_FRACTION = 0.08
_MIN_SKIN_LEVEL = 40
_MIN_SKIN_FRACTION = 0.02
_ASYMMETRY_GRID_PX = 128
# Normalized so that D65 white maps to (1, 1, 1).
_RGB_TO_XYZ = np.array(
    [(0.43395, 0.37622, 0.18983), (0.21267, 0.71516, 0.07217), (0.01776, 0.10948, 0.87276)], "f"
)


def measure_shape(outline: Polygon, image: RgbImage, width: float, height: float) -> Shape | None:
    """Measure `outline`, or return None if it is degenerate.

    `image` is a resized copy of a region that is `width` by `height` pixels in the original.
    """
    lesion_mask = polygon_to_mask(outline, image.shape[1], image.shape[0])
    if len(outline) < 3 or not lesion_mask.any():
        return None
    points = (np.array(outline) * (width, height)).astype(np.float32)
    moments = cv2.moments(points)
    if moments["m00"] < 1:
        return None
    center = np.array([moments["m10"], moments["m01"]]) / moments["m00"]
    covariance = np.array([[moments["mu20"], moments["mu11"]], [moments["mu11"], moments["mu02"]]])
    variances, axes = np.linalg.eigh(covariance / moments["m00"])
    hull = cv2.convexHull(points)[:, 0]
    perimeter = cv2.arcLength(points, closed=True)
    return Shape(
        asymmetry=round(_compute_asymmetry((points - center) @ axes), 3),
        border_irregularity=round(perimeter / _compute_ellipse_perimeter(variances), 3),
        colours=_find_colors(image, lesion_mask),
        diameter_px=round(float(np.linalg.norm(hull[:, None] - hull, axis=2).max()), 1),
    )


def _compute_asymmetry(aligned_points: FloatArray) -> float:
    """Return the larger non-overlapping fraction after mirroring about each principal axis."""
    polygon = (aligned_points / np.abs(aligned_points).max() / 2 + 0.5).tolist()
    mask = polygon_to_mask(polygon, _ASYMMETRY_GRID_PX, _ASYMMETRY_GRID_PX)
    return max(float((mask & ~np.flip(mask, axis)).sum() / mask.sum()) for axis in (0, 1))


def _compute_ellipse_perimeter(variances: FloatArray) -> float:
    """Apply Ramanujan's formula. A semi-axis is twice the standard deviation along it."""
    a, b = 2 * np.sqrt(variances.clip(1e-6))
    return float(np.pi * (3 * (a + b) - np.sqrt((3 * a + b) * (a + 3 * b))))


def _find_colors(image: RgbImage, lesion_mask: Mask) -> tuple[str, ...]:
    """Return the names of the lesion's colors, after white-balancing on the surrounding skin."""
    pixels, is_lesion = image[::2, ::2], lesion_mask[::2, ::2]
    if not is_lesion.any():
        return ()
    skin_pixels = pixels[~is_lesion & (pixels.max(axis=2) > _MIN_SKIN_LEVEL)]
    has_skin = len(skin_pixels) > is_lesion.size * _MIN_SKIN_FRACTION
    skin_color = np.median(skin_pixels, axis=0) if has_skin else np.array(_REFERENCE_SKIN)
    lesion_lab = _convert_to_lab(pixels[is_lesion] * (_REFERENCE_SKIN / skin_color.clip(1)))
    palette_lab = _convert_to_lab(np.array([*LESION_COLORS.values(), _REFERENCE_SKIN]))
    nearest_indices = ((lesion_lab[:, None] - palette_lab) ** 2).sum(2).argmin(1)
    fractions = np.bincount(nearest_indices, minlength=len(palette_lab))[:-1] / len(lesion_lab)
    return tuple(
        name
        for name, fraction in zip(LESION_COLORS, fractions, strict=True)
        if fraction >= MIN_COLOR_FRACTION
    )


def _convert_to_lab(colors: FloatArray) -> FloatArray:
    """Convert (N, 3) sRGB, 0 to 255, to CIELAB.

    OpenCV's conversion first builds lookup tables, which takes longer than an assessment.
    """
    scaled = (colors / 255).clip(0, 1).astype(np.float32)
    linear = np.where(scaled > 0.04045, ((scaled + 0.055) / 1.055) ** 2.4, scaled / 12.92)
    xyz = linear @ _RGB_TO_XYZ.T
    x, y, z = np.where(xyz > 0.008856, np.cbrt(xyz), 7.787 * xyz + 16 / 116).T
    return np.stack([116 * y - 16, 500 * (x - y), 200 * (y - z)], 1)
