"""Reads a thermal camera on a dedicated thread, and drops frozen and invalid frames."""

import queue
import threading
import time
from collections.abc import Generator
from contextlib import suppress

import numpy as np

from dermakiosk.devices.thermal.cameras import ThermalCamera
from dermakiosk.devices.thermal.frame_layouts import ThermalFrame
from dermakiosk.imaging.thermogram_errors import ThermogramError

MAX_QUEUED_FRAMES = 128
FRAME_TIMEOUT_S = 15.0
_POLL_INTERVAL_S = 0.05


class CaptureLoop:
    """While the queue is full, the driver drops frames, and the timestamps show the gap."""

    def __init__(self, camera: ThermalCamera, timeout_s: float = FRAME_TIMEOUT_S) -> None:
        self._camera, self._timeout_s = camera, timeout_s
        self._queue: queue.Queue[ThermalFrame] = queue.Queue(MAX_QUEUED_FRAMES)
        self._stop_event = threading.Event()
        self._error: Exception | None = None

    def iterate_frames(self) -> Generator[ThermalFrame]:
        """Yield frames until `stop` or the end of the stream, then close the camera.

        Raises ThermogramError if no valid frame arrives within `timeout_s`.
        """
        thread = threading.Thread(target=self._run, name="thermal capture", daemon=True)
        thread.start()
        try:
            while not self._stop_event.is_set() and (thread.is_alive() or not self._queue.empty()):
                with suppress(queue.Empty):
                    yield self._queue.get(timeout=_POLL_INTERVAL_S)
        finally:
            self.stop()
            thread.join()
        if self._error:
            raise self._error

    def stop(self) -> None:
        self._stop_event.set()

    def _run(self) -> None:
        try:
            frame = None
            while frame := self._read_new_frame(frame):
                while not self._stop_event.is_set():
                    with suppress(queue.Full):
                        self._queue.put(frame, timeout=_POLL_INTERVAL_S)
                        break
        except EOFError:
            pass
        except Exception as error:  # `iterate_frames` re-raises it on the consumer's thread.
            self._error = error
        finally:
            self._camera.close()

    def _read_new_frame(self, previous: ThermalFrame | None) -> ThermalFrame | None:
        """Return None once stopped. Invalid frames, usual at start-up, raise only on timeout."""
        last_error = ThermogramError(
            "thermal.camera_timeout",
            "The thermal camera sent no new frame for {timeout_s:g} s. Plug it in again.",
            timeout_s=self._timeout_s,
        )
        deadline_s = time.monotonic() + self._timeout_s
        while not self._stop_event.is_set():
            if time.monotonic() > deadline_s:
                raise last_error
            if (raw_frame := self._camera.read_frame()) is None:
                continue
            timestamp_s, data = raw_frame
            try:
                counts = self._camera.layout.decode_frame(data)
            except ThermogramError as error:
                last_error = error
                continue
            if counts is None:
                continue
            # Sensor noise makes live frames differ, so identical counts mean a frozen stream.
            if not previous or (
                timestamp_s > previous.seconds and not np.array_equal(counts, previous.counts)
            ):
                return ThermalFrame(timestamp_s, counts)
        return None
