"""The top bar: the back button, the title, the patient's identity and the lock button."""

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QVBoxLayout, QWidget

from dermakiosk.gui.i18n import tr
from dermakiosk.gui.widgets import theme
from dermakiosk.gui.widgets.buttons import Action, Button, ButtonStyle
from dermakiosk.gui.widgets.labels import Label, build_icon_label
from dermakiosk.gui.widgets.layout import STRETCH, Card, build_column, build_row
from dermakiosk.gui.widgets.theme import px


class HeaderTitle(QWidget):
    """A long `text` is elided, but `suffix`, which holds the birth date, never is."""

    text = suffix = subtitle = ""

    def paintEvent(self, event: QPaintEvent) -> None:
        alignment = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
        elide_mode = Qt.TextElideMode.ElideRight
        title_rect = QRect(0, 0, self.width(), px(27) if self.subtitle else self.height())
        with QPainter(self) as painter:
            painter.setFont(theme.get_font(20, bold=True))
            metrics = painter.fontMetrics()
            available_width = self.width() - metrics.horizontalAdvance(self.suffix)
            title = metrics.elidedText(self.text, elide_mode, available_width)
            # In one string, a right-to-left name would reorder the birth date's parts.
            painter.drawText(title_rect, alignment, title)
            suffix_rect = title_rect.adjusted(metrics.horizontalAdvance(title), 0, 0, 0)
            painter.drawText(suffix_rect, alignment, self.suffix)
            painter.setFont(theme.get_font(theme.FONT_SMALL))
            painter.setPen(QColor(theme.MUTED_COLOR))
            subtitle = painter.fontMetrics().elidedText(self.subtitle, elide_mode, self.width())
            subtitle_rect = self.rect().adjusted(0, title_rect.height(), 0, 0)
            painter.drawText(subtitle_rect, alignment, subtitle)


class Header(QWidget):
    def __init__(self, on_back: Action, on_lock: Action, is_demo: bool) -> None:
        super().__init__()
        self.title = HeaderTitle()
        style = ButtonStyle.FLAT
        self._back_button = Button(tr("Go back"), on_back, "arrow-left", style, icon_only=True)
        self._lock_button = Button(tr("Lock"), on_lock, "lock", style, icon_only=True)
        self._logo = build_icon_label("scan-search", theme.ACCENT_COLOR, 28)
        self._logo.setFixedWidth(self._back_button.width())
        demo_badge = _build_demo_badge() if is_demo else None
        items = (self._back_button, self._logo, (self.title, 1), demo_badge, self._lock_button)
        self.setLayout(build_row(*items, margin=4))
        self.setFixedHeight(px(theme.TOUCH_TARGET) + 2 * px(4))

    def set_title(self, text: str, suffix: str = "", subtitle: str = "") -> None:
        self.title.text, self.title.suffix, self.title.subtitle = text, suffix, subtitle
        self.update()

    def set_buttons(self, *, can_go_back: bool, can_lock: bool) -> None:
        self._back_button.setVisible(can_go_back)
        self._logo.setVisible(not can_go_back)
        self._lock_button.setVisible(can_lock)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), theme.CARD_COLOR)
            painter.fillRect(0, self.height() - 1, self.width(), 1, theme.BORDER_COLOR)


def _build_demo_badge() -> QVBoxLayout:
    color = theme.CAUTION.foreground_color
    label = Label(tr("Demo"), theme.FONT_SMALL, color, bold=True, wrap=False)
    card = Card(label, fill_color=theme.CAUTION.background_color, margin=7)
    return build_column(STRETCH, card, STRETCH, spacing=0)
