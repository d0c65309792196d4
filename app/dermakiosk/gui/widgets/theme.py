"""Colors, the font, icons and sizes. Screens are laid out for 800×480 and scaled by `px`."""

import re
import zipfile
from dataclasses import dataclass
from functools import cache
from importlib.resources import files

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QColor, QFont, QFontDatabase, QPainter, QPalette, QPixmap
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QApplication

SMALL_DISPLAY, LARGE_DISPLAY = QSize(800, 480), QSize(1280, 720)
TOUCH_TARGET, SPACING, MARGIN, CORNER_RADIUS = 48, 8, 12, 10
FONT_SMALL, FONT_BODY, FONT_HEADING, FONT_HEADLINE = 15, 18, 21, 24

TEXT_COLOR = "#15292E"
MUTED_COLOR = "#52666C"
DISABLED_COLOR = "#9AA9AD"
PAGE_COLOR = "#F2F6F6"
CARD_COLOR = "#FFFFFF"
BORDER_COLOR = "#CFDADC"
INSET_COLOR = "#E1E9EA"
ACCENT_COLOR = "#0D6670"
ACCENT_BACKGROUND = "#DCEFF0"
VIEWER_BACKGROUND = "#16232A"
HIGHLIGHT_COLOR = "#FFE100"


@dataclass(frozen=True)
class Severity:
    """Each severity has its own icon, so that color is never the only indicator."""

    foreground_color: str
    background_color: str
    icon: str


ALERT = Severity("#A3231B", "#FCE9E6", "triangle-alert")
CAUTION = Severity("#7D4B00", "#FFF2D6", "circle-alert")
# "No referral" is slate, because green would imply "healthy".
NEUTRAL = Severity("#2B4A63", "#E3ECF4", "info")
SUCCESS = Severity(ACCENT_COLOR, ACCENT_BACKGROUND, "circle-check")

_STYLE_SHEET = f"""
QLineEdit, QPlainTextEdit {{
    background: {CARD_COLOR}; color: {TEXT_COLOR}; padding: 0 10px;
    border: 2px solid {BORDER_COLOR}; border-radius: {CORNER_RADIUS}px;
    selection-background-color: {ACCENT_COLOR}; placeholder-text-color: {MUTED_COLOR};
}}
QLineEdit:focus, QPlainTextEdit:focus {{ border-color: {ACCENT_COLOR}; }}
QScrollBar:vertical {{ width: 10px; background: transparent; padding-left: 4px; }}
QScrollBar::handle:vertical {{
    background: {DISABLED_COLOR}; border-radius: 2px; min-height: 32px;
}}
QScrollBar::add-line, QScrollBar::sub-line {{ height: 0; }}
QScrollBar::add-page, QScrollBar::sub-page {{ background: transparent; }}
"""


def apply_theme(app: QApplication, display_size: QSize) -> None:
    """Set the font, palette and style sheet for `display_size`, before any widget is created."""
    scale = min(
        display_size.width() / SMALL_DISPLAY.width(), display_size.height() / SMALL_DISPLAY.height()
    )
    base_font = QFont(_load_font_family())
    base_font.setPixelSize(round(FONT_BODY * scale))
    app.setStyleSheet("")
    app.setStyle("Fusion")
    app.setFont(base_font)
    palette = QPalette(QColor(CARD_COLOR), QColor(PAGE_COLOR))
    palette.setColor(QPalette.ColorRole.WindowText, QColor(TEXT_COLOR))
    app.setPalette(palette)
    app.setStyleSheet(re.sub(r"(\d+)px", lambda match: f"{px(int(match[1]))}px", _STYLE_SHEET))


def px(size: float) -> int:
    """Convert a size in the 800×480 layout to pixels on the current display."""
    return round(size * QApplication.font().pixelSize() / FONT_BODY)


def get_font(size: int = FONT_BODY, bold: bool = False) -> QFont:
    font = QApplication.font()
    font.setPixelSize(px(size))
    font.setWeight(QFont.Weight.Medium if bold else QFont.Weight.Normal)
    return font


def get_icon(name: str, color: str = TEXT_COLOR, size: int = 24) -> QPixmap:
    """Return the Lucide icon `name`."""
    return _render_icon(name, color, px(size))


@cache
def _render_icon(name: str, color: str, size_px: int) -> QPixmap:
    pixmap = QPixmap(size_px, size_px)
    pixmap.fill(Qt.GlobalColor.transparent)
    svg = _open_icon_archive().read(f"{name}.svg").replace(b"currentColor", color.encode())
    with QPainter(pixmap) as painter:
        QSvgRenderer(svg).render(painter)
    return pixmap


@cache
def _open_icon_archive() -> zipfile.ZipFile:
    return zipfile.ZipFile(str(files("lucide") / "lucide.zip"))


@cache
def _load_font_family() -> str:
    for weight in ("Regular", "Medium"):
        QFontDatabase.addApplicationFont(str(files("font_roboto") / f"files/Roboto-{weight}.ttf"))
    return "Roboto"
