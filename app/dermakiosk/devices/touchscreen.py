"""Reads taps from an evdev touchscreen without Qt. Constants follow linux/input.h."""

import fcntl
import os
import select
import struct
import time
from pathlib import Path

EV_KEY, BTN_TOUCH = 1, 0x14A
ABS_X, ABS_Y = 0, 1
EVIOCGRAB, EVIOCGABS = 0x40044590, 0x80184540
INPUT_EVENT = struct.Struct("llHHi")
"""(seconds, microseconds, type, code, value)."""
INPUT_ABSINFO = struct.Struct("6i")
"""(value, minimum, maximum, fuzz, flat, resolution)."""


class Touchscreen:
    """Grabs the device, so that the running kiosk receives no taps until `close`."""

    def __init__(self, device_path: Path) -> None:
        self._descriptor = os.open(device_path, os.O_RDONLY | os.O_NONBLOCK)
        try:
            fcntl.ioctl(self._descriptor, EVIOCGRAB, 1)
        except OSError:
            self.close()
            raise

    def read_tap(self, rotation: int, timeout_s: float) -> tuple[float, float] | None:
        """Return where the next touch ends, or None after `timeout_s`.

        (x, y) run from 0 to 1 across a picture that is rotated counterclockwise by `rotation`°.
        """
        deadline_s = time.monotonic() + timeout_s
        while select.select([self._descriptor], [], [], max(0, deadline_s - time.monotonic()))[0]:
            event = INPUT_EVENT.unpack(os.read(self._descriptor, INPUT_EVENT.size))
            if event[2:] == (EV_KEY, BTN_TOUCH, 0):
                x, y = self._read_axis(ABS_X), self._read_axis(ABS_Y)
                for _ in range(rotation // 90):
                    x, y = 1 - y, x
                return x, y
        return None

    def close(self) -> None:
        os.close(self._descriptor)

    def _read_axis(self, axis: int) -> float:
        """Return the axis's last value, from 0 to 1."""
        absinfo = fcntl.ioctl(self._descriptor, EVIOCGABS + axis, bytes(INPUT_ABSINFO.size))
        value, minimum, maximum, *_ = INPUT_ABSINFO.unpack(absinfo)
        return float((value - minimum) / (maximum - minimum))
