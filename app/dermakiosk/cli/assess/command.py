"""The arguments and the top-level steps of `dermakiosk assess`."""

import argparse
import os
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from dermakiosk.cli import options
from dermakiosk.cli.terminal import format_count, print_message
from dermakiosk.imaging.photo_files import PHOTO_SUFFIXES, UNSUPPORTED_SUFFIXES, find_photos


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "paths", type=Path, nargs="+", metavar="PATH", help="a photo or a directory"
    )
    parser.add_argument(
        "--method",
        choices=("default", "hascc"),
        default="default",
        help="hascc is a second opinion, and gives no referral",
    )
    parser.add_argument("--kind", choices=("auto", "dermoscopy", "photo"), default="auto")
    parser.add_argument(
        "--answers",
        dest="answers_path",
        type=Path,
        metavar="TABLE",
        help="clinical answers, as CSV or .xlsx",
    )
    options.add_encoding_option(parser)
    parser.add_argument(
        "--masks",
        dest="mask_directory",
        type=Path,
        metavar="DIR",
        help="write each outline as a PNG",
    )
    parser.add_argument(
        "--format", dest="output_format", choices=("table", "jsonl", "csv"), default="table"
    )
    options.add_models_option(parser)


def print_assessments(paths: Sequence[Path]) -> int:
    """Run the command on `paths` with default options, and return its exit status."""
    parser = argparse.ArgumentParser()
    add_arguments(parser)
    return run(parser.parse_args([str(path) for path in paths]))


def run(arguments: argparse.Namespace) -> int:
    paths, error_messages = _collect_photo_paths(arguments.paths)
    for message in error_messages:
        print_message(f"dermakiosk: {message}")
    if not paths:
        return 1
    # NumPy reads this on import. Its BLAS threads would only spin, and slow the start by a fifth.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    from dermakiosk.cli.assess.batch import AssessmentBatch
    from dermakiosk.cli.assess.output import PRINTERS

    batch = AssessmentBatch(arguments, paths)
    PRINTERS[arguments.output_format](batch.iterate_results(), paths)
    return int(batch.has_errors or bool(error_messages))


def _collect_photo_paths(paths: Sequence[Path]) -> tuple[list[Path], list[str]]:
    """Return the photo files, and a message for each empty or unreadable directory."""
    photo_paths, error_messages = [], []
    skipped_counts: Counter[str] = Counter()

    def on_error(error: OSError) -> None:
        error_messages.append(f"{error.filename} cannot be read: {error.strerror}.")

    def on_skipped(path: Path) -> None:
        file_type = "link to a directory" if path.is_dir() else path.suffix.lower()
        skipped_counts[file_type or "without an extension"] += 1

    suffixes = PHOTO_SUFFIXES | UNSUPPORTED_SUFFIXES  # An unsupported image gets an error row.
    for path in paths:
        matches = (
            list(find_photos(path, on_error, on_skipped, suffixes)) if path.is_dir() else [path]
        )
        photo_paths += matches
        if not matches:
            error_messages.append(f"{path} holds no photos.")
    if skipped_counts:
        types = ", ".join(f"{count} {name}" for name, count in skipped_counts.most_common())
        total = format_count(skipped_counts.total(), "file")
        print_message(f"dermakiosk: skipped {total} of other types: {types}.")
    return photo_paths, error_messages
