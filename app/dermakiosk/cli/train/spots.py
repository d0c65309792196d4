"""`dermakiosk train spots`: trains the bodymap detector."""

import argparse

from dermakiosk.cli import options


def add_arguments(parser: argparse.ArgumentParser) -> None:
    options.add_training_options(parser)
    parser.add_argument(
        "--steps",
        dest="step_count",
        metavar="STEPS",
        type=options.parse_positive_int,
        default=9000,
        help="default: 9000",
    )
    parser.add_argument(
        "--heads-only",
        action="store_true",
        help="keep the installed detector, and fit only the verifier and the change head",
    )


def run(arguments: argparse.Namespace) -> int:
    from dermakiosk.datasets.bodymap.sources import read_sources

    sources, output_directory = read_sources(arguments.data_directories), arguments.output_directory
    if arguments.heads_only:
        from dermakiosk.bodymap.metadata import MODEL_NAME
        from dermakiosk.inference.bundles import find_model
        from dermakiosk.training.bodymap.heads import train_heads

        bundle = train_heads(find_model(MODEL_NAME, output_directory), sources, output_directory)
    else:
        from dermakiosk.training.bodymap.recipe import train_bodymap

        bundle = train_bodymap(sources, arguments.step_count, output_directory)
    print(bundle.directory)
    return 0
