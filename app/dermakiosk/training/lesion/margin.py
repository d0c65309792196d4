"""Measures how much lower the threshold must be at a source that training never saw."""

from collections import Counter
from collections.abc import Sequence

import numpy as np

from dermakiosk.datasets.lesion.image_cache import ImageCache
from dermakiosk.datasets.lesion.samples import LesionSample, select_samples
from dermakiosk.lesion.classes import MELANOMA, ImageKind
from dermakiosk.lesion.decision import compute_log_odds
from dermakiosk.lesion.probabilities import compute_softmax
from dermakiosk.training.lesion.augmentation import simulate_camera
from dermakiosk.training.lesion.calibration import compute_reference_priors
from dermakiosk.training.lesion.classifier import extract_features
from dermakiosk.training.lesion.linear_model import fit_standardized_layer
from dermakiosk.training.lesion.networks import ClassifierNetwork
from dermakiosk.training.lesion.sampler import LabeledBatchSampler
from dermakiosk.training.lesion.thresholds import MIN_SOURCE_POSITIVE_COUNT, find_log_odds_threshold

PROBE_IMAGE_COUNT = 4000
PROBE_PENALTY = 0.05
CARCINOMA_WEIGHT = 0.5


def measure_threshold_shortfalls(
    network: ClassifierNetwork, samples: Sequence[LesionSample], cache: ImageCache
) -> dict[str, float]:
    """Return, by dermoscopy source, the log-odds by which the others' threshold is too high for it.

    For each source in turn, a linear probe is fitted to `network`'s features without that source,
    and the threshold rule is applied to the other sources' `val` cancers. Call this before
    fine-tuning, which shows the encoder every source. `cache` entry `i` is `samples[i]`.
    """
    validation = select_samples(samples, ImageKind.DERMOSCOPY, "val")
    counts = Counter(sample.source for sample in validation if sample.diagnosis == MELANOMA)
    held_out_sources = [name for name in counts if counts[name] >= MIN_SOURCE_POSITIVE_COUNT]
    if len(held_out_sources) < 2:
        return {}
    cancers = {sample for sample in validation if sample.is_cancer}
    indices = np.flatnonzero([sample in cancers for sample in samples])
    batch = LabeledBatchSampler(cache).sample_batch(PROBE_IMAGE_COUNT, np.random.default_rng(0))
    training_features = extract_features(network, batch["pixels"], simulate_camera)
    features = extract_features(network, cache.images[indices], lambda images: images)
    log_priors = np.log(compute_reference_priors(samples, ImageKind.DERMOSCOPY))
    sources, shortfalls = cache.get_column("source"), {}
    for source in held_out_sources:
        rows = sources[batch["indices"]] != source
        weights, bias = fit_standardized_layer(
            training_features[rows],
            batch["log_priors"][rows],
            batch["label_masks"][rows],
            PROBE_PENALTY,
        )
        probabilities = compute_softmax(features @ weights + bias + log_priors)
        log_odds = compute_log_odds(probabilities, ImageKind.DERMOSCOPY, CARCINOMA_WEIGHT)
        seen_threshold, unseen_threshold = (
            find_log_odds_threshold(log_odds[mask], [samples[i] for i in indices[mask].tolist()])
            for mask in (sources[indices] != source, sources[indices] == source)
        )
        shortfalls[source] = round(seen_threshold - unseen_threshold, 3)
    return shortfalls
