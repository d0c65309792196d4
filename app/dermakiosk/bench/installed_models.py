"""Benchmarks the installed models."""

from collections.abc import Sequence
from pathlib import Path

from dermakiosk.bench import loaders
from dermakiosk.bench.protocol import BenchmarkSummary, MethodName
from dermakiosk.bench.report import (
    CHART_COLUMNS,
    POWER_COLUMNS,
    build_sheet,
    build_summary_rows,
    validate_output_path,
    write_report,
)
from dermakiosk.bench.runner import BenchmarkCase, get_loader_name, run_interleaved
from dermakiosk.bench.sensors import Sensors
from dermakiosk.bench.summary import summarize_rounds
from dermakiosk.bench.system_info import describe_system
from dermakiosk.inference.bundles import find_model
from dermakiosk.lesion.classes import ImageKind
from dermakiosk.progress import ProgressCallback

MODEL_NAMES = ("locator", "classifier", "hascc", "spots")


def list_installed_cases(
    models_directory: Path | None, close_up_paths: Sequence[Path], wide_photo_path: Path
) -> list[BenchmarkCase]:
    cases = [
        (MethodName.DERMOSCOPY, loaders.load_assessor, close_up_paths, {"kind": "dermoscopy"}),
        (MethodName.PHONE_PHOTO, loaders.load_assessor, close_up_paths, {"kind": "photo"}),
        (MethodName.SECOND_OPINION, loaders.load_second_opinion, close_up_paths, {}),
        (MethodName.HASCC, loaders.load_hascc, close_up_paths, {}),
        (MethodName.WIDE_PHOTO, loaders.load_spot_detector, [wide_photo_path], {}),
    ]
    return [
        BenchmarkCase(name.value, get_loader_name(loader), photo_paths, models_directory, options)
        for name, loader, photo_paths, options in cases
    ]


def get_model_checksums(models_directory: Path | None) -> dict[str, str]:
    heads = [kind for kind in ImageKind if models_directory and (models_directory / kind).is_dir()]
    names = (*MODEL_NAMES, *heads)
    return {f"Model: {name}": find_model(name, models_directory).checksum for name in names}


def run_benchmark(
    cases: Sequence[BenchmarkCase],
    sensors: Sensors,
    output_path: Path,
    round_count: int,
    min_duration_s: float,
    on_progress: ProgressCallback,
) -> dict[str, BenchmarkSummary]:
    """Write the workbook to `output_path`, and return each case's summary by name."""
    validate_output_path(output_path)
    system_info = describe_system(sensors.meter) | get_model_checksums(cases[0].models_directory)
    results = run_interleaved(cases, sensors, round_count, min_duration_s, on_progress)
    summaries = {name: summarize_rounds(rounds) for name, rounds in results.items()}
    sheet = build_sheet("Results", build_summary_rows(summaries), (*CHART_COLUMNS, *POWER_COLUMNS))
    write_report(output_path, [sheet], results, system_info)
    return summaries
