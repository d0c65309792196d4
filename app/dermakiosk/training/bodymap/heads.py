"""Adds the verifier and the change head to a detector's bundle. It does not need PyTorch."""

from collections.abc import Iterable
from pathlib import Path

import numpy as np

from dermakiosk.bodymap.mapper import Mapper
from dermakiosk.bodymap.metadata import CHANGE_HEAD_FILE, MODEL_NAME, VERIFIER_FILE, WEIGHTS_FILE
from dermakiosk.datasets.bodymap.assets import CompositeAssets, load_assets
from dermakiosk.datasets.bodymap.augmentation import augment_assets
from dermakiosk.datasets.bodymap.scenes import generate_scenes
from dermakiosk.datasets.bodymap.sources import SCORED_LESION_COUNT, BodymapSources
from dermakiosk.evaluation.bodymap.detection import (
    compute_detection_metrics,
    detect_and_match,
    find_best_threshold,
)
from dermakiosk.inference.bundles import ModelBundle, write_model
from dermakiosk.training.bodymap.change_head import (
    PAIR_SEEDS,
    LabeledMeasurements,
    fit_change_head,
    measure_synthetic_pairs,
)
from dermakiosk.training.bodymap.verifier_head import (
    LabeledCandidates,
    fit_verifier_head,
    mine_candidates,
)

MAX_LESION_COUNT = 1500
VALIDATION_SCENE_COUNT = 100


def train_heads(
    detector: ModelBundle, sources: BodymapSources, output_directory: Path
) -> ModelBundle:
    """Write a bundle with the network of `detector`, and heads fitted on synthetic data."""
    assets = load_assets(sources.asset_directories, "train", MAX_LESION_COUNT)
    val_assets = load_assets(sources.asset_directories, "val", SCORED_LESION_COUNT)
    directory = output_directory / MODEL_NAME
    directory.mkdir(parents=True, exist_ok=True)
    (directory / WEIGHTS_FILE).write_bytes(detector.get_verified_path(WEIGHTS_FILE).read_bytes())
    bundle = add_change_head(
        write_model(directory, detector.metadata), list(measure_synthetic_pairs(assets, PAIR_SEEDS))
    )
    augmented_assets = augment_assets(assets, np.random.default_rng(0))
    candidates = mine_candidates(bundle.load_network(WEIGHTS_FILE), augmented_assets)
    return add_verifier(bundle, candidates, val_assets)


def add_change_head(bundle: ModelBundle, pairs: list[LabeledMeasurements]) -> ModelBundle:
    head, thresholds = fit_change_head(pairs)
    head.save(bundle.directory / CHANGE_HEAD_FILE)
    return write_model(bundle.directory, {**bundle.metadata, "change_thresholds": thresholds})


def add_verifier(
    bundle: ModelBundle, candidates: Iterable[LabeledCandidates], val_assets: CompositeAssets
) -> ModelBundle:
    """Fit the verifier, and select the threshold with the best F1 on validation scenes."""
    fit_verifier_head(candidates).save(bundle.directory / VERIFIER_FILE)
    # Any threshold enables the verifier. `detect_and_match` does not apply it.
    bundle = write_model(bundle.directory, {**bundle.metadata, "verifier_threshold": 0.5})
    results = detect_and_match(Mapper(bundle), generate_scenes(val_assets, VALIDATION_SCENE_COUNT))
    threshold = find_best_threshold(results)
    metrics = {"val_synthetic": compute_detection_metrics(results, threshold)}
    return write_model(
        bundle.directory, {**bundle.metadata, "verifier_threshold": threshold, "figures": metrics}
    )
