"""The recording format: concatenated self-contained chunks. See docs/user/thermography.md."""

import json
import os
import struct
import zlib
from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass
from typing import Any, BinaryIO

import numpy as np

from dermakiosk.devices.thermal.frame_layouts import Sensor, ThermalFrame
from dermakiosk.imaging.thermogram_errors import ThermogramError
from dermakiosk.imaging.types import Mask
from dermakiosk.parallel import map_ordered
from dermakiosk.thermal import OutlineKind

RECORDING_SUFFIX = ".dkt"
MAGIC = b"DKT1"
MAX_CHUNK_BYTES = 32_000_000
MIN_FRAME_SIDE_PX = 16
MAX_FRAME_PIXELS = 640 * 512
# Added to each frame difference, so that small differences of either sign have a zero high byte.
_DELTA_OFFSET = np.uint16(128)
_PREFIX = struct.Struct("<4sIII")


@dataclass(frozen=True)
class FrameChunk:
    sensor: Sensor
    is_simulated: bool
    frames: Sequence[ThermalFrame]


@dataclass(frozen=True)
class Outline:
    """`mask` is the lesion, in the pixels of the recording's first frame."""

    kind: OutlineKind
    mask: Mask


def encode_frame_chunk(chunk: FrameChunk) -> bytes:
    counts = np.stack([frame.counts for frame in chunk.frames]).astype("<u2", copy=False)
    deltas = np.diff(counts, axis=0, prepend=np.uint16(0)) + _DELTA_OFFSET
    byte_planes = deltas.astype(np.uint8).tobytes() + (deltas >> 8).astype(np.uint8).tobytes()
    header = {
        "kind": "frames",
        "sensor": asdict(chunk.sensor),
        "simulated": chunk.is_simulated,
        "seconds": [frame.seconds for frame in chunk.frames],
    }
    return _encode_chunk(header, byte_planes)


def outline_chunk(outline: Outline) -> bytes:
    """Return `outline` encoded as a chunk, to be appended to its recording."""
    height, width = outline.mask.shape
    header = {"kind": "outline", "outline": outline.kind, "width": width, "height": height}
    return _encode_chunk(header, outline.mask.astype(bool).tobytes())


def read_chunks(file: BinaryIO) -> Iterator[FrameChunk | Outline]:
    """Yield the chunks in order. Decompression dominates the time, so it runs on every core."""
    worker_count = os.process_cpu_count() or 1
    return filter(None, map_ordered(_decode_chunk, _split_chunks(file), worker_count))


def validate_frame_size(width: int, height: int) -> None:
    if width * height > MAX_FRAME_PIXELS or min(width, height) < MIN_FRAME_SIDE_PX:
        raise ThermogramError(
            "thermal.frame_size",
            "The frames are {width}×{height} pixels. A recording's frames must be between 16×16 "
            "and 640×512.",
            width=width,
            height=height,
        )


def _split_chunks(file: BinaryIO) -> Iterator[tuple[bytes, bytes]]:
    """Yield each chunk's (JSON header, compressed payload), after verifying its checksum."""
    while prefix := file.read(_PREFIX.size):
        if not prefix.startswith(MAGIC):
            raise ThermogramError(
                "thermal.not_a_recording",
                "A chunk starts with {magic!r} instead of DKT1. The file is not a DermaKiosk "
                "thermal recording, or it is corrupt or from a newer version.",
                magic=prefix[: len(MAGIC)],
            )
        if len(prefix) < _PREFIX.size:
            raise _create_corruption_error("incomplete chunk prefix")
        _, header_size, payload_size, checksum = _PREFIX.unpack(prefix)
        body = file.read(min(header_size + payload_size, MAX_CHUNK_BYTES))
        if zlib.crc32(body) != checksum:
            raise _create_corruption_error("checksum mismatch")
        yield body[:header_size], body[header_size:]


def _decode_chunk(chunk: tuple[bytes, bytes]) -> FrameChunk | Outline | None:
    """Return None for an unknown kind, which a later version may have added."""
    header_json, compressed = chunk
    try:
        header = json.loads(header_json)
        payload = zlib.decompressobj().decompress(compressed, MAX_CHUNK_BYTES)
        if header["kind"] == "outline":
            mask = np.frombuffer(payload, np.uint8).reshape(header["height"], header["width"])
            return Outline(OutlineKind(header["outline"]), mask > 0)
        return _decode_frames(header, payload) if header["kind"] == "frames" else None
    except (zlib.error, ValueError, KeyError, TypeError) as error:
        raise _create_corruption_error("invalid header or payload") from error


def _encode_chunk(header: dict[str, Any], payload: bytes) -> bytes:
    # Sensor noise has no long matches, and Z_RLE is several times faster than searching for them.
    compressor = zlib.compressobj(1, strategy=zlib.Z_RLE)
    header_json = json.dumps(header).encode()
    compressed = compressor.compress(payload) + compressor.flush()
    body = header_json + compressed
    return _PREFIX.pack(MAGIC, len(header_json), len(compressed), zlib.crc32(body)) + body


def _decode_frames(header: dict[str, Any], payload: bytes) -> FrameChunk:
    sensor, seconds = Sensor(**header["sensor"]), header["seconds"]
    validate_frame_size(sensor.width, sensor.height)
    shape = (2, len(seconds), sensor.height, sensor.width)
    low_bytes, high_bytes = np.frombuffer(payload, np.uint8).reshape(shape)
    counts = np.left_shift(high_bytes, 8, dtype=np.uint16)
    counts |= low_bytes
    counts -= _DELTA_OFFSET
    for index in range(1, len(counts)):  # Much faster than cumsum along the first axis.
        counts[index] += counts[index - 1]
    frames = list(map(ThermalFrame, map(float, seconds), counts))
    return FrameChunk(sensor, bool(header["simulated"]), frames)


def _create_corruption_error(cause: str) -> ThermogramError:
    return ThermogramError(
        "thermal.corrupt_recording",
        "The recording is truncated or corrupt ({cause}). Export it again.",
        cause=cause,
    )
