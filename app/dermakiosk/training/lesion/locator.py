"""Trains the locator on synthetic scenes: lesion masks and the scene type together."""

from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
import torch
from numpy.random import Generator
from numpy.typing import NDArray
from torch import Tensor
from torch.nn import functional

from dermakiosk.datasets.lesion.image_cache import ImageCache
from dermakiosk.datasets.lesion.locator_scenes import SCENE_SIZE_PX, LocatorSceneGenerator
from dermakiosk.lesion.diagnoses import LOCATOR_SCENES
from dermakiosk.training.lesion.augmentation import (
    augment_appearance,
    convert_to_images,
    convert_to_pixels,
)
from dermakiosk.training.lesion.networks import LocatorNetwork
from dermakiosk.training.loop import IS_CUDA, Schedule, create_autocast, train_network

BATCH_SIZE = 96 if IS_CUDA else 32
ENCODER_LEARNING_RATE, DECODER_LEARNING_RATE = (1e-3, 3e-3) if IS_CUDA else (4e-4, 1.5e-3)
SCENE_LOSS_WEIGHT = 0.3


def train_locator(
    network: LocatorNetwork, cache: ImageCache, schedule: Schedule, checkpoint_path: Path
) -> LocatorNetwork:
    def compute_loss(batch: dict[str, Tensor]) -> Tensor:
        is_visible = _get_visible_area(batch["content_sizes"])
        images = augment_appearance(convert_to_images(batch["pixels"])) * is_visible[:, None]
        with create_autocast():
            outputs = network(convert_to_pixels(images, SCENE_SIZE_PX))
        masks = batch["masks"] / 255 * is_visible
        mask_losses = compute_mask_losses(outputs["lesion"].float(), masks)
        scene_loss = functional.cross_entropy(
            outputs["scene"].float(), batch["labels"], label_smoothing=0.01
        )
        return (mask_losses * batch["has_mask"]).mean() + SCENE_LOSS_WEIGHT * scene_loss

    decoder = [
        value for name, value in network.named_parameters() if not name.startswith("encoder")
    ]
    parameter_groups: list[dict[str, Any]] = [
        {"params": network.encoder.parameters(), "lr": ENCODER_LEARNING_RATE},
        {"params": decoder, "lr": DECODER_LEARNING_RATE},
    ]
    sample_batch = partial(_sample_batch, LocatorSceneGenerator(cache))
    return train_network(
        network, parameter_groups, sample_batch, compute_loss, schedule, checkpoint_path
    )


def compute_mask_losses(logits: Tensor, masks: Tensor) -> Tensor:
    """Return cross-entropy plus one minus the soft Jaccard index, for each of N (H, W) masks."""
    logits = functional.interpolate(logits[:, None], masks.shape[-2:], mode="bilinear")[:, 0]
    probabilities = logits.sigmoid()
    intersection = (probabilities * masks).sum((1, 2))
    union = (probabilities + masks).sum((1, 2)) - intersection
    cross_entropy = functional.binary_cross_entropy_with_logits(logits, masks, reduction="none")
    # An empty mask has no Jaccard index, and rewarding one would suppress faint lesions.
    jaccard_loss = (1 - (intersection + 1) / (union + 1)) * (masks.sum((1, 2)) > 4)
    return cross_entropy.mean((1, 2)) + jaccard_loss


def _get_visible_area(content_sizes: Tensor) -> Tensor:
    """Return (N, 256, 256) masks of the centered (width, height) rectangles."""
    distances = (
        torch.arange(SCENE_SIZE_PX, device=content_sizes.device) * 2 - SCENE_SIZE_PX + 1
    ).abs()
    is_inside = distances <= content_sizes[..., None]
    return is_inside[:, 0, None, :] & is_inside[:, 1, :, None]


def _sample_batch(generator: LocatorSceneGenerator, rng: Generator) -> dict[str, NDArray[Any]]:
    scenes = [generator.sample_scene(rng) for _ in range(BATCH_SIZE)]
    empty_mask = np.zeros((SCENE_SIZE_PX, SCENE_SIZE_PX), np.float32)
    masks = [empty_mask if scene.mask is None else scene.mask for scene in scenes]
    return {
        "pixels": np.stack([scene.image.clip(0, 255).astype(np.uint8) for scene in scenes]),
        "masks": np.stack([(mask * 255).astype(np.uint8) for mask in masks]),
        "has_mask": np.array([scene.mask is not None for scene in scenes]),
        "labels": np.array([LOCATOR_SCENES.index(scene.label) for scene in scenes]),
        "content_sizes": np.array([scene.content_size for scene in scenes]),
    }
