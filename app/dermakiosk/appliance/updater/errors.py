"""The updater's error type."""

from dermakiosk.errors import KioskError


class UpdateError(KioskError):
    """An update was rejected or rolled back, so the kiosk runs the release that it had."""


def build_update_failed_error() -> UpdateError:
    return UpdateError(
        "update.failed", "The update failed, and nothing changed. Check the drive, and try again."
    )
