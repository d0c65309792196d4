"""Formats measurements as worksheets and as Markdown."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from dermakiosk.atomic_io import open_atomic
from dermakiosk.bench.protocol import BenchmarkSummary
from dermakiosk.bench.published_results import PUBLISHED_RESULTS
from dermakiosk.bench.runner import RoundResult
from dermakiosk.errors import KioskError
from dermakiosk.tables.writer import Cell, Sheet, write_workbook

type ReportRow = dict[str, Cell]
NOT_MEASURED = "not measured"
FIRST_COLUMN_WIDTH = 30
CHART_COLUMNS = ("Median (ms)", "Cold start (s)", "RAM (MB)", "CPU for an answer (ms)")
POWER_COLUMNS = ("Power (W)", "Energy above idle (J)")


def validate_output_path(path: Path) -> None:
    """Call this before measuring, so that an unwritable `path` does not waste a run."""
    if path.suffix.lower() != ".xlsx" or path.is_dir():
        raise KioskError(
            "bench.invalid_output_name",
            "{path} is not a file name that ends in .xlsx.",
            path=path,
        )
    if not path.parent.is_dir():
        raise KioskError(
            "bench.missing_output_directory",
            "The directory {directory} does not exist.",
            directory=path.parent,
        )
    if path.exists():
        raise KioskError(
            "bench.output_exists",
            "{path} exists already, and was left unchanged. Choose another name.",
            path=path,
        )


def build_summary_cells(summary: BenchmarkSummary) -> ReportRow:
    throttling = summary.throttling
    return {
        "Cold start (s)": round(summary.cold_s, 2),
        "Median (ms)": round(summary.median_ms, 1),
        "95th percentile (ms)": round(summary.p95_ms, 1),
        "RAM (MB)": round(summary.ram_mb),
        "RAM (%)": round(summary.ram_percent, 1),
        "CPU (%)": round(summary.cpu_percent),
        "CPU for an answer (ms)": round(summary.cpu_ms, 1),
        "Power (W)": _round_measurement(summary.watts, 2),
        "Energy above idle (J)": _round_measurement(summary.joules, 3),
        "Hottest (°C)": _round_measurement(summary.celsius, 1),
        "Throttling": NOT_MEASURED if throttling is None else ", ".join(throttling) or "none",
        "Retakes while timed": summary.retakes,
    }


def build_summary_rows(summaries: Mapping[str, BenchmarkSummary]) -> list[ReportRow]:
    return [{"Method": name, **build_summary_cells(summary)} for name, summary in summaries.items()]


def build_sheet(title: str, rows: Sequence[ReportRow], chart_columns: Iterable[str] = ()) -> Sheet:
    """Omits the chart of a column with a `NOT_MEASURED` cell, which would be plotted as zero."""
    header = list(dict.fromkeys(column for row in rows for column in row))
    measured_columns = [
        column for column in chart_columns if all(row.get(column) != NOT_MEASURED for row in rows)
    ]
    cells = [list(map(row.get, header)) for row in rows]
    return Sheet(title, header, cells, chart_columns=measured_columns)


def write_report(
    path: Path,
    sheets: Iterable[Sheet],
    results: Mapping[str, Sequence[RoundResult]],
    system_info: Mapping[str, Cell],
) -> None:
    """Write `sheets`, then the raw samples, the system's description and the published results."""
    machine_sheet = Sheet("Machine", ("What", "Value"), list(system_info.items()))
    all_sheets = (*sheets, *_build_raw_sheets(results), machine_sheet, PUBLISHED_RESULTS)
    with open_atomic(path) as file:
        write_workbook(
            file, (replace(sheet, first_column_width=FIRST_COLUMN_WIDTH) for sheet in all_sheets)
        )


def format_markdown_table(rows: Sequence[ReportRow], columns: Sequence[str] = ()) -> str:
    from tabulate import tabulate

    header = columns or list(rows[0])
    cells = [[row.get(column) for column in header] for row in rows]
    return tabulate(cells, header, "github", disable_numparse=True)


def _build_raw_sheets(results: Mapping[str, Sequence[RoundResult]]) -> Iterator[Sheet]:
    rounds = [
        (name, round_number, result)
        for name, case_results in results.items()
        for round_number, result in enumerate(case_results, 1)
    ]
    yield Sheet(
        "Rounds",
        ("Method", "Round", "Cold start (s)", "Answering (s)", "CPU (s)"),
        (
            (name, round_number, result.cold_start_s, result.duration_s, result.cpu_time_s)
            for name, round_number, result in rounds
        ),
    )
    yield Sheet(
        "Samples",
        ("Method", "Round", "Response (ms)", "RAM (MB)"),
        (
            (name, round_number, round(latency_ms, 3), round(rss_mb, 1))
            for name, round_number, result in rounds
            for latency_ms, rss_mb in zip(result.latencies_ms, result.rss_mb, strict=True)
        ),
    )
    sensor_columns = ("Power (W)", "Temperature (°C)", "Throttling flags")
    yield Sheet(
        "Sensors",
        ("Method", "Round", "State", "Seconds", *sensor_columns),
        (
            (
                *(name, round_number, state, reading.interval_s),
                _round_measurement(reading.watts, 3),
                _round_measurement(reading.celsius, 3),
                _round_measurement(reading.throttle_flags, 3),
            )
            for name, round_number, result in rounds
            for state, readings in (
                ("idle", result.idle_readings),
                ("answering", result.busy_readings),
            )
            for reading in readings
        ),
    )


def _round_measurement(value: float | None, decimals: int) -> Cell:
    return NOT_MEASURED if value is None else round(value, decimals)
