"""`dermakiosk train dermoscopy`: both networks if the data allows, otherwise a clinic's head."""

import argparse

from dermakiosk.cli.terminal import print_message
from dermakiosk.cli.train import close_up, outline

COPY_COUNT = 4


def add_arguments(parser: argparse.ArgumentParser) -> None:
    close_up.add_network_options(parser)


def run(arguments: argparse.Namespace) -> int:
    from dermakiosk.lesion.classes import ImageKind
    from dermakiosk.training.lesion.clinic_head import train_clinic_head
    from dermakiosk.training.lesion.recipes import can_train_locator

    samples, output_directory = close_up.read_samples(arguments), arguments.output_directory
    if can_train_locator(samples):
        return outline.run(arguments)
    print_message("Fitting a head on the installed classifier; see `train outline` for a new one.")
    train_clinic_head(samples, ImageKind.DERMOSCOPY, output_directory, COPY_COUNT)
    close_up.print_test_metrics(["dermoscopy"], samples, output_directory)
    return 0
