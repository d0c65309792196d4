"""The wall clock and whether it is reliable. A Pi has no battery-backed real-time clock."""

import time
from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum
from functools import cache
from pathlib import Path


class ClockWarning(StrEnum):
    EARLIER_THAN_LAST_RECORD = "earlier_than_last_record"
    NOT_SET_SINCE_POWER_UP = "not_set_since_power_up"


def get_local_time() -> datetime:
    return datetime.now().astimezone().replace(microsecond=0)


def is_clock_synchronized() -> bool:
    """Return whether NTP or a real-time clock module has set the clock since boot."""
    rtc_flag_path = Path("/sys/class/rtc/rtc0/hctosys")
    return Path("/run/systemd/timesync/synchronized").exists() or (
        rtc_flag_path.exists() and rtc_flag_path.read_text().strip() == "1"
    )


@cache
def read_boot_id() -> str:
    path = Path("/proc/sys/kernel/random/boot_id")
    return path.read_text().strip() if path.exists() else ""


@dataclass(frozen=True)
class Clock:
    now: Callable[[], datetime] = get_local_time
    is_synchronized: Callable[[], bool] = is_clock_synchronized
    get_boot_id: Callable[[], str] = read_boot_id
    get_uptime_s: Callable[[], float] = time.monotonic


SYSTEM_CLOCK = Clock()
TRUSTED_CLOCK = Clock(is_synchronized=lambda: True)
"""Causes a `ClockWarning` only when it is earlier than the last record."""
