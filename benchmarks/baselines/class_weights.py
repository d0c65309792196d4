"""A baseline's classes, and the weights that convert its probabilities to a uniform prior."""

import json
from collections.abc import Callable, Sequence
from pathlib import Path

from dermakiosk.imaging.types import FloatArray

CLASS_WEIGHTS_FILE = "classes.json"


def save_class_weights(directory: Path, classes: Sequence[str], weights: FloatArray) -> None:
    (directory / CLASS_WEIGHTS_FILE).write_text(
        json.dumps(dict(zip(classes, weights.tolist(), strict=True)))
    )


def load_class_weights(directory: Path) -> Callable[[FloatArray], dict[str, float]]:
    weights = json.loads((directory / CLASS_WEIGHTS_FILE).read_text())
    return lambda probabilities: {
        name: weight * float(probability)
        for (name, weight), probability in zip(weights.items(), probabilities, strict=True)
    }
