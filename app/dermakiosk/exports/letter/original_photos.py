"""Writes the photos that accompany a letter, without their metadata, location included."""

import io
import re
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from PIL import ExifTags, Image

from dermakiosk.domain.capture import PHOTO_FILE_NAME
from dermakiosk.domain.chart import Chart
from dermakiosk.domain.lesion_status import get_photo_type
from dermakiosk.exports.letter.selection import (
    LesionCase,
    can_include_photos,
    list_close_ups,
    select_photos,
)
from dermakiosk.imaging.photos import PhotoError, read_photo
from dermakiosk.records.errors import CorruptDataError

type ReadFile = Callable[[str, str], bytes]
"""Returns the content of (capture id, file name)."""

REENCODED_JPEG_QUALITY = 97
_START_OF_IMAGE, _END_OF_IMAGE = b"\xff\xd8", b"\xff\xd9"
_PNG_SIGNATURE = b"\x89PNG"
# Any marker except a stuffed byte, a restart marker and padding (ITU-T T.81, section B.1.1).
_MARKER = re.compile(rb"\xff[^\x00\x01\xd0-\xd7\xff]")
_APPLICATION_AND_COMMENT_MARKERS = frozenset({*range(0xE0, 0xF0), 0xFE})
_COLOR_SEGMENT_IDENTIFIERS = (b"ICC_PROFILE\0", b"Adobe")


def write_original_photos(
    chart: Chart, cases: Sequence[LesionCase], read_file: ReadFile, directory: Path
) -> tuple[int, int]:
    """Write each case's baselines and latest photos. Return the written and the corrupt count."""
    written_count = corrupt_count = 0
    for case in cases if can_include_photos(chart) else ():
        baselines = [baseline for baseline, _ in select_photos(case) if baseline]
        for index, capture in enumerate(baselines + list_close_ups(case.photographed_observation)):
            try:
                content, suffix = strip_metadata(read_file(capture.id, PHOTO_FILE_NAME))
            except (CorruptDataError, PhotoError):
                corrupt_count += 1
                continue
            day = chart.get_visit(capture.visit_id).day
            stem = f"lesion-{case.lesion.number}-{day}-{get_photo_type(capture)}-{index + 1}"
            directory.mkdir(exist_ok=True)
            (directory / f"{stem}{suffix}").write_bytes(content)
            written_count += 1
    return written_count, corrupt_count


def strip_metadata(photo: bytes) -> tuple[bytes, str]:
    """Return the full-resolution photo and its suffix. Raise PhotoError if it is unreadable.

    A JPEG keeps its compressed data, color profile and orientation. A PNG is re-encoded without
    loss, and any other format becomes a JPEG, which a recipient can open.
    """
    if photo.startswith(_START_OF_IMAGE):
        read_photo(photo)
        segments = (_build_orientation_segment(photo), *_iterate_image_segments(photo))
        return b"".join((_START_OF_IMAGE, *segments, _END_OF_IMAGE)), ".jpg"
    image, buffer = Image.fromarray(read_photo(photo, None).pixels), io.BytesIO()
    if photo.startswith(_PNG_SIGNATURE):
        image.save(buffer, "PNG", compress_level=3)
        return buffer.getvalue(), ".png"
    image.save(buffer, "JPEG", quality=REENCODED_JPEG_QUALITY, subsampling="4:4:4")
    return buffer.getvalue(), ".jpg"


def _iterate_image_segments(jpeg: bytes) -> Iterator[bytes]:
    """Yield the first image's segments. Appended images and videos have their own metadata."""
    match = _MARKER.search(jpeg, len(_START_OF_IMAGE))
    while match and match[0] != _END_OF_IMAGE:
        start = match.start()
        header_end = start + 2 + int.from_bytes(jpeg[start + 2 : start + 4])
        match = _MARKER.search(jpeg, header_end)
        is_metadata = jpeg[start + 1] in _APPLICATION_AND_COMMENT_MARKERS
        if not is_metadata or jpeg.startswith(_COLOR_SEGMENT_IDENTIFIERS, start + 4):
            # A scan's entropy-coded data extends to the next marker.
            yield jpeg[start : match.start() if match else None]


def _build_orientation_segment(jpeg: bytes) -> bytes:
    try:
        orientation = Image.open(io.BytesIO(jpeg)).getexif().get(ExifTags.Base.Orientation)
    except (OSError, SyntaxError, ValueError):  # A malformed Exif block.
        orientation = None
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = orientation if orientation in range(1, 9) else 1
    payload = exif.tobytes()
    return b"\xff\xe1" + (len(payload) + 2).to_bytes(2) + payload
