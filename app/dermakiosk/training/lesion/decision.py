"""Fits the part of the classifier that follows the network: calibration, answers and thresholds."""

import shutil
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np

from dermakiosk.datasets.lesion.samples import LesionSample, select_samples
from dermakiosk.imaging.types import FloatArray
from dermakiosk.inference.bundles import ModelBundle, find_model, write_model
from dermakiosk.lesion.answer_encoding import QUESTION_INDICES
from dermakiosk.lesion.classes import CLASSES, ImageKind
from dermakiosk.lesion.decision import DECISION_FILE, DecisionModel, DecisionParameters, apply_head
from dermakiosk.lesion.diagnoses import DIAGNOSES
from dermakiosk.lesion.head_classifier import Head
from dermakiosk.lesion.probabilities import compute_softmax
from dermakiosk.training.lesion.answer_fusion import encode_sample_answers, fit_answer_weights
from dermakiosk.training.lesion.calibration import (
    compute_reference_priors,
    fit_calibrated_head,
    get_reference_source,
)
from dermakiosk.training.lesion.predictions import limit_stratum_sizes, predict_samples
from dermakiosk.training.lesion.thresholds import choose_decision_parameters, validate_class_counts

MAX_STRATUM_SIZE = 250
CAMERA_COPY_COUNT = 1


def fit_decision(samples: Sequence[LesionSample], models_directory: Path) -> ModelBundle:
    """Refit each kind that has `val` samples, and write the classifier into `models_directory`."""
    kinds = [kind for kind in ImageKind if select_samples(samples, kind, "val")]
    for kind in kinds or [ImageKind.DERMOSCOPY]:
        validate_class_counts(select_samples(samples, kind, "val"), f"the {kind} `val` images")
    model = copy_classifier(models_directory)
    # The worst known source sets the threshold already, so the mean shortfall is added to it.
    shortfalls = list(model.metadata.get("threshold_shortfalls", {}).values()) or [0]
    margin = float(np.clip(shortfalls, 0, None).mean())
    for kind in kinds:
        validation = limit_stratum_sizes(select_samples(samples, kind, "val"), MAX_STRATUM_SIZE)
        training = select_samples(samples, kind, "train") or validation
        cancers = [sample for sample in validation if sample.is_cancer]
        predictions = predict_samples(
            [validation, *[cancers] * CAMERA_COPY_COUNT], models_directory
        )
        priors = compute_reference_priors(samples, kind)
        answers = encode_sample_answers(predictions.samples, kind)
        original_count = int(predictions.is_original.sum())
        head = fit_calibrated_head(
            predictions.samples[:original_count],
            predictions.logits[:original_count],
            answers[:original_count],
            fit_answer_weights(training, kind),
            priors,
        )
        parameters = choose_decision_parameters(
            predictions.samples,
            predict_probabilities(head, predictions.logits, predictions.features, answers),
            answers,
            priors,
            margin,
            get_reference_source(training),
        )
        model = replace_decision(model, kind, head, parameters)
    return model


def predict_probabilities(
    head: Head, logits: FloatArray, features: FloatArray, encoded_answers: FloatArray
) -> tuple[FloatArray, FloatArray]:
    """Return (N, 8) probabilities without the answers, and with them."""
    return (
        compute_softmax(apply_head(head, logits, features, 0 * encoded_answers)),
        compute_softmax(apply_head(head, logits, features, encoded_answers)),
    )


def copy_classifier(models_directory: Path) -> ModelBundle:
    """Copy the installed classifier, so that what is fitted to it outlives an update."""
    model, directory = find_model("classifier", models_directory), models_directory / "classifier"
    if not (directory.exists() and directory.samefile(model.directory)):
        shutil.copytree(model.directory, directory, dirs_exist_ok=True)
    return replace(model, directory=directory)


def replace_decision(
    model: ModelBundle, kind: ImageKind, head: Head, parameters: DecisionParameters
) -> ModelBundle:
    """Store a new decision for `kind`, and drop the figures that the previous one earned."""
    previous = DecisionModel(model)
    _save_heads(previous.heads | {kind: head}, model.directory)
    figures = {
        name: value for name, value in model.metadata.get("figures", {}).items() if name != kind
    }
    decision = previous.parameters | {kind: parameters}
    return write_model(
        model.directory, {**model.metadata, "decision": decision, "figures": figures}
    )


def write_uncalibrated_decision(directory: Path) -> dict[ImageKind, DecisionParameters]:
    """Write heads that leave the logits unchanged; return parameters that refer every lesion."""
    heads: dict[ImageKind, Head] = {
        kind: {
            "scale": np.ones(()),
            "clinical": np.zeros((len(QUESTION_INDICES[kind]), len(DIAGNOSES))),
            "bias": np.zeros(len(DIAGNOSES)),
        }
        for kind in ImageKind
    }
    _save_heads(heads, directory)
    return {
        kind: DecisionParameters(
            class_priors=(1 / len(CLASSES[kind]),) * len(CLASSES[kind]),
            carcinoma_weight=1.0,
            threshold_without_answers=-30.0,
            threshold_with_answers=-30.0,
            high_priority_score=1.0,
        )
        for kind in ImageKind
    }


def _save_heads(heads: dict[ImageKind, Head], directory: Path) -> None:
    arrays = {
        f"{kind}.{name}": np.asarray(array, np.float32)
        for kind, head in heads.items()
        for name, array in head.items()
    }
    np.savez(directory / DECISION_FILE, allow_pickle=False, **arrays)
