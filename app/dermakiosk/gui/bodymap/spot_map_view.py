"""A wide photo with spot markers, which stay sharp and legible at any zoom."""

from collections.abc import Sequence

import numpy as np
from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPolygonF, QResizeEvent

from dermakiosk.bodymap import Spot, nearest_spot
from dermakiosk.bodymap.boxes import CENTER, spots_to_boxes
from dermakiosk.bodymap.markers import MarkerLabelLayout, SpotMarker
from dermakiosk.gui.widgets import theme
from dermakiosk.gui.widgets.annotation_views import PointSelectionView, draw_tag
from dermakiosk.gui.widgets.theme import px
from dermakiosk.imaging.photos import Photo

FRAME_MARGIN_FRACTION = 0.04
MIN_FRAMED_SPOT_COUNT = 5
MAX_INITIAL_ZOOM = 3.0


class SpotMapView(PointSelectionView):
    def __init__(self) -> None:
        super().__init__()
        self.markers: Sequence[SpotMarker] = ()
        self._photo_size = QSizeF(1, 1)
        self._initial_frame: QRectF | None = None
        self.viewport_changed.connect(self._on_viewport_changed)

    def set_photo(self, photo: Photo, spots: Sequence[Spot]) -> None:
        """Show `photo`, zoomed to the skin that contains all of `spots`."""
        self._photo_size = QSizeF(photo.width, photo.height)
        self.set_pixels(photo.pixels)
        if len(spots) >= MIN_FRAMED_SPOT_COUNT:
            centers = spots_to_boxes(spots)[:, CENTER] / (photo.width, photo.height)
            top_left = (centers.min(0) - FRAME_MARGIN_FRACTION).clip(0)
            bottom_right = np.minimum(centers.max(0) + FRAME_MARGIN_FRACTION, 1)
            self._initial_frame = QRectF(QPointF(*top_left), QPointF(*bottom_right))
            self._apply_initial_frame()

    def set_markers(self, markers: Sequence[SpotMarker]) -> None:
        self.markers = markers
        self.update()

    def find_spot(self, spots: Sequence[Spot], x: float, y: float, radius: int) -> Spot | None:
        """Return the spot within `radius` display units of normalized (`x`, `y`)."""
        width, height = self._photo_size.width(), self._photo_size.height()
        return nearest_spot(spots, x * width, y * height, px(radius) / self._get_scale())

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._apply_initial_frame()

    def paint_overlay(self, painter: QPainter) -> None:
        layout, scale, labels = (
            MarkerLabelLayout(self.width(), self.height()),
            self._get_scale(),
            [],
        )
        origin = self.get_image_rect().topLeft()
        for marker in reversed(self.markers):
            center = (origin.x() + marker.spot.x * scale, origin.y() + marker.spot.y * scale)
            if QRectF(self.rect()).contains(QPointF(*center)):
                radii = marker.compute_radii(scale, px(100) / 100)
                for radius in radii:
                    _draw_ring(painter, marker, center, radius)
                layout.reserve_ring(center, radii[-1])
                labels.append((marker, center, radii[-1]))
        for marker, center, radius in reversed(labels):
            _draw_label(painter, layout, marker, center, radius + px(2))

    def _get_scale(self) -> float:
        """Return the display pixels per pixel of the original."""
        return self.get_image_rect().width() / self._photo_size.width()

    def _apply_initial_frame(self) -> None:
        if frame := self._initial_frame:
            fitted = self.get_image_rect().size() / self.zoom
            zoom = min(
                self.width() / (frame.width() * fitted.width()),
                self.height() / (frame.height() * fitted.height()),
            )
            self.zoom = min(max(zoom, 1.0), MAX_INITIAL_ZOOM)
            self._set_center(frame.center())
            self._initial_frame = frame

    def _on_viewport_changed(self) -> None:
        self._initial_frame = None


def _draw_ring(
    painter: QPainter, marker: SpotMarker, center: tuple[float, float], radius: float
) -> None:
    ring = QPolygonF([QPointF(x, y) for x, y in marker.compute_ring(center, radius).tolist()])
    width = px(2 if marker.needs_attention else 1)
    pen = QPen(QColor(*marker.style.color), width)
    if marker.style.is_dashed:
        pen.setStyle(Qt.PenStyle.DotLine)
    painter.setPen(QPen(QColor(theme.TEXT_COLOR), width + px(1 + marker.needs_attention)))
    painter.drawPolyline(ring)
    painter.setPen(pen)
    painter.drawPolyline(ring)


def _draw_label(
    painter: QPainter,
    layout: MarkerLabelLayout,
    marker: SpotMarker,
    center: tuple[float, float],
    radius: float,
) -> None:
    """Draw the spot's number. An ordinary spot's is omitted where it would cover another."""
    text, is_required = str(marker.spot.number), marker.needs_attention
    painter.setFont(theme.get_font(theme.FONT_SMALL if is_required else 12, bold=True))
    metrics = painter.fontMetrics()
    width = metrics.horizontalAdvance(text) + px(12 if is_required else 2)
    height = metrics.height() + px(2 * is_required)
    if not (corner := layout.place_label(center, radius, (width, height), is_required)):
        return
    rect = QRectF(*corner, width, height)
    if is_required:
        draw_tag(painter, rect, text, QColor(*marker.style.color).name(), theme.TEXT_COLOR)
        return
    for color, offset in ((theme.TEXT_COLOR, 1), (theme.CARD_COLOR, 0)):
        painter.setPen(QColor(color))
        painter.drawText(rect.translated(offset, offset), Qt.AlignmentFlag.AlignCenter, text)
