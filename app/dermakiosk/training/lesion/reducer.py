"""Fits the reducer block and classifier of the clinical-information paper (its section 2.4)."""

import math
from collections.abc import Sequence

import numpy as np
import torch
from torch import nn
from torch.nn import functional

from dermakiosk.datasets.lesion.samples import LesionSample
from dermakiosk.imaging.types import FloatArray
from dermakiosk.lesion.classes import ImageKind
from dermakiosk.lesion.diagnoses import DIAGNOSES
from dermakiosk.lesion.head_classifier import Head
from dermakiosk.training.lesion.answer_fusion import encode_sample_answers, impute_and_drop_answers
from dermakiosk.training.lesion.calibration import compute_diagnosis_priors
from dermakiosk.training.lesion.linear_model import compute_label_losses
from dermakiosk.training.lesion.sampler import encode_labels

COMBINATION_FACTOR = 0.8
"""The image features' share of the classifier's inputs."""
STEP_COUNT, BATCH_SIZE, DROPOUT_RATE = 250, 128, 0.5


def fit_reducer_head(samples: Sequence[LesionSample], features: FloatArray) -> Head:
    """Return a head on the (N, F) `features` and the answers that ignores the logits."""
    torch.manual_seed(0)
    rng, kind = np.random.default_rng(0), ImageKind(samples[0].scene)
    labels, answers = [str(s.diagnosis) for s in samples], encode_sample_answers(samples, kind)
    mean, deviation = features.mean(0), features.std(0)
    deviation += 0.1 * deviation.mean()
    inputs = torch.from_numpy((features - mean) / deviation).float()
    width = math.ceil(answers.shape[1] * COMBINATION_FACTOR / (1 - COMBINATION_FACTOR))
    reducer, image_layer = nn.Linear(features.shape[1], width), nn.Linear(width, len(DIAGNOSES))
    answer_weights = torch.zeros(answers.shape[1], len(DIAGNOSES), requires_grad=True)
    optimizer = torch.optim.AdamW(
        [
            {"params": [*reducer.parameters(), *image_layer.parameters()], "weight_decay": 3.0},
            {"params": [answer_weights], "lr": 2e-2, "weight_decay": 0.1},
        ]
    )
    schedule = torch.optim.lr_scheduler.CosineAnnealingLR(optimizer, STEP_COUNT)
    masks, priors = encode_labels(labels), compute_diagnosis_priors(samples)
    # The paper weights the loss by class, which leaves the logits free of the priors.
    class_weights = torch.from_numpy(1 / (masks @ priors)).float()
    for _ in range(STEP_COUNT):
        rows = rng.integers(len(samples), size=BATCH_SIZE)
        reduced = reducer(functional.dropout(inputs[rows], DROPOUT_RATE)).relu()
        encoded = torch.from_numpy(impute_and_drop_answers(answers, labels, rows, kind, rng))
        logits = image_layer(functional.dropout(reduced, DROPOUT_RATE)) + encoded @ answer_weights
        losses = compute_label_losses(logits, torch.from_numpy(masks[rows]))
        optimizer.zero_grad()
        torch.autograd.backward(losses @ class_weights[rows] / class_weights[rows].sum())
        optimizer.step()
        schedule.step()
    weights = reducer.weight.detach().numpy().T / deviation[:, None]
    return {
        "scale": np.zeros(()),
        "reduce": weights,
        "shift": reducer.bias.detach().numpy() - mean @ weights,
        "image": image_layer.weight.detach().numpy().T,
        "clinical": answer_weights.detach().numpy(),
        "bias": image_layer.bias.detach().numpy() + np.log(priors),
    }
