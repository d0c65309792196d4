"""Front and back views of a body, with enlarged views of the face, hands and feet."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import cache
from math import ceil, dist

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPainterPath, QPaintEvent, QPen, QTransform
from PySide6.QtWidgets import QSizePolicy, QWidget

from dermakiosk.gui.i18n import tr
from dermakiosk.gui.widgets import theme
from dermakiosk.gui.widgets.layout import draw_rounded_rect
from dermakiosk.gui.widgets.theme import px
from dermakiosk.lesion.answers import Region
from dermakiosk.presentation.body_outline import (
    BACK_CREASES,
    FRONT_CREASES,
    HALF_OUTLINE,
    HEIGHT,
    WIDTH,
)

MAX_ANCHOR_DISTANCE = 16
MIDLINE_HALF_WIDTH = 0.025
PIN_DIAMETER = 20
CAPTION_HEIGHT = 24
# A pin takes the region of the nearest anchor: (distance from the midline, y, region).
# fmt: off
_SHARED_ANCHORS = (
    (24, 46, Region.ARM), (26, 64, Region.ARM), (29, 80, Region.FOREARM), (34, 90, Region.FOREARM),
    (12, 113, Region.THIGH), (10, 134, Region.THIGH), (10, 152, Region.SHIN),
    (9, 178, Region.SHIN), (9, 188, Region.FOOT), (12, 17, Region.EAR), (2, 32, Region.NECK),
)
_FRONT_ANCHORS = (
    (2, 2, Region.SCALP), (2, 12, Region.FACE), (7, 13, Region.FACE), (5, 18, Region.FACE),
    (6, 23, Region.FACE), (0, 26, Region.FACE), (0, 17.5, Region.NOSE), (0, 22.4, Region.LIP),
    (2, 44, Region.CHEST), (12, 44, Region.CHEST), (12, 58, Region.CHEST), (2, 58, Region.CHEST),
    (2, 72, Region.ABDOMEN), (12, 72, Region.ABDOMEN), (10, 88, Region.ABDOMEN),
    (3, 101, Region.GROIN), (39, 105, Region.PALM), (10, 196, Region.FOOT),
)
_BACK_ANCHORS = (
    (2, 8, Region.SCALP), (5, 18, Region.SCALP), (2, 42, Region.BACK), (13, 44, Region.BACK),
    (12, 60, Region.BACK), (8, 80, Region.BACK), (9, 100, Region.BUTTOCK), (39, 105, Region.HAND),
    (10, 191, Region.SOLE),
)
# fmt: on


class DiagramView(Enum):
    BODY = auto()
    FACE = auto()
    HANDS = auto()
    FEET = auto()


# Each view's column count, and the rectangles of the outline that it shows from each side.
_VIEW_LAYOUTS = {
    DiagramView.BODY: (2, (QRectF(-WIDTH / 2, 0, WIDTH, HEIGHT),)),
    DiagramView.FACE: (2, (QRectF(-14, 0, 28, 36),)),
    DiagramView.HANDS: (2, (QRectF(-50, 94, 24, 26), QRectF(26, 94, 24, 26))),
    DiagramView.FEET: (1, (QRectF(-24, 180, 48, 21),)),
}


@dataclass(frozen=True)
class BodyPin:
    """`x` and `y` are normalized to the box of the front or the back view."""

    is_back: bool
    x: float
    y: float

    @property
    def region(self) -> Region:
        return self._find_nearest_anchor()[1]

    @property
    def is_on_body(self) -> bool:
        return self._find_nearest_anchor()[0] <= MAX_ANCHOR_DISTANCE

    @property
    def is_on_left(self) -> bool | None:
        """Whether it is on the patient's left, or None on the midline."""
        return None if abs(self.x - 0.5) < MIDLINE_HALF_WIDTH else (self.x < 0.5) == self.is_back

    def _find_nearest_anchor(self) -> tuple[float, Region]:
        """Return the nearest anchor's distance and region."""
        position = (abs(self.x - 0.5) * WIDTH, self.y * HEIGHT)
        anchors = _SHARED_ANCHORS + (_BACK_ANCHORS if self.is_back else _FRONT_ANCHORS)
        return min((dist(position, (x, y)), region) for x, y, region in anchors)


@dataclass(frozen=True)
class _Panel:
    """Displays `outline_rect`, in the outline's coordinates, in `widget_rect`."""

    is_back: bool
    outline_rect: QRectF
    widget_rect: QRectF

    @property
    def transform(self) -> QTransform:
        scale = self.widget_rect.height() / self.outline_rect.height()
        offset = self.widget_rect.topLeft() - self.outline_rect.topLeft() * scale
        return QTransform(scale, 0, 0, scale, offset.x(), offset.y())


