"""Runs a thermal camera for a screen, as a preview or through one complete test."""

import threading
from collections.abc import Callable

from dermakiosk.devices.thermal.cameras import ThermalCamera
from dermakiosk.imaging.thermogram_errors import ThermogramError
from dermakiosk.thermal import COOLING_S
from dermakiosk.thermal.recording.aggregation import Recovery
from dermakiosk.thermal.recording.recorder import ChunkWriter, Recorder, RecorderState

RETRY_INTERVAL_S = 1.0
POLL_INTERVAL_S = 0.05


class ThermalCameraWorker:
    """`run_preview` and `run_test` block. Any thread may read `state` and call `stop`."""

    def __init__(self, open_camera: Callable[[], ThermalCamera]) -> None:
        self._open_camera = open_camera
        self._stop_event = threading.Event()
        self._recorder: Recorder | None = None
        self._error: Exception | None = None

    @property
    def state(self) -> RecorderState:
        recorder = self._recorder
        return recorder.live if recorder else RecorderState(error=self._error)

    @property
    def is_simulated(self) -> bool:
        recorder = self._recorder
        return bool(recorder and recorder.is_simulated)

    def run_preview(self) -> None:
        """Run until `stop`. A missing or disconnected camera is retried."""
        while not self._stop_event.is_set():
            try:
                with Recorder(self._open_camera()) as recorder:
                    self._wait_for_recorder(recorder)
                if recorder.live.error:
                    raise recorder.live.error
            except ThermogramError as error:
                self._error, self._recorder = error, None
            self._stop_event.wait(RETRY_INTERVAL_S)

    def run_test(self, write_chunk: ChunkWriter) -> Recovery:
        """Time the cooling, then record. If the camera fails, return the partial recovery."""
        recorder = Recorder(self._open_camera())
        recorder.record(write_chunk, delay_s=COOLING_S)
        with recorder:
            self._wait_for_recorder(recorder)
        state = recorder.live
        if state.recovery and isinstance(state.error, ThermogramError):
            return state.recovery
        return recorder.result()

    def stop(self) -> None:
        self._stop_event.set()

    def _wait_for_recorder(self, recorder: Recorder) -> None:
        self._recorder = recorder
        while not (recorder.wait(POLL_INTERVAL_S) or self._stop_event.is_set()):
            pass
