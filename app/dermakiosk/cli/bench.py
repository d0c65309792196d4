"""`dermakiosk bench`."""

import argparse
import json
import tempfile
from dataclasses import asdict
from itertools import islice
from pathlib import Path

from dermakiosk.bench.protocol import format_progress_line
from dermakiosk.cli import options
from dermakiosk.cli.terminal import print_message
from dermakiosk.errors import KioskError

MAX_PHOTO_COUNT = 50
PRINTED_COLUMNS = (
    *("Method", "Cold start (s)", "Median (ms)", "95th percentile (ms)", "RAM (MB)", "CPU (%)"),
    *("Power (W)", "Throttling"),
)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--out", dest="output_path", type=Path, required=True, metavar="FILE.xlsx")
    parser.add_argument(
        "--photos",
        dest="photos_directory",
        type=options.parse_directory,
        metavar="DIR",
        help=f"time the first {MAX_PHOTO_COUNT} close-ups in it (default: synthetic lesions)",
    )
    add_round_options(parser, round_count=3, min_duration_s=1)
    options.add_format_option(parser)
    options.add_models_option(parser)


def add_round_options(
    parser: argparse.ArgumentParser, round_count: int, min_duration_s: float
) -> None:
    parser.add_argument(
        "--rounds",
        dest="round_count",
        type=options.parse_positive_int,
        default=round_count,
        metavar="ROUNDS",
        help="the number of processes for each method (default: %(default)s)",
    )
    parser.add_argument(
        "--seconds",
        dest="min_duration_s",
        type=options.parse_duration_s,
        default=min_duration_s,
        metavar="SECONDS",
        help="the minimum measuring time in each process (default: %(default)s)",
    )


def run(arguments: argparse.Namespace) -> int:
    from dermakiosk.appliance.service import load_appliance
    from dermakiosk.bench.installed_models import list_installed_cases, run_benchmark
    from dermakiosk.bench.report import build_summary_rows, format_markdown_table
    from dermakiosk.bench.sensors import Sensors
    from dermakiosk.demo.clinic import write_sample_photos
    from dermakiosk.demo.synthetic_back import render_back
    from dermakiosk.devices.board import Board

    if appliance := load_appliance():
        arguments.models_directory = arguments.models_directory or appliance.models_directory
    with tempfile.TemporaryDirectory() as temporary_directory:
        if arguments.photos_directory:
            close_up_paths = select_photos(arguments.photos_directory)
        else:
            close_up_paths = write_sample_photos(Path(temporary_directory))
        (wide_photo_path := Path(temporary_directory, "back.jpg")).write_bytes(render_back())
        summaries = run_benchmark(
            list_installed_cases(arguments.models_directory, close_up_paths, wide_photo_path),
            Sensors.from_board(Board()),
            arguments.output_path,
            arguments.round_count,
            arguments.min_duration_s,
            print_progress,
        )
    if arguments.output_format == "json":
        print(json.dumps({name: asdict(summary) for name, summary in summaries.items()}, indent=1))
    else:
        print(format_markdown_table(build_summary_rows(summaries), PRINTED_COLUMNS))
    for name, summary in summaries.items():
        if summary.retakes:
            print_message(f"{name}: {summary.retakes} photos got a retake, which is quicker.")
    print_message(f"Wrote {arguments.output_path}")
    return 0


def select_photos(directory: Path) -> list[Path]:
    """Return the first `MAX_PHOTO_COUNT` photos in `directory`. Each must be decodable."""
    from dermakiosk.imaging.photo_files import find_photos
    from dermakiosk.imaging.photos import PhotoError, read_photo

    if not (paths := list(islice(find_photos(directory), MAX_PHOTO_COUNT))):
        raise KioskError("bench.no_photos", "{directory} holds no photos.", directory=directory)
    for path in paths:
        try:
            read_photo(path)
        except PhotoError as error:
            raise KioskError(
                "bench.invalid_photo", "{path}: {cause}", path=path, cause=error
            ) from error
    return paths


def print_progress(completed_count: int, total_count: int) -> None:
    print_message(format_progress_line(completed_count, total_count))
