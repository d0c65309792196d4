"""Buttons. None takes the focus, so the field that a barcode scanner types into keeps it."""

from collections.abc import Callable, Mapping
from enum import Enum
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QRect, QSize, Qt, Signal
from PySide6.QtGui import QColor, QFontMetrics, QHideEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QSizePolicy, QWidget

from dermakiosk.gui.i18n import tr
from dermakiosk.gui.widgets import theme
from dermakiosk.gui.widgets.keyboard_events import hide_keyboard
from dermakiosk.gui.widgets.labels import Label
from dermakiosk.gui.widgets.layout import LayoutItem, build_grid, draw_rounded_rect
from dermakiosk.gui.widgets.theme import px

Action = Callable[[], object]
CENTERED_TEXT = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
_FONT_SIZE = 17


class ButtonStyle(Enum):
    """(text color, fill color, border color)"""

    PLAIN = (theme.TEXT_COLOR, theme.CARD_COLOR, theme.BORDER_COLOR)
    PRIMARY = (theme.CARD_COLOR, theme.ACCENT_COLOR, theme.ACCENT_COLOR)
    DANGER = (theme.CARD_COLOR, theme.ALERT.foreground_color, theme.ALERT.foreground_color)
    FLAT = (theme.TEXT_COLOR, theme.CARD_COLOR, theme.CARD_COLOR)
    SELECTED = (theme.ACCENT_COLOR, theme.ACCENT_BACKGROUND, theme.ACCENT_COLOR)
    DISABLED = (theme.DISABLED_COLOR, theme.INSET_COLOR, theme.INSET_COLOR)


class LabelLayout(NamedTuple):
    font_size: int
    bounds: QRect
    is_truncated: bool


class TouchButton(QAbstractButton):
    """The base class of tappable widgets."""

    def __init__(self, text: str, action: Action | None) -> None:
        super().__init__()
        self.label = text
        self.setAccessibleName(text)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._action = action
        self._was_clicked = False
        self.clicked.connect(self._on_clicked)

    def set_label(self, text: str) -> None:
        self.label = text
        self.setAccessibleName(text)
        self.updateGeometry()
        self.update()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        # The second tap of a double tap must not click a button that the first tap revealed.
        if self._was_clicked:
            super().mouseDoubleClickEvent(event)

    def hideEvent(self, event: QHideEvent) -> None:
        self._was_clicked = False

    def _on_clicked(self) -> None:
        self._was_clicked = True
        if self._action:
            self._action()

    def _paint_background(self, painter: QPainter, style: ButtonStyle) -> str:
        """Paint the background, set the pen to the text color, and return that color."""
        style = style if self.isEnabled() else ButtonStyle.DISABLED
        text_color, fill_color, border_color = style.value
        shaded_fill = QColor(fill_color).darker(112 if self.isDown() else 100)
        draw_rounded_rect(painter, self.rect(), shaded_fill.name(), border_color)
        painter.setPen(QColor(text_color))
        return str(text_color)


