"""`dermakiosk train classifier`."""

import argparse

from dermakiosk.cli.train import close_up


def add_arguments(parser: argparse.ArgumentParser) -> None:
    close_up.add_network_options(parser)


def run(arguments: argparse.Namespace) -> int:
    from dermakiosk.training.lesion.recipes import run_classifier_recipe

    samples, output_directory = close_up.read_samples(arguments), arguments.output_directory
    run_classifier_recipe(samples, output_directory, close_up.get_recipe_options(arguments))
    close_up.print_test_metrics(["dermoscopy", "photo"], samples, output_directory)
    return 0
