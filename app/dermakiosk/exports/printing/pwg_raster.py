"""Encodes pages as PWG Raster (PWG 5102.4), which IPP Everywhere printers without PDF accept."""

import io
import struct
from collections.abc import Iterator, Sequence
from itertools import batched, groupby

from PIL import Image

_SYNC_WORD = b"RaS2"
_HEADER_SIZE = 1796
_PAGE_SIZE_NAME_OFFSET = 1732
_SGRAY, _SRGB = 18, 19
_MAX_RUN_PIXEL_COUNT, _MAX_LINE_REPEAT_COUNT = 128, 256


def encode_pwg_raster(png_pages: Sequence[bytes], dpi: int, is_color: bool, media: str) -> bytes:
    """Return 8-bit sRGB or gray pages. `media` is the PWG name of the paper size."""
    parts = [_SYNC_WORD]
    for png in png_pages:
        image = Image.open(io.BytesIO(png)).convert("RGB" if is_color else "L")
        parts.append(_encode_header(image, dpi, media, len(png_pages)))
        parts.extend(_iterate_encoded_lines(image))
    return b"".join(parts)


def _encode_header(image: Image.Image, dpi: int, media: str, page_count: int) -> bytes:
    channel_count = len(image.getbands())
    fields_by_offset = {
        # HWResolution
        276: (dpi, dpi),
        # PageSize, in points
        352: (round(image.width * 72 / dpi), round(image.height * 72 / dpi)),
        # Width, Height
        372: image.size,
        # BitsPerColor, BitsPerPixel, BytesPerLine
        384: (8, 8 * channel_count, image.width * channel_count),
        # ColorSpace
        400: (_SGRAY if channel_count == 1 else _SRGB,),
        # NumColors
        420: (channel_count,),
        # TotalPageCount, CrossFeedTransform, FeedTransform
        452: (page_count, 1, 1),
    }
    header = bytearray(b"PwgRaster".ljust(_HEADER_SIZE, b"\0"))
    for offset, values in fields_by_offset.items():
        struct.pack_into(f">{len(values)}I", header, offset, *values)
    struct.pack_into("64s", header, _PAGE_SIZE_NAME_OFFSET, media.encode())
    return bytes(header)


def _iterate_encoded_lines(image: Image.Image) -> Iterator[bytes]:
    pixel_size, pixels = len(image.getbands()), image.tobytes()
    line_size = image.width * pixel_size
    lines = (pixels[start : start + line_size] for start in range(0, len(pixels), line_size))
    for line, equal_lines in groupby(lines):
        encoded_line = b"".join(_iterate_encoded_runs(line, pixel_size))
        for batch in batched(equal_lines, _MAX_LINE_REPEAT_COUNT, strict=False):
            yield bytes([len(batch) - 1]) + encoded_line


def _iterate_encoded_runs(line: bytes, pixel_size: int) -> Iterator[bytes]:
    """Each fixed-size run is either one repeated pixel or literal pixels."""
    run_size = _MAX_RUN_PIXEL_COUNT * pixel_size
    for start in range(0, len(line), run_size):
        run = line[start : start + run_size]
        first_pixel, pixel_count = run[:pixel_size], len(run) // pixel_size
        if run == first_pixel * pixel_count:
            yield bytes([pixel_count - 1]) + first_pixel
        else:
            yield bytes([257 - pixel_count]) + run
