"""Adapts the installed classifier to a clinic's own labeled photos of one kind."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from dermakiosk.datasets.lesion.samples import LesionSample
from dermakiosk.errors import KioskError
from dermakiosk.imaging.types import BoolArray
from dermakiosk.inference.bundles import METADATA_FILE, ModelBundle, find_model
from dermakiosk.lesion.classes import ImageKind
from dermakiosk.lesion.decision import DecisionModel, apply_head
from dermakiosk.lesion.diagnoses import DIAGNOSES
from dermakiosk.lesion.head_classifier import Head
from dermakiosk.training.lesion.answer_fusion import encode_sample_answers
from dermakiosk.training.lesion.calibration import compute_diagnosis_priors, get_reference_source
from dermakiosk.training.lesion.decision import (
    copy_classifier,
    predict_probabilities,
    replace_decision,
)
from dermakiosk.training.lesion.linear_model import fit_standardized_layer
from dermakiosk.training.lesion.predictions import predict_samples
from dermakiosk.training.lesion.reducer import fit_reducer_head
from dermakiosk.training.lesion.sampler import encode_labels
from dermakiosk.training.lesion.thresholds import choose_decision_parameters, validate_class_counts

FOLD_COUNT = 5
PENALTY_PER_IMAGE = 500.0
"""Divided by the image count: with few photos, the head stays near the installed one."""
CROSS_VALIDATION_MARGIN = 0.5
"""In log-odds. A threshold at exactly 95% of a few cancers would often miss that on new ones."""


def train_clinic_head(
    samples: Sequence[LesionSample],
    kind: ImageKind,
    output_directory: Path,
    copy_count: int,
    uses_reducer: bool = False,
) -> ModelBundle:
    """Fit on every `kind` sample outside `test`, with thresholds from cross-validation by group.

    The head is a linear correction of the installed one or, with `uses_reducer`, the
    clinical-information paper's reducer block in its place.
    """
    training = [sample for sample in samples if sample.scene == kind and sample.split != "test"]
    validate_class_counts(training, f"the {kind} images outside the test split")
    if (output_directory / kind / METADATA_FILE).exists():
        raise KioskError(
            "training.output_has_head",
            "{path} holds an earlier head, which would take precedence. Choose another --out.",
            path=output_directory / kind,
        )
    model = copy_classifier(output_directory)
    installed = DecisionModel(model).heads[kind]
    if "image" in installed:  # An earlier correction has seen the photos, so it cannot validate.
        installed = DecisionModel(find_model("classifier")).heads[kind]
    predictions = predict_samples([training] * copy_count, output_directory)
    logits, features = predictions.logits, predictions.features
    answers = encode_sample_answers(predictions.samples, kind)

    def fit_head(is_selected: BoolArray) -> Head:
        selected = [predictions.samples[row] for row in np.flatnonzero(is_selected)]
        if uses_reducer:
            return fit_reducer_head(selected, features[is_selected])
        weights, bias = fit_standardized_layer(
            features[is_selected],
            apply_head(installed, logits, features, answers)[is_selected],
            encode_labels([str(sample.diagnosis) for sample in selected]),
            PENALTY_PER_IMAGE / len(set(selected)),
        )
        return {**installed, "image": weights, "bias": installed["bias"] + bias}

    groups = [sample.group for sample in predictions.samples]
    folds = np.unique(groups, return_inverse=True)[1] % FOLD_COUNT
    probabilities = np.zeros((2, len(folds), len(DIAGNOSES)))
    for is_held_out in (folds == fold for fold in np.unique(folds)):
        inputs = logits[is_held_out], features[is_held_out], answers[is_held_out]
        probabilities[:, is_held_out] = predict_probabilities(fit_head(~is_held_out), *inputs)
    parameters = choose_decision_parameters(
        predictions.samples,
        (probabilities[0], probabilities[1]),
        answers,
        compute_diagnosis_priors(training),
        CROSS_VALIDATION_MARGIN,
        get_reference_source(training),
    )
    return replace_decision(model, kind, fit_head(np.ones(len(folds), bool)), parameters)
