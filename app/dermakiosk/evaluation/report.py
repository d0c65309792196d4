"""Formats a tree of metrics as JSON or as lines of text."""

from collections.abc import Iterator, Mapping
from dataclasses import asdict
from typing import Any

from dermakiosk.metrics import Estimate

type MetricTree = dict[str, Any]
"""Maps a name to an `Estimate`, a plain value, None (not measured) or another tree."""
LABEL_WIDTH = 44


def metrics_to_json(value: Any) -> Any:
    """Return `value` as JSON-compatible data, with floats rounded to four decimals."""
    if isinstance(value, Estimate):
        return metrics_to_json(asdict(value))
    if isinstance(value, Mapping):
        return {name: metrics_to_json(child) for name, child in value.items()}
    return round(value, 4) if isinstance(value, float) else value


def format_metric_lines(metrics: MetricTree, indent: str = "") -> Iterator[str]:
    """Yield one line for each node. `metrics` may be the output of `metrics_to_json`."""
    for name, value in metrics.items():
        label = indent + name.replace("_", " ")
        if isinstance(value, Mapping) and value.keys() == {"value", "low", "high"}:
            value = Estimate(**value)
        if isinstance(value, dict):
            yield label
            yield from format_metric_lines(value, indent + "  ")
        elif isinstance(value, Estimate):
            yield f"{label:{LABEL_WIDTH}}{value}"
        else:
            text = "not measured" if value is None else metrics_to_json(value)
            yield f"{label:{LABEL_WIDTH}}{text}"
