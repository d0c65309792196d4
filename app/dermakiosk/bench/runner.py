"""Runs each round in a new process, interleaving the cases so that drift affects all equally."""

import json
import subprocess
import sys
import tempfile
import time
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, field
from itertools import product
from pathlib import Path
from typing import IO, Any, cast

from dermakiosk.bench import worker
from dermakiosk.bench.sensors import SensorReading, Sensors
from dermakiosk.errors import KioskError
from dermakiosk.inference.litert import get_cpu_count
from dermakiosk.progress import ProgressCallback

type ClassScores = dict[str, float] | None
"""None for a photo that the method rejected."""
IDLE_DURATION_S = 1.0
WORKER_COMMAND = (sys.executable, "-P", "-m", worker.__name__)


@dataclass(frozen=True)
class BenchmarkCase:
    """`loader` is "module:function". The worker calls it with `models_directory`, the thread
    count and `**options`, and it returns a function from a photo's path to `ClassScores`."""

    name: str
    loader: str
    photo_paths: Sequence[Path]
    models_directory: Path | None = None
    options: Mapping[str, Any] = field(default_factory=dict)


@dataclass(frozen=True, kw_only=True)
class RoundResult:
    """`cold_start_s` runs from process start to the first prediction, which the rest exclude."""

    cold_start_s: float
    predictions: list[ClassScores]
    latencies_ms: list[float]
    rss_mb: list[float]
    duration_s: float
    cpu_time_s: float
    idle_readings: list[SensorReading]
    busy_readings: list[SensorReading]


def get_loader_name(loader: Any) -> str:
    """Return the "module:function" name of the function `loader`."""
    return f"{loader.__module__}:{loader.__qualname__}"


def run_interleaved(
    cases: Sequence[BenchmarkCase],
    sensors: Sensors,
    round_count: int,
    min_duration_s: float,
    on_progress: ProgressCallback,
) -> dict[str, list[RoundResult]]:
    results: dict[str, list[RoundResult]] = {case.name: [] for case in cases}
    for index, (_, case) in enumerate(product(range(round_count), cases)):
        on_progress(index, round_count * len(cases))
        results[case.name].append(run_round(case, sensors, min_duration_s))
    return results


def run_round(case: BenchmarkCase, sensors: Sensors, min_duration_s: float = 0) -> RoundResult:
    job = {
        **asdict(case),
        "thread_count": get_cpu_count(),
        "min_duration_s": min_duration_s,
        "sys_path": sys.path,
    }
    idle_readings = sensors.measure_idle(IDLE_DURATION_S)
    with tempfile.TemporaryFile() as job_file, tempfile.TemporaryFile() as error_file:
        job_file.write(json.dumps(job, default=str).encode())
        job_file.seek(0)
        start_s = time.perf_counter()
        with subprocess.Popen(
            WORKER_COMMAND, stdin=job_file, stdout=subprocess.PIPE, stderr=error_file
        ) as process:
            output = cast(IO[bytes], process.stdout)
            output.readline()
            cold_start_s = time.perf_counter() - start_s
            with sensors.record_readings() as busy_readings:
                measurements = output.readline()
        if not measurements:
            error_file.seek(0)
            error_lines = error_file.read().decode(errors="replace").splitlines()
            has_message = process.returncode > 0 and error_lines
            raise KioskError(
                "bench.worker_failed",
                "{name} could not be measured. {cause}",
                name=case.name,
                cause=error_lines[-1] if has_message else "Its process was killed.",
            )
    return RoundResult(
        cold_start_s=cold_start_s,
        idle_readings=idle_readings,
        busy_readings=busy_readings,
        **json.loads(measurements),
    )
