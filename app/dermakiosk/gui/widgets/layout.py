"""Rows, columns, grids, cards and touch scrolling."""

from collections.abc import Iterable

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import (
    QBoxLayout,
    QFrame,
    QGridLayout,
    QHBoxLayout,
    QLayout,
    QScrollArea,
    QScroller,
    QScrollerProperties,
    QVBoxLayout,
    QWidget,
)

from dermakiosk.gui.widgets import theme
from dermakiosk.gui.widgets.theme import px

type LayoutItem = QWidget | QLayout | tuple[QWidget | QLayout, int] | int | None
"""A widget or layout, alone or with its stretch factor; a spacer's stretch factor; or None."""
STRETCH = 1


def build_row(*items: LayoutItem, spacing: int = theme.SPACING, margin: int = 0) -> QHBoxLayout:
    return _configure_box(QHBoxLayout(), items, spacing, margin)


def build_column(*items: LayoutItem, spacing: int = theme.SPACING, margin: int = 0) -> QVBoxLayout:
    return _configure_box(QVBoxLayout(), items, spacing, margin)


def build_grid(widgets: Iterable[QWidget], column_count: int) -> QGridLayout:
    layout = QGridLayout()
    layout.setSpacing(px(theme.SPACING))
    for index, widget in enumerate(widgets):
        layout.addWidget(widget, *divmod(index, column_count))
    for index in range(column_count):
        layout.setColumnStretch(index, 1)
    return layout


def wrap_layout(layout: QLayout) -> QWidget:
    widget = QWidget()
    widget.setLayout(layout)
    return widget


def replace_contents(layout: QBoxLayout, *items: LayoutItem) -> None:
    _clear_layout(layout)
    _add_items(layout, items)


def draw_rounded_rect(
    painter: QPainter, rect: QRect, fill_color: str, border_color: str | None = None
) -> None:
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(QPen(QColor(border_color or fill_color), 1))
    painter.setBrush(QColor(fill_color))
    radius = min(px(theme.CORNER_RADIUS), rect.height() / 2)
    painter.drawRoundedRect(QRectF(rect).adjusted(0.5, 0.5, -0.5, -0.5), radius, radius)


class Card(QWidget):
    def __init__(
        self, *items: LayoutItem, fill_color: str = theme.CARD_COLOR, margin: int = theme.MARGIN
    ) -> None:
        super().__init__()
        self.fill_color = fill_color
        self.setLayout(build_column(*items, spacing=4, margin=margin))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            draw_rounded_rect(painter, self.rect(), self.fill_color)


class ScrollColumn(QScrollArea):
    """A column that scrolls by dragging. A drag never clicks the button that it starts on."""

    def __init__(self, *items: LayoutItem) -> None:
        super().__init__()
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setWidgetResizable(True)
        self._column = build_column(*items, STRETCH)
        self.setWidget(wrap_layout(self._column))
        # Qt synthesizes mouse presses from touches, and only this gesture cancels such a press.
        QScroller.grabGesture(self.viewport(), QScroller.ScrollerGestureType.LeftMouseButtonGesture)
        scroller = QScroller.scroller(self.viewport())
        properties, metric = scroller.scrollerProperties(), QScrollerProperties.ScrollMetric
        properties.setScrollMetric(metric.MousePressEventDelay, 0.08)
        properties.setScrollMetric(metric.DragStartDistance, 0.003)
        properties.setScrollMetric(metric.OvershootDragDistanceFactor, 0.0)
        properties.setScrollMetric(metric.OvershootScrollDistanceFactor, 0.0)
        scroller.setScrollerProperties(properties)

    def set_items(self, *items: LayoutItem) -> None:
        replace_contents(self._column, *items, STRETCH)


def _configure_box[Box: QBoxLayout](
    layout: Box, items: Iterable[LayoutItem], spacing: int, margin: int
) -> Box:
    layout.setSpacing(px(spacing))
    layout.setContentsMargins(*[px(margin)] * 4)
    _add_items(layout, items)
    return layout


def _add_items(layout: QBoxLayout, items: Iterable[LayoutItem]) -> None:
    for item in items:
        content, stretch = item if isinstance(item, tuple) else (item, 0)
        if isinstance(content, QWidget):
            layout.addWidget(content, stretch)
        elif isinstance(content, QLayout):
            layout.addLayout(content, stretch)
        elif content:
            layout.addStretch(content)


def _clear_layout(layout: QLayout) -> None:
    while item := layout.takeAt(0):
        if widget := item.widget():
            widget.hide()
            widget.deleteLater()
        elif child_layout := item.layout():
            _clear_layout(child_layout)
            child_layout.deleteLater()
