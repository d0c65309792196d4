"""Each method's predictions on the test split, from the same code that is timed."""

import json
import sys
from collections.abc import Sequence
from dataclasses import replace

from benchmarks.baselines.registry import DEFAULT

from dermakiosk.bench.runner import BenchmarkCase, ClassScores, run_round
from dermakiosk.bench.sensors import Sensors
from dermakiosk.datasets.lesion.samples import LesionSample
from dermakiosk.devices.board import Board
from dermakiosk.errors import KioskError


def select_test_samples(
    samples: Sequence[LesionSample], classes: Sequence[str]
) -> list[LesionSample]:
    test_samples = [
        sample for sample in samples if sample.split == "test" and sample.class_name in classes
    ]
    if not test_samples:
        raise KioskError("table1.no_test_split", "--data has no dermoscopy in the test split.")
    return test_samples


def load_predictions(case: BenchmarkCase, samples: Sequence[LesionSample]) -> list[ClassScores]:
    """A baseline's are cached in its directory, since a Pi would take an hour to repeat them."""
    if case.name == DEFAULT:
        return _predict_samples(case, samples)
    path, names = case.models_directory / f"{case.name}.json", [sample.name for sample in samples]
    cached = json.loads(path.read_text()) if path.exists() else {}
    if list(cached) != names:
        cached = dict(zip(names, _predict_samples(case, samples), strict=True))
        path.write_text(json.dumps(cached))
    return list(cached.values())


def _predict_samples(case: BenchmarkCase, samples: Sequence[LesionSample]) -> list[ClassScores]:
    print(f"Scoring {case.name} on {len(samples)} photos", file=sys.stderr)
    photo_paths = [sample.photo_path for sample in samples]
    return run_round(replace(case, photo_paths=photo_paths), Sensors(Board(), None)).predictions
