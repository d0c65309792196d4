"""Samples labeled batches so that recognizing an image's source earns the classifier nothing."""

from collections import Counter
from typing import Any

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from dermakiosk.datasets.lesion.image_cache import ImageCache
from dermakiosk.imaging.types import BoolArray, FloatArray, IntArray
from dermakiosk.lesion.diagnoses import DIAGNOSES, PARTIAL_LABELS

PRIOR_SMOOTHING = 0.1
MIN_STRATUM_WEIGHT = 100


class LabeledBatchSampler:
    """Samples the labeled `train` entries of `cache`."""

    def __init__(self, cache: ImageCache) -> None:
        self._images = cache.images
        self._indices = np.array(
            [
                index
                for index, entry in enumerate(cache.entries)
                if entry.split == "train" and entry.diagnosis
            ]
        )
        sources, labels, groups = (
            cache.get_column(name)[self._indices].tolist()
            for name in ("source", "diagnosis", "group")
        )
        self._probabilities = compute_sampling_probabilities(sources, labels, groups)
        self._label_masks = encode_labels(labels)
        self._log_priors = compute_source_log_priors(sources, labels, self._probabilities)

    def sample_batch(self, batch_size: int, rng: Generator) -> dict[str, NDArray[Any]]:
        rows = rng.choice(len(self._indices), batch_size, p=self._probabilities)
        return {
            "indices": self._indices[rows],
            "pixels": self._images[self._indices[rows]],
            "label_masks": self._label_masks[rows],
            "log_priors": self._log_priors[rows],
        }


def encode_labels(labels: list[str]) -> BoolArray:
    """Return an (N, 8) mask of the diagnoses that each label allows."""
    return np.array(
        [[name in PARTIAL_LABELS.get(label, (label,)) for name in DIAGNOSES] for label in labels]
    )


def compute_sampling_probabilities(
    sources: list[str], labels: list[str], groups: list[str]
) -> FloatArray:
    """Weight each (source, label) stratum, and each group, by the square root of its size."""
    keys = list(zip(sources, labels, groups, strict=True))
    group_sizes = Counter(keys)
    weights = np.array([group_sizes[key] ** -0.5 for key in keys])
    strata = _get_group_indices([f"{source} {label}" for source, label, _ in keys])
    weights /= np.sqrt(np.bincount(strata, weights).clip(MIN_STRATUM_WEIGHT))[strata]
    return np.asarray(weights / weights.sum())


def compute_source_log_priors(
    sources: list[str], labels: list[str], weights: FloatArray
) -> FloatArray:
    """Return (N, 8) log class priors of each row's source, under the sampling `weights`.

    Added to the logits inside the loss, they explain the source's class mix, which leaves the
    network the part that holds at any clinic (logit adjustment).
    """
    source_indices = _get_group_indices(sources)
    classes = [DIAGNOSES.index(PARTIAL_LABELS.get(label, (label,))[0]) for label in labels]
    totals = np.full((source_indices.max() + 1, len(DIAGNOSES)), 1e-9)
    np.add.at(totals, (source_indices, classes), weights)
    priors = (1 - PRIOR_SMOOTHING) * totals / totals.sum(1, keepdims=True)
    priors += PRIOR_SMOOTHING * totals.sum(0) / totals.sum()
    return np.asarray(np.log(priors)[source_indices], np.float32)


def _get_group_indices(keys: list[str]) -> IntArray:
    return np.unique(keys, return_inverse=True)[1]
