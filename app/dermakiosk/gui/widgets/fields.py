"""Text, password and date fields."""

from datetime import date

from PySide6.QtCore import QEvent, QRegularExpression, Qt
from PySide6.QtGui import QFocusEvent, QKeyEvent, QMouseEvent, QRegularExpressionValidator
from PySide6.QtWidgets import QLineEdit, QPlainTextEdit, QVBoxLayout, QWidget

from dermakiosk.errors import KioskError
from dermakiosk.gui.i18n import tr
from dermakiosk.gui.widgets import theme
from dermakiosk.gui.widgets.buttons import Button
from dermakiosk.gui.widgets.keyboard_events import request_keyboard
from dermakiosk.gui.widgets.labels import build_caption
from dermakiosk.gui.widgets.layout import build_column, build_row
from dermakiosk.gui.widgets.theme import px

NAME_HINT = Qt.InputMethodHint.ImhPreferUppercase
"""Makes the on-screen keyboard capitalize each word."""


class TextField(QLineEdit):
    """`hints` select the page with which the on-screen keyboard opens."""

    def __init__(
        self, name: str, text: str = "", hints: Qt.InputMethodHint = Qt.InputMethodHint.ImhNone
    ) -> None:
        super().__init__(text)
        self.setAccessibleName(name)
        self.setInputMethodHints(hints)
        self.setFixedHeight(px(theme.TOUCH_TARGET))
        self.setMinimumWidth(px(64))
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)

    @property
    def value(self) -> str:
        return self.text().strip()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        _request_keyboard_if_tapped(self, event)


class DigitsField(TextField):
    def __init__(self, name: str, max_length: int) -> None:
        super().__init__(name, "", Qt.InputMethodHint.ImhDigitsOnly)
        self.setPlaceholderText(name)
        self.setMaxLength(max_length)
        self.setValidator(QRegularExpressionValidator(QRegularExpression("[0-9]*"), self))
        self._was_auto_focused = False

    def set_next_field(self, next_field: "DigitsField") -> None:
        """Move the focus to `next_field` as soon as this field is full."""

        def on_text_edited(text: str) -> None:
            if len(text) == self.maxLength():
                next_field.setFocus()
                next_field.selectAll()
                next_field._was_auto_focused = True

        self.textEdited.connect(on_text_edited)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress:
            was_auto_focused, self._was_auto_focused = self._was_auto_focused, False
            # The key was meant to leave the previous field, so passing it on would skip this one.
            if was_auto_focused and event.key() in (
                Qt.Key.Key_Tab,
                Qt.Key.Key_Return,
                Qt.Key.Key_Enter,
            ):
                return True
        return super().event(event)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._was_auto_focused = False
        super().focusOutEvent(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        self.selectAll()  # The field may be full, so typing must replace its text.


class PasswordField(QWidget):
    """A masked field with a button that reveals the text, because touch typing is error-prone."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.field = TextField(name)
        self.field.setEchoMode(QLineEdit.EchoMode.Password)
        self.setAccessibleName(name)
        show_button = Button(tr("Show"), self._toggle_echo_mode, "eye", icon_only=True)
        self.setLayout(build_row(self.field, show_button))

    @property
    def value(self) -> str:
        return self.field.text()

    def _toggle_echo_mode(self) -> None:
        modes = QLineEdit.EchoMode
        is_masked = self.field.echoMode() == modes.Password
        self.field.setEchoMode(modes.Normal if is_masked else modes.Password)


class NotesField(QPlainTextEdit):
    def __init__(self, name: str, text: str = "") -> None:
        super().__init__(text)
        self.setAccessibleName(name)
        self.setFixedHeight(px(84))
        self.setTabChangesFocus(True)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)

    @property
    def value(self) -> str:
        return self.toPlainText().strip()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        _request_keyboard_if_tapped(self, event)


class DateField(QWidget):
    """Three labeled fields, so that the day and the month cannot be confused."""

    def __init__(self, name: str, value: date | None = None) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self._fields = day, month, year = (
            DigitsField(tr("Day"), 2),
            DigitsField(tr("Month"), 2),
            DigitsField(tr("Year"), 4),
        )
        self.setLayout(build_row((day, 1), (month, 1), (year, 1)))
        day.set_next_field(month)
        month.set_next_field(year)
        self.set_date(value)

    def set_date(self, value: date | None) -> None:
        texts = f"{value:%d %m %Y}".split() if value else ["", "", ""]
        for field, text in zip(self._fields, texts, strict=True):
            field.setText(text)

    @property
    def is_empty(self) -> bool:
        return not any(field.value for field in self._fields)

    @property
    def value(self) -> date | None:
        if self.is_empty:
            return None
        day, month, year = (field.value for field in self._fields)
        try:
            return date.fromisoformat(f"{year}-{month:0>2}-{day:0>2}")
        except ValueError:
            raise KioskError(
                "gui.invalid_date", "The day, month and year do not form a valid date."
            ) from None


def build_labeled_field(widget: QWidget, name: str | None = None) -> QVBoxLayout:
    """Return `widget` under a caption, which defaults to its accessible name."""
    layout = build_column(build_caption(name or widget.accessibleName()), widget, spacing=2)
    layout.setAlignment(Qt.AlignmentFlag.AlignTop)
    return layout


def _request_keyboard_if_tapped(field: QWidget, release_event: QMouseEvent) -> None:
    # A drag that scrolls the page ends with a release outside the field.
    if field.rect().contains(release_event.position().toPoint()):
        request_keyboard(field)
