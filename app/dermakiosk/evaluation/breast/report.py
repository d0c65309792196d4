"""Formats the breast cross-validation as Markdown, for the terminal and the model card."""

from collections.abc import Iterator, Mapping
from typing import Any

from tabulate import tabulate

from dermakiosk.breast import RESEARCH_NOTICE
from dermakiosk.evaluation.breast.cross_validation import DATE_BASELINE, FOLD_COUNT

METRIC_TITLES = {
    "accuracy": "Accuracy",
    "precision": "Precision",
    "sensitivity": "Sensitivity",
    "specificity": "Specificity",
    "auc": "AUC",
}


def format_report(report: Mapping[str, Any]) -> str:
    paragraphs = [
        f"{report['backbone']}; cross-validation in {FOLD_COUNT} folds by patient, with 95% "
        f"intervals. {report['pictures']} images used, {report['left_out']} left out."
    ]
    for title, group in report["groups"].items():
        paragraphs += _format_group(title, group)
    return "\n\n".join([*paragraphs, f"{describe_limits(report)}\n{RESEARCH_NOTICE}"])


def describe_limits(report: Mapping[str, Any]) -> str:
    """Return what the metrics do not show, and how the model compares with the date baseline."""
    gain = next(iter(report["groups"].values()))["fused_auc_gain_over"].get(DATE_BASELINE)
    if gain is None:
        comparison = "Without dates, a change of camera or room over time cannot be ruled out."
    elif gain["low"] > 0:
        comparison = "The model does better than the date alone."
    else:
        comparison = (
            "The model is not shown to beat the date alone, so it may be recognizing when an "
            "image was taken and not disease."
        )
    return (
        "The figures show how well these patients' labels can be told apart. They do not show "
        f"that the model finds cancer, or works in another clinic. {comparison}"
    )


def _format_group(title: str, group: Mapping[str, Any]) -> Iterator[str]:
    yield f"{title}: {group['patients']}, of whom {group['sick']} are sick"
    rows = [
        (method, metrics["count"], *(_format_estimate(metrics[name]) for name in METRIC_TITLES))
        for method, metrics in group["methods"].items()
    ]
    yield tabulate(rows, ("Method", "n", *METRIC_TITLES.values()), tablefmt="github")
    yield "\n".join(
        f'- AUC of "Fused" less that of "{baseline}": '
        f"{gain['value']:+.2f} ({gain['low']:+.2f} to {gain['high']:+.2f})"
        for baseline, gain in group["fused_auc_gain_over"].items()
    )


def _format_estimate(estimate: Mapping[str, float] | None) -> str:
    return "{value:.2f} ({low:.2f}–{high:.2f})".format(**estimate) if estimate else "not measured"
