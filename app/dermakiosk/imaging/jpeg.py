"""Bounds a JPEG's decoding memory, and recovers one that lacks only its end marker."""

import io
import re

from PIL import Image
from PIL.JpegImagePlugin import JpegImageFile

from dermakiosk.imaging.photo_errors import check_pixel_count

MAX_JPEG_MEGAPIXELS = 210
MAX_COEFFICIENT_BYTES = 400e6
MAX_DECODER_BYTES = 460e6
MAX_OUTPUT_PIXEL_COUNT = 64e6
_END_MARKER = b"\xff\xd9"
_START_OF_SCAN = re.compile(rb"\xff\xda\x00[\x08\x0a\x0c\x0e]")
_PADDINGS = (b"\x00" * 16, b"\xaa" * 16)


def configure_jpeg_decoding(image: JpegImageFile, min_side_px: int | None) -> None:
    """Check the size limit, and select the smallest scale that keeps `min_side_px`.

    A progressive decoder stores every coefficient at any scale, so its limit is lower.
    """
    coefficient_bytes_per_pixel = 0.0
    if image.info.get("progressive"):
        sample_counts = [horizontal * vertical for _, horizontal, vertical, _ in image.layer]
        coefficient_bytes_per_pixel = 2 * sum(sample_counts) / max(sample_counts)
        check_pixel_count(*image.size, MAX_COEFFICIENT_BYTES / coefficient_bytes_per_pixel / 1e6)
    check_pixel_count(*image.size, MAX_JPEG_MEGAPIXELS)
    pixel_count, short_side_px = image.width * image.height, min(image.size)
    available_bytes = MAX_DECODER_BYTES - coefficient_bytes_per_pixel * pixel_count
    max_pixel_count = min(MAX_OUTPUT_PIXEL_COUNT, available_bytes / 4)
    divisor = next((n for n in (1, 2, 4) if pixel_count / n**2 <= max_pixel_count), 8)
    side_px = max(1, min(min_side_px or short_side_px, short_side_px // divisor))
    image.draft(None, (side_px, side_px))


def recover_unterminated_jpeg(content: bytes, min_side_px: int | None) -> Image.Image | None:
    """Return the loaded image if `content` has all of its pixels, and otherwise None.

    The decoder reads ahead, so it needs padding. The pixels are complete if two different
    paddings give the same result.
    """
    checksums = set()
    for padding in _PADDINGS:
        image = JpegImageFile(io.BytesIO(content + padding))
        if image.info.get("progressive"):
            if not _has_final_scans(content, image.layers):
                return None
            image = JpegImageFile(io.BytesIO(content + padding + _END_MARKER))
        configure_jpeg_decoding(image, min_side_px)
        image.load()
        # The entropy-coded data ends in the last row of blocks.
        checksums.add(image.crop((0, max(0, image.height - 32), *image.size)).tobytes())
    return image if len(checksums) == 1 else None


def _has_final_scans(content: bytes, component_count: int) -> bool:
    """Return whether every coefficient of a progressive JPEG has a scan for its lowest bit."""
    coefficient_count = 0
    for match in _START_OF_SCAN.finditer(content):
        scan_component_count = content[match.end()]
        offset = match.end() + 1 + 2 * scan_component_count
        first, last, bits = content[offset : offset + 3]
        is_baseline_thumbnail = (first, last) == (0, 63)
        if not is_baseline_thumbnail and bits & 0x0F == 0:
            coefficient_count += scan_component_count * (last - first + 1)
    return coefficient_count >= 64 * component_count
