"""A photo with its outline, heat map and marks. Pinch or double-tap to zoom; drag to pan."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from PySide6.QtCore import QEvent, QPointF, QRectF, QSizeF, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QImage,
    QMouseEvent,
    QPainter,
    QPainterPath,
    QPaintEvent,
    QPen,
    QPolygonF,
    QTransform,
    QWheelEvent,
)
from PySide6.QtWidgets import QGestureEvent, QPinchGesture, QSizePolicy, QWidget

from dermakiosk.gui.widgets import theme
from dermakiosk.gui.widgets.theme import px
from dermakiosk.imaging.geometry import Box
from dermakiosk.imaging.photos import PREVIEW_SIDE_PX, PhotoError, read_photo
from dermakiosk.imaging.types import RgbImage

Points = Sequence[tuple[float, float]]
"""(x, y) pairs, normalized by the photo's width and height."""
DOUBLE_TAP_ZOOM = 2.5
MAX_ZOOM = 8.0
MAX_TAP_MOVEMENT = 12
FULL_PHOTO_BOX: Box = (0.0, 0.0, 1.0, 1.0)
HEAT_MAP_RGB = (255, 214, 0)
HEAT_MAP_MAX_ALPHA = 190


def to_qimage(pixels: RgbImage) -> QImage:
    """Return a copy of `pixels` in the format that paints fastest. Safe on any thread."""
    packed = np.ascontiguousarray(pixels)
    height, width = packed.shape[:2]
    image = QImage(packed.data, width, height, 3 * width, QImage.Format.Format_RGB888)
    return image.convertToFormat(QImage.Format.Format_RGB32)


def read_thumbnail(source: Path | bytes) -> QImage | None:
    """Return None if `source` cannot be decoded. The error is shown when the photo is opened."""
    try:
        image = to_qimage(read_photo(source, min_side_px=PREVIEW_SIDE_PX).pixels)
    except PhotoError:
        return None
    return image.scaledToHeight(PREVIEW_SIDE_PX, Qt.TransformationMode.SmoothTransformation)


