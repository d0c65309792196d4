import itertools

import cv2
import numpy as np
import pytest

from dermakiosk.devices.thermal.cameras import (
    NoThermalCameraError,
    ReplayThermalCamera,
    UsbThermalCamera,
)
from dermakiosk.devices.thermal.capture import MAX_QUEUED_FRAMES, CaptureLoop
from dermakiosk.devices.thermal.frame_layouts import (
    INFIRAY_LAYOUT,
    LEPTON_LAYOUTS,
    UnknownLayoutError,
    decode_dump,
)
from dermakiosk.imaging.thermogram_errors import ThermogramError

SMALL_LAYOUT = LEPTON_LAYOUTS[2]
FORMAT_PROPERTIES = (cv2.CAP_PROP_FOURCC, cv2.CAP_PROP_FRAME_WIDTH, cv2.CAP_PROP_FRAME_HEIGHT)


def encode_frame(count, layout=SMALL_LAYOUT, status=0):
    words = np.full((layout.row_count, layout.sensor.width), count, "<u2")
    if layout.telemetry_row_count:
        words[-layout.telemetry_row_count :] = 0
        words[-layout.telemetry_row_count, 3] = status
    return words.tobytes()


class FakeStream:
    """A V4L2 node with one format, behind the interface of `cv2.VideoCapture`."""

    def __init__(self, fourcc, width, height, frames=()):
        values = (cv2.VideoWriter.fourcc(*fourcc), width, height)
        self.properties = dict(zip(FORMAT_PROPERTIES, values, strict=True))
        self.frames, self.requested_properties, self.is_open = iter(frames), [], True

    def isOpened(self):  # noqa: N802
        return True

    def set(self, property_id, _):
        self.requested_properties.append(property_id)

    def get(self, property_id):
        return self.properties.get(property_id, -1e9)

    def read(self):
        frame = next(self.frames, None)
        return frame is not None, frame and np.frombuffer(frame, np.uint8)[None]

    def release(self):
        self.is_open = False


def add_video_node(directory, index, usb_id):
    interface = directory / f"usb{index}" / "interface"
    interface.mkdir(parents=True)
    if usb_id:
        for name, value in zip(("idVendor", "idProduct"), usb_id.split(":"), strict=True):
            (interface.parent / name).write_text(value + "\n")
    (directory / f"video{index}").mkdir()
    (directory / f"video{index}" / "device").symlink_to(interface)


def test_missing_camera_error_names_supported_cameras(tmp_path):
    add_video_node(tmp_path, 0, None)
    with pytest.raises(NoThermalCameraError, match="Plug in a PureThermal"):
        UsbThermalCamera(tmp_path, lambda *_: pytest.fail("opened a node that is not on USB"))


@pytest.mark.parametrize(
    ("usb_id", "layout"),
    [("1e4e:0100", layout) for layout in LEPTON_LAYOUTS] + [("1234:5678", INFIRAY_LAYOUT)],
)
def test_thermal_camera_is_found_after_webcam(tmp_path, usb_id, layout):
    add_video_node(tmp_path, 0, "046d:0825")
    add_video_node(tmp_path, 1, usb_id)
    webcam = FakeStream("YUYV", 320, 240)
    thermal = FakeStream(layout.fourcc, layout.sensor.width, layout.row_count)
    camera = UsbThermalCamera(tmp_path, lambda node, _: thermal if "1" in node else webcam)
    assert camera.layout == layout
    assert not camera.is_simulated
    assert not webcam.is_open
    assert thermal.requested_properties[-4:] == [*FORMAT_PROPERTIES, cv2.CAP_PROP_CONVERT_RGB]


def test_known_usb_id_with_unknown_layout_is_rejected(tmp_path):
    add_video_node(tmp_path, 0, "0bda:5830")
    with pytest.raises(UnknownLayoutError, match="0bda:5830"):
        UsbThermalCamera(tmp_path, lambda *_: FakeStream("YUYV", 512, 484))


def test_capture_resumes_after_stall_and_times_out_after_disconnection(tmp_path):
    add_video_node(tmp_path, 0, "1e4e:0100")
    streams = iter([FakeStream("Y16 ", 80, 63, [encode_frame(count)]) for count in (30000, 30001)])
    camera = UsbThermalCamera(tmp_path, lambda *_: next(streams, FakeStream("NONE", 0, 0)))
    frames = CaptureLoop(camera, timeout_s=0.5).iterate_frames()
    assert next(frames).counts[0, 0] == 30000
    assert next(frames).counts[0, 0] == 30001
    with pytest.raises(ThermogramError, match="no new frame"):
        next(frames)


def test_frozen_shuttered_and_truncated_frames_are_dropped():
    stream = [
        *map(encode_frame, (8000, 30000, 30000)),
        encode_frame(29000, status=2 << 4),
        b"truncated",
        encode_frame(30002),
    ]
    frames = CaptureLoop(
        ReplayThermalCamera(SMALL_LAYOUT, enumerate(stream), None)
    ).iterate_frames()
    assert {frame.seconds: frame.counts[0, 0] for frame in frames} == {1: 30000, 5: 30002}


@pytest.mark.parametrize(("layout", "count"), [(SMALL_LAYOUT, 8000), (INFIRAY_LAYOUT, 0x8080)])
def test_non_radiometric_camera_is_rejected(layout, count):
    stream = enumerate(itertools.repeat(encode_frame(count, layout)))
    with pytest.raises(ThermogramError, match="holds no temperatures"):
        next(CaptureLoop(ReplayThermalCamera(layout, stream, None), timeout_s=0.3).iterate_frames())


def test_queue_is_bounded_for_slow_consumer():
    indices = itertools.count()
    stream = ((index, encode_frame(30000 + index % 2)) for index in indices)
    frames = CaptureLoop(ReplayThermalCamera(SMALL_LAYOUT, stream, None)).iterate_frames()
    for frame in itertools.islice(frames, 500):
        frame.counts.std()
    frames.close()
    assert next(indices) <= 500 + MAX_QUEUED_FRAMES + 2


@pytest.mark.parametrize("layout", [LEPTON_LAYOUTS[1], LEPTON_LAYOUTS[3]])
def test_dump_of_ambiguous_size_is_read_with_its_own_layout(layout):
    height, width = layout.sensor.height, layout.sensor.width
    counts = 30000 + np.add.outer(np.arange(height), 3 * np.arange(width)).astype("<u2")
    detected_layout, frames = decode_dump(counts.tobytes() * 4, LEPTON_LAYOUTS)
    assert detected_layout == layout
    assert list(frames) == [0, 1, 2, 3]
