"""HASCC in float, on PyTorch, scikit-learn and XGBoost, with our reader and hair removal."""

import shutil
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np
import torch
from benchmarks.baselines.class_weights import load_class_weights, save_class_weights
from benchmarks.baselines.vgg_pca import LAYERS_FILE, PIPELINE_FILE, VARIANT, load_pca, load_vgg16
from xgboost import Booster

from dermakiosk.imaging.hair_parameters import HairRemovalParameters
from dermakiosk.imaging.photos import read_photo
from dermakiosk.imaging.types import FloatArray
from dermakiosk.lesion.hascc import pool_features, prepare_input
from dermakiosk.lesion.preprocessing import resize_for_model

if TYPE_CHECKING:
    from benchmarks.baselines.task import TrainingTask

    from dermakiosk.training.hascc.recipe import HasccTrial


def train_model(task: "TrainingTask", directory: Path) -> list[dict[str, Any]]:
    shutil.copy(task.vgg_directory / LAYERS_FILE, directory)
    return [fit_classifier(task, np.concatenate(task.load_vgg_features()), directory).summary]


def fit_classifier(task: "TrainingTask", features: FloatArray, directory: Path) -> "HasccTrial":
    """Return the result of the last trial of `dermakiosk train hascc`."""
    from dermakiosk.training.hascc.recipe import run_trial

    (checkpoint_directory := directory / "checkpoints").mkdir(exist_ok=True)
    trial = run_trial(
        VARIANT, True, features, np.concatenate(task.labels), len(task.train), checkpoint_directory
    )
    np.savez(directory / PIPELINE_FILE, allow_pickle=False, **trial.pipeline)
    save_class_weights(directory, task.classes, trial.class_weights)
    return trial


def load_predictor(
    directory: Path, thread_count: int, is_compiled: bool = False
) -> Callable[[Path], dict[str, float]]:
    torch.set_num_threads(thread_count)
    weight_scores = load_class_weights(directory)
    with np.load(directory / LAYERS_FILE) as layers, np.load(directory / PIPELINE_FILE) as arrays:
        vgg, pca = load_vgg16(layers, is_compiled), load_pca(arrays)
        trees = Booster({"nthread": 1}, model_file=bytearray(arrays["booster"]))

    def predict(path: Path) -> dict[str, float]:
        pixels, region = prepare_input(
            resize_for_model(read_photo(path).pixels), HairRemovalParameters(), VARIANT.background
        )
        features = pool_features(vgg(pixels[None]), region, VARIANT.pooling)
        return weight_scores(trees.inplace_predict(pca.transform(features[None]))[0])

    return predict
