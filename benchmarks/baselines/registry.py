"""The methods that are compared, and what their training cost."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from dermakiosk.bench import loaders
from dermakiosk.bench.runner import BenchmarkCase, get_loader_name
from dermakiosk.cli.train.hascc import PAPER_CLASSES
from dermakiosk.errors import KioskError
from dermakiosk.inference.bundles import find_model
from dermakiosk.lesion.classes import CLASSES, ImageKind

TASKS = {3: PAPER_CLASSES, 7: CLASSES[ImageKind.DERMOSCOPY]}
BUDGET_MINUTES = {3: 3, 7: 6}
MODULES = ("hascc_int8", "hascc_float", "lightgbm_glcm", "pca_vgg16", "autokeras_search")
LIBRARIES = (
    *("torch", "scikit-learn", "xgboost-cpu"),
    *("lightgbm", "scikit-image", "autokeras", "keras"),
)
TRAINING_RECORD_FILE = "training.json"
DEFAULT, INT8, FLOAT = "Default", "HASCC, int8", "HASCC, float"
COMPILED, SECOND_OPINION = "HASCC, float, compiled", "HASCC, int8, with check"
FACTORED = "HASCC, float, factored"
TIMED_ONLY = (COMPILED, FACTORED, SECOND_OPINION)
"""Other runtimes for a model whose accuracy another row reports."""


def get_model_directory(baselines_directory: Path, classes: Sequence[str], module: str) -> Path:
    return baselines_directory / str(len(classes)) / module


def list_cases(
    baselines_directory: Path,
    classes: Sequence[str],
    models_directory: Path | None,
    photo_paths: Sequence[Path],
) -> list[BenchmarkCase]:
    def find_trained_model(module: str) -> Path:
        directory = get_model_directory(baselines_directory, classes, module)
        if not (directory / TRAINING_RECORD_FILE).exists():
            raise KioskError(
                "table1.untrained",
                "{directory} has no trained baseline. Run the train step first.",
                directory=directory,
            )
        return directory

    def create_baseline_case(name: str, module: str, **options: bool) -> BenchmarkCase:
        return BenchmarkCase(
            name,
            f"benchmarks.baselines.{module}:load_predictor",
            photo_paths,
            find_trained_model(module),
            options,
        )

    int8_directory = find_trained_model("hascc_int8")
    return [
        BenchmarkCase(
            DEFAULT,
            get_loader_name(loaders.load_assessor),
            photo_paths,
            models_directory,
            {"kind": ImageKind.DERMOSCOPY},
        ),
        BenchmarkCase(INT8, get_loader_name(loaders.load_hascc), photo_paths, int8_directory),
        create_baseline_case(FLOAT, "hascc_float"),
        create_baseline_case("AutoKeras", "autokeras_search"),
        create_baseline_case("LightGBM + GLCM", "lightgbm_glcm"),
        create_baseline_case("PCA + VGG16", "pca_vgg16"),
        create_baseline_case(COMPILED, "hascc_float", is_compiled=True),
        BenchmarkCase(
            FACTORED, "benchmarks.baselines.hascc_float:load_predictor", photo_paths, int8_directory
        ),
        BenchmarkCase(
            SECOND_OPINION,
            get_loader_name(loaders.load_second_opinion),
            photo_paths,
            int8_directory,
        ),
    ]


def get_training_record(case: BenchmarkCase) -> dict[str, Any]:
    """Return the training time and device. The default method's come from its metadata."""
    if case.name == DEFAULT:
        return dict(find_model("classifier", case.models_directory).metadata.get("training", {}))
    return dict(json.loads((case.models_directory / TRAINING_RECORD_FILE).read_text()))
