"""A touch-sized slider."""

from collections.abc import Sequence

from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractSlider

from dermakiosk.gui.widgets import theme
from dermakiosk.gui.widgets.layout import draw_rounded_rect
from dermakiosk.gui.widgets.theme import px

HANDLE_RADIUS = 16
CAPTION_HEIGHT = 18


class Slider(QAbstractSlider):
    """`value()` is an index into `steps`. The handle jumps to the touch position.

    It paints its own caption, because changing a label's text lays out the whole window again.
    """

    def __init__(self, name: str, steps: Sequence[int], initial_step: int) -> None:
        super().__init__()
        self._steps = steps
        self.setAccessibleName(name)
        self.setRange(0, len(steps) - 1)
        self.setValue(steps.index(initial_step))
        self.setFixedHeight(px(CAPTION_HEIGHT + theme.TOUCH_TARGET))
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.setSliderDown(True)
        self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        track = self._get_track_rect()
        self.setValue(round((event.position().x() - track.left()) / track.width() * self.maximum()))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self.setSliderDown(False)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setFont(theme.get_font(theme.FONT_SMALL))
            painter.setPen(QColor(theme.MUTED_COLOR))
            painter.drawText(self.rect(), f"{self.accessibleName()}: {self._steps[self.value()]}")
            track = self._get_track_rect()
            draw_rounded_rect(painter, track, theme.BORDER_COLOR)
            track.setWidth(round(track.width() * self.value() / self.maximum()))
            draw_rounded_rect(painter, track, theme.ACCENT_COLOR)
            radius = px(HANDLE_RADIUS - 1)
            painter.drawEllipse(QPoint(track.right(), track.top() + px(3)), radius, radius)

    def _get_track_rect(self) -> QRect:
        inset = px(HANDLE_RADIUS + 1)
        top = px(CAPTION_HEIGHT + theme.TOUCH_TARGET / 2 - 3)
        return QRect(inset, top, self.width() - 2 * inset, px(6))
