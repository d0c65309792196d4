"""Streams preview frames on a worker thread, rates each, and reopens the camera after an error."""

import threading
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import closing
from dataclasses import dataclass
from enum import Enum, auto

import cv2
import numpy as np

from dermakiosk.devices.cameras import Camera, CameraError
from dermakiosk.imaging.types import RgbImage

RETRY_INTERVAL_S = 1.0
ANALYSIS_WIDTH_PX = 320
MIN_GRAY_LEVEL = 40
"""For the 95th percentile. Dark skin in good light is well above it."""
GLARE_GRAY_LEVEL, MAX_GLARE_FRACTION = 250, 0.2
MIN_SHARPNESS = 0.008


class FrameQuality(Enum):
    """A hint while aiming. The assessor decides separately whether a photo is assessable."""

    GOOD = auto()
    DARK = auto()
    GLARE = auto()
    BLURRED = auto()


@dataclass(frozen=True)
class PreviewFrame:
    pixels: RgbImage
    quality: FrameQuality


@dataclass(frozen=True)
class CapturedStill:
    data: bytes
    camera_name: str


def check_frame_quality(pixels: RgbImage) -> FrameQuality:
    """Rate the central 60% of each axis, since a dermatoscope's corners are black."""
    scale = ANALYSIS_WIDTH_PX / pixels.shape[1]
    gray = cv2.cvtColor(pixels, cv2.COLOR_RGB2GRAY)
    gray = cv2.resize(gray, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
    row_margin, column_margin = (length // 5 for length in gray.shape)
    center = gray[row_margin:-row_margin, column_margin:-column_margin]
    if np.percentile(center, 95) < MIN_GRAY_LEVEL:
        return FrameQuality.DARK
    if np.mean(center >= GLARE_GRAY_LEVEL) > MAX_GLARE_FRACTION:
        return FrameQuality.GLARE
    laplacian = cv2.Laplacian(cv2.GaussianBlur(center.astype(np.float32), (3, 3), 0), cv2.CV_32F)
    # Normalized by brightness, so that darker skin is not rated as blurred.
    sharpness = laplacian.std() / center.mean()
    return FrameQuality.BLURRED if sharpness < MIN_SHARPNESS else FrameQuality.GOOD


class CameraPreviewWorker:
    """Call `run` on a worker thread. `latest` is the newest frame or camera error."""

    def __init__(self, open_camera: Callable[[], Camera]) -> None:
        self.latest: PreviewFrame | CameraError | None = None
        self._open_camera = open_camera
        self._stop_event = threading.Event()
        self._still_request: Future[CapturedStill] | None = None

    def run(self) -> None:
        while not self._stop_event.is_set():
            try:
                with closing(self._open_camera()) as camera:
                    self._stream_frames(camera)
            except CameraError as error:
                self.latest = error
                if request := self._pop_still_request():
                    request.set_exception(error)
                self._stop_event.wait(RETRY_INTERVAL_S)

    def request_still(self) -> Future[CapturedStill]:
        request = self._still_request = self._still_request or Future()
        return request

    def stop(self) -> None:
        self._stop_event.set()

    def _stream_frames(self, camera: Camera) -> None:
        while not self._stop_event.is_set():
            if self._still_request:
                still = CapturedStill(camera.capture_still(), camera.name)
                if request := self._pop_still_request():
                    request.set_result(still)
            else:
                pixels = camera.read_frame()
                self.latest = PreviewFrame(pixels, check_frame_quality(pixels))

    def _pop_still_request(self) -> Future[CapturedStill] | None:
        request, self._still_request = self._still_request, None
        return request
