"""Enumerates USB video devices, and configures OpenCV's V4L2 backend."""

import os
from collections.abc import Iterator
from pathlib import Path

VIDEO_NODES_DIRECTORY = Path("/sys/class/video4linux")
PURETHERMAL_USB_ID = "1e4e:0100"
# The others are InfiRay's and Topdon's. All of them also enumerate as webcams.
THERMAL_USB_IDS = frozenset({PURETHERMAL_USB_ID, "0bda:5830", "0bda:5840"})
READ_TIMEOUT_S = 2


def iterate_usb_nodes(nodes_directory: Path) -> Iterator[tuple[Path, str]]:
    """Yield (sysfs node, "vendor:product"). The Pi's own camera and codecs have no USB id."""
    for node in sorted(nodes_directory.glob("video*")):
        device = (node / "device").resolve().parent
        try:
            parts = [(device / name).read_text().strip() for name in ("idVendor", "idProduct")]
        except OSError:
            continue
        yield node, ":".join(parts)


def set_read_timeout() -> None:
    """Set OpenCV's only V4L2 timeout, which it reads once, at the first frame of any camera."""
    os.environ.setdefault("OPENCV_VIDEOIO_V4L_SELECT_TIMEOUT", str(READ_TIMEOUT_S))
