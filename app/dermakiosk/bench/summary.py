"""Aggregates one method's rounds."""

from collections.abc import Sequence
from statistics import median

import numpy as np
import psutil

from dermakiosk.bench.protocol import BenchmarkSummary
from dermakiosk.bench.runner import RoundResult
from dermakiosk.bench.sensors import SensorReading, compute_mean_watts
from dermakiosk.devices.board import THROTTLE_FLAG_NAMES
from dermakiosk.inference.litert import get_cpu_count


def summarize_rounds(results: Sequence[RoundResult]) -> BenchmarkSummary:
    latencies_ms = [latency for result in results for latency in result.latencies_ms]
    duration_s = sum(result.duration_s for result in results)
    cpu_time_s = sum(result.cpu_time_s for result in results)
    ram_mb = max(max(result.rss_mb) for result in results)
    busy_readings = [reading for result in results for reading in result.busy_readings]
    idle_readings = [reading for result in results for reading in result.idle_readings]
    watts, idle_watts = compute_mean_watts(busy_readings), compute_mean_watts(idle_readings)
    joules = None
    if watts is not None and idle_watts is not None:
        joules = (watts - idle_watts) * duration_s / len(latencies_ms)
    temperatures = [reading.celsius for reading in busy_readings if reading.celsius is not None]
    return BenchmarkSummary(
        cold_s=median(result.cold_start_s for result in results),
        median_ms=median(latencies_ms),
        p95_ms=float(np.percentile(latencies_ms, 95)),
        ram_mb=ram_mb,
        ram_percent=100e6 * ram_mb / psutil.virtual_memory().total,
        cpu_percent=100 * cpu_time_s / duration_s / get_cpu_count(),
        cpu_ms=1000 * cpu_time_s / len(latencies_ms),
        watts=watts,
        joules=joules,
        celsius=max(temperatures, default=None),
        throttling=_list_throttle_flags(busy_readings),
        retakes=results[0].predictions.count(None),
    )


def _list_throttle_flags(readings: Sequence[SensorReading]) -> tuple[str, ...] | None:
    """Return the names of the flags that were set in any reading, or None if none was read."""
    bitmasks = [
        reading.throttle_flags for reading in readings if reading.throttle_flags is not None
    ]
    if not bitmasks:
        return None
    return tuple(
        name
        for bit, name in enumerate(THROTTLE_FLAG_NAMES)
        if any(bitmask >> bit & 1 for bitmask in bitmasks)
    )
