"""AutoKeras's search under a time limit, over its plain convolutional networks only.

Its default search also tries pretrained ResNets and EfficientNets at full size, which it downloads,
and one trial of which would exceed the whole budget.
"""

import os
import time
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np
import torch
from benchmarks.baselines.class_weights import load_class_weights, save_class_weights

from dermakiosk.imaging.photos import read_photo
from dermakiosk.lesion.preprocessing import resize_for_model

os.environ["KERAS_BACKEND"] = "torch"  # Read once, on import.
import autokeras
import keras

if TYPE_CHECKING:
    from benchmarks.baselines.task import TrainingTask

NETWORK_FILE = "network.keras"
INPUT_SIZE_PX = 32
"""A small input, so that several networks converge within the budget."""
MAX_TRIAL_BUDGET_FRACTION = 0.3


def train_model(task: "TrainingTask", directory: Path) -> list[dict[str, Any]]:
    keras.utils.set_random_seed(0)
    train_inputs, val_inputs = task.extract_features(
        lambda image: resize_for_model(image, INPUT_SIZE_PX)
    )
    labels, val_labels = (
        np.eye(len(task.classes), dtype="float32")[split] for split in task.labels
    )
    pixels = autokeras.ImageInput()
    block = autokeras.ImageBlock(block_type="vanilla", normalize=True)(pixels)
    head = autokeras.ClassificationHead()(block)
    search = autokeras.AutoModel(pixels, head, directory=directory, overwrite=True, seed=0)
    oracle, max_trial_s = search.tuner.oracle, MAX_TRIAL_BUDGET_FRACTION * task.remaining_s

    class TimeLimit(keras.callbacks.Callback):
        def on_train_begin(self, logs: Any = None) -> None:
            self.trial_deadline_s = time.process_time() + max_trial_s

        def on_train_batch_end(self, batch: int, logs: Any = None) -> None:
            if task.remaining_s <= 0:
                oracle.max_trials = len(oracle.trials)
            if task.remaining_s <= 0 or time.process_time() > self.trial_deadline_s:
                self.model.stop_training = True

    stop_callbacks = [keras.callbacks.EarlyStopping(patience=4), TimeLimit()]
    search.fit(
        train_inputs,
        labels,
        callbacks=stop_callbacks,
        validation_data=(val_inputs, val_labels),
        verbose=0,
    )
    ranked_trials = oracle.get_best_trials(len(oracle.trials))
    network = search.export_model()
    network.save(directory / NETWORK_FILE)
    save_class_weights(directory, task.classes, 1 / task.priors)
    trials = [
        {"epochs": trial.best_step + 1, "val_loss": round(trial.score, 3)}
        for trial in ranked_trials
    ]
    trials[0]["val_balanced_accuracy"] = task.score_predictions(
        network.predict(val_inputs, verbose=0) / task.priors
    )
    return trials


def load_predictor(directory: Path, thread_count: int) -> Callable[[Path], dict[str, float]]:
    torch.set_num_threads(thread_count)
    network = keras.saving.load_model(directory / NETWORK_FILE, compile=False)
    weight_scores = load_class_weights(directory)

    @torch.inference_mode()
    def predict(path: Path) -> dict[str, float]:
        resized = resize_for_model(resize_for_model(read_photo(path).pixels), INPUT_SIZE_PX)
        return weight_scores(network([resized[None].astype("float32")], training=False)[0].numpy())

    return predict
