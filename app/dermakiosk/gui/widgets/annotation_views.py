"""Photo views on which the user draws an outline or selects points."""

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPen, QPolygonF
from PySide6.QtWidgets import QApplication

from dermakiosk.gui.widgets import theme
from dermakiosk.gui.widgets.layout import draw_rounded_rect
from dermakiosk.gui.widgets.photo_view import PhotoView, Points
from dermakiosk.gui.widgets.theme import px
from dermakiosk.imaging.types import RgbImage

MIN_OUTLINE_SIZE = 16


class OutlineDrawingView(PhotoView):
    """A one-finger drag draws an outline. A pinch or a double tap zooms."""

    outline_drawn = Signal(object)
    """Normalized `Points`."""

    def __init__(self, pixels: RgbImage) -> None:
        self._stroke: list[QPointF] = []
        super().__init__(pixels)

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Gesture:
            self._stroke = []
        return super().event(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._stroke = [event.position()]

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._stroke:
            self._stroke.append(event.position())
            self.update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        stroke, self._stroke = self._stroke, []
        bounds = QPolygonF(stroke).boundingRect()
        if min(bounds.width(), bounds.height()) >= px(MIN_OUTLINE_SIZE):
            points = map(self.map_to_image, stroke)
            self.outline_drawn.emit(tuple((point.x(), point.y()) for point in points))
        self.update()

    def paint_overlay(self, painter: QPainter) -> None:
        super().paint_overlay(painter)
        for color, width in ((theme.TEXT_COLOR, 5), (theme.HIGHLIGHT_COLOR, 3)):
            painter.setPen(QPen(QColor(color), px(width), c=Qt.PenCapStyle.RoundCap))
            painter.drawPolyline(QPolygonF(self._stroke))


class PointSelectionView(PhotoView):
    single_tapped = Signal(float, float)
    """Like `tapped`, but delayed until the double-tap interval has passed."""

    def __init__(self, pixels: RgbImage | None = None) -> None:
        super().__init__(pixels)
        self._pending_point = (0.0, 0.0)
        self.double_tap_timer = QTimer(
            self, interval=QApplication.doubleClickInterval(), singleShot=True
        )
        self.double_tap_timer.timeout.connect(self._emit_pending_tap)
        self.tapped.connect(self._on_tapped)
        self.tap_canceled.connect(self.double_tap_timer.stop)

    def _on_tapped(self, x: float, y: float) -> None:
        if self.double_tap_timer.isActive():  # Two quick taps at different positions both count.
            self._emit_pending_tap()
        self._pending_point = (x, y)
        self.double_tap_timer.start()

    def _emit_pending_tap(self) -> None:
        if self.isVisible():
            self.single_tapped.emit(*self._pending_point)


class LandmarkView(PointSelectionView):
    """Numbers its `points`, so that the user can match them in another image."""

    def __init__(self, pixels: RgbImage | None = None) -> None:
        super().__init__(pixels)
        self.points: Points = ()

    def set_points(self, points: Points) -> None:
        self.points = points
        self.update()

    def paint_overlay(self, painter: QPainter) -> None:
        super().paint_overlay(painter)
        painter.setFont(theme.get_font(theme.FONT_SMALL, bold=True))
        for number, point in enumerate(self.points, 1):
            position = self.map_to_widget(*point)
            painter.setPen(QPen(QColor(theme.TEXT_COLOR), px(2)))
            painter.setBrush(QColor(theme.HIGHLIGHT_COLOR))
            painter.drawEllipse(position, px(4), px(4))
            tag_rect = QRectF(position.x() + px(6), position.y() - px(24), px(20), px(20))
            draw_tag(painter, tag_rect, str(number), theme.HIGHLIGHT_COLOR, theme.TEXT_COLOR)


def draw_tag(painter: QPainter, rect: QRectF, text: str, fill_color: str, text_color: str) -> None:
    draw_rounded_rect(painter, rect.toRect(), fill_color, theme.TEXT_COLOR)
    painter.setPen(QColor(text_color))
    painter.drawText(rect, Qt.AlignmentFlag.AlignCenter, text)
