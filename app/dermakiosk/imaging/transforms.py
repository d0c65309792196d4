"""Similarity transforms as (2, 3) matrices that map pixel (x, y), and warping by them."""

from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

from dermakiosk.imaging.types import FloatArray, Mask


def create_similarity(
    scale: float, angle_rad: float, source: FloatArray, target: FloatArray
) -> FloatArray:
    """Return the transform with `scale` and `angle_rad` that maps point `source` to `target`."""
    cosine, sine = scale * np.cos(angle_rad), scale * np.sin(angle_rad)
    linear = np.array([[cosine, -sine], [sine, cosine]])
    return np.column_stack([linear, target - linear @ source])


def fit_similarity(sources: FloatArray, targets: FloatArray) -> tuple[FloatArray, float]:
    """Return the least-squares transform between (N, 2) points, and its scale's standard error.

    The error is a fraction of the scale. It needs N > 2, and `sources` that do not all coincide.
    """
    source_center, target_center = sources.mean(axis=0), targets.mean(axis=0)
    source_offsets = (sources - source_center) @ (1, 1j)
    target_offsets = (targets - target_center) @ (1, 1j)
    spread = np.vdot(source_offsets, source_offsets).real
    factor = np.vdot(source_offsets, target_offsets) / spread
    variance = np.square(np.abs(factor * source_offsets - target_offsets)).sum() / (
        2 * len(sources) - 4
    )
    transform = create_similarity(abs(factor), np.angle(factor), source_center, target_center)
    return transform, float(np.sqrt(variance / spread) / abs(factor))


def rescale_transform(transform: FloatArray, factor: float, fixed_point: FloatArray) -> FloatArray:
    """Multiply the scale by `factor`, without changing where `fixed_point` is mapped."""
    linear = factor * transform[:, :2]
    target = transform_points(transform, fixed_point)
    return np.column_stack([linear, target - linear @ fixed_point])


def compose_transforms(*transforms: FloatArray) -> FloatArray:
    """Return the transform that applies the last of `transforms` first."""
    product = np.eye(3)
    for transform in transforms:
        product = product @ np.vstack([transform, [0, 0, 1]])
    return product[:2]


def invert_transform(transform: FloatArray) -> FloatArray:
    return np.asarray(cv2.invertAffineTransform(transform))


def get_scale(transform: FloatArray) -> float:
    return float(np.hypot(transform[0, 0], transform[1, 0]))


def transform_points(transform: FloatArray, points: FloatArray) -> FloatArray:
    return np.asarray(points @ transform[:, :2].T + transform[:, 2])


def warp_image(
    image: NDArray[Any],
    transform: FloatArray,
    size: tuple[int, int],
    border_mode: int = cv2.BORDER_REPLICATE,
) -> NDArray[Any]:
    """Warp `image` to (width, height) `size`, with anti-aliasing if `transform` shrinks it."""
    if (scale := get_scale(transform)) < 0.9:
        image = cv2.GaussianBlur(image, (0, 0), 0.5 * np.sqrt(1 / scale**2 - 1))
    return np.asarray(cv2.warpAffine(image, transform, size, borderMode=border_mode))


def warp_mask(mask: Mask, transform: FloatArray, size: tuple[int, int]) -> Mask:
    """Warp `mask` to (width, height) `size`. Pixels from outside `mask` are False."""
    return np.asarray(cv2.warpAffine(mask.view(np.uint8), transform, size) > 0)
