"""Sets the clock and powers off through systemd, which checks permissions with polkit."""

import subprocess
from datetime import UTC, datetime
from pathlib import Path
from typing import Protocol

from dermakiosk.errors import KioskError

COMMAND_TIMEOUT_S = 60
TIMESYNCD_DROP_IN_PATH = Path("/etc/systemd/system/systemd-timesyncd.service.d/90-dermakiosk.conf")
"""Without it, restarting NTP would undo a correction to an earlier time."""


class DeviceError(KioskError):
    """The operating system rejected a request."""


class SystemControl(Protocol):
    def set_clock(self, timestamp: datetime) -> None: ...

    def shut_down(self) -> None: ...


class Systemd:
    def set_clock(self, timestamp: datetime) -> None:
        utc_time = f"{timestamp.astimezone(UTC):%Y-%m-%d %H:%M:%S} UTC"
        timedatectl = ("timedatectl", "--no-ask-password")
        # timedated rejects set-time while NTP is enabled, even with no network.
        run_command(*timedatectl, "set-ntp", "false")
        is_set = run_command(*timedatectl, "set-time", utc_time)
        if TIMESYNCD_DROP_IN_PATH.exists():
            run_command(*timedatectl, "set-ntp", "true")
        if not is_set:
            raise DeviceError(
                "system.set_clock_failed",
                "`timedatectl set-time {utc_time}` failed.",
                utc_time=utc_time,
            )

    def shut_down(self) -> None:
        if not run_command("systemctl", "--no-ask-password", "poweroff"):
            raise DeviceError("system.shutdown_failed", "`systemctl poweroff` failed.")


def run_command(*command: str) -> bool:
    """Return whether `command` exits with status 0 within `COMMAND_TIMEOUT_S`."""
    try:
        subprocess.run(command, check=True, capture_output=True, timeout=COMMAND_TIMEOUT_S)
    except (OSError, subprocess.SubprocessError):
        return False
    return True
