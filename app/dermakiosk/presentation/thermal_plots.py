"""Draws a thermal test's recovery curves and rate map, for the screen and the letter."""

import textwrap
from collections.abc import Sequence

import cv2
import numpy as np
from PIL import Image

from dermakiosk.i18n import QT_TRANSLATE_NOOP
from dermakiosk.imaging.types import FloatArray, RgbImage
from dermakiosk.presentation.plot_canvas import PlotCanvas, PlotLabel
from dermakiosk.thermal import RECOVERY_S
from dermakiosk.thermal.findings import RateMap, RecoveryCurves
from dermakiosk.thermal.rendering import render_rate_map

GRID_COLOR = (215, 224, 226)
LESION_COLOR = (163, 35, 27)
SKIN_COLOR = (13, 102, 112)
TICK_INTERVAL_S = 30
DASH_LENGTH_S = 1.5
TICK_INTERVALS_CELSIUS = (1, 2, 5, 10, 20, 50, 500)
MAX_TICK_INTERVAL_COUNT = 4
DEFAULT_RANGE_CELSIUS = (20, 34)
TITLE_WIDTH_CHARACTERS = 12
_RATE_TITLE = QT_TRANSLATE_NOOP("kiosk", "Recovery rate")
# Each entry's name, color, and the (start, end) of its line segments in font sizes.
_LEGEND = (
    (QT_TRANSLATE_NOOP("kiosk", "Lesion"), LESION_COLOR, [(0, 1.6)]),
    (QT_TRANSLATE_NOOP("kiosk", "Skin"), SKIN_COLOR, [(0, 0.55), (1.05, 1.6)]),
)
_SUBPIXEL_BITS = 4


def draw_recovery_curves(curves: RecoveryCurves | None, canvas: PlotCanvas) -> RgbImage:
    """Draw the lesion solid and the skin dashed. Without `curves`, the axes are empty."""
    pixels, em = canvas.create_blank_image(), canvas.font_size_px
    left, right, top, bottom = 3.3 * em, canvas.width - 1.4 * em, 2 * em, canvas.height - 1.7 * em
    ticks = _compute_ticks(
        curves.lesion_celsius + curves.skin_celsius if curves else DEFAULT_RANGE_CELSIUS
    )

    def map_to_pixels(seconds: FloatArray | float, celsius: FloatArray | float) -> FloatArray:
        x = np.interp(seconds, (0, RECOVERY_S), (left, right))
        return np.stack([x, np.interp(celsius, (ticks[0], ticks[-1]), (bottom, top))], -1)

    def draw_line(
        points: FloatArray | list[FloatArray], color: tuple[int, ...], width: float
    ) -> None:
        fixed_points = np.rint(np.multiply(points, 2**_SUBPIXEL_BITS)).astype(np.int32)
        thickness = max(round(width), 1)
        cv2.polylines(pixels, [fixed_points], False, color, thickness, cv2.LINE_AA, _SUBPIXEL_BITS)

    labels = []
    for tick_celsius in ticks:
        start = map_to_pixels(0, tick_celsius)
        draw_line([start, map_to_pixels(RECOVERY_S, tick_celsius)], GRID_COLOR, em / 20)
        labels.append(PlotLabel(left - 0.4 * em, start[1], f"{tick_celsius} °C", "rm"))
    for tick_s in range(0, RECOVERY_S + 1, TICK_INTERVAL_S):
        start = map_to_pixels(tick_s, ticks[0])
        draw_line([start, map_to_pixels(tick_s, ticks[-1])], GRID_COLOR, em / 20)
        labels.append(PlotLabel(start[0], bottom + 0.65 * em, f"{tick_s} s", "mt"))
    if curves:
        seconds = np.array(curves.seconds)
        draw_line(map_to_pixels(seconds, np.array(curves.lesion_celsius)), LESION_COLOR, em / 8)
    has_skin_curve = bool(curves and curves.skin_celsius)
    if curves and has_skin_curve:
        for start_s in np.arange(seconds[0], seconds[-1], 2 * DASH_LENGTH_S):
            dash_s = np.linspace(start_s, min(start_s + DASH_LENGTH_S, seconds[-1]), 4)
            dash_celsius = np.interp(dash_s, seconds, curves.skin_celsius)
            draw_line(map_to_pixels(dash_s, dash_celsius), SKIN_COLOR, em / 8)
    x, y = left, 0.9 * em
    for name, color, segments in _LEGEND if has_skin_curve else _LEGEND[:1]:
        for segment in segments:
            draw_line(np.array([(x + offset * em, y) for offset in segment]), color, em / 8)
        labels.append(PlotLabel(x + 2 * em, y, canvas.translate(name), "lm"))
        x += 3.2 * em + canvas.measure_text_width(labels[-1].text)
    return canvas.draw_labels(pixels, labels)


def draw_rate_map(rate_map: RateMap, canvas: PlotCanvas) -> RgbImage:
    """Draw the map with the lesion outlined in white, and a color bar on its right."""
    em, (row_count, column_count) = canvas.font_size_px, rate_map.lesion.shape
    legend_width = 8 * em
    scale = min((canvas.width - legend_width) / column_count, (canvas.height - em) / row_count)
    scale = max(scale, 0.1)
    width, height = max(int(column_count * scale), 1), max(int(row_count * scale), 1)
    rendered = render_rate_map(rate_map, scale=int(np.clip(np.ceil(scale), 1, 4)))
    left = max((canvas.width - width - legend_width + em) // 2, 0)
    top, bar_left = (canvas.height - height) // 2, left + width + em // 3
    image = Image.fromarray(canvas.create_blank_image())
    image.paste(Image.fromarray(rendered.pixels).resize((width, height)), (left, top))
    color_bar = Image.fromarray(np.rot90(rendered.color_bar)).resize((em // 2, height))
    image.paste(color_bar, (bar_left, top))
    title = textwrap.fill(canvas.translate(_RATE_TITLE), TITLE_WIDTH_CHARACTERS)
    high, low = (
        f"{rate:.3f} /s".replace(".", canvas.decimal_point)
        for rate in (rendered.high, rendered.low)
    )
    x = bar_left + 0.8 * em
    labels = [
        PlotLabel(x, top + height / 2, title, "lm"),
        PlotLabel(x, top, high, "lt"),
        PlotLabel(x, top + height, low, "ls"),
    ]
    return canvas.draw_labels(np.asarray(image), labels)


def _compute_ticks(celsius: Sequence[float]) -> range:
    low, high = min(celsius), max(celsius)
    step = next(
        interval
        for interval in TICK_INTERVALS_CELSIUS
        if (high - low) / interval <= MAX_TICK_INTERVAL_COUNT
    )
    return range(int(low // step) * step, (int(high // step) + 1) * step + 1, step)
