"""Aggregates incoming frames into about 120 images, corrected for motion and shutter steps."""

from dataclasses import dataclass

import cv2
import numpy as np

from dermakiosk.devices.thermal.frame_layouts import Sensor, ThermalFrame
from dermakiosk.imaging.thermogram_errors import ThermogramError
from dermakiosk.imaging.types import FloatArray, IntArray, Mask
from dermakiosk.thermal import RECOVERY_S
from dermakiosk.thermal.registration.tracking import MotionTracker, TrackingStatus

SLICE_S = 0.25
MIN_SHUTTER_GAP_S = 0.4
TREND_WINDOW_S = 2.0
STABLE_PIXEL_FRACTION = 0.25
# Skin rewarms fastest at first, so the early bins are shorter.
_BIN_EDGES_S = np.concatenate(
    [np.arange(0, 5, 0.25), np.arange(5, 20, 0.5), np.arange(20, RECOVERY_S)]
)


@dataclass(frozen=True, kw_only=True)
class Recovery:
    """`celsius[i]` is the mean of `frame_counts[i]` frames at `seconds[i]`.

    Every image is registered to the first frame. `in_view` marks pixels that all of them cover.
    """

    sensor: Sensor
    is_simulated: bool
    seconds: FloatArray
    celsius: tuple[FloatArray, ...]
    frame_counts: IntArray
    in_view: Mask
    max_displacement_px: float
    untracked_fraction: float


class FrameAggregator:
    """Timestamps count from the end of cooling. Frames after `RECOVERY_S` are ignored.

    Give `frame_interval_s` for a slow stream, whose regular gaps are not shutter cycles.
    """

    def __init__(self, sensor: Sensor, is_simulated: bool, frame_interval_s: float = 0) -> None:
        self._min_shutter_gap_s = max(MIN_SHUTTER_GAP_S, 1.5 * frame_interval_s)
        self._sensor, self._is_simulated = sensor, is_simulated
        self._slice: list[ThermalFrame] = []
        self._tracker: MotionTracker | None = None
        self._seconds: list[float] = []
        self._images: list[FloatArray] = []
        self._frame_counts: list[int] = []
        self._offset_celsius = 0.0
        self._in_view = np.ones((sensor.height, sensor.width), bool)
        self._max_displacement_px, self._untracked_count = 0.0, 0
        self._last_retained_s, self._last_added_s = 0.0, -np.inf

    def add_frame(self, frame: ThermalFrame) -> None:
        if not frame.seconds > self._last_added_s:
            raise ThermogramError(
                "thermal.frame_order",
                "The recording's frames are out of order: {timestamp_s:g} s follows "
                "{previous_s:g} s. Export it again.",
                timestamp_s=frame.seconds,
                previous_s=self._last_added_s,
            )
        self._last_added_s = frame.seconds
        if self._slice and frame.seconds // SLICE_S != self._slice[0].seconds // SLICE_S:
            self._flush_slice()
        if frame.seconds < RECOVERY_S:
            self._slice.append(frame)

    def finish_recovery(self) -> Recovery:
        if self._slice:
            self._flush_slice()
        return self.get_snapshot()

    def get_snapshot(self) -> Recovery:
        """Return the completed slices. The images are shared, and never modified afterwards."""
        return Recovery(
            sensor=self._sensor,
            is_simulated=self._is_simulated,
            seconds=np.array(self._seconds),
            celsius=tuple(self._images),
            frame_counts=np.array(self._frame_counts),
            in_view=self._in_view,
            max_displacement_px=self._max_displacement_px,
            untracked_fraction=self._untracked_count / max(sum(self._frame_counts), 1),
        )

    def _flush_slice(self) -> None:
        frames, self._slice = self._slice, []
        total = np.stack([frame.counts for frame in frames]).sum(axis=0, dtype=np.float32)
        celsius = self._sensor.convert_to_celsius(np.asarray(total) / len(frames))
        if (image := self._register_image(celsius, len(frames))) is None:
            return
        seconds = float(np.mean([frame.seconds for frame in frames]))
        image -= self._offset_celsius
        # A shutter cycle appears as a gap, because its frozen frames were dropped.
        gap_s = frames[0].seconds - self._last_retained_s
        follows_gap = bool(self._images) and gap_s > self._min_shutter_gap_s
        if follows_gap:
            step_celsius = self._estimate_shutter_step(image, seconds)
            image -= step_celsius
            self._offset_celsius += step_celsius
        self._last_retained_s = frames[-1].seconds
        self._append_image(image, seconds, len(frames), can_merge=not follows_gap)

    def _register_image(self, celsius: FloatArray, frame_count: int) -> FloatArray | None:
        """Return `celsius` warped onto the first image, or None if tracking is lost."""
        if self._tracker is None:
            self._tracker = MotionTracker(celsius)
            return celsius
        status = self._tracker.track_image(celsius)
        if status is TrackingStatus.LOST:
            return None
        self._untracked_count += frame_count * (status is TrackingStatus.FEATURELESS)
        warp, size = self._tracker.warp, celsius.shape[::-1]
        center = np.array(size) / 2
        displacement_px = float(np.linalg.norm(warp @ (*center, 1) - center))
        self._max_displacement_px = max(self._max_displacement_px, displacement_px)
        ones = np.ones(celsius.shape, np.uint8)
        coverage = cv2.warpAffine(ones, warp, size, flags=cv2.WARP_INVERSE_MAP)
        self._in_view = self._in_view & coverage.view(bool)
        flags = cv2.WARP_INVERSE_MAP | cv2.INTER_LINEAR
        return np.asarray(
            cv2.warpAffine(celsius, warp, size, flags=flags, borderMode=cv2.BORDER_REPLICATE)
        )

    def _estimate_shutter_step(self, image: FloatArray, seconds: float) -> float:
        """Return the most stable pixels' offset, in °C, from their linear trend in log time."""
        trend_start_s = self._seconds[-1] - TREND_WINDOW_S
        trend_index = max(int(np.searchsorted(self._seconds, trend_start_s)) - 1, 0)
        first, trend_start, last, current = (
            cv2.blur(celsius, (5, 5))[self._in_view]
            for celsius in (self._images[0], self._images[trend_index], self._images[-1], image)
        )
        if not len(current):
            return 0.0
        start, end, target = np.log1p([self._seconds[trend_index], self._seconds[-1], seconds])
        has_trend = len(self._images) > 2
        expected = last + (last - trend_start) * (
            (target - end) / (end - start) if has_trend else 0
        )
        change = np.abs(last - first) if has_trend else current - first
        is_stable = change <= np.quantile(change, STABLE_PIXEL_FRACTION)
        return float(np.mean((current - expected)[is_stable]))

    def _append_image(
        self, image: FloatArray, seconds: float, frame_count: int, can_merge: bool
    ) -> None:
        bins = np.searchsorted(_BIN_EDGES_S, [*self._seconds[-1:], seconds], "right")
        if len(bins) == 2 and bins[0] == bins[1] and can_merge:
            previous_count = self._frame_counts.pop()
            frame_count += previous_count
            previous_weight = previous_count / frame_count
            seconds += previous_weight * (self._seconds.pop() - seconds)
            image += previous_weight * (self._images.pop() - image)
        self._seconds.append(seconds)
        self._images.append(image)
        self._frame_counts.append(frame_count)
