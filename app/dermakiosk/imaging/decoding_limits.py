"""Rejects an image whose decoder would exceed the memory limit. JPEG has its own, in `jpeg`."""

from collections.abc import Mapping
from typing import Any

from PIL import Image
from PIL.TiffImagePlugin import BITSPERSAMPLE, ROWSPERSTRIP, STRIPBYTECOUNTS, TiffImageFile

from dermakiosk.imaging.photo_errors import check_pixel_count

MAX_MEGAPIXELS = 64
MAX_DECODER_MEGABYTES = 525
"""Leaves room for the interpreter and the libraries within 600 MB."""
_SAMPLES_PER_PIXEL = {420: 1.5, 422: 2.0}


def check_decoding_memory(image: Image.Image, info: Mapping[str, Any], file_size: int) -> None:
    """`info` is libheif's for a HEIF or AVIF file. `file_size` is in bytes."""
    bytes_per_pixel = _estimate_bytes_per_pixel(image, info, file_size)
    check_pixel_count(*image.size, min(MAX_MEGAPIXELS, MAX_DECODER_MEGABYTES / bytes_per_pixel))


def _estimate_bytes_per_pixel(image: Image.Image, info: Mapping[str, Any], file_size: int) -> float:
    """The coefficients are fitted to the decoders' measured peak memory."""
    pixel_count = max(1, image.width * image.height)
    if image.format in ("HEIF", "AVIF"):
        has_alpha = image.has_transparency_data
        sample_count = _SAMPLES_PER_PIXEL.get(info.get("chroma", 420), 3) + has_alpha
        plane_bytes = sample_count * (2 if info.get("bit_depth", 8) > 8 else 1)
        return 6 + 1.45 * plane_bytes + 1.5 * has_alpha
    if isinstance(image, TiffImageFile) and image.info.get("compression") != "raw":
        tags = image.tag_v2  # libtiff holds one strip, both compressed and decoded.
        strip_fraction = min(1, tags.get(ROWSPERSTRIP, image.height) / image.height)
        decoded_bytes = strip_fraction * sum(tags.get(BITSPERSAMPLE, (1,))) / 8
        return float(4 + decoded_bytes + max(tags.get(STRIPBYTECOUNTS, (0,))) / pixel_count)
    if image.format in ("WEBP", "PNG") and getattr(image, "is_animated", False):
        return 16
    if image.format == "WEBP":
        return 7.5 + 2 * file_size / pixel_count
    return 7
