"""The HASCC paper's Table 1: its four methods and our default, for three classes and for seven.

`train` and `measure` are separate, so that baselines trained on a PC can be measured on a Pi. `all`
does both. See docs/user/benchmark.md.
"""

import argparse
import sys
from pathlib import Path

from benchmarks.baselines.comparison import compare_methods
from benchmarks.baselines.predictions import load_predictions, select_test_samples
from benchmarks.baselines.registry import BUDGET_MINUTES, DEFAULT, TASKS, TIMED_ONLY, list_cases

from dermakiosk.bench.report import validate_output_path
from dermakiosk.cli import options
from dermakiosk.cli.bench import add_round_options
from dermakiosk.datasets.lesion.reader import read_datasets
from dermakiosk.errors import KioskError
from dermakiosk.lesion.classes import ImageKind


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser("python -m benchmarks.table1", description=__doc__)
    parser.add_argument("step", choices=("all", "train", "measure"))
    parser.add_argument("--data", type=options.parse_directory, required=True, help="HAM10000")
    parser.add_argument(
        "--rivals",
        dest="baselines_directory",
        type=Path,
        default=Path("build/rivals"),
        metavar="DIR",
    )
    parser.add_argument(
        "--classes", dest="class_counts", type=int, nargs="+", choices=TASKS, default=list(TASKS)
    )
    parser.add_argument(
        "--minutes",
        type=float,
        help=f"of CPU time to train each baseline (default, by classes: {BUDGET_MINUTES})",
    )
    parser.add_argument(
        "--out",
        dest="output_path",
        type=Path,
        default=Path("build/table1.xlsx"),
        metavar="FILE.xlsx",
    )
    parser.add_argument(
        "--photos",
        dest="photos_directory",
        type=options.parse_directory,
        metavar="DIR",
        help="dermoscopy photos to time (default: the first of the test split)",
    )
    add_round_options(parser, round_count=3, min_duration_s=2)
    options.add_models_option(parser)
    return parser.parse_args()


def main() -> None:
    arguments = parse_arguments()
    if arguments.step != "train":
        arguments.output_path.parent.mkdir(parents=True, exist_ok=True)
        validate_output_path(arguments.output_path)
    samples = [
        sample for sample in read_datasets([arguments.data]) if sample.scene == ImageKind.DERMOSCOPY
    ]
    if arguments.step != "measure":
        from benchmarks.baselines.training import train_baselines  # Needs the train extra.

        minutes_by_classes = {
            TASKS[class_count]: arguments.minutes or BUDGET_MINUTES[class_count]
            for class_count in arguments.class_counts
        }
        train_baselines(
            {classes: 60 * minutes for classes, minutes in minutes_by_classes.items()},
            samples,
            arguments.baselines_directory,
        )
        for classes in minutes_by_classes:
            for case in list_cases(
                arguments.baselines_directory, classes, arguments.models_directory, []
            ):
                if case.name not in (DEFAULT, *TIMED_ONLY):
                    load_predictions(case, select_test_samples(samples, classes))
    if arguments.step != "train":
        compare_methods(samples, arguments)


if __name__ == "__main__":
    try:
        main()
    except KioskError as error:
        sys.exit(str(error))
