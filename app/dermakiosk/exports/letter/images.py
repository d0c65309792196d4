"""Builds the SVG of the photos, plots and body diagrams in a document.

Typst's inputs are strings, so a raster image is a data URI inside an SVG, not a temporary file.
"""

import base64
import io
from collections.abc import Iterable
from typing import TypedDict

from PIL import Image

from dermakiosk.domain.lesion import Lesion
from dermakiosk.imaging.types import RgbImage
from dermakiosk.presentation import body_outline
from dermakiosk.presentation.body_outline import get_body_position
from dermakiosk.presentation.formatting import Translate

JPEG_QUALITY = 92
MAX_PHOTO_SIDE_PX = 1400
_OUTLINE_COLOR, _PIN_COLOR = "#56606c", "#a3161b"
_SVG_ROOT = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="{view_box}">{content}</svg>'


class Figure(TypedDict):
    svg: str
    aspect_ratio: float
    caption: str


def build_figure(
    pixels: RgbImage, caption: str = "", max_side_px: int = MAX_PHOTO_SIDE_PX
) -> Figure:
    """Return a template's figure. It contains the pixels only, never a photo's metadata."""
    image = Image.fromarray(pixels)
    image.thumbnail((max_side_px, max_side_px))
    image.save(jpeg := io.BytesIO(), "JPEG", quality=JPEG_QUALITY, subsampling=0)
    uri = f"data:image/jpeg;base64,{base64.b64encode(jpeg.getvalue()).decode()}"
    content = f'<image width="{image.width}" height="{image.height}" href="{uri}"/>'
    return {
        "svg": _SVG_ROOT.format(view_box=f"0 0 {image.width} {image.height}", content=content),
        "aspect_ratio": image.width / image.height,
        "caption": caption,
    }


def build_body_diagram(lesions: Iterable[Lesion], is_back: bool, tr: Translate) -> str | None:
    """Return the SVG of one view with a pin for each lesion on it, or None if there is none."""
    pins = [
        f'<circle cx="{(position[1] - 0.5) * body_outline.WIDTH}" '
        f'cy="{position[2] * body_outline.HEIGHT}" r="6" fill="{_PIN_COLOR}" stroke="white"/>'
        for lesion in lesions
        if (position := get_body_position(lesion)) and position[0] == is_back
    ]
    if not pins:
        return None
    labels = (tr("L"), tr("R")) if is_back else (tr("R"), tr("L"))
    content = [
        f'<path d="{_build_silhouette_path()}" fill="#f3f4f6" stroke="{_OUTLINE_COLOR}"/>',
        f'<path d="{_build_crease_path(is_back)}" fill="none" stroke="{_OUTLINE_COLOR}"/>',
        *(
            f'<text x="{x}" y="26" font-family="Roboto" font-size="17" text-anchor="middle" '
            f'fill="{_OUTLINE_COLOR}">{label}</text>'
            for x, label in zip((-36, 36), labels, strict=True)
        ),
        *pins,
    ]
    # The margin leaves space for a pin at the edge.
    width, height = body_outline.WIDTH + 10, body_outline.HEIGHT + 10
    return _SVG_ROOT.format(view_box=f"{-width / 2} -5 {width} {height}", content="".join(content))


def _build_silhouette_path() -> str:
    """Return a closed curve through the midpoints of the outline's edges."""
    half = body_outline.HALF_OUTLINE
    points = [*half, *((-x, y) for x, y in half[-2:0:-1])]
    segments = [
        (f"{x} {y}", f"{(x + next_x) / 2} {(y + next_y) / 2}")
        for (x, y), (next_x, next_y) in zip(points, points[1:] + points[:1], strict=True)
    ]
    return f"M{segments[-1][1]}" + "".join(f"Q{control} {end}" for control, end in segments)


def _build_crease_path(is_back: bool) -> str:
    creases = body_outline.BACK_CREASES if is_back else body_outline.FRONT_CREASES
    return "".join(
        "M{} Q{} {}".format(*(f"{x_sign * x} {y}" for x, y in crease))
        for crease in creases
        for x_sign in (1, -1)
    )
