"""Errors of cameras, drives and the operating system."""

from dermakiosk.i18n import QT_TRANSLATE_NOOP

MESSAGES = {
    "camera.not_found": QT_TRANSLATE_NOOP(
        "kiosk", "No camera was found. Plug one in, or use a photo from a USB drive."
    ),
    "camera.busy": QT_TRANSLATE_NOOP(
        "kiosk", "The camera is busy. Unplug it and plug it in again."
    ),
    "camera.disconnected": QT_TRANSLATE_NOOP(
        "kiosk", "The camera stopped. Check its cable; it comes back by itself."
    ),
    "drive.busy": QT_TRANSLATE_NOOP(
        "kiosk", "The drive is still in use. Wait a moment, then eject it again."
    ),
    "system.set_clock_failed": QT_TRANSLATE_NOOP(
        "kiosk", "The clock could not be set. Ask the technician."
    ),
    "system.shutdown_failed": QT_TRANSLATE_NOOP(
        "kiosk", "The kiosk could not shut down. Everything saved is safe."
    ),
}
