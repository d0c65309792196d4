"""Marker shapes, colors and label placement, shared by the overlay and the kiosk's view.

The shape encodes a spot's status. The color repeats it.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from dermakiosk.bodymap.outliers import least_alike
from dermakiosk.bodymap.spots import Comparison, Spot, SpotStatus
from dermakiosk.imaging.types import FloatArray

CIRCLE_CORNER_COUNT = 24
OUTLIER_SYMBOL = "*"
MAX_LABEL_OVERLAP = 0.1
_LABEL_DIRECTIONS = np.array(
    [(1, 0), (-1, 0), (0, -1), (0, 1), (0.8, -0.8), (-0.8, 0.8), (0.8, 0.8)]
)


@dataclass(frozen=True, kw_only=True)
class MarkerStyle:
    """A regular polygon, rotated by `rotation` radians. `symbol` follows the number in print."""

    color: tuple[int, int, int]
    corner_count: int = CIRCLE_CORNER_COUNT
    rotation: float = 0
    symbol: str = ""
    is_dashed: bool = False


_UNCOMPARED_STYLE = MarkerStyle(color=(205, 205, 205), is_dashed=True)
MARKER_STYLES = {
    SpotStatus.NEW: MarkerStyle(
        color=(255, 225, 0), corner_count=4, rotation=np.pi / 4, symbol="+"
    ),
    SpotStatus.CHANGED: MarkerStyle(color=(0, 225, 255), corner_count=4, symbol="!"),
    SpotStatus.NOT_COMPARED: _UNCOMPARED_STYLE,
    SpotStatus.OUTSIDE_BASELINE: _UNCOMPARED_STYLE,
    SpotStatus.SAME: MarkerStyle(color=(255, 255, 255)),
}


@dataclass(frozen=True)
class SpotMarker:
    """`status` is None if the photo was not compared with a baseline."""

    spot: Spot
    status: SpotStatus | None
    is_outlier: bool

    @property
    def style(self) -> MarkerStyle:
        return MARKER_STYLES[self.status or SpotStatus.SAME]

    @property
    def is_new_or_changed(self) -> bool:
        return self.status in (SpotStatus.NEW, SpotStatus.CHANGED)

    @property
    def needs_attention(self) -> bool:
        return self.is_outlier or self.is_new_or_changed

    def compute_radii(self, scale: float, unit_px: float) -> FloatArray:
        """Return each ring's circumradius in output pixels. An outlier has two rings.

        `scale` is output pixels per photo pixel, and `unit_px` is the width of a thin line.
        """
        spot_radius = max(self.spot.width, self.spot.height) * scale / 2
        paddings = 3 + 2 * self.needs_attention + 4 * np.arange(1 + self.is_outlier)
        return np.asarray(
            (spot_radius + paddings * unit_px) / np.cos(np.pi / self.style.corner_count)
        )

    def compute_ring(self, center: tuple[float, float], radius: float) -> FloatArray:
        """Return the (corner_count + 1, 2) vertices of one closed ring."""
        angles = self.style.rotation + np.linspace(0, 2 * np.pi, self.style.corner_count + 1)
        return np.asarray(center + radius * np.stack([np.cos(angles), np.sin(angles)], 1))


def build_markers(spots: Sequence[Spot], comparison: Comparison | None) -> list[SpotMarker]:
    """Return a marker for each spot: new or changed spots first, then outliers, then the rest."""
    outliers = least_alike(spots)
    markers = [
        SpotMarker(spot, comparison.finding(spot).status if comparison else None, spot in outliers)
        for spot in spots
    ]
    return sorted(markers, key=lambda marker: (not marker.is_new_or_changed, not marker.is_outlier))


class MarkerLabelLayout:
    """Positions labels beside their rings, with the least overlap of other rings and labels."""

    def __init__(self, width: int, height: int) -> None:
        self._size = np.array([width, height])
        self._occupied = np.zeros((height, width), bool)

    def reserve_ring(self, center: tuple[float, float], radius: float) -> None:
        left, top = (max(round(value - radius), 0) for value in center)
        right, bottom = (max(round(value + radius), 0) for value in center)
        self._occupied[top:bottom, left:right] = True

    def place_label(
        self, center: tuple[float, float], radius: float, size: tuple[int, int], is_required: bool
    ) -> tuple[int, int] | None:
        """Return the label's top left corner, or None if an optional label would overlap."""
        width, height = size
        offsets = _LABEL_DIRECTIONS * radius + (np.sign(_LABEL_DIRECTIONS) - 1) * size / 2
        corners = (center + offsets).clip(0, np.maximum(self._size - size, 0)).astype(int).tolist()
        regions = [self._occupied[y : y + height, x : x + width] for x, y in corners]
        best_index = int(np.argmin([region.sum() for region in regions]))
        if not is_required and regions[best_index].mean() > MAX_LABEL_OVERLAP:
            return None
        regions[best_index][:] = True
        left, top = corners[best_index]
        return left, top
