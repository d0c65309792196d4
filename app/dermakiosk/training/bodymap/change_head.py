"""Fits the change head on synthetic visit pairs, registered by their ground truth."""

from collections.abc import Iterator

import numpy as np
from numpy.random import Generator
from tqdm import tqdm

from dermakiosk.bodymap.change.classification import extract_change_features
from dermakiosk.bodymap.change.measurement import ChangeMeasurement, measure_change
from dermakiosk.bodymap.change.patches import PatchSampler
from dermakiosk.bodymap.dense_head import DenseHead
from dermakiosk.bodymap.metadata import ChangeThresholds
from dermakiosk.bodymap.pyramid import ImagePyramid, compute_scale
from dermakiosk.bodymap.registration.landmarks import LandmarkImage, extract_landmarks
from dermakiosk.bodymap.registration.warp import Warp
from dermakiosk.datasets.bodymap.assets import CompositeAssets
from dermakiosk.datasets.bodymap.visit_pairs import SyntheticVisitPair, simulate_visit_pair
from dermakiosk.imaging.types import BoolArray, FloatArray
from dermakiosk.training.bodymap.dense_head import fit_dense_head

PAIR_SEEDS = range(300)
HOLD_OUT_INTERVAL = 5
"""Every fifth pair is held out to select the thresholds."""
MAX_FALSE_CHANGED_RATE, MAX_FALSE_SAME_RATE = 0.01, 0.06
"""Of unchanged spots, and of changed ones, in the held-out pairs."""
ANCHOR_COUNT, MIN_ANCHOR_COUNT, OWN_SPOT_COUNT = 40, 8, 10
# The detector's errors in a box's center and log size.
CENTER_SIGMA_PX, LOG_SIZE_SIGMA = 0.6, 0.15

type LabeledMeasurements = tuple[list[ChangeMeasurement], list[bool]]


def fit_change_head(pairs: list[LabeledMeasurements]) -> tuple[DenseHead, ChangeThresholds]:
    val_pairs = pairs[::HOLD_OUT_INTERVAL]
    training_pairs = [pair for index, pair in enumerate(pairs) if index % HOLD_OUT_INTERVAL]
    head = fit_dense_head(*_stack_features(training_pairs))
    val_features, is_changed = _stack_features(val_pairs)
    logits = head.predict(val_features)[:, 0]
    min_changed_logit = round(
        float(np.quantile(logits[~is_changed], 1 - MAX_FALSE_CHANGED_RATE)), 2
    )
    max_same_logit = round(float(np.quantile(logits[is_changed], MAX_FALSE_SAME_RATE)), 2)
    return head, ChangeThresholds(min(max_same_logit, min_changed_logit), min_changed_logit)


def measure_synthetic_pairs(assets: CompositeAssets, seeds: range) -> Iterator[LabeledMeasurements]:
    """Yield each usable pair's measurements, and whether each spot changed."""
    for seed in tqdm(seeds, desc="visit pairs", disable=None):
        rng = np.random.default_rng(seed)
        tile = assets.tiles[seed % len(assets.tiles)]
        measurements, labels = _measure_pair(simulate_visit_pair(assets, tile, rng, True), rng)
        if measurements:
            yield measurements, labels


def _measure_pair(pair: SyntheticVisitPair, rng: Generator) -> LabeledMeasurements:
    current = extract_landmarks(pair.follow_up.pixels, pair.shared_mask)
    lesions = [lesion for lesion in pair.lesions if lesion.change_type != "covered"]
    if len(current.points) < MIN_ANCHOR_COUNT or not lesions:
        return [], []
    # The sampler reads only the baseline's pixels and size.
    baseline_pixels = ImagePyramid(pair.baseline.pixels)
    baseline = LandmarkImage(baseline_pixels, current.texture, current.skin, current.points)

    def map_to_baseline(points: FloatArray) -> FloatArray:
        x, y = points.clip(0, len(pair.source_map) - 1).astype(int).T
        return np.asarray(pair.source_map[y, x] + points % 1, float)

    anchors = current.points[:ANCHOR_COUNT]
    sampler = PatchSampler(current, baseline, Warp(anchors, map_to_baseline(anchors)))
    spots = [
        (lesion.follow_up_position, lesion.size_px, lesion.change_type != "unchanged")
        for lesion in lesions
    ]
    # The skin's own marks, including crossing hairs, are unchanged spots.
    planted_positions = np.array([lesion.follow_up_position for lesion in pair.lesions])
    distances = np.linalg.norm(current.points[:, None] - planted_positions, axis=2).min(1)
    own_points = current.points[distances > 30][: min(OWN_SPOT_COUNT, len(lesions) // 3)]
    spots += [(point, rng.uniform(6, 14), False) for point in own_points]
    measurements, labels = [], []
    for position, size_px, is_changed in spots:
        scale = compute_scale(sampler.warp.locate_point(position).jacobian)
        source_error, target_error = rng.normal(0, CENTER_SIGMA_PX, (2, 2))
        patch_pair = sampler.sample_pair(
            position + source_error,
            map_to_baseline(position) + target_error,
            float(np.clip(size_px / scale * np.exp(rng.normal(0, LOG_SIZE_SIGMA)), 5, 100)),
        )
        if measurement := measure_change(patch_pair, position):
            measurements.append(measurement)
            labels.append(is_changed)
    return measurements, labels


def _stack_features(pairs: list[LabeledMeasurements]) -> tuple[FloatArray, BoolArray]:
    features = [extract_change_features(measurements)[0] for measurements, _ in pairs]
    return np.concatenate(features), np.concatenate([labels for _, labels in pairs])
