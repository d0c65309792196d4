"""Calibrates the network's logits and the answers' terms on images that it was not trained on."""

from collections import Counter
from collections.abc import Sequence

import numpy as np
import torch
from torch import Tensor

from dermakiosk.datasets.lesion.samples import LesionSample
from dermakiosk.imaging.types import FloatArray
from dermakiosk.lesion.classes import ImageKind
from dermakiosk.lesion.diagnoses import DIAGNOSES
from dermakiosk.lesion.head_classifier import Head
from dermakiosk.training.lesion.linear_model import compute_label_losses, minimize_loss
from dermakiosk.training.lesion.sampler import compute_source_log_priors, encode_labels

BIAS_PENALTY = 0.02


def get_reference_source(samples: Sequence[LesionSample]) -> str:
    """Return the source with the most lesions that have a named diagnosis."""
    counts = Counter(sample.source for sample in samples if sample.diagnosis in DIAGNOSES)
    return counts.most_common(1)[0][0]


def compute_diagnosis_priors(samples: Sequence[LesionSample]) -> FloatArray:
    """Return the (8,) class mix, with one added to every count so that no class is ruled out."""
    masks = encode_labels([str(sample.diagnosis) for sample in samples])
    counts = (masks / masks.sum(1, keepdims=True)).sum(0) + 1
    return np.asarray(counts / counts.sum())


def compute_reference_priors(samples: Sequence[LesionSample], kind: ImageKind) -> FloatArray:
    """Return the (8,) class mix of the reference source of `kind`, outside its test split."""
    candidates = [sample for sample in samples if sample.scene == kind and sample.split != "test"]
    source = get_reference_source(candidates)
    return compute_diagnosis_priors([sample for sample in candidates if sample.source == source])


def fit_calibrated_head(
    samples: Sequence[LesionSample],
    logits: FloatArray,
    encoded_answers: FloatArray,
    answer_weights: FloatArray,
    priors: FloatArray,
) -> Head:
    """Fit a temperature, the answers' scale and a small bias, and return them under `priors`.

    Each row is fitted under its own source's class mix, both with and without its answers.
    """
    labels, sources = [str(sample.diagnosis) for sample in samples], [s.source for s in samples]
    log_priors = torch.tensor(compute_source_log_priors(sources, labels, np.ones(len(samples))))
    image_logits, masks = torch.tensor(logits).float(), torch.tensor(encode_labels(labels))
    answer_logits = torch.tensor(encoded_answers @ answer_weights).float()
    scales = torch.ones(2, requires_grad=True)
    bias = torch.zeros(len(DIAGNOSES), requires_grad=True)

    def compute_loss() -> Tensor:
        unanswered = scales[0] * image_logits + bias + log_priors
        losses = compute_label_losses(unanswered, masks)
        losses = losses + compute_label_losses(unanswered + scales[1] * answer_logits, masks)
        return losses.mean() / 2 + BIAS_PENALTY * bias.square().sum()

    minimize_loss([scales, bias], compute_loss)
    image_scale, answer_scale = scales.detach().clamp(min=0).numpy()
    return {
        "scale": np.asarray(image_scale),
        "clinical": answer_scale * answer_weights,
        "bias": bias.detach().numpy() + np.log(priors),
    }
