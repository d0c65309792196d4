"""Reads the test metrics that a model's metadata records."""

from dataclasses import dataclass, field

from dermakiosk.inference.bundles import ModelBundle
from dermakiosk.lesion.classes import ImageKind
from dermakiosk.metrics import Estimate

MIN_CASE_COUNT = 30
"""A source with fewer relevant images is too small to be quoted as the worst."""


@dataclass(frozen=True, kw_only=True)
class _SourceMetrics:
    pictures: int = 0
    case_counts: dict[str, int] = field(default_factory=dict)
    """The number of images behind each metric. Format 1 does not have it."""
    sensitivity: Estimate | None = None
    melanoma_sensitivity: Estimate | None = None
    specificity: Estimate | None = None
    balanced_accuracy: Estimate | None = None


@dataclass(frozen=True)
class _SingleKindMetrics:
    figures: dict[str, _SourceMetrics] = field(default_factory=dict)
    cross_validation: dict[str, _SourceMetrics] = field(default_factory=dict)


@dataclass(frozen=True)
class _ClassifierMetrics:
    figures: dict[str, dict[str, _SourceMetrics]] = field(default_factory=dict)


def find_worst_test_metrics(
    model: ModelBundle, kind: ImageKind = ImageKind.DERMOSCOPY
) -> dict[str, Estimate]:
    """Return each metric's lowest value among the sources, since every user is another clinic.

    Balanced accuracy is that of the source with the most images in its rarest class.
    """
    sources = _read_sources(model, kind)
    worst = {}
    for name in ("sensitivity", "melanoma_sensitivity", "specificity", "balanced_accuracy"):
        measured = [source for source in sources if getattr(source, name)]
        measured.sort(key=lambda source: -source.case_counts.get(name, 0))
        sufficient = [
            source
            for source in measured
            if name != "balanced_accuracy"
            and source.case_counts.get(name, MIN_CASE_COUNT) >= MIN_CASE_COUNT
        ]
        if estimates := [getattr(source, name) for source in sufficient or measured[:1]]:
            worst[name] = min(estimates, key=lambda estimate: estimate.value)
    return worst


def _read_sources(model: ModelBundle, kind: ImageKind) -> list[_SourceMetrics]:
    """Return the cross-validation, if there is one, and then the test sources by size."""
    if model.name == "classifier":
        return list(model.parse_metadata(_ClassifierMetrics).figures.get(kind, {}).values())
    recorded = model.parse_metadata(_SingleKindMetrics)
    sources = sorted(recorded.figures.values(), key=lambda source: -source.pictures)
    if cross_validation := recorded.cross_validation.get("with_answers"):
        sources.insert(0, cross_validation)
    return sources
