"""Trains HASCC with the paper's settings and with variants, and selects one on `val`."""

import shutil
import sys
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from functools import cache, partial
from pathlib import Path
from typing import Any

import numpy as np
import torch

from dermakiosk.datasets.lesion.samples import LesionSample, select_samples
from dermakiosk.datasets.lesion.splits import ISIC2017
from dermakiosk.errors import KioskError
from dermakiosk.evaluation.lesion.classification import encode_labels
from dermakiosk.imaging.types import FloatArray, IntArray
from dermakiosk.inference.bundles import ModelBundle, write_model
from dermakiosk.inference.litert import Network
from dermakiosk.lesion.classes import ImageKind
from dermakiosk.lesion.hascc import INPUT_SIZE_PX, TREES_FILE, VGG_FILE, HasccVariant
from dermakiosk.metrics import compute_balanced_accuracy
from dermakiosk.training.checkpoints import create_checkpoint_directory, load_or_compute
from dermakiosk.training.export import Precision, export_network
from dermakiosk.training.hascc.boosting import convert_to_tree_ensemble, fit_pipeline
from dermakiosk.training.hascc.vgg import Vgg, build_vgg, extract_features, load_example_inputs
from dermakiosk.training.model_metadata import get_provenance

# (variant, whether the classes are balanced). The first is the paper's.
CANDIDATES = (
    (HasccVariant("black", "flat"), False),
    (HasccVariant("black", "flat"), True),
    (HasccVariant("black", "region"), True),
    (HasccVariant("kept", "region"), True),
)


@dataclass(frozen=True, kw_only=True)
class HasccTrial:
    variant: HasccVariant
    is_balanced: bool
    pipeline: dict[str, FloatArray]
    class_weights: FloatArray
    val_balanced_accuracy: float

    @property
    def summary(self) -> dict[str, Any]:
        return asdict(self.variant) | {
            "balanced": self.is_balanced,
            "val_balanced_accuracy": round(self.val_balanced_accuracy, 3),
        }


def train_hascc(
    samples: Sequence[LesionSample],
    classes: Sequence[str],
    output_directory: Path,
    is_paper_only: bool,
) -> ModelBundle:
    """Write `hascc`, and `float/hascc`, which has the same trees with a float VGG16."""
    train, val = _select_train_and_val(samples, classes)
    checkpoint_directory = create_checkpoint_directory(output_directory, train + val)
    checkpoint_directory /= "whole" if is_paper_only else "factored"
    checkpoint_directory.mkdir(exist_ok=True)
    labels, trials = encode_labels(train + val, classes), []
    get_vgg = cache(partial(build_vgg, train, should_factorize=not is_paper_only))

    def compute_features(background: str) -> dict[str, FloatArray]:
        path = checkpoint_directory / f"{background}.tflite"
        return export_int8_backbone(get_vgg(background), train + val, background, path)

    for variant, is_balanced in CANDIDATES[:1] if is_paper_only else CANDIDATES:
        features = load_or_compute(
            checkpoint_directory / f"{variant.background}.npz",
            partial(compute_features, variant.background),
        )[variant.pooling]
        trial = run_trial(variant, is_balanced, features, labels, len(train), checkpoint_directory)
        print(f"hascc: {trial.summary}", file=sys.stderr)
        trials.append(trial)
    background = _select_best_trial(trials).variant.background
    float_path = checkpoint_directory / VGG_FILE
    examples = load_example_inputs(train, background)
    export_network(get_vgg(background), examples, float_path, Precision.FLOAT)
    write_hascc_model(output_directory / "float/hascc", float_path, trials, train, classes)
    int8_path = checkpoint_directory / f"{background}.tflite"
    return write_hascc_model(output_directory / "hascc", int8_path, trials, train, classes)


def write_hascc_model(
    directory: Path,
    network_path: Path,
    trials: Sequence[HasccTrial],
    train: Sequence[LesionSample],
    classes: Sequence[str],
) -> ModelBundle:
    best = _select_best_trial(trials)
    directory.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(network_path, directory / VGG_FILE)
    trees = convert_to_tree_ensemble(best.pipeline)
    np.savez(directory / TREES_FILE, allow_pickle=False, **vars(trees))
    metadata = {
        "classes": classes,
        "input_size": INPUT_SIZE_PX,
        "variant": asdict(best.variant),
        "class_priors": (np.bincount(encode_labels(train, classes)) / len(train)).tolist(),
        "class_weights": best.class_weights.tolist(),
        "trials": [trial.summary for trial in trials],
        **get_provenance(train),
    }
    return write_model(directory, metadata)


def export_int8_backbone(
    vgg: Vgg, samples: Sequence[LesionSample], background: str, path: Path
) -> dict[str, FloatArray]:
    """Write the int8 network to `path`, and return its features of `samples` by pooling.

    The trees are then fitted on the same quantized features that they get in the kiosk.
    """
    train = [sample for sample in samples if sample.split == "train"]
    export_network(vgg, load_example_inputs(train, background), path, Precision.INT8)
    poolings = [variant.pooling for variant, _ in CANDIDATES if variant.background == background]
    network = Network(path, torch.get_num_threads())
    return extract_features(network.run, samples, background, poolings)


def run_trial(
    variant: HasccVariant,
    is_balanced: bool,
    features: FloatArray,
    labels: IntArray,
    train_count: int,
    checkpoint_directory: Path,
) -> HasccTrial:
    """Fit on the first `train_count` rows, and validate on the rest."""
    inverse_frequencies = train_count / np.bincount(labels[:train_count])
    class_count = len(inverse_frequencies)
    weights = inverse_frequencies / class_count if is_balanced else np.ones(class_count)
    pipeline = load_or_compute(
        checkpoint_directory / f"{variant.background}-{variant.pooling}-{is_balanced}.npz",
        lambda: fit_pipeline(
            features[:train_count],
            labels[:train_count],
            weights,
            features[train_count:],
            torch.get_num_threads(),
        ),
    )
    # 400 trees fit the few images of a rare class exactly, which cancels the sample weights, so
    # the weights apply to the output too.
    y_pred = (pipeline["val"] * weights).argmax(1)
    return HasccTrial(
        variant=variant,
        is_balanced=is_balanced,
        pipeline=pipeline,
        class_weights=weights,
        val_balanced_accuracy=compute_balanced_accuracy(labels[train_count:], y_pred),
    )


def _select_train_and_val(
    samples: Sequence[LesionSample], classes: Sequence[str]
) -> tuple[list[LesionSample], list[LesionSample]]:
    # ISIC 2017 has three classes only, so the trees would learn to recognize its cameras.
    usable = [s for s in samples if s.class_name in classes and s.source != ISIC2017]
    train, val = (select_samples(usable, ImageKind.DERMOSCOPY, split) for split in ("train", "val"))
    if missing := sorted(set(classes) - {sample.class_name for sample in train}):
        raise KioskError(
            "hascc.missing_class",
            "HASCC has no dermoscopy photo of {classes} to train on.",
            classes=", ".join(missing),
        )
    if not val:
        raise KioskError("hascc.empty_val", "HASCC needs some dermoscopy photos in the val split.")
    return train, val


def _select_best_trial(trials: Sequence[HasccTrial]) -> HasccTrial:
    return max(trials, key=lambda trial: trial.val_balanced_accuracy)
