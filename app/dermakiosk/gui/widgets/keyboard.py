"""The on-screen keyboard. It sends ordinary key events, as a USB keyboard or a scanner does."""

from functools import partial

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QApplication, QLineEdit, QSizePolicy, QStackedLayout, QWidget

from dermakiosk.gui.i18n import tr
from dermakiosk.gui.widgets import theme
from dermakiosk.gui.widgets.buttons import Action, ButtonStyle, TouchButton
from dermakiosk.gui.widgets.layout import LayoutItem, build_column, build_row, wrap_layout
from dermakiosk.gui.widgets.theme import px

LETTERS, ACCENTS, SYMBOLS, NUMBERS = "abc", "áñç", "#+=", "123"
KEYBOARD_PAGES = {
    LETTERS: ("qwertyuiop", "asdfghjkl'", "zxcvbnm,.-"),
    ACCENTS: ("áéíóúàèìòù", "âêîôûãõñçß", "äëïöüåøæ¿¡"),
    SYMBOLS: ('@#$%&*()_+"', "=/\\:;!?<>|", "[]{}^~`€£°"),
    NUMBERS: ("123-", "456/", "789.@", "+0,:"),
}
"""The rows of characters on each page, by the label of the key that opens the page."""


class KeyButton(TouchButton):
    def __init__(
        self,
        text: str,
        action: Action,
        icon: str | None = None,
        style: ButtonStyle = ButtonStyle.FLAT,
    ) -> None:
        super().__init__(text, action)
        self._icon = icon
        self._style = style
        self.setFixedHeight(px(theme.TOUCH_TARGET))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            text_color = self._paint_background(painter, self._style)
            if self._icon:
                icon = theme.get_icon(self._icon, text_color)
                painter.drawPixmap(self.rect().center() - icon.rect().center(), icon)
            else:
                painter.setFont(theme.get_font(22 if len(self.label) == 1 else 17))
                painter.drawText(self.rect(), Qt.AlignmentFlag.AlignCenter, self.label)


class Keyboard(QWidget):
    dismissed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._pages: dict[str, QWidget] = {}
        self._page_stack = QStackedLayout(self)
        self._character_keys: list[tuple[KeyButton, str]] = []
        self._is_shifted = False
        self._capitalizes_words = False
        self.setFixedHeight(4 * px(theme.TOUCH_TARGET) + 5 * px(4))

    def configure_for_field(self, field: QWidget) -> None:
        hints = field.inputMethodHints()
        numeric_hints = Qt.InputMethodHint.ImhDigitsOnly | Qt.InputMethodHint.ImhPreferNumbers
        self._capitalizes_words = bool(hints & Qt.InputMethodHint.ImhPreferUppercase)
        self._show_page(NUMBERS if hints & numeric_hints else LETTERS)
        self._set_shifted(self._should_capitalize(field))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), theme.BORDER_COLOR)

    def _show_page(self, page_name: str) -> None:
        if page_name not in self._pages:
            self._pages[page_name] = self._build_page(page_name)
            self._page_stack.addWidget(self._pages[page_name])
            self._set_shifted(self._is_shifted)
        self._page_stack.setCurrentWidget(self._pages[page_name])

    def _build_page(self, page_name: str) -> QWidget:
        top, middle, bottom, *extra = (
            [(self._build_character_key(character), 2) for character in characters]
            for characters in KEYBOARD_PAGES[page_name]
        )
        backspace = KeyButton(tr("Delete"), partial(self._send_key, Qt.Key.Key_Backspace), "delete")
        backspace.setAutoRepeat(True)
        send_enter = partial(self._send_key, Qt.Key.Key_Return)
        enter = KeyButton(tr("Enter"), send_enter, "corner-down-left", ButtonStyle.PRIMARY)
        hide = KeyButton(tr("Hide the keyboard"), self.dismissed.emit, "chevron-down")
        space = KeyButton(" ", partial(self._type_text, " "), "space")
        page_keys = [
            (KeyButton(name, partial(self._show_page, name)), 3)
            for name in KEYBOARD_PAGES
            if name != page_name
        ]
        if page_name == NUMBERS:
            rows: list[list[LayoutItem]] = [
                [page_keys[0], *top, (backspace, 3)],
                [page_keys[1], *middle, (enter, 3)],
                [page_keys[2], *bottom[:-1], (bottom[-1][0], 3)],
                [(space, 3), *extra[0], (hide, 3)],
            ]
        else:
            shift = KeyButton(
                tr("Shift"), lambda: self._set_shifted(not self._is_shifted), "arrow-big-up"
            )
            rows = [
                [*top, (backspace, 3)],
                [*middle, (enter, 3)],
                [(shift, 3), *bottom],
                [*page_keys, (space, 11), (hide, 3)],
            ]
        row_layouts = (build_row(*row, spacing=4) for row in rows)
        return wrap_layout(build_column(*row_layouts, spacing=4, margin=4))

    def _build_character_key(self, character: str) -> KeyButton:
        key = KeyButton(character, lambda: self._type_text(key.label))
        self._character_keys.append((key, character))
        return key

    def _set_shifted(self, is_shifted: bool) -> None:
        self._is_shifted = is_shifted
        for key, character in self._character_keys:
            key.set_label(character.upper() if is_shifted and character != "ß" else character)

    def _type_text(self, text: str) -> None:
        self._send_key(Qt.Key.Key_unknown, text)
        if self._page_stack.currentWidget() is self._pages.get(ACCENTS):
            self._show_page(LETTERS)

    def _send_key(self, key: Qt.Key, text: str = "") -> None:
        if field := self.window().focusWidget():
            event = QKeyEvent(QEvent.Type.KeyPress, key, Qt.KeyboardModifier.NoModifier, text)
            QApplication.sendEvent(field, event)
            self._set_shifted(self._should_capitalize(self.window().focusWidget()))

    def _should_capitalize(self, field: QWidget | None) -> bool:
        """Return whether `field` holds a name and its cursor is at the start of a word."""
        if not (self._capitalizes_words and isinstance(field, QLineEdit)):
            return False
        return field.text()[: field.cursorPosition()][-1:] in ("", " ", "-")
