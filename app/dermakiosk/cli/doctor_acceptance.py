"""`dermakiosk doctor --acceptance`: its prompts, its load test and its report."""

import json
import sys
import tempfile
from collections.abc import Sequence
from dataclasses import asdict
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import Any

from dermakiosk.appliance.acceptance import AcceptanceContext, run_acceptance_steps
from dermakiosk.appliance.check_results import CheckMessage, CheckResult, format_check_results
from dermakiosk.appliance.health_checks import HealthCheckContext
from dermakiosk.atomic_io import open_atomic
from dermakiosk.bench.installed_models import get_model_checksums, list_installed_cases
from dermakiosk.bench.runner import run_interleaved
from dermakiosk.bench.sensors import Sensors
from dermakiosk.bench.summary import summarize_rounds
from dermakiosk.bench.system_info import describe_system
from dermakiosk.cli.bench import print_progress
from dermakiosk.cli.terminal import print_message
from dermakiosk.demo.clinic import write_sample_photos
from dermakiosk.demo.synthetic_back import render_back
from dermakiosk.devices.drives import list_mounted_drives

LOAD_ROUND_COUNT = 2
"""The second round times every method on a warm board."""


def run_acceptance(
    health: HealthCheckContext,
    health_results: Sequence[CheckResult],
    report_path: Path | None,
    load_duration_s: float,
) -> list[CheckResult]:
    """Return the steps' results. The report is saved after each, so an interruption keeps them."""
    timestamp = f"{datetime.now().astimezone():%Y%m%d-%H%M%S}"
    report_path = report_path or Path(tempfile.gettempdir(), f"acceptance-{timestamp}.json")
    sensors = Sensors.from_board(health.board)
    report: dict[str, Any] = {
        "system": describe_system(sensors.meter) | get_model_checksums(health.models_directory),
        "load_duration_s": load_duration_s,
        "health": [result.to_json() for result in health_results],
        "steps": {},
    }
    write_report(report_path, report)
    print_message(f"Writing the report to {report_path}")
    load = partial(run_load, health.models_directory, sensors, load_duration_s)
    context = AcceptanceContext(health, print_message, prompt_line, list_mounted_drives, load)
    results = []
    for subject, step in run_acceptance_steps(context):
        report["steps"][subject] = asdict(step)
        write_report(report_path, report)
        message = CheckMessage("{text}", text=step.observation)
        results.append(CheckResult(f"{subject} test", step.status, (message,)))
        print_message(format_check_results(results[-1:]))
    return results


def prompt_line(message: str) -> str:
    print_message(message)
    return sys.stdin.readline()


def run_load(
    models_directory: Path | None, sensors: Sensors, duration_s: float
) -> dict[str, dict[str, Any]]:
    """Run every method on synthetic photos, for at least `duration_s` in all."""
    with tempfile.TemporaryDirectory() as directory:
        close_up_paths = write_sample_photos(Path(directory))
        (wide_photo_path := Path(directory, "back.jpg")).write_bytes(render_back())
        cases = list_installed_cases(models_directory, close_up_paths, wide_photo_path)
        round_s = duration_s / LOAD_ROUND_COUNT / len(cases)
        results = run_interleaved(cases, sensors, LOAD_ROUND_COUNT, round_s, print_progress)
    return {name: asdict(summarize_rounds(rounds)) for name, rounds in results.items()}


def write_report(path: Path, report: dict[str, Any]) -> None:
    with open_atomic(path) as file:
        file.write(f"{json.dumps(report, indent=1, ensure_ascii=False)}\n".encode())
