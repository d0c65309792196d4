"""PCA with VGG16 as the classifier: its convolutions, PCA, then its dense layers for the trees.

The paper gives only the method's name. This version uses HASCC's best pooling.
"""

import itertools
import shutil
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np
import torch
from benchmarks.baselines.class_weights import load_class_weights, save_class_weights
from benchmarks.baselines.vgg_pca import LAYERS_FILE, PIPELINE_FILE, VARIANT, load_pca, load_vgg16
from sklearn.decomposition import PCA
from torch import nn

from dermakiosk.imaging.hair_parameters import HairRemovalParameters
from dermakiosk.imaging.photos import read_photo
from dermakiosk.imaging.types import FloatArray
from dermakiosk.lesion.hascc import pool_features, prepare_input
from dermakiosk.lesion.preprocessing import resize_for_model

if TYPE_CHECKING:
    from benchmarks.baselines.task import TrainingTask

DENSE_FILE = "dense.npz"
EPOCH_COUNT, BATCH_SIZE = 30, 128
# Width and learning rate, cheapest first. At VGG16's own 4096, one trial would exhaust the budget.
CANDIDATES = list(itertools.product((256, 1024), (1e-3, 2e-4)))


def train_model(task: "TrainingTask", directory: Path) -> list[dict[str, Any]]:
    from dermakiosk.training.hascc.boosting import COMPONENT_COUNT

    train_inputs, val_inputs = task.load_vgg_features()
    pca = PCA(min(COMPONENT_COUNT, len(train_inputs) - 1), random_state=0).fit(train_inputs)
    pca.components_ /= pca.transform(train_inputs).std()
    shutil.copy(task.vgg_directory / LAYERS_FILE, directory)
    np.savez(directory / PIPELINE_FILE, mean=pca.mean_, components=pca.components_)
    reduced = [torch.from_numpy(pca.transform(values)) for values in (train_inputs, val_inputs)]
    trials, best_score = [], 0.0
    for width, learning_rate in CANDIDATES:
        if trials and task.remaining_s <= 0:
            break
        score, weights = _fit_dense_layers(task, *reduced, width, learning_rate)
        trials.append(
            {"width": width, "learning_rate": learning_rate, "val_balanced_accuracy": score}
        )
        if score > best_score:
            best_score = score
            np.savez(directory / DENSE_FILE, **weights)
    save_class_weights(directory, task.classes, 1 / task.priors)
    return trials


def load_predictor(directory: Path, thread_count: int) -> Callable[[Path], dict[str, float]]:
    torch.set_num_threads(thread_count)
    with np.load(directory / LAYERS_FILE) as layers, np.load(directory / PIPELINE_FILE) as arrays:
        vgg, pca = load_vgg16(layers), load_pca(arrays)
    with np.load(directory / DENSE_FILE) as weights:
        dense = _create_dense_layers(
            len(pca.components_), len(weights["0.bias"]), len(weights["6.bias"])
        ).eval()
        dense.load_state_dict({name: torch.from_numpy(values) for name, values in weights.items()})
    weight_scores = load_class_weights(directory)

    @torch.inference_mode()
    def predict(path: Path) -> dict[str, float]:
        pixels, region = prepare_input(
            resize_for_model(read_photo(path).pixels), HairRemovalParameters(), VARIANT.background
        )
        reduced = pca.transform(pool_features(vgg(pixels[None]), region, VARIANT.pooling)[None])
        return weight_scores(dense(torch.from_numpy(reduced)).softmax(1)[0].numpy())

    return predict


def _create_dense_layers(input_count: int, width: int, class_count: int) -> nn.Sequential:
    return nn.Sequential(
        *(nn.Linear(input_count, width), nn.ReLU(), nn.Dropout()),
        *(nn.Linear(width, width), nn.ReLU(), nn.Dropout()),
        nn.Linear(width, class_count),
    )


def _fit_dense_layers(
    task: "TrainingTask",
    train_inputs: torch.Tensor,
    val_inputs: torch.Tensor,
    width: int,
    learning_rate: float,
) -> tuple[float, dict[str, FloatArray]]:
    """Return the best epoch's `val` score and weights."""
    torch.manual_seed(0)
    dense = _create_dense_layers(train_inputs.shape[1], width, len(task.classes))
    labels = torch.tensor(task.labels[0])
    optimizer = torch.optim.AdamW(dense.parameters(), learning_rate, weight_decay=0.05, fused=True)
    best_score, best_weights = 0.0, {}
    for _ in range(EPOCH_COUNT):
        for indices in torch.randperm(len(train_inputs)).split(BATCH_SIZE):
            optimizer.zero_grad()
            nn.functional.cross_entropy(
                dense.train()(train_inputs[indices]), labels[indices]
            ).backward()
            optimizer.step()
        with torch.no_grad():
            score = task.score_predictions(
                dense.eval()(val_inputs).softmax(1).numpy() / task.priors
            )
        if score > best_score:
            best_score = score
            best_weights = {
                name: values.numpy().copy() for name, values in dense.state_dict().items()
            }
        if task.remaining_s <= 0:
            break
    return best_score, best_weights
