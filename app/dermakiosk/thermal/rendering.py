"""Renders thermal images and rate maps with a color map."""

from dataclasses import dataclass

import cv2
import numpy as np

from dermakiosk.imaging.types import FloatArray, RgbImage
from dermakiosk.thermal.findings import RateMap

NO_VALUE_COLOR = (128, 128, 128)
OUTLINE_COLOR = (255, 255, 255)
# Without a minimum range, noise on uniform skin would be amplified into a pattern.
MIN_RANGE_CELSIUS = 2.0
MIN_RANGE_PER_S = 0.01


@dataclass(frozen=True)
class ColorMappedImage:
    """`color_bar` is (1, 256, 3), and its colors stand for the values from `low` to `high`."""

    pixels: RgbImage
    color_bar: RgbImage
    low: float
    high: float


def render_celsius(celsius: FloatArray) -> ColorMappedImage:
    return _apply_color_map(celsius, MIN_RANGE_CELSIUS, cv2.COLORMAP_INFERNO)


def render_rate_map(rate_map: RateMap, scale: int = 4) -> ColorMappedImage:
    """Return the map enlarged by `scale`. Yellow is fastest, and gray has no rate."""
    image = _apply_color_map(rate_map.rate_per_s, MIN_RANGE_PER_S, cv2.COLORMAP_VIRIDIS)
    pixels = image.pixels.repeat(scale, axis=0).repeat(scale, axis=1)
    mask = rate_map.lesion.repeat(scale, axis=0).repeat(scale, axis=1).view(np.uint8)
    contours, _ = cv2.findContours(mask, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)
    cv2.drawContours(pixels, contours, -1, OUTLINE_COLOR)
    return ColorMappedImage(pixels, image.color_bar, image.low, image.high)


def _apply_color_map(values: FloatArray, min_range: float, color_map: int) -> ColorMappedImage:
    is_finite = np.isfinite(values)
    low, high = np.quantile(values[is_finite], (0.01, 0.99)) if is_finite.any() else [min_range] * 2
    padding = max(min_range - (high - low), 0) / 2
    low, high = float(low - padding), float(high + padding)
    bgr_colors = cv2.applyColorMap(np.arange(256, dtype=np.uint8)[None], color_map)
    color_bar = bgr_colors[..., ::-1].astype(np.uint8, order="C")
    levels = (np.nan_to_num(values) - low) * (255 / (high - low))
    pixels = color_bar[0].take(levels.clip(0, 255).astype(np.uint8), axis=0)
    pixels[~is_finite] = NO_VALUE_COLOR
    return ColorMappedImage(pixels, color_bar, low, high)
