"""Draws numbered spot markers on a wide photo, for the letter and the command line."""

from collections.abc import Container, Sequence

import cv2
import numpy as np

from dermakiosk.bodymap.markers import OUTLIER_SYMBOL, MarkerLabelLayout, SpotMarker, build_markers
from dermakiosk.bodymap.spots import Comparison, Spot
from dermakiosk.imaging.photos import Photo
from dermakiosk.imaging.types import FloatArray, RgbImage

_FONT = cv2.FONT_HERSHEY_SIMPLEX
_BLACK = (0, 0, 0)
_FRACTION_BITS = 3


def draw_overlay(
    photo: Photo,
    spots: Sequence[Spot],
    comparison: Comparison | None = None,
    long_side: int = 1600,
    label_scale: float = 1,
    labeled_numbers: Container[int] | None = None,
) -> RgbImage:
    """Return `photo`, resized to `long_side` pixels, with a marker on each spot.

    With `labeled_numbers`, only those spots and the ones that need attention get a label.
    """
    scale = long_side / max(photo.width, photo.height)
    size = (max(1, round(photo.width * scale)), max(1, round(photo.height * scale)))
    canvas = np.asarray(cv2.resize(photo.pixels, size, interpolation=cv2.INTER_AREA), np.uint8)
    thin_line_px, layout = max(long_side / 1400, 0.8), MarkerLabelLayout(*size)
    labels = []
    # Drawn in reverse order, so that the most important marker is on top.
    for marker in reversed(build_markers(spots, comparison)):
        is_required = marker.needs_attention or marker.spot.number in (labeled_numbers or ())
        has_label = is_required or labeled_numbers is None
        unit_px = thin_line_px * label_scale if has_label else thin_line_px
        center = (marker.spot.x * scale, marker.spot.y * scale)
        radii = marker.compute_radii(scale, unit_px)
        for radius in radii:
            _draw_ring(canvas, marker, marker.compute_ring(center, radius), unit_px)
        layout.reserve_ring(center, radii[-1])
        if has_label:
            labels.append((marker, center, radii[-1], is_required))
    for marker, center, radius, is_required in reversed(labels):
        text = f"{marker.spot.number}{marker.style.symbol}{OUTLIER_SYMBOL * marker.is_outlier}"
        font_scale = thin_line_px * label_scale * (0.65 if marker.is_new_or_changed else 0.45)
        (text_width, text_height), _ = cv2.getTextSize(text, _FONT, font_scale, 1)
        width, height = text_width + 4, text_height + 4
        if corner := layout.place_label(center, radius, (width, height), is_required):
            left, top = corner
            background = canvas[top : top + height, left : left + width]
            background[:] = marker.style.color if marker.is_new_or_changed else background // 3
            color = _BLACK if marker.is_new_or_changed else marker.style.color
            origin = (left + 2, top + height - 3)
            cv2.putText(canvas, text, origin, _FONT, font_scale, color, 1, cv2.LINE_AA)
    return canvas


def _draw_ring(canvas: RgbImage, marker: SpotMarker, vertices: FloatArray, unit_px: float) -> None:
    path = np.rint(vertices * 2**_FRACTION_BITS).astype(np.int32)
    dashes = [path[start : start + 3] for start in range(0, len(path) - 1, 4)]
    lines = dashes if marker.style.is_dashed else [path]
    width = round(unit_px * (1 + marker.is_new_or_changed))
    outline_width = width + 1 + marker.is_new_or_changed
    for color, thickness in ((_BLACK, outline_width), (marker.style.color, width)):
        cv2.polylines(canvas, lines, False, color, thickness, cv2.LINE_AA, _FRACTION_BITS)
