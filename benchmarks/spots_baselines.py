"""The bodymap detector's baselines, and the three voting rules of Adeola (2024)."""

from collections.abc import Sequence

import cv2
import numpy as np

from dermakiosk.bodymap.boxes import GEOMETRY, SCORE, compute_iou, suppress_non_maxima
from dermakiosk.bodymap.detection.skin_mask import dilate_or_erode
from dermakiosk.bodymap.detection.tiling import OUTLINE_CHANNELS, sigmoid
from dermakiosk.bodymap.optical_density import compute_darkness, find_blobs
from dermakiosk.datasets.bodymap.assets import segment_skin_by_color
from dermakiosk.imaging.types import FloatArray, RgbImage

MIN_VOTES = {"affirmative": 1, "consensus": 2, "unanimous": 3}
MIN_VOTE_IOU = 0.3


def decode_outline_boxes(maps: FloatArray) -> FloatArray:
    """Return a box for each segmented region, scored by its mean probability."""
    row_count, column_count = maps.shape[:2]
    quadrants = sigmoid(maps[..., OUTLINE_CHANNELS]).reshape(row_count, column_count, 2, 2)
    probabilities = quadrants.transpose(0, 2, 1, 3).reshape(2 * row_count, 2 * column_count)
    probabilities = cv2.resize(probabilities, None, fx=2, fy=2)
    _, labels, stats, _ = cv2.connectedComponentsWithStats((probabilities > 0.4).view(np.uint8))
    corners, sizes, areas = stats[:, :2], stats[:, 2:4], stats[:, cv2.CC_STAT_AREA]
    scores = np.bincount(labels.ravel(), probabilities.ravel()) / np.maximum(areas, 1)
    return np.column_stack([corners + sizes / 2, sizes, scores])[1:][areas[1:] >= 8]


def detect_blobs(pixels: RgbImage) -> FloatArray:
    """Return the boxes of round, dark blobs on skin-colored pixels. It uses no network."""
    x, y, diameters, contrasts = find_blobs(compute_darkness(pixels), 0.08, 5, max_count=3000).T
    skin = dilate_or_erode(segment_skin_by_color(pixels), -3)
    indices = np.minimum(np.stack([y, x], 1), np.array(skin.shape) - 1).astype(int)
    sizes = 1.15 * diameters  # A soft edge extends beyond the blob's core.
    return np.stack([x, y, sizes, sizes, np.tanh(contrasts)], 1)[skin[tuple(indices.T)]]


def combine_by_vote(detections: Sequence[FloatArray], min_votes: int) -> FloatArray:
    """Return the spots that `min_votes` detectors found, with the first such detector's box."""
    candidates = np.concatenate(detections)
    priorities = np.repeat(-np.arange(len(detections)), [len(boxes) for boxes in detections])
    candidates = candidates[suppress_non_maxima(candidates, priorities + candidates[:, SCORE])]
    votes = np.array(
        [
            ((compute_iou(candidates, boxes) > MIN_VOTE_IOU) * boxes[:, SCORE]).max(1, initial=0)
            for boxes in detections
        ]
    )
    return np.column_stack([candidates[:, GEOMETRY], votes.mean(0)])[
        (votes > 0).sum(0) >= min_votes
    ]
