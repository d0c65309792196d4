"""The byte layout of each thermal camera's frames."""

from dataclasses import dataclass

import numpy as np

from dermakiosk.imaging.thermogram_errors import ThermogramError
from dermakiosk.imaging.thermograms import ZERO_CELSIUS_K, is_plausible_celsius
from dermakiosk.imaging.types import FloatArray, IntArray

TELEMETRY_STATUS_INDEX = 3
SHUTTER_RUNNING = 2


class UnknownLayoutError(ThermogramError):
    """The frames match no supported camera."""


@dataclass(frozen=True)
class Sensor:
    name: str
    width: int
    height: int
    counts_per_kelvin: int

    def convert_to_celsius(self, counts: IntArray | FloatArray) -> FloatArray:
        return counts.astype(np.float32) / self.counts_per_kelvin - ZERO_CELSIUS_K


@dataclass(frozen=True)
class ThermalFrame:
    """`counts` is (height, width) uint16, and `seconds` its timestamp."""

    seconds: float
    counts: IntArray


@dataclass(frozen=True, kw_only=True)
class FrameLayout:
    """Rows of little-endian 16-bit words: a preview, then temperatures, then telemetry."""

    sensor: Sensor
    fourcc: str
    frames_per_s: float
    preview_row_count: int = 0
    telemetry_row_count: int = 0

    @property
    def row_count(self) -> int:
        return self.preview_row_count + self.sensor.height + self.telemetry_row_count

    @property
    def byte_count(self) -> int:
        return 2 * self.row_count * self.sensor.width

    def decode_frame(self, data: bytes) -> IntArray | None:
        """Return (height, width) sensor counts, or None if telemetry reports a closed shutter."""
        if len(data) != self.byte_count:
            raise create_unknown_layout_error(f"a frame of {len(data)} bytes")
        words = np.frombuffer(data, "<u2").reshape(self.row_count, -1)[self.preview_row_count :]
        counts, telemetry = words[: self.sensor.height], words[self.sensor.height :]
        if len(telemetry) and telemetry[0, TELEMETRY_STATUS_INDEX] >> 4 & 3 == SHUTTER_RUNNING:
            return None
        if not is_plausible_celsius(self.sensor.convert_to_celsius(counts[::3, ::3])):
            raise ThermogramError(
                "thermal.not_radiometric",
                "The frame holds no temperatures (median count {median_count}). Use a "
                "radiometric camera, with radiometry turned on.",
                median_count=int(np.median(counts)),
            )
        return counts.copy()


_LEPTON_3 = Sensor("Lepton 3.5", 160, 120, 100)
_LEPTON_2 = Sensor("Lepton 2.5", 80, 60, 100)
# Layouts with telemetry are preferred, because telemetry reports the shutter state.
LEPTON_LAYOUTS = (
    FrameLayout(sensor=_LEPTON_3, fourcc="Y16 ", frames_per_s=9, telemetry_row_count=2),
    FrameLayout(sensor=_LEPTON_3, fourcc="Y16 ", frames_per_s=9),
    FrameLayout(sensor=_LEPTON_2, fourcc="Y16 ", frames_per_s=9, telemetry_row_count=3),
    FrameLayout(sensor=_LEPTON_2, fourcc="Y16 ", frames_per_s=9),
)
INFIRAY_LAYOUT = FrameLayout(
    sensor=Sensor("P2 Pro / TC001", 256, 192, 64),
    fourcc="YUYV",
    frames_per_s=25,
    preview_row_count=192,
)
DUMP_LAYOUTS_BY_SUFFIX = {".y16": LEPTON_LAYOUTS, ".yuyv": (INFIRAY_LAYOUT,)}


def create_unknown_layout_error(source: str) -> UnknownLayoutError:
    return UnknownLayoutError(
        "thermal.unknown_layout",
        "Unknown frame layout in {source}. Use a PureThermal with a Lepton, an InfiRay P2 Pro "
        "or a Topdon TC001.",
        source=source,
    )


def decode_dump(
    content: bytes, layouts: tuple[FrameLayout, ...]
) -> tuple[FrameLayout, dict[int, IntArray]]:
    """Return the layout of concatenated raw frames, and their counts by frame index.

    Frames with a closed shutter are omitted. If the size fits several `layouts`, the one with the
    least difference between adjacent rows is chosen, because a wrong width misaligns the rows.
    """
    candidates = []
    last_error: ThermogramError = create_unknown_layout_error(f"a file of {len(content)} bytes")
    for layout in layouts:
        if len(content) % (size := layout.byte_count):
            continue
        try:
            decoded = [
                layout.decode_frame(content[offset : offset + size])
                for offset in range(0, len(content), size)
            ]
        except ThermogramError as error:
            last_error = error
            continue
        if frames := {index: counts for index, counts in enumerate(decoded) if counts is not None}:
            row_difference = np.abs(np.diff(frames[min(frames)].astype(int), axis=0)).mean()
            candidates.append((row_difference, layout, frames))
    if not candidates:
        raise last_error
    return min(candidates, key=lambda candidate: candidate[0])[1:]
