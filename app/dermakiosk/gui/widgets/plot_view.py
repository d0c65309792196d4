"""A plot that is rendered again whenever its size changes."""

from collections.abc import Callable

from PySide6.QtCore import QLocale
from PySide6.QtGui import QImage, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from dermakiosk.gui.i18n import tr
from dermakiosk.gui.widgets import theme
from dermakiosk.gui.widgets.layout import draw_rounded_rect
from dermakiosk.gui.widgets.photo_view import to_qimage
from dermakiosk.gui.widgets.theme import px
from dermakiosk.imaging.types import RgbImage
from dermakiosk.presentation.plot_canvas import PlotCanvas

FONT_SIZE = 14
PADDING = 4


class PlotView(QWidget):
    def __init__(self, render_plot: Callable[[PlotCanvas], RgbImage]) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setMinimumSize(px(150), px(110))
        self.set_renderer(render_plot)

    def set_renderer(self, render_plot: Callable[[PlotCanvas], RgbImage]) -> None:
        self._render_plot = render_plot
        self._image = QImage()
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        rect = self.rect().adjusted(px(PADDING), px(PADDING), -px(PADDING), -px(PADDING))
        if self._image.size() != rect.size():
            decimal_point = QLocale().decimalPoint()
            canvas = PlotCanvas(rect.width(), rect.height(), px(FONT_SIZE), tr, decimal_point)
            self._image = to_qimage(self._render_plot(canvas))
        with QPainter(self) as painter:
            draw_rounded_rect(painter, self.rect(), theme.CARD_COLOR)
            painter.drawImage(rect.topLeft(), self._image)
