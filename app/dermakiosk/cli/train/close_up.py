"""The options and output that the close-up training commands share."""

import argparse
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from dermakiosk.cli import options

if TYPE_CHECKING:
    from dermakiosk.datasets.lesion.samples import LesionSample
    from dermakiosk.training.lesion.recipes import RecipeOptions


def add_data_options(parser: argparse.ArgumentParser) -> None:
    options.add_training_options(parser)
    options.add_encoding_option(parser)


def add_network_options(parser: argparse.ArgumentParser, has_teachers: bool = True) -> None:
    add_data_options(parser)
    parser.add_argument(
        "--steps",
        dest="step_count",
        metavar="N",
        type=options.parse_positive_int,
        help="batches for each network (default: 3,000 to 7,000, by network)",
    )
    start = parser.add_mutually_exclusive_group()
    start.add_argument(
        "--start-from",
        dest="start_path",
        metavar="FILE",
        type=options.create_path_parser(".tflite"),
        help="continue from an exported MobileNet, without teachers",
    )
    parser.set_defaults(student=None)
    if has_teachers:
        start.add_argument(
            "--student",
            choices=("convolutional", "transformer"),
            default="convolutional",
            help="the network to distill three teachers into (default: convolutional)",
        )
        start.add_argument(
            "--without-teachers",
            dest="student",
            action="store_const",
            const=None,
            help="train a MobileNet on the labels alone, which suits a CPU",
        )


def get_recipe_options(arguments: argparse.Namespace) -> "RecipeOptions":
    from dermakiosk.training.lesion.recipes import RecipeOptions

    return RecipeOptions(
        step_count=arguments.step_count,
        start_path=arguments.start_path,
        student=None if arguments.start_path else arguments.student,
    )


def read_samples(arguments: argparse.Namespace) -> list["LesionSample"]:
    from dermakiosk.datasets.lesion.reader import read_datasets

    return read_datasets(arguments.data_directories, arguments.encoding)


def print_test_metrics(
    recipe_names: Iterable[str], samples: Sequence["LesionSample"], models_directory: Path
) -> None:
    """Evaluate on the test split, store the metrics in the models, and print them."""
    from dermakiosk.evaluation.lesion.recipes import LesionRecipe, record_test_metrics
    from dermakiosk.evaluation.report import format_metric_lines

    for name in recipe_names:
        report = record_test_metrics(LesionRecipe(name), samples, models_directory)
        print(name, *format_metric_lines(report, "  "), sep="\n")
