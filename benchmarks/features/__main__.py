"""Prints each feature's duration: `python -m benchmarks.features`."""

import argparse
import compileall
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

from benchmarks import inputs
from benchmarks.features.timing import MODULES_BY_INTERFACE, Timing, run_group
from benchmarks.measurement import run_in_new_process

import dermakiosk
from dermakiosk.bench.report import ReportRow, format_markdown_table
from dermakiosk.cli.options import parse_positive_int

# Each group's table title and input sizes.
GROUPS = {
    "start": ("No input", [None]),
    "photo": ("{} megapixels", list(inputs.SIZES_BY_MEGAPIXELS)),
    "photos": ("{} photos", inputs.PHOTO_COUNTS),
    "clinic": ("{} patients", inputs.PATIENT_COUNTS),
    "recording": ("{} frames", inputs.FRAME_COUNTS),
    "breast": ("{} views, untrained DenseNet201", (1, 3, 30)),
}


def measure_group(
    group: str, interfaces: Sequence[str], size_count: int | None, temporary_directory: Path
) -> list[ReportRow]:
    """Return a row for each feature, from a new process for each interface and size."""
    title_template, sizes = GROUPS[group][0], GROUPS[group][1][:size_count]
    timings_by_feature: dict[str, dict[str, list[Timing]]] = defaultdict(lambda: defaultdict(list))
    for interface in interfaces:
        for size in sizes:
            for timing in run_in_new_process(
                run_group, interface, group, size, temporary_directory
            ):
                timings_by_feature[timing.feature][interface].append(timing)
    title = title_template.format(" / ".join(f"{size:,}" for size in sizes if size))
    return [
        {title: feature} | _build_cells(timings["command_line"], timings["touch"])
        for feature, timings in timings_by_feature.items()
    ]


def _build_cells(command_timings: Sequence[Timing], gui_timings: Sequence[Timing]) -> ReportRow:
    return {
        "Command (s)": " / ".join(map(_format_duration, command_timings)),
        "Its peak (MB)": " / ".join(f"{timing.peak_mb:.0f}" for timing in command_timings),
        "Cores busy": " / ".join(f"{timing.busy_core_count:.1f}" for timing in command_timings),
        "Kiosk (s)": " / ".join(map(_format_duration, gui_timings)),
    }


def _format_duration(timing: Timing) -> str:
    return f"{timing.duration_s:.{2 if timing.duration_s < 10 else 0}f}"


def main() -> None:
    parser = argparse.ArgumentParser("python -m benchmarks.features", description=__doc__)
    parser.add_argument(
        "--groups",
        nargs="+",
        choices=GROUPS,
        default=[group for group in GROUPS if group != "breast"],
        help="default: all but breast, which needs the train extra",
    )
    parser.add_argument(
        "--ways",
        dest="interfaces",
        nargs="+",
        choices=MODULES_BY_INTERFACE,
        default=list(MODULES_BY_INTERFACE),
    )
    parser.add_argument(
        "--sizes",
        dest="size_count",
        type=parse_positive_int,
        metavar="N",
        help="run only the N smallest sizes",
    )
    arguments = parser.parse_args()
    compileall.compile_dir(dermakiosk.__path__[0], quiet=1)  # As installing a wheel does.
    # Deleting a large clinic's copies saturates the disk for minutes, so it is deferred to the end.
    with inputs.open_temporary_directory() as directory:
        for group in arguments.groups:
            if rows := measure_group(group, arguments.interfaces, arguments.size_count, directory):
                print(format_markdown_table(rows), end="\n\n", flush=True)


if __name__ == "__main__":
    main()
