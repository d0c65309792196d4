import io
import json
import struct
import zlib
from dataclasses import astuple

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from tests.support.thermal_factories import record_simulation

from dermakiosk.devices.thermal.frame_layouts import Sensor, ThermalFrame
from dermakiosk.imaging.thermogram_errors import ThermogramError
from dermakiosk.thermal import OutlineKind
from dermakiosk.thermal.recording.format import (
    FrameChunk,
    Outline,
    encode_frame_chunk,
    outline_chunk,
    read_chunks,
)
from dermakiosk.thermal.recording.reader import read_recording, summarize_file

SENSOR = Sensor("test", 16, 16, 100)


@given(st.integers(0, 99), st.integers(1, 4))
def test_any_counts_round_trip_through_chunk(seed, frame_count):
    counts = np.random.default_rng(seed).integers(0, 65536, (frame_count, 16, 16), np.uint16)
    frames = [ThermalFrame(index / 9, values) for index, values in enumerate(counts)]
    (chunk,) = read_chunks(io.BytesIO(encode_frame_chunk(FrameChunk(SENSOR, False, frames))))
    assert [frame.seconds for frame in chunk.frames] == [frame.seconds for frame in frames]
    np.testing.assert_array_equal([frame.counts for frame in chunk.frames], counts)


def test_format_1_is_read_as_documented():
    sensor = {"name": "test", "width": 16, "height": 16, "counts_per_kelvin": 100}
    header = {"kind": "frames", "sensor": sensor, "simulated": False, "seconds": [0, 0.5]}
    # 30000 + 128 is 0x75B0, and the next frame is 3 lower.
    byte_planes = b"".join(bytes([value]) * 256 for value in (0xB0, 125, 0x75, 0))
    header_json, payload = json.dumps(header).encode(), zlib.compress(byte_planes)
    body = header_json + payload
    prefix = b"DKT1" + struct.pack("<III", len(header_json), len(payload), zlib.crc32(body))
    (chunk,) = read_chunks(io.BytesIO(prefix + body))
    assert [frame.counts[5, 5] for frame in chunk.frames] == [30000, 29997]


def test_saved_recording_aggregates_as_it_did_live():
    simulation, recovery, chunks = record_simulation()
    mask = simulation.lesion_mask
    outlines = [Outline(OutlineKind.CORRECTED, mask), Outline(OutlineKind.AUTOMATIC, ~mask)]
    recording = read_recording(io.BytesIO(b"".join([*chunks, *map(outline_chunk, outlines)])))
    np.testing.assert_array_equal(recording.recovery.celsius, recovery.celsius)
    np.testing.assert_array_equal(recording.get_lesion_mask(), mask)
    np.testing.assert_array_equal(recording.get_lesion_mask(OutlineKind.AUTOMATIC), ~mask)
    assert recording.recovery.is_simulated


@pytest.mark.parametrize(
    ("corrupt_chunks", "cause"),
    [
        (lambda chunks: chunks[0] + chunks[1][:-1], "checksum mismatch"),
        (lambda chunks: chunks[0] + chunks[1][:6], "incomplete chunk prefix"),
        (lambda chunks: chunks[0][:900] + b"\0\1\2" + chunks[0][903:], "checksum mismatch"),
        (lambda chunks: chunks[1] + chunks[0], "out of order"),
        (lambda chunks: b"DKT2" + chunks[0][4:], "newer version"),
        (lambda chunks: b"", "no frames"),
    ],
)
def test_corrupt_recording_is_rejected(corrupt_chunks, cause):
    with pytest.raises(ThermogramError, match=cause):
        read_recording(io.BytesIO(corrupt_chunks(record_simulation().chunks)))


def test_summary_covers_every_chunk(tmp_path):
    counts = np.full((40, 16, 16), 30315, np.uint16)
    counts[0, 8, 8], counts[17, 3, 3], counts[39, 0, 0] = 30415, 29315, 31315
    chunks = [FrameChunk(SENSOR, False, [ThermalFrame(*frame)]) for frame in enumerate(counts)]
    (tmp_path / "a.dkt").write_bytes(b"".join(map(encode_frame_chunk, chunks)))
    assert astuple(summarize_file(tmp_path / "a.dkt")) == (40, 16, 16, 20, 40, 31)
