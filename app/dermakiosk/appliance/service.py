"""The kiosk process's side of its systemd unit: boot settings, readiness and the watchdog."""

import os
import socket
import tempfile
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path

from dermakiosk.appliance.display import build_qt_environment, list_display_outputs
from dermakiosk.appliance.settings import BootSettings, read_settings
from dermakiosk.appliance.updater.releases import ReleaseManager
from dermakiosk.appliance.updater.update import request_update
from dermakiosk.appliance.wifi import Iwd, find_wifi_error
from dermakiosk.devices.board import Board

CUSTOM_MODELS_DIRECTORY_NAME = "dermakiosk-models"
SYSTEM_REVISION = 2
"""Increases when a release needs system packages or units, which an update cannot install."""
SYSTEM_REVISION_PATH = Path("/etc/dermakiosk/system-revision")
DRIVER_DEADLINE_S = 25
"""Uptime until which to wait for drivers, so that a restart of the unit does not wait again."""
STDOUT_DESCRIPTOR, STDERR_DESCRIPTOR = 1, 2
UNEXPECTED_ERROR_PREFIX = "Unexpected "
"""Precedes an exception's type in the kiosk's log. The support file retains such lines."""


@dataclass(frozen=True)
class Appliance:
    """The configuration and services that only an installed kiosk has."""

    settings: BootSettings = field(default_factory=BootSettings)
    releases: ReleaseManager = field(default_factory=ReleaseManager)
    request_update: Callable[[Path], None] = request_update
    models_directory: Path | None = None
    """The clinic's own models, on the boot partition, which any computer can write to."""
    system_revision: int = SYSTEM_REVISION


def load_appliance() -> Appliance | None:
    """Return None unless `DERMAKIOSK_SETTINGS` is set. Also sets this process's time zone."""
    if not (settings_path := os.environ.get("DERMAKIOSK_SETTINGS")):
        return None
    settings = read_settings(Path(settings_path))
    if wifi_error := find_wifi_error(settings, Iwd()):
        settings = replace(settings, errors=(*settings.errors, wifi_error))
    if settings.time_zone:
        os.environ["TZ"] = settings.time_zone
        time.tzset()
    directory = Path(settings_path).with_name(CUSTOM_MODELS_DIRECTORY_NAME)
    return Appliance(
        settings,
        models_directory=directory if directory.is_dir() else None,
        system_revision=_read_system_revision(),
    )


def _read_system_revision() -> int:
    """Version 0.1's installer writes no revision."""
    try:
        return int(SYSTEM_REVISION_PATH.read_text())
    except (OSError, ValueError):
        return 1


def configure_display(settings: BootSettings) -> None:
    """Wait for the display and touchscreen drivers, since Qt enumerates devices only once."""
    board = Board()
    while time.monotonic() < DRIVER_DEADLINE_S:
        if list_display_outputs(None) and board.has_touchscreen():
            break
        time.sleep(0.25)
    outputs = list_display_outputs(settings.display)
    os.environ.update(build_qt_environment(settings, outputs, Path(tempfile.gettempdir())))


def notify_ready() -> None:
    """Also stops logging to the text console, which would draw over the framebuffer display."""
    if _is_journal_stream(STDERR_DESCRIPTOR):
        os.dup2(STDOUT_DESCRIPTOR, STDERR_DESCRIPTOR)  # The unit sends stdout to the journal alone.
    _notify_systemd(b"READY=1")


def notify_watchdog() -> None:
    """Call this from the event loop, so that systemd restarts the kiosk if that loop hangs."""
    _notify_systemd(b"WATCHDOG=1")


def _is_journal_stream(descriptor: int) -> bool:
    status = os.fstat(descriptor)
    return os.environ.get("JOURNAL_STREAM") == f"{status.st_dev}:{status.st_ino}"


def _notify_systemd(message: bytes) -> None:
    if address := os.environ.get("NOTIFY_SOCKET"):
        if address.startswith("@"):  # An abstract socket.
            address = "\0" + address[1:]
        with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as client, suppress(BlockingIOError):
            client.sendto(message, socket.MSG_DONTWAIT, address)
