"""Runs a function in a new process, and measures time and memory."""

import multiprocessing
import re
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from typing import Any

STATUS_PATH = Path("/proc/self/status")


def run_in_new_process[T](function: Callable[..., T], *arguments: Any) -> T:
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as executor:
        return executor.submit(function, *arguments).result()


def measure_duration_s(function: Callable[..., object], *arguments: Any) -> float:
    start_s = time.perf_counter()
    function(*arguments)
    return time.perf_counter() - start_s


def get_resident_mb() -> float:
    return _read_status_mb("VmRSS", STATUS_PATH)


def get_peak_mb(status_path: Path = STATUS_PATH) -> float:
    """Return the peak RSS. psutil has none on Linux, and `getrusage` may report the parent's."""
    return _read_status_mb("VmHWM", status_path)


def _read_status_mb(field: str, status_path: Path) -> float:
    return int(re.findall(rf"{field}:\s*(\d+)", status_path.read_text())[0]) * 1024 / 1e6
