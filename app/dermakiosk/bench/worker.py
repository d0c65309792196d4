"""The subprocess that runs one benchmark round. It has minimal imports, since its RSS is measured.

It reads its job as JSON from standard input. It writes an empty line after the first prediction,
and then one JSON line with all measurements.
"""

import json
import os
import pkgutil
import sys
import time
from itertools import cycle
from pathlib import Path
from typing import Any, TextIO

import psutil

from dermakiosk.errors import KioskError


def run_job(job: dict[str, Any], output: TextIO) -> None:
    """Predict every photo once, then repeat until `min_duration_s` has elapsed."""
    photo_paths, process = [Path(path) for path in job["photo_paths"]], psutil.Process()
    sys.path[:] = job["sys_path"]
    models_directory = Path(job["models_directory"]) if job["models_directory"] else None
    load_predictor = pkgutil.resolve_name(job["loader"])
    predict = load_predictor(models_directory, job["thread_count"], **job["options"])
    predict(photo_paths[0])
    print(file=output, flush=True)
    predictions, latencies_ms, rss_mb = [], list[float](), []
    round_start_s, start_cpu = time.perf_counter(), process.cpu_times()
    for path in cycle(photo_paths):
        start_s = time.perf_counter()
        has_covered_photos = len(latencies_ms) >= len(photo_paths)
        if has_covered_photos and start_s - round_start_s >= job["min_duration_s"]:
            break
        predictions.append(predict(path))
        latencies_ms.append(1000 * (time.perf_counter() - start_s))
        rss_mb.append(process.memory_info().rss / 1e6)
    end_cpu = process.cpu_times()
    measurements = {
        "predictions": predictions[: len(photo_paths)],
        "latencies_ms": latencies_ms,
        "rss_mb": rss_mb,
        "duration_s": time.perf_counter() - round_start_s,
        "cpu_time_s": end_cpu.user + end_cpu.system - start_cpu.user - start_cpu.system,
    }
    print(json.dumps(measurements), file=output, flush=True)


if __name__ == "__main__":
    original_stdout = os.fdopen(os.dup(1), "w")
    os.dup2(2, 1)  # Keeps a library's output out of the measurements.
    try:
        run_job(json.load(sys.stdin), original_stdout)
    except KioskError as error:
        sys.exit(str(error))
