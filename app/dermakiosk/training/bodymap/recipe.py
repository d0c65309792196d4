"""Trains the spot detector on synthetic scenes, and on labeled photos if there are any."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any

import cv2
import numpy as np
import torch
from numpy.random import Generator
from torch import Tensor

from dermakiosk.bodymap.detection.skin_mask import mask_non_skin
from dermakiosk.bodymap.detection.tiling import TILE_PX
from dermakiosk.bodymap.mapper import Mapper
from dermakiosk.bodymap.metadata import MODEL_NAME, WEIGHTS_FILE
from dermakiosk.bodymap.optical_density import compute_density
from dermakiosk.datasets.bodymap.assets import CompositeAssets
from dermakiosk.datasets.bodymap.augmentation import augment_assets
from dermakiosk.datasets.bodymap.labeled_photos import LabeledPhoto, sample_training_crop
from dermakiosk.datasets.bodymap.scenes import DetectionSample, compose_scene, generate_scenes
from dermakiosk.datasets.bodymap.sources import BodymapSources, load_labeled_samples
from dermakiosk.errors import KioskError
from dermakiosk.evaluation.bodymap.detection import (
    MIN_SCORE,
    compute_detection_metrics,
    detect_and_match,
    find_best_threshold,
)
from dermakiosk.imaging.types import FloatArray, RgbImage
from dermakiosk.inference.bundles import ModelBundle, write_model
from dermakiosk.training.bodymap.heads import VALIDATION_SCENE_COUNT, train_heads
from dermakiosk.training.bodymap.loss import build_targets, compute_spot_loss, rotate_targets
from dermakiosk.training.bodymap.muon import Muon
from dermakiosk.training.bodymap.network import SpotNet
from dermakiosk.training.export import Precision, export_network
from dermakiosk.training.loop import DEVICE, Schedule, create_autocast, train_network

CROP_SIZE_PX, BATCH_SIZE, MEAN_LESION_COUNT = 160, 10, 5
MAX_LESION_COUNT, LEARNING_RATE = 6000, 4e-3
CACHED_SAMPLE_COUNT = 30_000
"""Generating a sample takes half as long as training on it, so samples are cached and reused."""


def train_bodymap(sources: BodymapSources, step_count: int, output_directory: Path) -> ModelBundle:
    """Write the bundle. Its threshold maximizes F1 on `val`: on real photos, if there are any."""
    assets, photos = sources.load_assets("train", MAX_LESION_COUNT), sources.select_photos("train")
    val_photos = sources.select_photos("val")
    val_assets = None if val_photos else sources.load_assets("val")
    if not (assets or photos) or not (val_photos or val_assets):
        raise KioskError(
            "bodymap.too_few_labeled_photos",
            "Too few labeled photos: train has {train_count} and val has {val_count}, and both "
            "need at least one.",
            train_count=len(photos),
            val_count=len(val_photos),
        )
    checkpoint_path = output_directory / "checkpoints" / f"{MODEL_NAME}.pt"
    network = train_detector(assets, photos, step_count, checkpoint_path)
    example = _generate_sample(assets, photos, np.random.default_rng(0)).pixels
    example_tile = np.asarray(cv2.resize(example, (TILE_PX, TILE_PX)), np.uint8)
    weights_path = output_directory / MODEL_NAME / WEIGHTS_FILE
    export_network(network, compute_density(example_tile)[None], weights_path, Precision.FLOAT)
    val_samples = (
        generate_scenes(val_assets, VALIDATION_SCENE_COUNT)
        if val_assets
        else load_labeled_samples(val_photos)
    )
    untuned_bundle = write_model(weights_path.parent, {"threshold": MIN_SCORE})
    results = detect_and_match(Mapper(untuned_bundle), val_samples)
    threshold = find_best_threshold(results)
    metadata = {
        "classes": ["spot"],
        "input_size": [TILE_PX, TILE_PX, 3],
        "threshold": threshold,
        "steps": step_count,
        "training_data": {
            "cut_out_lesions": len(assets.lesions) if assets else 0,
            "tiles": [tile.name for tile in assets.tiles] if assets else [],
            "labelled_photos": len(photos),
        },
        "licence": "Follows the training data; CC BY-NC 4.0 with HAM10000",
        "figures": {
            "val_synthetic" if val_assets else "val": compute_detection_metrics(results, threshold)
        },
    }
    bundle = write_model(weights_path.parent, metadata)
    # A verifier that knows only synthetic scenes would overrule what real labels taught.
    return bundle if sources.labeled_photos else train_heads(bundle, sources, output_directory)


def train_detector(
    assets: CompositeAssets | None,
    photos: Sequence[LabeledPhoto],
    step_count: int,
    checkpoint_path: Path,
) -> SpotNet:
    torch.manual_seed(0)
    network = SpotNet().to(memory_format=torch.channels_last)  # type: ignore[call-overload,unused-ignore]
    levels = np.arange(256, dtype=np.uint8)
    density_table = torch.from_numpy(compute_density(levels)).flatten().to(DEVICE)
    assets = assets and augment_assets(assets, np.random.default_rng(0))

    @cache
    def get_example(seed: int) -> tuple[RgbImage, FloatArray]:
        sample = _generate_sample(assets, photos, np.random.default_rng(seed))
        return sample.pixels, build_targets(sample).astype(np.float16)

    def sample_batch(rng: Generator) -> tuple[RgbImage, FloatArray]:
        seeds = rng.integers(CACHED_SAMPLE_COUNT, size=BATCH_SIZE).tolist()
        pixels, targets = zip(*map(get_example, seeds), strict=True)
        return np.stack(pixels), np.stack(targets)

    def compute_loss(batch: list[Tensor]) -> Tensor:
        pixels, targets = batch[0], batch[1].float()
        for _ in range(int(torch.randint(4, ()))):
            pixels, targets = pixels.rot90(1, (1, 2)), rotate_targets(targets)
        with create_autocast():
            maps = network(density_table.take(pixels.contiguous().long()))["maps"]
        return compute_spot_loss(maps.float(), targets)

    groups: list[dict[str, Any]] = [
        {"params": [], "lr": LEARNING_RATE, "orthogonal": is_orthogonal}
        for is_orthogonal in (False, True)
    ]
    for name, weight in network.named_parameters():
        groups[weight.ndim == 4 and not name.startswith("heads")]["params"].append(weight)
    trained: SpotNet = train_network(
        network, groups, sample_batch, compute_loss, Schedule(step_count), checkpoint_path, Muon
    )
    return trained


def _generate_sample(
    assets: CompositeAssets | None, photos: Sequence[LabeledPhoto], rng: Generator
) -> DetectionSample:
    if assets is None or (photos and rng.random() < 0.5):
        return sample_training_crop(photos[int(rng.integers(len(photos)))], CROP_SIZE_PX, rng)
    sample = compose_scene(assets, CROP_SIZE_PX, MEAN_LESION_COUNT, rng)
    if sample.skin_mask is None or not sample.skin_mask.any() or rng.random() > 0.2:
        return sample
    # The full-resolution pass sees masked tiles. The fill color gets no skin label.
    return replace(sample, pixels=mask_non_skin(sample.pixels, sample.skin_mask), skin_mask=None)
