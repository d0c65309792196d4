"""The message banner and the busy overlay."""

from collections.abc import Callable

from PySide6.QtCore import QRect, Qt, QTimer
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from dermakiosk.gui.i18n import tr
from dermakiosk.gui.widgets import theme
from dermakiosk.gui.widgets.buttons import Action, Button
from dermakiosk.gui.widgets.labels import Callout, build_icon_label
from dermakiosk.gui.widgets.layout import build_row, draw_rounded_rect, replace_contents
from dermakiosk.gui.widgets.theme import Severity, px


class Banner(QWidget):
    """One message, which floats over the screen so that nothing under a finger moves.

    A tap dismisses it. A success message also hides after `SUCCESS_DURATION_MS`.
    """

    SUCCESS_DURATION_MS = 4000

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.text = ""
        self._severity = theme.SUCCESS
        self._row = build_row(margin=2)
        self.setLayout(self._row)
        self._hide_timer = QTimer(self, interval=self.SUCCESS_DURATION_MS, singleShot=True)
        self._hide_timer.timeout.connect(self.hide)
        self.hide()

    def show_message(self, text: str, severity: Severity) -> None:
        self.text, self._severity = text, severity
        close_icon = build_icon_label("x", severity.foreground_color)
        close_icon.setFixedWidth(px(32))
        callout = Callout(text, severity, size=16)
        replace_contents(self._row, (callout, 1), close_icon)
        self.show()
        callout.show()  # A layout ignores a new child until it is shown.
        close_icon.show()
        self.raise_()
        self._hide_timer.stop()
        if severity is theme.SUCCESS:
            self._hide_timer.start()

    def position_within(self, area: QRect, keep_visible: QRect) -> None:
        """Move to the bottom of `area`, or to its top if that would cover `keep_visible`."""
        rect = QRect(0, 0, area.width(), self.heightForWidth(area.width()))
        rect.moveBottomLeft(area.bottomLeft())
        if rect.intersects(keep_visible):
            rect.moveTop(area.top())
        self.setGeometry(rect)

    def clear(self) -> None:
        self.text = ""
        self.hide()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            colors = self._severity.background_color, self._severity.foreground_color
            draw_rounded_rect(painter, self.rect(), *colors)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self.clear()


class BusyOverlay(QWidget):
    """Blocks taps immediately, but paints nothing for the first `HIDDEN_TICK_COUNT` ticks."""

    TICK_MS = 80
    HIDDEN_TICK_COUNT = 2

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._get_message: Callable[[], str] = str
        self._cancel_button: Button | None = None
        self._tick_count = 0
        self._timer = QTimer(self, interval=self.TICK_MS)
        self._timer.timeout.connect(self._on_tick)
        self.hide()

    def start(
        self, rect: QRect, get_message: Callable[[], str], on_cancel: Action | None = None
    ) -> None:
        self._get_message = get_message
        self._tick_count = 0
        self.setGeometry(rect)
        self._set_cancel_action(on_cancel)
        self.show()
        self.raise_()
        self._timer.start()

    def stop(self) -> None:
        self._timer.stop()
        self._set_cancel_action(None)
        self.hide()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._tick_count < self.HIDDEN_TICK_COUNT:
            return
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(21, 41, 46, 110))
            card = self._get_card_rect()
            draw_rounded_rect(painter, card, theme.CARD_COLOR)
            painter.setPen(QPen(QColor(theme.ACCENT_COLOR), px(4), c=Qt.PenCapStyle.RoundCap))
            spinner = QRect(card.center().x() - px(18), card.top() + px(22), px(36), px(36))
            painter.drawArc(spinner, -self._tick_count * 30 * 16, 260 * 16)  # 16ths of a degree
            painter.setPen(QColor(theme.TEXT_COLOR))
            text_rect = QRect(card.left() + px(16), card.top() + px(66), px(388), px(62))
            flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
            painter.drawText(text_rect, flags, self._get_message())

    def _set_cancel_action(self, on_cancel: Action | None) -> None:
        if self._cancel_button:
            self._cancel_button.hide()
            self._cancel_button.deleteLater()
        self._cancel_button = Button(tr("Cancel"), on_cancel) if on_cancel else None
        if button := self._cancel_button:
            card = self._get_card_rect()
            button.setParent(self)
            button.setGeometry(card.center().x() - px(90), card.top() + px(132), px(180), 0)
            button.hide()

    def _get_card_rect(self) -> QRect:
        button_height = theme.TOUCH_TARGET + 16 if self._cancel_button else 0
        card = QRect(0, 0, px(420), px(136 + button_height))
        card.moveCenter(self.rect().center())
        return card

    def _on_tick(self) -> None:
        self._tick_count += 1
        if self._cancel_button and self._tick_count >= self.HIDDEN_TICK_COUNT:
            self._cancel_button.show()
        is_painted = self._tick_count > self.HIDDEN_TICK_COUNT
        self.update(self._get_card_rect() if is_painted else self.rect())
