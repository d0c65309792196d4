"""Fits what the answers alone say about the diagnosis, as terms to add to the image's logits."""

from collections.abc import Sequence

import numpy as np
from numpy.random import Generator

from dermakiosk.datasets.lesion.samples import LesionSample
from dermakiosk.imaging.types import FloatArray, IntArray
from dermakiosk.lesion.answer_encoding import QUESTION_INDICES, encode_fused_answers
from dermakiosk.lesion.classes import ImageKind
from dermakiosk.training.lesion.linear_model import fit_linear_weights
from dermakiosk.training.lesion.sampler import (
    compute_sampling_probabilities,
    compute_source_log_priors,
    encode_labels,
)

SAMPLED_ROW_COUNT = 20_000
PENALTY = 1e-3
DROPOUT_RATES, DROPOUT_PROBABILITIES = (0, 0.3, 1), (0.5, 0.3, 0.2)


def fit_answer_weights(samples: Sequence[LesionSample], kind: ImageKind) -> FloatArray:
    """Return (column count, 8) log-likelihood ratios against each source's class prior.

    No image is involved, so the weights can use the samples that the network was trained on.
    """
    sources, groups = [sample.source for sample in samples], [sample.group for sample in samples]
    labels = [str(sample.diagnosis) for sample in samples]
    probabilities = compute_sampling_probabilities(sources, labels, groups)
    rng = np.random.default_rng(0)
    rows = rng.choice(len(samples), SAMPLED_ROW_COUNT, p=probabilities)
    inputs = impute_and_drop_answers(encode_sample_answers(samples, kind), labels, rows, kind, rng)
    log_priors = compute_source_log_priors(sources, labels, probabilities)
    return fit_linear_weights(inputs, log_priors[rows], encode_labels(labels)[rows], PENALTY)


def encode_sample_answers(samples: Sequence[LesionSample], kind: ImageKind) -> FloatArray:
    return np.stack([encode_fused_answers(sample.answers, kind) for sample in samples])


def impute_and_drop_answers(
    answers: FloatArray, labels: Sequence[str], rows: IntArray, kind: ImageKind, rng: Generator
) -> FloatArray:
    """Return `answers[rows]` with the missing values made independent of the diagnosis.

    In PAD-UFES-20 a missing answer predicts cancer. Each is filled from another patient with the
    same diagnosis, and questions are then dropped at random.
    """
    result, label_array = answers[rows], np.array(labels)
    dropout_rates = rng.choice(DROPOUT_RATES, len(rows), p=DROPOUT_PROBABILITIES)
    for question in np.unique(QUESTION_INDICES[kind]):
        columns = np.flatnonzero(QUESTION_INDICES[kind] == question)
        is_answered = answers[:, columns].any(1)
        for label in np.unique(label_array) if is_answered.any() else ():
            has_label = label_array == label
            is_donor = is_answered & has_label if (is_answered & has_label).any() else is_answered
            missing = np.flatnonzero((has_label & ~is_answered)[rows])
            donors = rng.choice(np.flatnonzero(is_donor), len(missing))
            result[np.ix_(missing, columns)] = answers[np.ix_(donors, columns)]
        dropped = np.flatnonzero(rng.random(len(rows)) < dropout_rates)
        result[np.ix_(dropped, columns)] = 0
    return result
