"""Runs a thermal camera on a thread: a live preview, then a recording in chunks."""

import threading
from collections.abc import Callable
from contextlib import closing
from dataclasses import dataclass, replace
from typing import Self

from dermakiosk.devices.thermal.cameras import ThermalCamera
from dermakiosk.devices.thermal.capture import FRAME_TIMEOUT_S, CaptureLoop
from dermakiosk.devices.thermal.frame_layouts import ThermalFrame
from dermakiosk.imaging.thermogram_errors import ThermogramError
from dermakiosk.imaging.types import FloatArray
from dermakiosk.thermal import RECOVERY_S
from dermakiosk.thermal.recording.aggregation import FrameAggregator, Recovery
from dermakiosk.thermal.recording.format import FrameChunk, encode_frame_chunk

FRAMES_PER_CHUNK = 25
type ChunkWriter = Callable[[bytes], object]


@dataclass(frozen=True, kw_only=True)
class RecorderState:
    """`recovery` grows while recording. `error` is why capturing or writing stopped."""

    celsius: FloatArray | None = None
    cooled_s: float = 0.0
    recorded_s: float = 0.0
    recovery: Recovery | None = None
    is_finished: bool = False
    error: Exception | None = None


@dataclass(frozen=True)
class _RecordingRequest:
    write_chunk: ChunkWriter
    duration_s: float
    delay_s: float


class Recorder:
    """A context manager that owns `camera`. `live` is an immutable snapshot, for any thread."""

    def __init__(self, camera: ThermalCamera, timeout_s: float = FRAME_TIMEOUT_S) -> None:
        self.live = RecorderState()
        self._sensor, self.is_simulated = camera.layout.sensor, camera.is_simulated
        self._capture_loop = CaptureLoop(camera, timeout_s)
        self._thread = threading.Thread(target=self._run, name="thermal recorder", daemon=True)
        self._finished_event = threading.Event()
        self._request: _RecordingRequest | None = None
        self._aggregator = FrameAggregator(self._sensor, self.is_simulated)
        self._buffer: list[ThermalFrame] = []
        self._requested_at_s: float | None = None
        self._started_at_s: float | None = None

    def __enter__(self) -> Self:
        self._thread.start()
        return self

    def __exit__(self, *_: object) -> None:
        """Stop an unfinished recording. Buffered frames are still written."""
        self._capture_loop.stop()
        self._thread.join()

    def record(
        self, write_chunk: ChunkWriter, duration_s: float = RECOVERY_S, delay_s: float = 0
    ) -> None:
        """Call once, `delay_s` before cooling ends. `write_chunk` runs on the recorder's thread."""
        self._request = _RecordingRequest(write_chunk, duration_s, delay_s)

    def wait(self, timeout_s: float | None = None) -> bool:
        return self._finished_event.wait(timeout_s)

    def result(self) -> Recovery:
        """Block until the end. Raises `live.error`; chunks written before it remain valid."""
        self.wait()
        if self.live.error:
            raise self.live.error
        if self.live.recovery is None:
            raise create_no_frames_error()
        return self.live.recovery

    def _run(self) -> None:
        try:
            try:
                with closing(self._capture_loop.iterate_frames()) as frames:
                    for frame in frames:
                        if not self._process_frame(frame):
                            break
            finally:
                if self._started_at_s is not None:
                    self.live = replace(self.live, recovery=self._aggregator.finish_recovery())
                self._flush_buffer()
        except Exception as error:  # `result` re-raises it.
            self.live = replace(self.live, error=error)
        self.live = replace(self.live, is_finished=True)
        self._finished_event.set()

    def _process_frame(self, frame: ThermalFrame) -> bool:
        """Return False once the recording is complete."""
        celsius = self._sensor.convert_to_celsius(frame.counts)
        if (request := self._request) is None:
            self.live = RecorderState(celsius=celsius)
            return True
        if self._requested_at_s is None:
            self._requested_at_s = frame.seconds
        if self._started_at_s is None:
            if (cooled_s := frame.seconds - self._requested_at_s) < request.delay_s:
                self.live = RecorderState(celsius=celsius, cooled_s=cooled_s)
                return True
            self._started_at_s = frame.seconds
        frame = ThermalFrame(frame.seconds - self._started_at_s, frame.counts)
        if frame.seconds >= request.duration_s:
            return False
        self._buffer.append(frame)
        self._aggregator.add_frame(frame)
        recovery = self._aggregator.get_snapshot()
        self.live = RecorderState(celsius=celsius, recorded_s=frame.seconds, recovery=recovery)
        if len(self._buffer) == FRAMES_PER_CHUNK:
            self._flush_buffer()
        return True

    def _flush_buffer(self) -> None:
        frames, self._buffer = self._buffer, []
        if frames and self._request:
            chunk = FrameChunk(self._sensor, self.is_simulated, frames)
            self._request.write_chunk(encode_frame_chunk(chunk))


def create_no_frames_error() -> ThermogramError:
    return ThermogramError("thermal.no_frames", "The recording has no frames. Repeat the test.")
