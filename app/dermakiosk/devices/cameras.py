"""The `Camera` protocol, for a USB dermatoscope, the Pi's camera and replayed photos."""

import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, Protocol

import cv2
import numpy as np

from dermakiosk.devices.v4l2 import (
    THERMAL_USB_IDS,
    VIDEO_NODES_DIRECTORY,
    iterate_usb_nodes,
    set_read_timeout,
)
from dermakiosk.errors import KioskError
from dermakiosk.imaging.photos import read_photo
from dermakiosk.imaging.types import RgbImage

PREVIEW_WIDTH_PX = 800
JPEG_QUALITY = 95
REQUESTED_SIDE_PX = 10_000
"""Larger than any sensor, so that the V4L2 driver selects its maximum resolution."""


class CameraError(KioskError):
    """The camera is absent, busy or disconnected."""


class Camera(Protocol):
    name: str

    def read_frame(self) -> RgbImage:
        """Block until the next preview frame, at most `PREVIEW_WIDTH_PX` wide."""

    def capture_still(self) -> bytes:
        """Return a full-resolution photo, encoded as an image file."""

    def close(self) -> None: ...


def open_camera(close_up: bool = True) -> Camera:
    """Prefer a USB camera, which is probably a dermatoscope, only if `close_up` is true."""
    usb_camera = next(iterate_usb_cameras(), None)
    if usb_camera is None:
        return _open_pi_camera(close_up)
    if not close_up:
        with suppress(CameraError):
            return _open_pi_camera(close_up)
    return UsbCamera(*usb_camera)


def _open_pi_camera(close_up: bool) -> Camera:
    try:
        from libcamera import controls
        from picamera2 import Picamera2
    except ImportError as error:
        raise _build_not_found_error() from error
    return PiCamera(Picamera2, controls, close_up)


def iterate_usb_cameras(
    nodes_directory: Path = VIDEO_NODES_DIRECTORY,
) -> Iterator[tuple[Path, str]]:
    """Yield (device path, name). A webcam's nodes after index 0 carry only metadata."""
    for node, usb_id in iterate_usb_nodes(nodes_directory):
        try:
            index, name = (
                path.read_text(encoding="utf-8", errors="replace").strip()
                for path in (node / "index", node / "name")
            )
        except OSError:
            continue
        if index == "0" and usb_id not in THERMAL_USB_IDS:
            yield Path("/dev", node.name), name


class UsbCamera:
    def __init__(self, device_path: Path, name: str) -> None:
        set_read_timeout()
        self.name = name
        self._video = cv2.VideoCapture(str(device_path), cv2.CAP_V4L2)
        if not self._video.isOpened():
            raise _build_busy_error()
        # USB 2 has the bandwidth for full resolution only as MJPEG.
        self._video.set(cv2.CAP_PROP_FOURCC, cv2.VideoWriter.fourcc(*"MJPG"))
        self._video.set(cv2.CAP_PROP_FRAME_WIDTH, REQUESTED_SIDE_PX)
        self._video.set(cv2.CAP_PROP_FRAME_HEIGHT, REQUESTED_SIDE_PX)
        self._video.set(cv2.CAP_PROP_BUFFERSIZE, 1)
        if not self._video.grab():
            self.close()
            raise _build_busy_error()

    def read_frame(self) -> RgbImage:
        preview = cv2.cvtColor(_resize_for_preview(self._read_bgr()), cv2.COLOR_BGR2RGB)
        return np.asarray(preview, np.uint8)

    def capture_still(self) -> bytes:
        return _encode_jpeg(self._read_bgr())

    def close(self) -> None:
        self._video.release()

    def _read_bgr(self) -> RgbImage:
        has_frame, bgr = self._video.read()
        if not has_frame:
            raise _build_disconnected_error()
        return np.asarray(bgr, np.uint8)


