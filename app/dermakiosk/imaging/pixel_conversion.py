"""Converts a decoded image of any mode to reduced, upright 8-bit sRGB, one strip at a time."""

import contextlib
import io

import numpy as np
from PIL import Image, ImageCms

from dermakiosk.imaging.types import RgbImage

STRIP_PIXEL_COUNT = 2_000_000
# Exif orientation: (is transposed, row step, column step) from the upright to the stored layout.
_ORIENTATIONS = {
    2: (False, 1, -1),
    3: (False, -1, -1),
    4: (False, -1, 1),
    5: (True, 1, 1),
    6: (True, -1, 1),
    7: (True, -1, -1),
    8: (True, 1, -1),
}


def is_transposed(orientation: int) -> bool:
    return _ORIENTATIONS.get(orientation, (False,))[0]


def convert_to_srgb(
    image: Image.Image, reduction_factor: int, orientation: int, icc_profile: bytes | None
) -> RgbImage:
    """Return the pixels without making a second full-size copy of `image`."""
    height, width = -(-image.height // reduction_factor), -(-image.width // reduction_factor)
    transposed, row_step, column_step = _ORIENTATIONS.get(orientation, (False, 1, 1))
    upright = np.empty((width, height, 3) if transposed else (height, width, 3), np.uint8)
    stored = (upright.swapaxes(0, 1) if transposed else upright)[::row_step, ::column_step]
    transform = _build_transform(icc_profile, _flatten(image.crop((0, 0, 1, 1))).mode)
    row_count = max(1, STRIP_PIXEL_COUNT // (image.width * reduction_factor)) * reduction_factor
    for top in range(0, image.height, row_count):
        strip = _flatten(image.crop((0, top, image.width, min(top + row_count, image.height))))
        if reduction_factor > 1:
            strip = strip.reduce(reduction_factor)
        if transform:
            strip = transform.apply(strip)
        if strip.mode != "RGB":
            strip = strip.convert("RGB")
        stored[top // reduction_factor :][: strip.height] = np.asarray(strip)
    return upright


def _flatten(image: Image.Image) -> Image.Image:
    """Return 8-bit gray, RGB or CMYK, with transparency composited on white as in a viewer."""
    if image.mode.startswith("I"):
        return Image.fromarray((np.asarray(image).clip(0, 65535) >> 8).astype(np.uint8))
    if image.has_transparency_data:
        white = Image.new("RGBA", image.size, "white")
        return Image.alpha_composite(white, image.convert("RGBA")).convert("RGB")
    return image if image.mode in ("L", "RGB", "CMYK") else image.convert("RGB")


def _build_transform(icc_profile: bytes | None, mode: str) -> ImageCms.ImageCmsTransform | None:
    # Viewers ignore a profile that is corrupt or for another mode.
    with contextlib.suppress(ImageCms.PyCMSError):
        if icc_profile:
            srgb = ImageCms.createProfile("sRGB")
            return ImageCms.buildTransform(io.BytesIO(icc_profile), srgb, mode, "RGB")
    return None
