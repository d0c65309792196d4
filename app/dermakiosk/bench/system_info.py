"""The hardware and software on which a measurement was taken."""

import platform
import re
from collections.abc import Iterable
from contextlib import suppress
from datetime import datetime
from importlib.metadata import PackageNotFoundError, version
from pathlib import Path

import psutil

from dermakiosk.devices.power_meters import PowerMeter
from dermakiosk.inference.litert import get_cpu_count

REPORTED_PACKAGES = ("dermakiosk", "ai-edge-litert", "opencv-python-headless", "numpy")
_CPUINFO_PATH = Path("/proc/cpuinfo")


def get_processor_name() -> str:
    """On a Pi this is the board's name, which is the last match in /proc/cpuinfo."""
    cpuinfo = _CPUINFO_PATH.read_text() if _CPUINFO_PATH.exists() else ""
    names: list[str] = re.findall(r"^(?:model name|Model)\s*: (.+)", cpuinfo, re.M)
    return names[-1] if names else platform.machine()


def describe_system(
    meter: PowerMeter | None, extra_packages: Iterable[str] = ()
) -> dict[str, str | float]:
    """Call this before measuring, so that the reported CPU load is that of other processes."""
    system_info: dict[str, str | float] = {
        "Date": f"{datetime.now().astimezone():%Y-%m-%d %H:%M %Z}",
        "Processor": get_processor_name(),
        "Cores": get_cpu_count(),
        "Memory (MB)": round(psutil.virtual_memory().total / 1e6),
        "CPU in use beforehand (%)": psutil.cpu_percent(0.3),
        "Power meter": meter.name if meter else "none",
        "System": platform.platform(),
        "Python": platform.python_version(),
    }
    for package in (*REPORTED_PACKAGES, *extra_packages):
        with suppress(PackageNotFoundError):
            system_info[package] = version(package)
    return system_info
