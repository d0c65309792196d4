"""Decodes FLIR's FFF blocks: one in a radiometric JPEG or an FFF file, several in a SEQ file.

flyr parses and calibrates the records. The record directory is parsed here, because flyr assumes
that it is big-endian. Its layout is the one that flyr's source documents, after ExifTool.
"""

import io
import struct
from collections.abc import Iterator
from contextlib import contextmanager

import numpy as np

from dermakiosk.imaging.thermogram_errors import ThermogramError
from dermakiosk.imaging.types import FloatArray

FFF_MAGIC = b"FFF\0"
_RAW_DATA_RECORD, _CAMERA_INFO_RECORD = 1, 32
_VERSION_OFFSET, _DIRECTORY_ENTRY_BYTES, _RAW_HEADER_BYTES = 0x14, 32, 32
_LITTLE_ENDIAN_MARK = b"\x02\0"


def decode_flir_jpeg(content: bytes) -> FloatArray:
    """Return (height, width) °C, corrected with the camera's stored emissivity and atmosphere."""
    from flyr.records import extract_flir_app1  # Slow to import.

    with _translate_parser_errors(frame_number=1):
        return _decode_block(extract_flir_app1(io.BytesIO(content)).read(), 0)[0]


def iterate_flir_sequence(content: bytes) -> Iterator[FloatArray]:
    """Yield (height, width) °C for each of the concatenated blocks."""
    start, frame_number = 0, 1
    while start >= 0:
        with _translate_parser_errors(frame_number):
            celsius, end = _decode_block(content, start)
        yield celsius
        start, frame_number = content.find(FFF_MAGIC, end), frame_number + 1


def _decode_block(content: bytes, start: int) -> tuple[FloatArray, int]:
    """Return the temperatures of the block at offset `start`, and the offset of its end."""
    from flyr.thermal import parse_camera_info, parse_raw_data
    from flyr.thermogram import FlyrThermogram

    # The version is about 100, so only a big-endian one starts with a zero byte.
    byte_order = "<" if content[start + _VERSION_OFFSET] else ">"
    _, directory_offset, entry_count = struct.unpack_from(
        f"{byte_order}3I", content, start + _VERSION_OFFSET
    )
    spans = {}
    for index in range(entry_count):
        entry_offset = start + directory_offset + index * _DIRECTORY_ENTRY_BYTES
        record_type, offset, length = struct.unpack_from(
            f"{byte_order}H10x2I", content, entry_offset
        )
        if record_type:
            spans[record_type] = slice(start + offset, start + offset + length)
    raw_data, camera_info = content[spans[_RAW_DATA_RECORD]], content[spans[_CAMERA_INFO_RECORD]]
    if not raw_data[:2] == camera_info[:2] == _LITTLE_ENDIAN_MARK:
        raise ValueError("Only little-endian records are supported")
    if raw_data[_RAW_HEADER_BYTES:].startswith(b"\x89PNG"):
        counts = parse_raw_data(io.BytesIO(raw_data), (0, 0, 0, len(raw_data)))[2]
    else:  # flyr converts uncompressed counts one by one, which is too slow for a sequence.
        width, height = struct.unpack_from("<2H", raw_data, 2)
        words = np.frombuffer(raw_data, "<u2", width * height, _RAW_HEADER_BYTES)
        counts = words.reshape(height, width).astype(int)
    calibration = parse_camera_info(io.BytesIO(camera_info), (0, 0, 0, len(camera_info)))
    with np.errstate(all="ignore"):  # The caller rejects NaN.
        celsius = np.asarray(FlyrThermogram(counts, calibration).celsius)
    return celsius, max(span.stop for span in spans.values())


@contextmanager
def _translate_parser_errors(frame_number: int) -> Iterator[None]:
    try:
        yield
    except Exception as error:  # flyr propagates any exception of its parsers.
        raise ThermogramError(
            "thermogram.invalid_flir_data",
            "The FLIR data of frame {frame_number} is missing, truncated or in a variant that is "
            "not read, such as CSQ. Copy the original from the camera, since editing an image "
            "removes its temperatures, or export it as CSV in °C.",
            frame_number=frame_number,
        ) from error
