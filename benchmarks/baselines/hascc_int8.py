"""Trains our int8 HASCC. `hascc_float.load_predictor` runs the same weights in float."""

from pathlib import Path
from typing import Any

from benchmarks.baselines.hascc_float import fit_classifier
from benchmarks.baselines.task import TrainingTask
from benchmarks.baselines.vgg_pca import VARIANT, save_vgg16

from dermakiosk.lesion.hascc import VGG_FILE
from dermakiosk.training.hascc.recipe import export_int8_backbone, write_hascc_model
from dermakiosk.training.hascc.vgg import build_vgg


def train_model(task: TrainingTask, directory: Path) -> list[dict[str, Any]]:
    vgg = build_vgg(task.train, VARIANT.background, should_factorize=True)
    save_vgg16(vgg, directory)
    network_path = directory / "checkpoints" / VGG_FILE
    features = export_int8_backbone(vgg, [*task.train, *task.val], VARIANT.background, network_path)
    trial = fit_classifier(task, features[VARIANT.pooling], directory)
    write_hascc_model(directory / "hascc", network_path, [trial], task.train, task.classes)
    return [trial.summary]
