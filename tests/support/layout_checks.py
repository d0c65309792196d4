"""Finds widgets that are clipped, truncated, overlapping or smaller than a touch target."""

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QFontMetrics
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractSlider,
    QLabel,
    QLineEdit,
    QScrollBar,
    QWidget,
)

from dermakiosk.gui.widgets import theme
from dermakiosk.gui.widgets.buttons import Button
from dermakiosk.gui.widgets.list_items import ListItem


def find_layout_errors(window):
    errors = []
    for widget in window.findChildren(QWidget):
        if widget.isVisible() and not isinstance(widget, QScrollBar):
            name = widget.text() if isinstance(widget, QLabel) else widget.accessibleName()
            errors += [f"{type(widget).__name__} {name!r} {error}" for error in _check(widget)]
    return errors


def _check(widget):
    parent = widget.parentWidget()
    if isinstance(widget, QAbstractButton | QAbstractSlider | QLineEdit):
        if min(widget.width(), widget.height()) < theme.px(theme.TOUCH_TARGET):
            yield f"is only {widget.width()}×{widget.height()}"
        siblings = parent.findChildren(
            QAbstractButton, options=Qt.FindChildOption.FindDirectChildrenOnly
        )
        if any(
            sibling is not widget
            and sibling.isVisible()
            and sibling.geometry().intersects(widget.geometry())
            for sibling in siblings
        ):
            yield "overlaps a button"
    if parent.objectName() == "qt_scrollarea_viewport":
        if widget.width() > parent.width():
            yield "is wider than its scroll area"
    elif not parent.rect().contains(widget.geometry()):
        yield "extends beyond its parent"
    if _is_truncated(widget):
        yield "is truncated"
    if isinstance(widget, QLabel) and widget.text():
        flags = Qt.TextFlag.TextWordWrap if widget.wordWrap() else 0
        available_rect = QRect(0, 0, widget.width(), 10_000)
        bounds = widget.fontMetrics().boundingRect(available_rect, flags, widget.text())
        if bounds.width() > widget.width() + 1 or bounds.height() > widget.height() + 1:
            yield "is clipped"


def _is_truncated(widget):
    if isinstance(widget, Button):
        return not widget.icon_only and widget.compute_label_layout().is_truncated
    if isinstance(widget, ListItem):
        title_metrics = QFontMetrics(theme.get_font(theme.FONT_BODY, bold=True))
        detail_metrics = QFontMetrics(theme.get_font(theme.FONT_SMALL))
        return widget.get_text_rect().width() < max(
            title_metrics.horizontalAdvance(widget.label),
            detail_metrics.horizontalAdvance(widget.detail),
        )
    return False
