"""LightGBM on scikit-image's gray-level co-occurrence features, in gray as in the paper."""

import itertools
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any

import cv2
import lightgbm
import numpy as np
from benchmarks.baselines.class_weights import load_class_weights, save_class_weights
from skimage.feature import graycomatrix, graycoprops

from dermakiosk.imaging.hair_parameters import HairRemovalParameters
from dermakiosk.imaging.hair_removal import remove_hair
from dermakiosk.imaging.photos import read_photo
from dermakiosk.imaging.types import FloatArray, RgbImage
from dermakiosk.lesion.preprocessing import resize_for_model

if TYPE_CHECKING:
    from benchmarks.baselines.task import TrainingTask

TREES_FILE = "trees.txt"
MAX_ROUND_COUNT = 2000
LEVEL_COUNT, DISTANCES, ANGLES = 64, (1, 3, 7), np.arange(4) * np.pi / 4
PROPERTIES = (
    *("contrast", "dissimilarity", "homogeneity", "energy"),
    *("correlation", "mean", "variance", "entropy"),
)
GRID = {"num_leaves": (7, 15, 31, 63), "min_data_in_leaf": (20, 80), "feature_fraction": (0.3, 0.8)}


def train_model(task: "TrainingTask", directory: Path) -> list[dict[str, Any]]:
    features = task.extract_features(_compute_glcm_features)
    train_dataset, val_dataset = (
        lightgbm.Dataset(*pair) for pair in zip(features, task.labels, strict=True)
    )
    shared_settings = {
        "objective": "multiclass",
        "num_class": len(task.classes),
        "learning_rate": 0.03,
        "early_stopping_round": 50,
        "feature_pre_filter": False,
        "seed": 0,
        "verbose": -1,
    }
    trials, best_score = [], 0.0
    for values in itertools.product(*GRID.values()):
        if trials and task.remaining_s <= 0:
            break
        settings = dict(zip(GRID, values, strict=True))
        trees = lightgbm.train(
            shared_settings | settings, train_dataset, MAX_ROUND_COUNT, [val_dataset]
        )
        score = task.score_predictions(trees.predict(features[1]) / task.priors)
        trials.append({**settings, "rounds": trees.best_iteration, "val_balanced_accuracy": score})
        if score > best_score:
            best_score = score
            trees.save_model(directory / TREES_FILE)
    save_class_weights(directory, task.classes, 1 / task.priors)
    return trials


def load_predictor(directory: Path, thread_count: int) -> Callable[[Path], dict[str, float]]:
    trees = lightgbm.Booster(model_file=directory / TREES_FILE)
    weight_scores = load_class_weights(directory)

    def predict(path: Path) -> dict[str, float]:
        features = _compute_glcm_features(resize_for_model(read_photo(path).pixels))
        return weight_scores(trees.predict(features[None], num_threads=thread_count)[0])

    return predict


def _compute_glcm_features(image: RgbImage) -> FloatArray:
    """Return each property's mean and range over angles, for the image and for its lesion."""
    result = remove_hair(image, HairRemovalParameters())
    # Level 0 marks pixels outside the lesion, and is dropped from the matrices.
    gray = cv2.cvtColor(result.pixels, cv2.COLOR_RGB2GRAY) // (256 // LEVEL_COUNT) + 1
    features = []
    for levels in (gray, gray * result.region):
        matrices = graycomatrix(levels, DISTANCES, ANGLES, LEVEL_COUNT + 1, symmetric=True)[1:, 1:]
        for name in PROPERTIES:
            values = graycoprops(matrices, name)
            features += [values.mean(1), np.ptp(values, axis=1)]
    return np.concatenate(features)