class BodyDiagram(QWidget):
    """`numbered_pins` are the patient's lesions. Unless `is_editable`, a tap selects one."""

    tapped = Signal()
    """`pin` moved."""
    number_tapped = Signal(int)

    def __init__(
        self,
        numbered_pins: Sequence[tuple[int, BodyPin]] = (),
        pin: BodyPin | None = None,
        is_editable: bool = True,
    ) -> None:
        super().__init__()
        self.pin = pin
        self._numbered_pins, self._is_editable = numbered_pins, is_editable
        self._view = DiagramView.BODY
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def set_view(self, view: DiagramView) -> None:
        self._view = view
        self.update()

    def map_to_widget(self, pin: BodyPin) -> QPointF | None:
        """Return None if the current view does not include `pin`."""
        point = QPointF((pin.x - 0.5) * WIDTH, pin.y * HEIGHT)
        for panel in self._compute_panels():
            if panel.is_back == pin.is_back and panel.outline_rect.contains(point):
                return panel.transform.map(point)
        return None

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self._is_editable:
            self._move_pin(event.position())

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        distances = [
            (QLineF(center, event.position()).length(), number)
            for number, pin in self._numbered_pins
            if (center := self.map_to_widget(pin)) is not None
        ]
        if not self._is_editable and distances and min(distances)[0] <= px(theme.TOUCH_TARGET / 2):
            self.number_tapped.emit(min(distances)[1])

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            draw_rounded_rect(painter, self.rect(), theme.CARD_COLOR)
            for panel in self._compute_panels():
                self._paint_panel(painter, panel)
            painter.setFont(theme.get_font(13, bold=True))
            color = theme.MUTED_COLOR if self._is_editable else theme.ACCENT_COLOR
            for number, pin in self._numbered_pins:
                self._paint_pin(painter, pin, color, str(number))
            if self.pin:
                self._paint_pin(painter, self.pin, theme.ACCENT_COLOR, "+")

    def _move_pin(self, position: QPointF) -> None:
        for panel in self._compute_panels():
            if panel.widget_rect.contains(position):
                point = panel.transform.inverted()[0].map(position)
                x, y = point.x() / WIDTH + 0.5, min(point.y() / HEIGHT, 1)
                if (pin := BodyPin(panel.is_back, round(x, 3), round(y, 3))).is_on_body:
                    self.pin = pin
                    self.update()
                    self.tapped.emit()

    def _compute_panels(self) -> list[_Panel]:
        column_count, outline_rects = _VIEW_LAYOUTS[self._view]
        sources = [(is_back, rect) for is_back in (False, True) for rect in outline_rects]
        cell_width = self.width() / column_count
        cell_height = self.height() / ceil(len(sources) / column_count)
        panels = []
        for index, (is_back, outline_rect) in enumerate(sources):
            row, column = divmod(index, column_count)
            cell = QRectF(column * cell_width, row * cell_height, cell_width, cell_height)
            cell.adjust(px(4), px(8), -px(4), -px(CAPTION_HEIGHT + 4))
            size = outline_rect.size().scaled(cell.size(), Qt.AspectRatioMode.KeepAspectRatio)
            widget_rect = QRectF(QPointF(), size)
            widget_rect.moveCenter(cell.center())
            panels.append(_Panel(is_back, outline_rect, widget_rect))
        return panels

    def _paint_panel(self, painter: QPainter, panel: _Panel) -> None:
        rect = panel.widget_rect
        painter.setPen(QPen(QColor(theme.DISABLED_COLOR), px(1.4)))
        painter.setBrush(QColor(theme.PAGE_COLOR))
        painter.setClipRect(rect.adjusted(-1, -1, 1, 1))
        painter.drawPath(panel.transform.map(_build_silhouette()))
        painter.strokePath(panel.transform.map(_build_creases(panel.is_back)), painter.pen())
        painter.setClipping(False)
        painter.setPen(QColor(theme.MUTED_COLOR))
        painter.setFont(theme.get_font(theme.FONT_SMALL))
        caption_rect = QRectF(rect.left(), rect.bottom(), rect.width(), px(CAPTION_HEIGHT))
        flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip
        painter.drawText(caption_rect, flags, self._format_caption(panel))
        left_label, right_label = (tr("L"), tr("R")) if panel.is_back else (tr("R"), tr("L"))
        if panel.outline_rect.left() < 0:
            painter.drawText(rect, Qt.AlignmentFlag.AlignLeft, left_label)
        if panel.outline_rect.right() > 0:
            painter.drawText(rect, Qt.AlignmentFlag.AlignRight, right_label)

    def _format_caption(self, panel: _Panel) -> str:
        if self._view is DiagramView.HANDS:
            return tr("Back of the hand") if panel.is_back else tr("Palm")
        if self._view is DiagramView.FEET:
            return tr("Heels and soles") if panel.is_back else tr("From the front")
        return tr("From behind") if panel.is_back else tr("From the front")

    def _paint_pin(self, painter: QPainter, pin: BodyPin, color: str, text: str) -> None:
        if (center := self.map_to_widget(pin)) is None:
            return
        rect = QRectF(0, 0, px(PIN_DIAMETER), px(PIN_DIAMETER))
        rect.moveCenter(center)
        painter.setPen(QPen(QColor(theme.CARD_COLOR), px(1.5)))
        painter.setBrush(QColor(color))
        painter.drawEllipse(rect)
        painter.drawText(rect, Qt.AlignmentFlag.AlignCenter, text)


@cache
def _build_silhouette() -> QPainterPath:
    """Return a closed curve through the midpoints of the outline's edges."""
    points = [QPointF(x, y) for x, y in HALF_OUTLINE]
    points += [QPointF(-x, y) for x, y in HALF_OUTLINE[-2:0:-1]]
    path = QPainterPath((points[-1] + points[0]) / 2)
    for point, next_point in zip(points, points[1:] + points[:1], strict=True):
        path.quadTo(point, (point + next_point) / 2)
    return path


@cache
def _build_creases(is_back: bool) -> QPainterPath:
    path = QPainterPath()
    for crease in BACK_CREASES if is_back else FRONT_CREASES:
        for x_sign in (1, -1):
            start, control, end = (QPointF(x_sign * x, y) for x, y in crease)
            path.moveTo(start)
            path.quadTo(control, end)
    return path
