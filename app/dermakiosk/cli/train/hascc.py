"""`dermakiosk train hascc`."""

import argparse

from dermakiosk.cli import options

PAPER_CLASSES = ("akiec", "bkl", "mel")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    options.add_training_options(parser)
    options.add_encoding_option(parser)
    parser.add_argument(
        "--classes",
        dest="class_count",
        type=int,
        choices=(3, 7),
        default=7,
        help="3 is the paper's akiec, bkl and mel, which leaves out moles (default: 7)",
    )
    parser.add_argument(
        "--paper",
        dest="is_paper_only",
        action="store_true",
        help="use the paper's settings, and tune nothing",
    )


def run(arguments: argparse.Namespace) -> int:
    from dermakiosk.datasets.lesion.reader import read_datasets
    from dermakiosk.evaluation.lesion.recipes import LesionRecipe, record_test_metrics
    from dermakiosk.evaluation.report import format_metric_lines
    from dermakiosk.lesion.classes import CLASSES, ImageKind
    from dermakiosk.training.hascc.recipe import train_hascc

    samples = read_datasets(arguments.data_directories, arguments.encoding)
    classes = PAPER_CLASSES if arguments.class_count == 3 else CLASSES[ImageKind.DERMOSCOPY]
    model = train_hascc(samples, classes, arguments.output_directory, arguments.is_paper_only)
    report = record_test_metrics(LesionRecipe.HASCC, samples, arguments.output_directory)
    print(model.directory, *format_metric_lines(report, "  "), sep="\n")
    return 0
