"""Opens a USB thermal camera, or replays raw frames."""

import time
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any, Protocol

import cv2

from dermakiosk.devices.thermal.frame_layouts import (
    INFIRAY_LAYOUT,
    LEPTON_LAYOUTS,
    FrameLayout,
    create_unknown_layout_error,
)
from dermakiosk.devices.v4l2 import (
    PURETHERMAL_USB_ID,
    THERMAL_USB_IDS,
    VIDEO_NODES_DIRECTORY,
    iterate_usb_nodes,
    set_read_timeout,
)
from dermakiosk.imaging.thermogram_errors import ThermogramError

type RawFrame = tuple[float, bytes]
"""(timestamp in seconds on a monotonic clock, the frame's bytes)."""
RECONNECT_INTERVAL_S = 0.25
MAX_DRIVER_LATENCY_S = 60


class NoThermalCameraError(ThermogramError):
    """No supported thermal camera is connected."""


class ThermalCamera(Protocol):
    layout: FrameLayout
    is_simulated: bool
    """Stored in the recording. A model gives verdicts only for recordings of its own kind."""

    def read_frame(self) -> RawFrame | None:
        """Return None after a stall, to be retried. Raise EOFError at the end of the stream."""

    def close(self) -> None: ...


class UsbThermalCamera:
    """The first supported camera on USB. It reconnects after a stall or a disconnection."""

    is_simulated = False

    def __init__(
        self,
        nodes_directory: Path = VIDEO_NODES_DIRECTORY,
        open_stream: Callable[[str, int], Any] = cv2.VideoCapture,
    ) -> None:
        set_read_timeout()
        self._nodes_directory, self._open_stream = nodes_directory, open_stream
        self.layout, self._stream = self._find_stream(None)

    def read_frame(self) -> RawFrame | None:
        if self._stream is None:
            try:
                _, self._stream = self._find_stream(self.layout)
            except ThermogramError:
                time.sleep(RECONNECT_INTERVAL_S)
                return None
        has_frame, buffer = self._stream.read()
        if not has_frame:
            self.close()
            return None
        # The driver's timestamp uses the same clock, and excludes time spent in its buffer.
        now_s, driver_s = time.monotonic(), self._stream.get(cv2.CAP_PROP_POS_MSEC) / 1000
        timestamp_s = driver_s if 0 <= now_s - driver_s < MAX_DRIVER_LATENCY_S else now_s
        return timestamp_s, buffer.tobytes()

    def close(self) -> None:
        if self._stream is not None:
            self._stream.release()
            self._stream = None

    def _find_stream(self, required_layout: FrameLayout | None) -> tuple[FrameLayout, Any]:
        error: ThermogramError = NoThermalCameraError(
            "thermal.no_camera",
            "No thermal camera was found. Plug in a PureThermal with a FLIR Lepton 3.5, "
            "an InfiRay P2 Pro or a Topdon TC001.",
        )
        for node, usb_id in iterate_usb_nodes(self._nodes_directory):
            stream = self._open_stream(f"/dev/{node.name}", cv2.CAP_V4L2)
            if not stream.isOpened():
                continue
            # The TC001's id is unconfirmed, so every other USB camera is probed for its layout.
            for layout in LEPTON_LAYOUTS if usb_id == PURETHERMAL_USB_ID else (INFIRAY_LAYOUT,):
                if required_layout in (None, layout) and _negotiate_layout(stream, layout):
                    return layout, stream
            stream.release()
            if usb_id in THERMAL_USB_IDS:
                error = create_unknown_layout_error(f"the USB camera {usb_id}")
        raise error


class ReplayThermalCamera:
    """Replays `frames` at `speed` times real time, or without delay if `speed` is None."""

    def __init__(
        self,
        layout: FrameLayout,
        frames: Iterable[RawFrame],
        speed: float | None = 1,
        *,
        is_simulated: bool = True,
    ) -> None:
        self.layout, self.is_simulated = layout, is_simulated
        self._frames, self._speed = iter(frames), speed
        self._start_s: float | None = None

    def read_frame(self) -> RawFrame | None:
        if (frame := next(self._frames, None)) is None:
            raise EOFError
        if self._speed:
            due_s = frame[0] / self._speed
            if self._start_s is None:
                self._start_s = time.monotonic() - due_s
            time.sleep(max(0, self._start_s + due_s - time.monotonic()))
        return frame

    def close(self) -> None:
        self._start_s = None


def _negotiate_layout(stream: Any, layout: FrameLayout) -> bool:
    """Request `layout` and read it back, since a driver substitutes its nearest format."""
    settings = {
        cv2.CAP_PROP_FOURCC: cv2.VideoWriter.fourcc(*layout.fourcc),
        cv2.CAP_PROP_FRAME_WIDTH: layout.sensor.width,
        cv2.CAP_PROP_FRAME_HEIGHT: layout.row_count,
    }
    for setting, value in settings.items():
        stream.set(setting, value)
    stream.set(cv2.CAP_PROP_CONVERT_RGB, 0)  # Setting the format resets this property.
    return all(stream.get(setting) == value for setting, value in settings.items())
