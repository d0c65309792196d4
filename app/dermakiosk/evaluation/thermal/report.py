"""Formats a thermal evaluation, for the terminal and the model card."""

from collections.abc import Mapping
from typing import Any

from tabulate import tabulate

from dermakiosk.metrics import Estimate


def format_report(report: Mapping[str, Any]) -> str:
    methods = [method for method in ("svm", "euclidean") if method in report]
    rows = [
        (name, *(str(Estimate(**report[method][name])) for method in methods))
        for name in report["svm"]
    ]
    paragraphs = [
        f"{'SIMULATED recordings' if report['simulated'] else 'Recordings'}: "
        f"{report['recordings']} ({report['malignant']} malignant) of {report['patients']} "
        f"patients; {report['method']}.",
        tabulate(rows, ("", *methods), tablefmt="plain", disable_numparse=True),
    ]
    if frequencies := report.get("features_chosen"):
        features = ", ".join(f"{name} ({fraction:.0%})" for name, fraction in frequencies.items())
        paragraphs.append(f"Chosen most often: {features}")
    if report["simulated"]:
        paragraphs.append("These figures are simulated, and say nothing about real patients.")
    return "\n\n".join(paragraphs)
