"""`dermakiosk train photo`: a clinic's head for phone photos."""

import argparse

from dermakiosk.cli import options
from dermakiosk.cli.train import close_up


def add_arguments(parser: argparse.ArgumentParser) -> None:
    close_up.add_data_options(parser)
    parser.add_argument(
        "--copies",
        dest="copy_count",
        metavar="N",
        type=options.parse_positive_int,
        default=6,
        help="how many versions of each photo to train on (default: 6)",
    )
    parser.add_argument(
        "--reducer",
        dest="uses_reducer",
        action="store_true",
        help="fit the reducer block of the clinical-information paper",
    )


def run(arguments: argparse.Namespace) -> int:
    from dermakiosk.lesion.classes import ImageKind
    from dermakiosk.training.lesion.clinic_head import train_clinic_head

    samples, output_directory = close_up.read_samples(arguments), arguments.output_directory
    train_clinic_head(
        samples, ImageKind.PHOTO, output_directory, arguments.copy_count, arguments.uses_reducer
    )
    close_up.print_test_metrics(["photo"], samples, output_directory)
    return 0
