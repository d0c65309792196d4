"""The events with which any widget asks the window to show or hide the on-screen keyboard."""

from PySide6.QtCore import QCoreApplication, QEvent
from PySide6.QtWidgets import QWidget

SHOW_KEYBOARD_EVENT = QEvent.Type(QEvent.registerEventType())
HIDE_KEYBOARD_EVENT = QEvent.Type(QEvent.registerEventType())


def request_keyboard(field: QWidget) -> None:
    """Call this on a tap. Focus alone opens no keyboard, because a barcode scanner needs none."""
    field.setFocus()
    QCoreApplication.sendEvent(field.window(), QEvent(SHOW_KEYBOARD_EVENT))


def hide_keyboard(widget: QWidget) -> None:
    QCoreApplication.sendEvent(widget.window(), QEvent(HIDE_KEYBOARD_EVENT))