class PhotoView(QWidget):
    tapped = Signal(float, float)
    """Normalized x and y."""
    tap_canceled = Signal()
    """The last `tapped` was the first half of a double tap."""
    viewport_changed = Signal()
    """The user zoomed or panned."""

    def __init__(self, pixels: RgbImage | None = None) -> None:
        super().__init__()
        self.zoom = 1.0
        self.outline: Points = ()
        self.marks: Points = ()
        self._image: QImage | None = None
        self._heat_map: QImage | None = None
        self._heat_map_box = FULL_PHOTO_BOX
        self._display_size = QSizeF(4, 3)
        self._center = QPointF(0.5, 0.5)
        self._press_position = self._drag_position = QPointF()
        self._is_tapping = False
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setMinimumSize(px(96), px(96))
        self.grabGesture(Qt.GestureType.PinchGesture)
        if pixels is not None:
            self.set_pixels(pixels)

    def set_pixels(
        self, pixels: RgbImage | None, display_size: tuple[int, int] | None = None
    ) -> None:
        """`display_size` is the (width, height) whose aspect ratio `pixels` is stretched to."""
        self._image = None if pixels is None else to_qimage(pixels)
        if self._image:
            size = QSizeF(*display_size) if display_size else QSizeF(self._image.size())
            self._display_size = size
        self.update()

    def set_outline(self, outline: Points) -> None:
        self.outline = outline
        self.update()

    def set_marks(self, marks: Points) -> None:
        self.marks = marks
        self.update()

    def set_heat_map(self, rows: Sequence[Sequence[float]], box: Box | None = None) -> None:
        """`rows` holds values from 0 to 1, and covers `box` or the whole photo. Empty hides it."""
        self._heat_map_box = box or FULL_PHOTO_BOX
        self._heat_map = None
        if rows:
            rgba = np.empty((len(rows), len(rows[0]), 4), np.uint8)
            rgba[..., :3], rgba[..., 3] = HEAT_MAP_RGB, np.clip(rows, 0, 1) * HEAT_MAP_MAX_ALPHA
            height, width = rgba.shape[:2]
            image = QImage(rgba.data, width, height, 4 * width, QImage.Format.Format_RGBA8888)
            self._heat_map = image.copy().smoothScaled(8 * width, 8 * height)
        self.update()

    def zoom_to_points(self, points: Points) -> None:
        """Zoom so that the bounding box of `points` spans about half of the view."""
        if points:
            low, high = np.min(points, axis=0), np.max(points, axis=0)
            self.zoom = float(np.clip(0.45 / max(*(high - low), 0.01), 1, MAX_ZOOM))
            self._center = QPointF(*(low + high) / 2) if self.zoom > 1 else QPointF(0.5, 0.5)

    def copy_viewport(self, source: "PhotoView") -> None:
        self.zoom, self._center = source.zoom, QPointF(source._center)
        self.update()

    def get_image_rect(self) -> QRectF:
        """Return the zoomed photo's rectangle in widget coordinates."""
        size = self._get_zoomed_size()
        offset = QPointF(self._center.x() * size.width(), self._center.y() * size.height())
        return QRectF(QRectF(self.rect()).center() - offset, size)

    def map_to_widget(self, x: float, y: float) -> QPointF:
        """Convert normalized photo coordinates to widget coordinates."""
        rect = self.get_image_rect()
        return rect.topLeft() + QPointF(x * rect.width(), y * rect.height())

    def map_box_to_widget(self, box: Box) -> QRectF:
        left, top, right, bottom = box
        return QRectF(self.map_to_widget(left, top), self.map_to_widget(right, bottom))

    def map_to_image(self, position: QPointF) -> QPointF:
        """Convert widget coordinates to normalized photo coordinates."""
        rect = self.get_image_rect()
        offset = position - rect.topLeft()
        return QPointF(offset.x() / rect.width(), offset.y() / rect.height())

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QGestureEvent):
            pinch = event.gesture(Qt.GestureType.PinchGesture)
            if isinstance(pinch, QPinchGesture):
                self._is_tapping = False
                self._zoom_at(self.mapFromGlobal(pinch.centerPoint()), pinch.scaleFactor())
                return True
        return super().event(event)

    def wheelEvent(self, event: QWheelEvent) -> None:
        self._zoom_at(event.position(), 1.002 ** event.angleDelta().y())

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self._is_tapping, self._drag_position = False, event.position()
        self.tap_canceled.emit()
        self._zoom_at(event.position(), DOUBLE_TAP_ZOOM if self.zoom == 1 else 0)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._is_tapping = True
        self._press_position = self._drag_position = event.position()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if (event.position() - self._press_position).manhattanLength() > px(MAX_TAP_MOVEMENT):
            self._is_tapping = False
        offset = self.map_to_image(self._drag_position) - self.map_to_image(event.position())
        self._set_center(self._center + offset)
        self._drag_position = event.position()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self._is_tapping and self.get_image_rect().contains(event.position()):
            point = self.map_to_image(event.position())
            self.tapped.emit(point.x(), point.y())

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), theme.VIEWER_BACKGROUND)
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            if self._image:
                painter.drawImage(self.get_image_rect(), self._image)
            if self._heat_map:
                painter.drawImage(self.map_box_to_widget(self._heat_map_box), self._heat_map)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self.paint_overlay(painter)
            corners, radius = QPainterPath(), px(theme.CORNER_RADIUS)
            corners.addRect(self.rect())
            corners.addRoundedRect(self.rect(), radius, radius)
            painter.fillPath(corners, QColor(theme.PAGE_COLOR))

    def paint_overlay(self, painter: QPainter) -> None:
        """Draw the outline and the marks in white over black, which is visible on any skin."""
        rect = self.get_image_rect()
        transform = QTransform(rect.width(), 0, 0, rect.height(), rect.left(), rect.top())
        outline = transform.map(QPolygonF([QPointF(x, y) for x, y in self.outline]))
        marks = [self.map_to_widget(*point) for point in self.marks]
        for color, width in ((theme.TEXT_COLOR, 4), (theme.CARD_COLOR, 2)):
            pen = QPen(QColor(color), px(width))
            pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
            painter.setPen(pen)
            painter.drawPolygon(outline)
            painter.drawPolyline(QPolygonF(marks))
            for mark in marks:
                painter.drawEllipse(mark, px(9), px(9))

    def _get_zoomed_size(self) -> QSizeF:
        size = self._display_size.scaled(self.size(), Qt.AspectRatioMode.KeepAspectRatio)
        return size * self.zoom

    def _zoom_at(self, position: QPointF, factor: float) -> None:
        anchor = self.map_to_image(position)
        self.zoom = min(max(self.zoom * factor, 1.0), MAX_ZOOM)
        self._set_center(self._center + anchor - self.map_to_image(position))

    def _set_center(self, center: QPointF) -> None:
        """Pan to `center`, clamped so that the photo covers as much of the view as it can."""
        size = self._get_zoomed_size()
        min_x = min(0.5, self.width() / size.width() / 2)
        min_y = min(0.5, self.height() / size.height() / 2)
        self._center = QPointF(
            min(max(center.x(), min_x), 1 - min_x), min(max(center.y(), min_y), 1 - min_y)
        )
        self.update()
        self.viewport_changed.emit()
