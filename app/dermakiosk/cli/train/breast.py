"""`dermakiosk train breast`."""

import argparse

from dermakiosk.cli.breast import TIMM_NAMES_BY_BACKBONE, add_cohort_options, load_cohort
from dermakiosk.cli.options import add_training_options
from dermakiosk.cli.terminal import print_message


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_training_options(parser)
    add_cohort_options(parser)


def run(arguments: argparse.Namespace) -> int:
    cohort = load_cohort(arguments)  # Report errors in the data before importing PyTorch.

    from dermakiosk.evaluation.breast.report import format_report
    from dermakiosk.training.breast.recipe import train_breast_model

    timm_name = TIMM_NAMES_BY_BACKBONE[arguments.backbone]
    bundle = train_breast_model(cohort, timm_name, arguments.output_directory, print_message)
    print(format_report(bundle.metadata["figures"]))
    print_message(f"Wrote {bundle.directory}. Use it with --models {arguments.output_directory}")
    return 0
