"""`dermakiosk train thresholds`: calibration and thresholds from the validation split."""

import argparse

from dermakiosk.cli.train import close_up


def add_arguments(parser: argparse.ArgumentParser) -> None:
    close_up.add_data_options(parser)


def run(arguments: argparse.Namespace) -> int:
    from dermakiosk.training.lesion.decision import fit_decision

    samples, output_directory = close_up.read_samples(arguments), arguments.output_directory
    fit_decision(samples, output_directory)
    close_up.print_test_metrics(["dermoscopy", "photo"], samples, output_directory)
    return 0
