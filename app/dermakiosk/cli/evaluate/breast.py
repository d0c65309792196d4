"""`dermakiosk evaluate breast`. With --models it uses that model's quantized backbone."""

import argparse

from dermakiosk.cli.breast import TIMM_NAMES_BY_BACKBONE, add_cohort_options, load_cohort
from dermakiosk.cli.options import add_evaluation_options, reject_split_option
from dermakiosk.cli.terminal import print_message, print_report


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_evaluation_options(parser)
    add_cohort_options(parser)


def run(arguments: argparse.Namespace) -> int:
    from dermakiosk.breast import scoring
    from dermakiosk.evaluation.breast.cross_validation import cross_validate
    from dermakiosk.evaluation.breast.report import format_report
    from dermakiosk.inference.bundles import find_model
    from dermakiosk.training.breast.heads import fit_head

    reject_split_option(arguments)
    cohort = load_cohort(arguments)
    if arguments.models_directory:
        bundle = find_model(scoring.MODEL_NAME, arguments.models_directory)
        name = f"{bundle.parse_metadata(scoring.BreastModelMetadata).backbone}, quantized"
        run_backbone = bundle.load_network(scoring.BACKBONE_FILE).run
    else:
        from dermakiosk.training.breast.recipe import PooledBackbone

        name = TIMM_NAMES_BY_BACKBONE[arguments.backbone]
        run_backbone = PooledBackbone(name).run_inference
    print_message(f"Extracting features of {len(cohort.images)} images, then training each fold")
    features = scoring.extract_pooled_features(run_backbone, cohort.images, cohort.detail_width)
    report = {"backbone": name, **cross_validate(cohort, features, fit_head)}
    print_report(arguments, report, format_report(report))
    return 0