class PiCamera:
    """Returns frames as arrays, because picamera2's own preview fails under eglfs."""

    TIMEOUT_S = 5.0

    def __init__(self, driver: Any, controls: Any, close_up: bool = True) -> None:
        camera_infos = driver.global_camera_info()
        # The driver takes an index into this list, which is not the camera's "Num".
        csi_indices = [index for index, info in enumerate(camera_infos) if "/usb" not in info["Id"]]
        if not csi_indices:
            raise _build_not_found_error()
        self.name = str(camera_infos[csi_indices[0]]["Model"])
        try:
            self._camera = camera = driver(csi_indices[0])
        except RuntimeError as error:
            raise _build_busy_error() from error
        width, height = camera.sensor_resolution
        even_height = PREVIEW_WIDTH_PX * height // width // 2 * 2
        # libcamera's format names are reversed: BGR888 gives RGB arrays, and RGB888 gives BGR.
        preview_stream = {"format": "BGR888", "size": (PREVIEW_WIDTH_PX, even_height)}
        # The binned mode has the still's field of view. Smaller sensor modes are cropped.
        raw_stream = {"size": (width // 2, height // 2)}
        self._still_configuration = camera.create_still_configuration({"format": "RGB888"})
        self._has_autofocus = "AfMode" in camera.camera_controls
        try:
            camera.configure(camera.create_preview_configuration(preview_stream, raw=raw_stream))
            if self._has_autofocus:
                self._focus_controls = {
                    "AfMode": controls.AfModeEnum.Continuous,
                    "AfRange": controls.AfRangeEnum.Macro
                    if close_up
                    else controls.AfRangeEnum.Full,
                }
                camera.set_controls(self._focus_controls)
            camera.start()
        except RuntimeError as error:
            self.close()
            raise _build_busy_error() from error

    def read_frame(self) -> RgbImage:
        with _translate_driver_errors():
            return np.asarray(self._camera.capture_array(wait=self.TIMEOUT_S))

    def capture_still(self) -> bytes:
        with _translate_driver_errors():
            if self._has_autofocus:
                self._camera.autofocus_cycle(wait=self.TIMEOUT_S)
            bgr = self._camera.switch_mode_and_capture_array(
                self._still_configuration, wait=self.TIMEOUT_S
            )
            if self._has_autofocus:
                self._camera.set_controls(self._focus_controls)
        return _encode_jpeg(bgr)

    def close(self) -> None:
        self._camera.close()


class ReplayCamera:
    """Previews one of `photos` until it is captured, then the next. It is usable after `close`."""

    name = "Replay"
    FRAME_INTERVAL_S = 0.1

    def __init__(self, photos: Sequence[bytes]) -> None:
        self._photos, self._index = photos, 0
        self._preview: RgbImage | None = None

    def read_frame(self) -> RgbImage:
        if self._preview is None:
            self._preview = _resize_for_preview(read_photo(self._photos[self._index]).pixels)
        else:
            time.sleep(self.FRAME_INTERVAL_S)
        return self._preview

    def capture_still(self) -> bytes:
        photo = self._photos[self._index]
        self._index, self._preview = (self._index + 1) % len(self._photos), None
        return photo

    def close(self) -> None:
        self._preview = None


def _resize_for_preview(pixels: RgbImage) -> RgbImage:
    scale = min(1.0, PREVIEW_WIDTH_PX / pixels.shape[1])
    return np.asarray(cv2.resize(pixels, None, fx=scale, fy=scale), np.uint8)


def _encode_jpeg(bgr: RgbImage) -> bytes:
    return cv2.imencode(".jpg", bgr, [cv2.IMWRITE_JPEG_QUALITY, JPEG_QUALITY])[1].tobytes()


@contextmanager
def _translate_driver_errors() -> Iterator[None]:
    try:
        yield
    except (RuntimeError, OSError) as error:
        raise _build_disconnected_error() from error


def _build_not_found_error() -> CameraError:
    return CameraError("camera.not_found", "No USB or Pi camera was found. Plug one in.")


def _build_busy_error() -> CameraError:
    return CameraError("camera.busy", "The camera is busy or failed to open. Reconnect it.")


def _build_disconnected_error() -> CameraError:
    return CameraError("camera.disconnected", "The camera returned no frame. Check its cable.")
