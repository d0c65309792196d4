"""Fine-tunes classifiers on the labels, and distills an ensemble of them into smaller ones."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from dermakiosk.imaging.types import FloatArray, RgbImage
from dermakiosk.training.lesion.augmentation import (
    augment_appearance,
    augment_geometry,
    convert_to_images,
    convert_to_pixels,
)
from dermakiosk.training.lesion.linear_model import compute_label_losses
from dermakiosk.training.lesion.networks import ClassifierNetwork
from dermakiosk.training.lesion.sampler import LabeledBatchSampler
from dermakiosk.training.loop import DEVICE, IS_CUDA, Schedule, create_autocast, train_network

BATCH_SIZE = 128 if IS_CUDA else 32
HEAD_LEARNING_RATE = 1e-3
TEMPERATURE = 2.0
LABEL_LOSS_WEIGHT, FEATURE_LOSS_WEIGHT = 0.2, 2.0
MIXUP_COUNT = BATCH_SIZE // 4


@dataclass(frozen=True, kw_only=True)
class ClassifierConfig:
    """`layer_decay` scales a transformer's learning rate once for each block below the top.

    The exported network averages `view_count` rotations of its input.
    """

    encoder_name: str
    input_size: int
    learning_rate: float
    drop_path_rate: float
    layer_decay: float = 1.0
    ensemble_weight: float = 1.0
    view_count: int = 1

    def create_network(self, is_pretrained: bool = True) -> ClassifierNetwork:
        return ClassifierNetwork(
            self.encoder_name, self.input_size, is_pretrained, self.drop_path_rate
        )


type ConfiguredNetwork = tuple[ClassifierConfig, ClassifierNetwork]


def fine_tune_classifier(
    config: ClassifierConfig,
    network: ClassifierNetwork,
    sampler: LabeledBatchSampler,
    schedule: Schedule,
    checkpoint_path: Path,
) -> ClassifierNetwork:
    def compute_loss(batch: dict[str, Tensor]) -> Tensor:
        logits, _ = _run_network(network, _augment_batch(batch, network.input_size))
        return compute_label_loss(logits, batch)

    groups = _get_parameter_groups(config, network)
    sample_batch = partial(sampler.sample_batch, BATCH_SIZE)
    return train_network(network, groups, sample_batch, compute_loss, schedule, checkpoint_path)


def distill_classifiers(
    students: Sequence[ConfiguredNetwork],
    teachers: Sequence[ConfiguredNetwork],
    sampler: LabeledBatchSampler,
    schedule: Schedule,
    checkpoint_path: Path,
) -> None:
    """Train `students` in place on the teachers' mean logits and the first teacher's features.

    The teachers see the same augmented images. The last `MIXUP_COUNT` of each batch are blends
    of two images, which have no label.
    """
    networks = [network for _, network in students]
    feature_count = teachers[0][1].feature_count
    projections = [nn.Linear(network.feature_count, feature_count) for network in networks]
    for _, teacher in teachers:
        teacher.to(DEVICE).eval()

    def compute_loss(batch: dict[str, Tensor]) -> Tensor:
        images = _augment_batch(batch, max(config.input_size for config, _ in teachers))
        weights = images.new_empty(MIXUP_COUNT, 1, 1, 1).uniform_(0, 0.5)
        images[-MIXUP_COUNT:].lerp_(images[:MIXUP_COUNT], weights)
        with torch.no_grad():
            outputs = [_run_network(teacher, images) for _, teacher in teachers]
        teacher_logits = torch.stack(
            [
                config.ensemble_weight * logits
                for (config, _), (logits, _) in zip(teachers, outputs, strict=True)
            ]
        ).sum(0)
        targets = (teacher_logits / TEMPERATURE).softmax(1)
        # Centering leaves what distinguishes one lesion from another.
        target_features = outputs[0][1] - outputs[0][1].mean(0)
        losses = []
        for network, projection in zip(networks, projections, strict=True):
            logits, features = _run_network(network, images)
            predictions = (logits / TEMPERATURE).log_softmax(1)
            similarity = functional.cosine_similarity(projection(features), target_features)
            losses += [
                TEMPERATURE**2 * functional.kl_div(predictions, targets, reduction="batchmean"),
                FEATURE_LOSS_WEIGHT * (1 - similarity.mean()),
                LABEL_LOSS_WEIGHT * compute_label_loss(logits[:-MIXUP_COUNT], batch),
            ]
        return torch.stack(losses).sum()

    groups = [group for pair in students for group in _get_parameter_groups(*pair)]
    groups.append({"params": nn.ModuleList(projections).parameters(), "lr": HEAD_LEARNING_RATE})
    modules = nn.ModuleList([*networks, *projections])
    sample_batch = partial(sampler.sample_batch, BATCH_SIZE)
    train_network(modules, groups, sample_batch, compute_loss, schedule, checkpoint_path)


def compute_label_loss(logits: Tensor, batch: dict[str, Tensor]) -> Tensor:
    """Return minus the mean log probability of the allowed diagnoses, for the first N rows."""
    log_priors, label_masks = (batch[name][: len(logits)] for name in ("log_priors", "label_masks"))
    return compute_label_losses(logits + log_priors, label_masks).mean()


@torch.no_grad()
def extract_features(
    network: ClassifierNetwork, pixels: RgbImage, transform: Callable[[Tensor], Tensor]
) -> FloatArray:
    """Return the (N, F) features of (N, H, W, 3) `pixels` after an augmentation `transform`."""
    network.to(DEVICE).eval()
    torch.manual_seed(0)
    features = []
    for batch in torch.from_numpy(pixels).split(BATCH_SIZE):
        features.append(_run_network(network, transform(convert_to_images(batch.to(DEVICE))))[1])
    return np.asarray(torch.cat(features).cpu().numpy())


def _augment_batch(batch: dict[str, Tensor], size_px: int) -> Tensor:
    images = augment_geometry(convert_to_images(batch["pixels"]), size_px)
    return augment_appearance(images)


def _run_network(network: ClassifierNetwork, images: Tensor) -> tuple[Tensor, Tensor]:
    """Return float32 logits and features."""
    pixels = convert_to_pixels(images, network.input_size)
    with create_autocast():
        outputs = network(pixels)
    return outputs["logits"].float(), outputs["features"].float()


def _get_parameter_groups(
    config: ClassifierConfig, network: ClassifierNetwork
) -> list[dict[str, Any]]:
    groups: dict[tuple[float, float], list[Tensor]] = defaultdict(list)
    for name, parameter in network.named_parameters():
        rate = config.learning_rate
        if name.startswith("head"):
            rate = max(rate, HEAD_LEARNING_RATE)
        elif network.is_transformer and not name.startswith("encoder.norm"):
            depth = int(name.split(".")[2]) + 1 if name.startswith("encoder.blocks") else 0
            rate *= config.layer_decay ** (len(network.encoder.blocks) - depth)
        is_matrix = parameter.ndim > 1 and "pos_embed" not in name
        groups[rate, 0.05 if is_matrix else 0.0].append(parameter)
    return [
        {"params": parameters, "lr": rate, "weight_decay": weight_decay}
        for (rate, weight_decay), parameters in groups.items()
    ]
