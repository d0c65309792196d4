"""`dermakiosk evaluate thermal`: the method by bootstrap or, with --models, a trained model."""

import argparse

from dermakiosk.cli.options import add_evaluation_options, reject_split_option
from dermakiosk.cli.terminal import print_message, print_report
from dermakiosk.cli.thermal import add_cohort_options


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_evaluation_options(parser)
    add_cohort_options(parser)


def run(arguments: argparse.Namespace) -> int:
    from dermakiosk.datasets.thermal.cohort import read_cases, read_labels
    from dermakiosk.evaluation.thermal import scoring
    from dermakiosk.evaluation.thermal.report import format_report
    from dermakiosk.inference.bundles import find_model
    from dermakiosk.thermal.classifier import MODEL_NAME, ThermalModel

    reject_split_option(arguments)
    recordings = read_labels(arguments.data_directories, arguments.encoding)
    if arguments.models_directory:
        model = ThermalModel.from_bundle(find_model(MODEL_NAME, arguments.models_directory))
        cases = read_cases(recordings, arguments.outline_kind, print_message)
        report = scoring.evaluate_model(model, cases)
    else:
        from dermakiosk.training.thermal.svm import fit_classifier

        scoring.validate_class_counts(recordings)
        cases = read_cases(recordings, arguments.outline_kind, print_message)
        report = scoring.evaluate_by_bootstrap(cases, fit_classifier, arguments.resample_count)
    print_report(arguments, report, format_report(report))
    return 0
