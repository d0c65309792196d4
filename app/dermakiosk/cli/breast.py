"""`dermakiosk breast VIEW...`, and what `train breast` and `evaluate breast` share."""

import argparse
import json
from pathlib import Path
from typing import TYPE_CHECKING, Any

from dermakiosk.breast import RESEARCH_NOTICE
from dermakiosk.cli.options import add_encoding_option, add_format_option, add_models_option
from dermakiosk.cli.terminal import print_message
from dermakiosk.errors import KioskError

if TYPE_CHECKING:
    from dermakiosk.datasets.breast.cohort import BreastCohort

TIMM_NAMES_BY_BACKBONE = {
    "densenet201": "densenet201.tv_in1k",
    "densenet121": "densenet121.tv_in1k",
    "efficientnet_b0": "efficientnet_b0.ra_in1k",
    "resnet50": "resnet50.a1_in1k",
    "vgg16": "vgg16.tv_in1k",
    "vgg19": "vgg19.tv_in1k",
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.epilog = RESEARCH_NOTICE
    parser.add_argument(
        "paths", type=Path, nargs="+", metavar="VIEW", help="one patient's views, in any order"
    )
    add_models_option(parser)
    add_format_option(parser)


def run(arguments: argparse.Namespace) -> int:
    import numpy as np

    from dermakiosk.breast.preprocessing import RejectedThermogramError, read_chest_image
    from dermakiosk.breast.scoring import MODEL_NAME, BreastModel, fuse_logits
    from dermakiosk.inference.bundles import find_model

    model = BreastModel(find_model(MODEL_NAME, arguments.models_directory))
    rows, logits = [], []
    for path in dict.fromkeys(arguments.paths):
        row: dict[str, Any] = {"file": str(path), "status": "ok", "reason": None, "score": None}
        try:
            logits.append(model.compute_logit(read_chest_image(path)))
            row["score"] = round(fuse_logits(np.array(logits[-1:])), 4)
        except RejectedThermogramError as error:
            row |= {"status": "retake", "reason": str(error)}
        except (KioskError, OSError) as error:
            row |= {"status": "error", "reason": str(error)}
        rows.append(row)
    result = {
        "views": rows,
        "score": round(fuse_logits(np.array(logits)), 4) if logits else None,
        "threshold": model.metadata.threshold,
        "cross_validation": model.get_validation_metrics(len(logits)),
        "limits": model.metadata.limits,
        "notice": RESEARCH_NOTICE,
    }
    print(json.dumps(result) if arguments.output_format == "json" else _format_result(result))
    return int(any(row["status"] == "error" for row in rows))


def add_cohort_options(parser: argparse.ArgumentParser) -> None:
    add_encoding_option(parser)
    parser.add_argument(
        "--date-order", choices=("dmy", "mdy", "ymd"), help="where the table's dates are ambiguous"
    )
    parser.add_argument(
        "--backbone",
        type=str.lower,
        choices=TIMM_NAMES_BY_BACKBONE,
        default="densenet201",
        help="default: %(default)s",
    )


def load_cohort(arguments: argparse.Namespace) -> "BreastCohort":
    from dermakiosk.datasets.breast.cohort import read_cohort, read_samples
    from dermakiosk.evaluation.breast.cross_validation import validate_class_counts

    samples = read_samples(arguments.data_directories, arguments.encoding, arguments.date_order)
    cohort = read_cohort(samples, print_message)
    validate_class_counts(cohort.samples)
    return cohort


def _format_result(result: dict[str, Any]) -> str:
    from dermakiosk.metrics import Estimate

    lines = [
        f"{row['file']}: " + (row["reason"] or f"{row['score']:.2f}") for row in result["views"]
    ]
    if (score := result["score"]) is None:
        return "\n".join([*lines, "", "No score: no view could be used.", RESEARCH_NOTICE])
    relation = "at or above" if score >= result["threshold"] else "below"
    metrics = result["cross_validation"]
    estimates = (f"{name} {Estimate(**metrics[name])}" for name in ("sensitivity", "specificity"))
    lines += [
        "",
        f"Score {score:.2f}, {relation} the threshold of {result['threshold']}. "
        "It is not a diagnosis or a probability of cancer.",
        f"Cross-validated on {metrics['count']} patients: {', '.join(estimates)}.",
    ]
    return "\n".join([*lines, result["limits"], RESEARCH_NOTICE])
