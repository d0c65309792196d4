"""The size, font and language of a plot that a screen or a letter draws."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import lru_cache
from importlib.resources import files

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from dermakiosk.imaging.types import RgbImage

TEXT_COLOR = (21, 41, 46)
# Small text is spaced evenly only if it is rendered large and then reduced.
_SUPERSAMPLING = 3


@dataclass(frozen=True)
class PlotLabel:
    """`anchor` is a Pillow text anchor, such as "lm"."""

    x: float
    y: float
    text: str
    anchor: str


@dataclass(frozen=True)
class PlotCanvas:
    """`width` and `height` are in pixels."""

    width: int
    height: int
    font_size_px: int
    translate: Callable[[str], str] = str
    decimal_point: str = "."

    def create_blank_image(self) -> RgbImage:
        return np.full((self.height, self.width, 3), 255, np.uint8)

    def measure_text_width(self, text: str) -> int:
        return _render_text(text, self.font_size_px, "lm")[0].width

    def draw_labels(self, pixels: RgbImage, labels: Iterable[PlotLabel]) -> RgbImage:
        image = Image.fromarray(pixels)
        for label in labels:
            mask, left, top = _render_text(label.text, self.font_size_px, label.anchor)
            image.paste(TEXT_COLOR, (round(label.x + left), round(label.y + top)), mask)
        return np.asarray(image)


@lru_cache(maxsize=128)
def _render_text(text: str, font_size_px: int, anchor: str) -> tuple[Image.Image, float, float]:
    """Return an alpha mask, and the (x, y) offset of its top left corner from the anchor."""
    font_path = files("font_roboto") / "files/Roboto-Regular.ttf"
    font = ImageFont.truetype(str(font_path), _SUPERSAMPLING * font_size_px)
    draw = ImageDraw.Draw(Image.new("L", (1, 1)))
    left, top, right, bottom = draw.textbbox((0, 0), text, font, anchor)
    size = (round(right - left) + _SUPERSAMPLING, round(bottom - top) + _SUPERSAMPLING)
    mask = Image.new("L", size)
    ImageDraw.Draw(mask).text((-left, -top), text, 255, font, anchor)
    return mask.reduce(_SUPERSAMPLING), left / _SUPERSAMPLING, top / _SUPERSAMPLING
