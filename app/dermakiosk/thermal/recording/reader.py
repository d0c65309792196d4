"""Reads recordings and other frame sequences, and summarizes any file of temperatures."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import BinaryIO

import numpy as np

from dermakiosk.devices.thermal.frame_layouts import (
    DUMP_LAYOUTS_BY_SUFFIX,
    Sensor,
    ThermalFrame,
    decode_dump,
)
from dermakiosk.imaging.thermogram_errors import ThermogramError
from dermakiosk.imaging.thermograms import ZERO_CELSIUS_K, read_thermogram, validate_file_size
from dermakiosk.imaging.types import FloatArray, IntArray, Mask
from dermakiosk.thermal import RECOVERY_S, OutlineKind
from dermakiosk.thermal.recording.aggregation import FrameAggregator, Recovery
from dermakiosk.thermal.recording.format import (
    MAGIC,
    FrameChunk,
    Outline,
    read_chunks,
    validate_frame_size,
)
from dermakiosk.thermal.recording.recorder import create_no_frames_error

# No model is trained on this name, so a sequence from an unknown camera gets no verdict.
UNKNOWN_SENSOR_NAME = "Unknown"
_COUNTS_PER_KELVIN = 100


@dataclass(frozen=True)
class Recording:
    recovery: Recovery
    outlines: Mapping[OutlineKind, Mask]

    def get_lesion_mask(self, kind: OutlineKind | None = None) -> Mask:
        """Return the outline of `kind`; by default the corrected one, or else the automatic."""
        kinds = (kind,) if kind else (OutlineKind.CORRECTED, OutlineKind.AUTOMATIC)
        for candidate in kinds:
            if candidate in self.outlines:
                return self.outlines[candidate]
        raise ThermogramError(
            "thermal.missing_outline",
            "The recording has no {kinds} outline of the lesion.",
            kinds=" or ".join(kinds),
        )


@dataclass(frozen=True, kw_only=True)
class FrameSequence:
    """`late_count` frames came after `RECOVERY_S`, and `frozen_count` repeated their precursor."""

    recovery: Recovery
    late_count: int
    frozen_count: int


@dataclass(frozen=True, kw_only=True)
class ThermogramSummary:
    """The extremes are over all frames, and the center is the first frame's middle pixel."""

    frames: int
    width: int
    height: int
    min_celsius: float
    max_celsius: float
    centre_celsius: float


def is_recording_file(path: Path) -> bool:
    """Return whether `path` starts like a recording of any format version."""
    with path.open("rb") as file:
        return file.read(3) == MAGIC[:3]


def read_recording(file: BinaryIO) -> Recording:
    """Return the frames aggregated exactly as the recorder did, with the stored outlines."""
    aggregator, sensor, outlines = None, None, {}
    for chunk in read_chunks(file):
        if isinstance(chunk, Outline):
            outlines[chunk.kind] = chunk.mask
            continue
        if sensor is not None and sensor != chunk.sensor:
            raise ThermogramError(
                "thermal.mixed_sensors",
                "The recording mixes frames from two cameras: {first} and {second}.",
                first=sensor.name,
                second=chunk.sensor.name,
            )
        sensor = chunk.sensor
        aggregator = aggregator or FrameAggregator(sensor, chunk.is_simulated)
        for frame in chunk.frames:
            aggregator.add_frame(frame)
    if aggregator is None:
        raise create_no_frames_error()
    return Recording(aggregator.finish_recovery(), outlines)


def read_sequence(path: Path, frames_per_s: float, encoding: str = "utf-8") -> FrameSequence:
    """Aggregate a file without timestamps, whose first frame is the end of cooling."""
    sensor, counts_by_index = _read_dump(path) or _quantize_frames(read_thermogram(path, encoding))
    validate_frame_size(sensor.width, sensor.height)
    aggregator = FrameAggregator(sensor, is_simulated=False, frame_interval_s=1 / frames_per_s)
    first_index, previous_counts, late_count, frozen_count = min(counts_by_index), None, 0, 0
    for index, counts in counts_by_index.items():
        if (seconds := (index - first_index) / frames_per_s) >= RECOVERY_S:
            late_count += 1
        elif previous_counts is not None and np.array_equal(counts, previous_counts):
            frozen_count += 1
        else:
            aggregator.add_frame(ThermalFrame(seconds, counts))
        previous_counts = counts
    return FrameSequence(
        recovery=aggregator.finish_recovery(), late_count=late_count, frozen_count=frozen_count
    )


def summarize_file(path: Path, encoding: str = "utf-8") -> ThermogramSummary:
    if is_recording_file(path):
        with path.open("rb") as file:
            return _summarize_recording(file)
    if dump := _read_dump(path):
        sensor, counts_by_index = dump
        frames = list(map(sensor.convert_to_celsius, counts_by_index.values()))
    else:
        frames = list(read_thermogram(path, encoding).values())
    return _build_summary(frames[0], np.array([(frame.min(), frame.max()) for frame in frames]))


def _read_dump(path: Path) -> tuple[Sensor, dict[int, IntArray]] | None:
    """Return None unless the suffix is that of a camera's raw frames."""
    if not (layouts := DUMP_LAYOUTS_BY_SUFFIX.get(path.suffix.lower())):
        return None
    validate_file_size(path)
    layout, counts_by_index = decode_dump(path.read_bytes(), layouts)
    return layout.sensor, counts_by_index


def _quantize_frames(frames: Mapping[int, FloatArray]) -> tuple[Sensor, dict[int, IntArray]]:
    height, width = frames[0].shape
    return Sensor(UNKNOWN_SENSOR_NAME, width, height, _COUNTS_PER_KELVIN), {
        index: np.rint((celsius + ZERO_CELSIUS_K) * _COUNTS_PER_KELVIN)
        .clip(0, np.iinfo(np.uint16).max)
        .astype(np.uint16)
        for index, celsius in frames.items()
    }


def _summarize_recording(file: BinaryIO) -> ThermogramSummary:
    first_frame, extremes = None, []
    for chunk in read_chunks(file):
        if isinstance(chunk, FrameChunk) and chunk.frames:
            if first_frame is None:
                first_frame = chunk.sensor.convert_to_celsius(chunk.frames[0].counts)
            counts = [(frame.counts.min(), frame.counts.max()) for frame in chunk.frames]
            extremes.append(chunk.sensor.convert_to_celsius(np.array(counts)))
    if first_frame is None:
        raise create_no_frames_error()
    return _build_summary(first_frame, np.concatenate(extremes))


def _build_summary(first_frame: FloatArray, extremes: FloatArray) -> ThermogramSummary:
    """`extremes` is (frames, 2): each frame's minimum and maximum in °C."""
    height, width = first_frame.shape
    return ThermogramSummary(
        frames=len(extremes),
        width=width,
        height=height,
        min_celsius=round(float(extremes.min()), 2),
        max_celsius=round(float(extremes.max()), 2),
        centre_celsius=round(float(first_frame[height // 2, width // 2]), 2),
    )
