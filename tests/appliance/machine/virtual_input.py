"""A uinput touchscreen and keyboard for the virtual machine. Constants follow linux/input.h."""

import fcntl
import os
import struct
import time

EV_SYN, EV_KEY, EV_ABS = 0, 1, 3
UI_SET_EVBIT, UI_SET_KEYBIT, UI_SET_ABSBIT = 0x40045564, 0x40045565, 0x40045567
UI_SET_PROPBIT, UI_DEV_CREATE = 0x4004556E, 0x5501
BTN_TOUCH, KEY_ENTER, INPUT_PROP_DIRECT = 0x14A, 28, 1
ABS_X, ABS_Y, ABS_MT_SLOT = 0, 1, 0x2F
ABS_MT_POSITION_X, ABS_MT_POSITION_Y, ABS_MT_TRACKING_ID = 0x35, 0x36, 0x39
KEY_CODES = {letter: code for code, letter in enumerate("qwertyuiop", 16)}
PANEL_WIDTH_PX, PANEL_HEIGHT_PX = 480, 800


def _create_device(name, key_codes, axis_maxima):
    descriptor = os.open("/dev/uinput", os.O_WRONLY)
    for event_type, request, codes in (
        (EV_KEY, UI_SET_KEYBIT, key_codes),
        (EV_ABS, UI_SET_ABSBIT, axis_maxima),
    ):
        for code in codes:
            fcntl.ioctl(descriptor, UI_SET_EVBIT, event_type)
            fcntl.ioctl(descriptor, request, code)
    if axis_maxima:
        fcntl.ioctl(descriptor, UI_SET_PROPBIT, INPUT_PROP_DIRECT)
    maxima = [axis_maxima.get(code, 0) for code in range(64)]
    os.write(descriptor, struct.pack("80s4Hi256i", name, 3, 1, 1, 1, 0, *maxima, *[0] * 192))
    fcntl.ioctl(descriptor, UI_DEV_CREATE)
    return descriptor


def _send_events(descriptor, *events):
    for event in (*events, (EV_SYN, 0, 0)):
        os.write(descriptor, struct.pack("llHHi", 0, 0, *event))
    time.sleep(0.15)


class VirtualInput:
    def __init__(self):
        axis_maxima = {
            ABS_X: PANEL_WIDTH_PX,
            ABS_Y: PANEL_HEIGHT_PX,
            ABS_MT_SLOT: 4,
            ABS_MT_TRACKING_ID: 100,
            ABS_MT_POSITION_X: PANEL_WIDTH_PX,
            ABS_MT_POSITION_Y: PANEL_HEIGHT_PX,
        }
        self._panel = _create_device(b"Panel", [BTN_TOUCH], axis_maxima)
        self._keyboard = _create_device(b"Keyboard", range(1, 60), {})

    def tap_point(self, x, y):
        """(x, y) is in the landscape image, which is the panel rotated 90° counterclockwise."""
        position = (EV_ABS, ABS_MT_POSITION_X, y), (EV_ABS, ABS_MT_POSITION_Y, PANEL_HEIGHT_PX - x)
        _send_events(
            self._panel, (EV_ABS, ABS_MT_TRACKING_ID, 1), *position, (EV_KEY, BTN_TOUCH, 1)
        )
        _send_events(self._panel, (EV_ABS, ABS_MT_TRACKING_ID, -1), (EV_KEY, BTN_TOUCH, 0))

    def type_line(self, text):
        for code in (*map(KEY_CODES.get, text), KEY_ENTER):
            _send_events(self._keyboard, (EV_KEY, code, 1), (EV_SYN, 0, 0), (EV_KEY, code, 0))
