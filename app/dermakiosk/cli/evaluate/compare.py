"""`dermakiosk evaluate compare`."""

import argparse

from dermakiosk.cli import options
from dermakiosk.cli.terminal import print_report


def add_arguments(parser: argparse.ArgumentParser) -> None:
    options.add_evaluation_options(parser)
    options.add_encoding_option(parser)


def run(arguments: argparse.Namespace) -> int:
    from dermakiosk.datasets.lesion.reader import read_datasets
    from dermakiosk.evaluation.lesion.follow_up import evaluate_comparison
    from dermakiosk.evaluation.report import format_metric_lines, metrics_to_json
    from dermakiosk.lesion.assessor import Assessor

    samples = read_datasets(arguments.data_directories, arguments.encoding)
    report = evaluate_comparison(samples, arguments.split, Assessor(arguments.models_directory))
    print_report(arguments, metrics_to_json(report), "\n".join(format_metric_lines(report)))
    return 0
