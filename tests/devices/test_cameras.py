import threading
from pathlib import Path
from unittest.mock import MagicMock

import cv2
import numpy as np
import pytest
from tests.support.factories import create_photo
from tests.support.fake_picamera2 import CSI_CAMERA, USB_CAMERA, FakePicamera2Driver

from dermakiosk.demo.synthetic_lesions import SyntheticLesionParameters, render_lesion
from dermakiosk.devices import camera_preview
from dermakiosk.devices.camera_preview import CameraPreviewWorker, FrameQuality, check_frame_quality
from dermakiosk.devices.cameras import (
    CameraError,
    PiCamera,
    ReplayCamera,
    UsbCamera,
    iterate_usb_cameras,
)
from dermakiosk.imaging.photos import read_photo


def add_video_node(directory, node_name, device_name, usb_id=(), index=0):
    interface_directory = directory / "bus" / device_name / "1.0"
    interface_directory.mkdir(parents=True, exist_ok=True)
    for attribute, value in zip(("idVendor", "idProduct"), usb_id, strict=False):
        (interface_directory.parent / attribute).write_text(f"{value}\n")
    (directory / node_name).mkdir()
    (directory / node_name / "device").symlink_to(interface_directory)
    (directory / node_name / "name").write_text(f"{device_name}\n")
    (directory / node_name / "index").write_text(f"{index}\n")


def test_codec_metadata_and_thermal_nodes_are_not_listed(tmp_path):
    add_video_node(tmp_path, "video0", "PureThermal", ("1e4e", "0100"))
    add_video_node(tmp_path, "video10", "bcm2835-codec")
    add_video_node(tmp_path, "video2", "Scope", ("a168", "0872"))
    add_video_node(tmp_path, "video3", "Scope", ("a168", "0872"), index=1)
    assert list(iterate_usb_cameras(tmp_path)) == [(Path("/dev/video2"), "Scope")]


def test_usb_camera_returns_rgb_until_disconnected(monkeypatch):
    red_bgr = np.full((1200, 1600, 3), (0, 0, 200), np.uint8)
    video = MagicMock()
    video.read.side_effect = [(True, red_bgr), (True, red_bgr), (False, None)]
    monkeypatch.setattr(cv2, "VideoCapture", lambda *_: video)
    camera = UsbCamera(Path("video"), "Scope")
    assert camera.read_frame()[0, 0].tolist() == [200, 0, 0]
    photo = read_photo(camera.capture_still())
    assert photo.width == 1600
    assert photo.pixels[0, 0].argmax() == 0
    with pytest.raises(CameraError, match="no frame"):
        camera.read_frame()


def test_usb_camera_that_fails_to_open_is_busy(tmp_path):
    with pytest.raises(CameraError, match="busy"):
        UsbCamera(tmp_path / "video0", "Scope")


def create_scene():
    """Return a red image whose leftmost tenth is blue."""
    scene = np.full((90, 160, 3), (200, 0, 0), np.uint8)
    scene[:, :16] = (0, 0, 200)
    return scene


def test_pi_camera_preview_and_still_show_whole_sensor():
    camera = PiCamera(FakePicamera2Driver(create_scene()), MagicMock())
    for pixels in (camera.read_frame(), read_photo(camera.capture_still()).pixels):
        assert np.mean(pixels[0].argmax(axis=1) == 2) == pytest.approx(0.1, abs=0.01)


def test_pi_camera_is_opened_when_libcamera_lists_usb_camera_first():
    driver = FakePicamera2Driver(create_scene(), (USB_CAMERA, CSI_CAMERA))
    PiCamera(driver, MagicMock())
    assert driver.opened_camera.model == "imx708"


@pytest.mark.parametrize("has_autofocus", [True, False])
def test_pi_camera_uses_autofocus_only_if_supported(has_autofocus):
    driver = FakePicamera2Driver(create_scene(), has_autofocus=has_autofocus)
    PiCamera(driver, MagicMock()).capture_still()
    assert driver.opened_camera.autofocus_count == has_autofocus


@pytest.mark.parametrize("skin_type", [1, 6])
def test_frame_quality_is_independent_of_skin_type(skin_type):
    pixels = render_lesion(SyntheticLesionParameters(seed=1, skin_type=skin_type))
    assert check_frame_quality(pixels) is FrameQuality.GOOD
    assert check_frame_quality(cv2.GaussianBlur(pixels, (0, 0), 9)) is FrameQuality.BLURRED
    assert check_frame_quality(pixels // 8) is FrameQuality.DARK
    assert check_frame_quality(cv2.convertScaleAbs(pixels, beta=190)) is FrameQuality.GLARE


def test_preview_worker_reopens_camera_after_error(monkeypatch):
    monkeypatch.setattr(camera_preview, "RETRY_INTERVAL_S", 0.01)
    photo, connected_event = create_photo(), threading.Event()

    def open_camera():
        if not connected_event.is_set():
            raise CameraError("camera.not_found", "Absent.")
        return ReplayCamera([photo])

    worker = CameraPreviewWorker(open_camera)
    thread = threading.Thread(target=worker.run)
    thread.start()
    try:
        with pytest.raises(CameraError, match="Absent"):
            worker.request_still().result(10)
        connected_event.set()
        worker.request_still().exception(10)  # This request may still get the last failure.
        assert worker.request_still().result(10).data == photo
    finally:
        worker.stop()
        thread.join()
