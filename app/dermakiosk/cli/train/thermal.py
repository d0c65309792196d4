"""`dermakiosk train thermal`."""

import argparse

from dermakiosk.cli.options import add_training_options
from dermakiosk.cli.terminal import print_message
from dermakiosk.cli.thermal import add_cohort_options


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_training_options(parser)
    add_cohort_options(parser)


def run(arguments: argparse.Namespace) -> int:
    from dermakiosk.datasets.thermal.cohort import read_cases, read_labels
    from dermakiosk.evaluation.thermal.report import format_report
    from dermakiosk.evaluation.thermal.scoring import validate_class_counts
    from dermakiosk.training.thermal.recipe import train_thermal_model

    recordings = read_labels(arguments.data_directories, arguments.encoding)
    validate_class_counts(recordings)
    cases = read_cases(recordings, arguments.outline_kind, print_message)
    bundle = train_thermal_model(cases, arguments.output_directory, arguments.resample_count)
    print(format_report(bundle.metadata["figures"]))
    print_message(f"Wrote {bundle.directory}. Use it with --models {arguments.output_directory}")
    return 0
