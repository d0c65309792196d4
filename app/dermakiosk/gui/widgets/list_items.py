"""Tappable list rows and thumbnails."""

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QColor, QFontMetrics, QImage, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy

from dermakiosk.gui.widgets import theme
from dermakiosk.gui.widgets.buttons import CENTERED_TEXT, Action, ButtonStyle, TouchButton
from dermakiosk.gui.widgets.layout import draw_rounded_rect
from dermakiosk.gui.widgets.theme import Severity, px

type Badge = tuple[str, Severity]


class ListItem(TouchButton):
    """An image or icon, a title above a detail line, and an optional badge."""

    def __init__(
        self,
        title: str,
        detail: str = "",
        action: Action | None = None,
        icon: str | None = None,
        badge: Badge | None = None,
    ) -> None:
        super().__init__(title, action)
        self.detail = " ".join(detail.split())
        self.badge = badge
        self._icon = icon
        self._image: QImage | None = None
        self.setFixedHeight(px(62))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def set_image(self, image: QImage | None) -> None:
        self._image = image
        self.update()

    def get_text_rect(self) -> QRect:
        left = px(64 if self._icon or self._image else 14)
        return QRect(left, 0, self._get_badge_rect().left() - px(4) - left, self.height())

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self._paint_background(painter, ButtonStyle.PLAIN if self._action else ButtonStyle.FLAT)
            center_y = self.height() // 2
            if self._image:
                draw_cropped(painter, QRect(px(6), px(6), px(50), px(50)), self._image)
            elif self._icon:
                icon = theme.get_icon(self._icon, theme.ACCENT_COLOR, 26)
                painter.drawPixmap(px(18), center_y - px(13), icon)
            title_rect = self.get_text_rect()
            if self.detail:
                left, width = title_rect.left(), title_rect.width()
                detail_rect = QRect(left, center_y + px(1), width, px(22))
                _draw_elided(painter, detail_rect, self.detail, theme.FONT_SMALL, theme.MUTED_COLOR)
                title_rect = QRect(left, center_y - px(23), width, px(24))
            _draw_elided(painter, title_rect, self.label, theme.FONT_BODY, theme.TEXT_COLOR, True)
            if self.badge:
                self._paint_badge(painter, *self.badge)

    def _paint_badge(self, painter: QPainter, text: str, severity: Severity) -> None:
        rect, color = self._get_badge_rect(), severity.foreground_color
        draw_rounded_rect(painter, rect, severity.background_color)
        icon = theme.get_icon(severity.icon, color, 18)
        painter.drawPixmap(rect.left() + px(8), self.height() // 2 - px(9), icon)
        _draw_elided(painter, rect.adjusted(px(31), 0, 0, 0), text, theme.FONT_SMALL, color, True)

    def _get_badge_rect(self) -> QRect:
        metrics = QFontMetrics(theme.get_font(theme.FONT_SMALL, True))
        width = metrics.horizontalAdvance(self.badge[0]) + px(42) if self.badge else 0
        return QRect(self.width() - width - px(10), px(16), width, px(30))


class Thumbnail(TouchButton):
    def __init__(self, name: str, action: Action) -> None:
        super().__init__(name, action)
        self._image: QImage | None = None
        self.setFixedHeight(px(130))

    def set_image(self, image: QImage | None) -> None:
        self._image = image
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self._paint_background(painter, ButtonStyle.PLAIN)
            image_rect = self.rect().adjusted(px(6), px(6), -px(6), -px(28))
            if self._image:
                draw_cropped(painter, image_rect, self._image)
            else:
                icon = theme.get_icon("image", theme.DISABLED_COLOR, 36)
                painter.drawPixmap(image_rect.center() - icon.rect().center(), icon)
            name_rect = QRect(px(8), image_rect.bottom(), self.width() - px(16), px(28))
            painter.setFont(theme.get_font(theme.FONT_SMALL))
            # Cameras put the sequence number at the end of a file name.
            elided_name = painter.fontMetrics().elidedText(
                self.label, Qt.TextElideMode.ElideMiddle, name_rect.width()
            )
            painter.drawText(name_rect, CENTERED_TEXT, elided_name)


def draw_cropped(painter: QPainter, rect: QRect, image: QImage) -> None:
    """Fill `rect` with the center of `image`, keeping the aspect ratio."""
    source_rect = QRect(image.rect())
    source_rect.setSize(rect.size().scaled(image.size(), Qt.AspectRatioMode.KeepAspectRatio))
    source_rect.moveCenter(image.rect().center())
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
    painter.drawImage(rect, image, source_rect)


def _draw_elided(
    painter: QPainter, rect: QRect, text: str, font_size: int, color: str, bold: bool = False
) -> None:
    painter.setFont(theme.get_font(font_size, bold))
    painter.setPen(QColor(color))
    elided = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, rect.width() + 1)
    painter.drawText(rect, Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter, elided)
