"""`dermakiosk evaluate spots`: scores the bodymap pipeline."""

import argparse

from dermakiosk.cli import options
from dermakiosk.cli.terminal import print_report


def add_arguments(parser: argparse.ArgumentParser) -> None:
    options.add_evaluation_options(parser)
    parser.add_argument(
        "--scenes",
        dest="scene_count",
        metavar="SCENES",
        type=options.parse_positive_int,
        default=100,
        help="synthetic scenes to generate, with a fifth as many visit pairs (default: 100)",
    )


def run(arguments: argparse.Namespace) -> int:
    from dermakiosk.bodymap import Mapper
    from dermakiosk.datasets.bodymap.sources import read_sources
    from dermakiosk.evaluation.bodymap.recipe import evaluate_bodymap
    from dermakiosk.evaluation.report import format_metric_lines

    metrics = evaluate_bodymap(
        Mapper.load(arguments.models_directory),
        read_sources(arguments.data_directories),
        arguments.split,
        arguments.scene_count,
        arguments.output_directory,
    )
    print_report(arguments, metrics, "\n".join(format_metric_lines(metrics)))
    return 0
