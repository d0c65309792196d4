"""Labels, callouts and bars. Text is always plain, so a patient's name is never parsed as HTML."""

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPalette
from PySide6.QtWidgets import QLabel, QWidget

from dermakiosk.gui.widgets import theme
from dermakiosk.gui.widgets.layout import (
    Card,
    build_column,
    build_row,
    draw_rounded_rect,
    replace_contents,
)
from dermakiosk.gui.widgets.theme import Severity, px


class Label(QLabel):
    def __init__(
        self,
        text: str = "",
        size: int = theme.FONT_BODY,
        color: str = theme.TEXT_COLOR,
        *,
        bold: bool = False,
        wrap: bool = True,
        centered: bool = False,
    ) -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setText(text)
        self.setWordWrap(wrap)
        self.setFont(theme.get_font(size, bold))
        palette = self.palette()
        palette.setColor(QPalette.ColorRole.WindowText, QColor(color))
        self.setPalette(palette)
        if wrap:
            # Otherwise one long word widens the layout beyond the display.
            self.setMinimumWidth(1)
        if centered:
            self.setAlignment(Qt.AlignmentFlag.AlignCenter)


def build_heading(text: str) -> Label:
    return Label(text, theme.FONT_HEADING, bold=True)


def build_caption(text: str = "", centered: bool = False) -> Label:
    return Label(text, theme.FONT_SMALL, theme.MUTED_COLOR, centered=centered)


def build_icon_label(name: str, color: str, size: int = 24) -> QLabel:
    label = QLabel()
    label.setPixmap(theme.get_icon(name, color, size))
    label.setAlignment(Qt.AlignmentFlag.AlignCenter)
    return label


class Callout(Card):
    """A message in the colors of `severity`, with its icon."""

    def __init__(
        self, text: str, severity: Severity, *details: str, size: int = theme.FONT_SMALL
    ) -> None:
        color = severity.foreground_color
        detail_labels = [Label(detail, theme.FONT_SMALL, color) for detail in details]
        text_column = build_column(Label(text, size, color, bold=True), *detail_labels, spacing=2)
        icon_label = build_icon_label(severity.icon, color, size + 8)
        content = build_row(icon_label, (text_column, 1), spacing=10)
        super().__init__(content, fill_color=severity.background_color, margin=10)
        self.severity = severity


class StatusMessage(QWidget):
    """A callout that is rebuilt only when its text changes, so it can be set on every frame."""

    def __init__(self) -> None:
        super().__init__()
        self._text = ""
        self._column = build_column()
        self.setLayout(self._column)

    def show_message(self, text: str, severity: Severity) -> None:
        if text != self._text:
            self._text = text
            replace_contents(self._column, Callout(text, severity))


class FractionBar(QWidget):
    """A horizontal bar that is filled to `fraction`, from 0 to 1."""

    def __init__(self, fraction: float, color: str = theme.ACCENT_COLOR, height: int = 6) -> None:
        super().__init__()
        self._fraction = fraction
        self._color = color
        self.setFixedHeight(px(height))

    def set_fraction(self, fraction: float) -> None:
        self._fraction = fraction
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            draw_rounded_rect(painter, self.rect(), theme.INSET_COLOR)
            if filled_width := round(self.width() * self._fraction):
                draw_rounded_rect(painter, QRect(0, 0, filled_width, self.height()), self._color)
