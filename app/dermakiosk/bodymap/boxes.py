"""Boxes as arrays. Each row is center x, center y, width, height and, optionally, a score."""

from collections.abc import Iterable

import numpy as np

from dermakiosk.bodymap.spots import Spot
from dermakiosk.imaging.types import FloatArray

CENTER, SIZE, GEOMETRY, SCORE = slice(0, 2), slice(2, 4), slice(0, 4), 4


def spots_to_boxes(spots: Iterable[Spot]) -> FloatArray:
    """Return an (n, 4) array, in the original photo's pixels."""
    return np.reshape([(spot.x, spot.y, spot.width, spot.height) for spot in spots], (-1, 4))


def compute_iou(first_boxes: FloatArray, second_boxes: FloatArray) -> FloatArray:
    """Return the (n, m) intersection over union of each pair of boxes."""
    first, second = first_boxes[:, None], second_boxes[None]
    first_half, second_half = first[..., SIZE] / 2, second[..., SIZE] / 2
    upper = np.minimum(first[..., CENTER] + first_half, second[..., CENTER] + second_half)
    lower = np.maximum(first[..., CENTER] - first_half, second[..., CENTER] - second_half)
    intersection = (upper - lower).clip(0).prod(2)
    union = first[..., SIZE].prod(2) + second[..., SIZE].prod(2) - intersection
    return np.asarray(intersection / union)


def suppress_non_maxima(
    boxes: FloatArray, scores: FloatArray, max_size_ratio: float = np.inf
) -> list[int]:
    """Return the indices of the retained boxes, by descending score.

    A box is suppressed if its center is in a higher-scoring box's ellipse, or the reverse, unless
    their sizes differ by more than `max_size_ratio`.
    """
    remaining, retained = np.argsort(-scores, kind="stable"), []
    while len(remaining):
        best, remaining = remaining[0], remaining[1:]
        retained.append(int(best))
        radii = np.maximum(boxes[remaining, SIZE], boxes[best, SIZE]) / 2
        is_separate = (((boxes[remaining, CENTER] - boxes[best, CENTER]) / radii) ** 2).sum(1) > 1
        log_size_ratios = np.log(boxes[remaining, SIZE].max(1) / boxes[best, SIZE].max())
        remaining = remaining[is_separate | (np.abs(log_size_ratios) > np.log(max_size_ratio))]
    return retained
