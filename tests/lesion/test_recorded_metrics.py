from pathlib import Path

import pytest

from dermakiosk.inference.bundles import ModelBundle, find_model
from dermakiosk.lesion.classes import ImageKind
from dermakiosk.lesion.recorded_metrics import find_worst_test_metrics


def build_source(sensitivity, cancer_count):
    estimate = {"value": sensitivity, "low": 0, "high": 1}
    return {"sensitivity": estimate, "case_counts": {"sensitivity": cancer_count}}


@pytest.mark.parametrize(
    ("sources", "expected"),
    [
        ([(0.99, 400), (0.9, 30), (0.5, 2)], 0.9),
        ([(0.5, 2), (0.8, 10)], 0.8),
    ],
)
def test_worst_sufficiently_large_source_is_quoted(sources, expected):
    recorded = {"photo": {f"source{i}": build_source(*source) for i, source in enumerate(sources)}}
    model = ModelBundle(Path(), {"name": "classifier", "figures": recorded})
    assert find_worst_test_metrics(model, ImageKind.PHOTO)["sensitivity"].value == expected
    assert find_worst_test_metrics(model, ImageKind.DERMOSCOPY) == {}


def test_hascc_has_a_recorded_balanced_accuracy():
    estimate = find_worst_test_metrics(find_model("hascc"))["balanced_accuracy"]
    assert estimate.low < estimate.value < estimate.high