class Button(TouchButton):
    """An icon and a label, which wraps if necessary. A checked button shows a check mark."""

    def __init__(
        self,
        text: str,
        action: Action | None = None,
        icon: str | None = None,
        style: ButtonStyle = ButtonStyle.PLAIN,
        *,
        icon_only: bool = False,
    ) -> None:
        super().__init__(text, action)
        self.icon_only = icon_only
        self._icon = icon
        self._style = style
        self.setFixedHeight(px(theme.TOUCH_TARGET))
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        if icon_only:
            self.setFixedWidth(px(theme.TOUCH_TARGET + 8))

    def sizeHint(self) -> QSize:
        text_width = QFontMetrics(theme.get_font(_FONT_SIZE, True)).horizontalAdvance(self.label)
        padding = 60 if self._icon or self.isCheckable() else 32
        return QSize(max(text_width + px(padding), px(96)), px(theme.TOUCH_TARGET))

    def minimumSizeHint(self) -> QSize:
        return QSize(px(theme.TOUCH_TARGET), px(theme.TOUCH_TARGET))

    def compute_label_layout(self) -> LabelLayout:
        """Use one line at full size if that fits, and otherwise up to two smaller lines."""
        text_rect = QRect(0, 0, self._get_available_width(), self.height())
        for font_size, line_count in ((_FONT_SIZE, 1), (theme.FONT_SMALL, 2)):
            metrics = QFontMetrics(theme.get_font(font_size, True))
            bounds = metrics.boundingRect(text_rect, CENTERED_TEXT, self.label)
            max_height = (line_count + 0.5) * metrics.height()
            if bounds.width() <= text_rect.width() and bounds.height() < max_height:
                return LabelLayout(font_size, bounds, is_truncated=False)
        return LabelLayout(font_size, bounds, is_truncated=True)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            style = ButtonStyle.SELECTED if self.isChecked() else self._style
            text_color = self._paint_background(painter, style)
            font_size, bounds, _ = self.compute_label_layout()
            text_width = 0 if self.icon_only else min(bounds.width(), self._get_available_width())
            icon = self._get_icon_name()
            icon_width = px(22 if self.icon_only else 28) if icon else 0
            left = (self.width() - text_width - icon_width) // 2
            if icon:
                top = (self.height() - px(22)) // 2
                painter.drawPixmap(left, top, theme.get_icon(icon, text_color, 22))
            if not self.icon_only:
                painter.setFont(theme.get_font(font_size, True))
                text_rect = QRect(left + icon_width - 1, 0, text_width + 2, self.height())
                painter.drawText(text_rect, CENTERED_TEXT, self.label)

    def _get_icon_name(self) -> str | None:
        if not self.isChecked():
            return self._icon
        # On a narrow button, the check mark would cut the label off.
        metrics = QFontMetrics(theme.get_font(theme.FONT_SMALL, True))
        word_width = max(map(metrics.horizontalAdvance, self.label.split()), default=0)
        return "check" if self.icon_only or word_width + px(44) <= self.width() else None

    def _get_available_width(self) -> int:
        return self.width() - px(42 if self._get_icon_name() else 12)


class ToggleButton(Button):
    def __init__(self, text: str, checked: bool = False, action: Action | None = None) -> None:
        super().__init__(text, action, "square")
        self.setCheckable(True)
        self.setChecked(checked)

    def _get_icon_name(self) -> str:
        return "square-check" if self.isChecked() else "square"


class OptionGroup[T](QWidget):
    """Mutually exclusive buttons. If `optional`, tapping the selected one clears `value`."""

    changed = Signal()

    def __init__(
        self,
        options: Mapping[T, str],
        value: T | None,
        column_count: int = 0,
        optional: bool = False,
    ) -> None:
        super().__init__()
        self._optional = optional
        self._buttons = {
            option: Button(text, partial(self._on_option_tapped, option))
            for option, text in options.items()
        }
        layout = build_grid(self._buttons.values(), column_count or len(options))
        layout.setContentsMargins(0, 0, 0, 0)
        self.setLayout(layout)
        self.select(value)

    def select(self, value: T | None) -> None:
        self.value = value
        for option, button in self._buttons.items():
            button.setCheckable(True)
            button.setChecked(option == value)

    def _on_option_tapped(self, option: T) -> None:
        self.select(None if self._optional and option == self.value else option)
        hide_keyboard(self)  # It covers the action row.
        self.changed.emit()


def build_pagination(
    offset: int, page_size: int, total_count: int, on_page_selected: Callable[[int], object]
) -> list[LayoutItem]:
    """Return action-row items, or none for a single page. `on_page_selected` takes an offset."""
    if total_count <= page_size:
        return []
    end = offset + page_size
    previous_button = Button(
        tr("Previous"), partial(on_page_selected, offset - page_size), "chevron-left"
    )
    next_button = Button(tr("Next"), partial(on_page_selected, end), "chevron-right")
    previous_button.setEnabled(offset > 0)
    next_button.setEnabled(end < total_count)
    range_text = f"{offset + 1}–{min(end, total_count)} / {total_count}"
    range_label = Label(range_text, theme.FONT_SMALL, theme.MUTED_COLOR, wrap=False)
    return [previous_button, range_label, next_button]
