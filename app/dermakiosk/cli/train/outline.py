"""`dermakiosk train outline`: the locator, then the classifier."""

import argparse

from dermakiosk.cli.train import close_up


def add_arguments(parser: argparse.ArgumentParser) -> None:
    close_up.add_network_options(parser)


def run(arguments: argparse.Namespace) -> int:
    from dermakiosk.training.lesion.recipes import run_classifier_recipe, run_locator_recipe

    samples, output_directory = close_up.read_samples(arguments), arguments.output_directory
    for run_recipe in (run_locator_recipe, run_classifier_recipe):
        run_recipe(samples, output_directory, close_up.get_recipe_options(arguments))
    close_up.print_test_metrics(["outline", "dermoscopy", "photo"], samples, output_directory)
    return 0
