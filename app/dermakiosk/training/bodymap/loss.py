"""The spot detector's training targets and loss, after CenterNet."""

import cv2
import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from dermakiosk.bodymap.detection.skin_mask import dilate_or_erode
from dermakiosk.bodymap.detection.tiling import (
    BOX_CHANNELS,
    CENTER_CHANNEL,
    CHANNEL_COUNT,
    OUTLINE_CHANNELS,
    SKIN_CHANNEL,
    STRIDE_PX,
)
from dermakiosk.datasets.bodymap.scenes import DetectionSample
from dermakiosk.imaging.types import FloatArray, Mask

# A target has the network's channels, then three loss weights.
CENTER_WEIGHT, BOX_WEIGHT, SKIN_WEIGHT = range(CHANNEL_COUNT, CHANNEL_COUNT + 3)
_ROTATED_CHANNEL_ORDER = (0, 2, 1, 4, 3, 5, 7, 9, 6, 8, 10, 11, 12)
_OFFSET_Y_CHANNEL = BOX_CHANNELS.start + 1


def build_targets(sample: DetectionSample) -> FloatArray:
    """Return the (cells, cells, CHANNEL_COUNT + 3) targets of a square sample."""
    cell_count = len(sample.pixels) // STRIDE_PX
    targets = np.zeros((cell_count, cell_count, CHANNEL_COUNT + 3), np.float32)
    cell_centers = np.arange(cell_count) + 0.5
    for x, y, width, height in (sample.boxes / STRIDE_PX).tolist():
        offsets_x, offsets_y = x - cell_centers, y - cell_centers
        heat = np.outer(_compute_gaussian(offsets_y, height), _compute_gaussian(offsets_x, width))
        rows, columns = np.nonzero(heat > targets[..., CENTER_CHANNEL].clip(0.01))
        targets[rows, columns, CENTER_CHANNEL] = heat[rows, columns]
        targets[rows, columns, BOX_WEIGHT] = heat[rows, columns] ** 2 / (heat**2).sum()
        log_sizes = np.tile(np.log([width, height]), (len(rows), 1))
        box_targets = np.column_stack([offsets_x[columns], offsets_y[rows], log_sizes])
        targets[rows, columns, BOX_CHANNELS] = box_targets
    quadrants = _downscale_mask(sample.lesion_mask, 2 * cell_count)
    quadrants = quadrants.reshape(cell_count, 2, cell_count, 2).transpose(0, 2, 1, 3)
    targets[..., OUTLINE_CHANNELS] = quadrants.reshape(cell_count, cell_count, 4)
    is_ignored = _downscale_mask(dilate_or_erode(sample.ignore_mask, 1), cell_count) > 0
    targets[..., CENTER_WEIGHT] = ~is_ignored | (targets[..., CENTER_CHANNEL] > 0.3)
    if sample.skin_mask is not None:
        targets[..., SKIN_CHANNEL] = _downscale_mask(sample.skin_mask, cell_count)
        targets[..., SKIN_WEIGHT] = 1
    return targets


def rotate_targets(targets: Tensor) -> Tensor:
    """Return the targets of a batch whose images had `rot90` applied over rows and columns."""
    rotated = targets.rot90(1, (1, 2)).unbind(-1)
    channels = [rotated[index] for index in _ROTATED_CHANNEL_ORDER]
    channels[_OFFSET_Y_CHANNEL] = -channels[_OFFSET_Y_CHANNEL]
    return torch.stack(channels, -1)


def compute_spot_loss(maps: Tensor, targets: Tensor) -> Tensor:
    logits, heat = maps[..., CENTER_CHANNEL], targets[..., CENTER_CHANNEL]
    weights, probabilities, is_peak = targets[..., CENTER_WEIGHT], logits.sigmoid(), heat == 1
    focal_loss = -torch.where(
        is_peak,
        (1 - probabilities) ** 2 * functional.logsigmoid(logits),
        (1 - heat) ** 4 * probabilities**2 * functional.logsigmoid(-logits) * weights,
    )
    true_boxes = targets[..., BOX_CHANNELS]
    offset_errors, log_size_errors = (maps[..., BOX_CHANNELS] - true_boxes).abs().chunk(2, -1)
    # To first order, this is the lost IoU, for any box size.
    iou_losses = 2 * offset_errors / true_boxes.chunk(2, -1)[1].exp() + log_size_errors
    box_loss = iou_losses.sum(-1) * targets[..., BOX_WEIGHT]
    cross_entropy = functional.binary_cross_entropy_with_logits
    outline_logits, true_outline = maps[..., OUTLINE_CHANNELS], targets[..., OUTLINE_CHANNELS]
    outline_loss = cross_entropy(outline_logits, true_outline, weights[..., None])
    outline = outline_logits.sigmoid() * weights[..., None]
    dice_loss = 1 - 2 * (outline * true_outline).sum() / (outline.sum() + true_outline.sum() + 1)
    skin_loss = cross_entropy(
        maps[..., SKIN_CHANNEL], targets[..., SKIN_CHANNEL], targets[..., SKIN_WEIGHT]
    )
    detection_loss = (focal_loss.sum() + box_loss.sum()) / is_peak.sum().clamp(min=8)
    return detection_loss + 8 * outline_loss + 0.5 * dice_loss + 1.5 * skin_loss


def _compute_gaussian(offsets: FloatArray, box_length: float) -> FloatArray:
    values = np.exp(-((offsets / (box_length / 6 + 0.3)) ** 2) / 2)
    return np.asarray(values / values.max())


def _downscale_mask(mask: Mask, size: int) -> FloatArray:
    coverage = cv2.resize(mask.astype(np.float32), (size, size), interpolation=cv2.INTER_AREA)
    return np.asarray(coverage, np.float32)
