"""What a model's metadata records about its training data."""

from collections import Counter
from collections.abc import Iterable
from typing import Any

from dermakiosk.datasets.lesion.samples import LesionSample


def get_provenance(samples: Iterable[LesionSample]) -> dict[str, Any]:
    """Return the image count of each source, and the license that the weights inherit."""
    return {
        "training_data": dict(Counter(sample.source for sample in samples)),
        "licence": "CC-BY-NC-4.0",
    }
