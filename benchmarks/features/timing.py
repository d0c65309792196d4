"""Times one group of features, through one interface, at one input size."""

import importlib
import sys
from dataclasses import dataclass
from pathlib import Path

MODULES_BY_INTERFACE = {
    "command_line": "benchmarks.features.command_line",
    "touch": "benchmarks.features.gui",
}


@dataclass(frozen=True)
class Timing:
    """`peak_mb` and `busy_core_count` are measured only for a command, which is its own process."""

    feature: str
    duration_s: float
    peak_mb: float | None = None
    busy_core_count: float | None = None


def run_group(
    interface: str, group: str, size: float | None, temporary_directory: Path
) -> list[Timing]:
    """Call `time_<group>(size, empty_directory)` in the interface's module, if it defines one."""
    module, timings = importlib.import_module(MODULES_BY_INTERFACE[interface]), []
    if time_features := getattr(module, f"time_{group}", None):
        (directory := temporary_directory / f"{group}-{interface}-{size}").mkdir()
        for timing in time_features(size, directory):
            print(interface, size, timing, file=sys.stderr)
            timings.append(timing)
    return timings
