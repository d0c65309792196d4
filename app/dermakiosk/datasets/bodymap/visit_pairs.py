"""Synthetic pairs of visits, with ground truth for what grew, darkened, appeared and vanished."""

from dataclasses import dataclass

import cv2
import numpy as np
from numpy.random import Generator

from dermakiosk.bodymap.detection.skin_mask import dilate_or_erode
from dermakiosk.datasets.bodymap.assets import (
    DENSITY_CHANNELS,
    SKIN_LABEL,
    Background,
    CompositeAssets,
)
from dermakiosk.datasets.bodymap.distractors import (
    generate_smooth_noise,
    render_body_hair,
    render_occluder,
    sample_log_uniform,
)
from dermakiosk.datasets.bodymap.scenes import apply_density, simulate_capture, transform_lesion
from dermakiosk.imaging.photos import Photo
from dermakiosk.imaging.types import FloatArray, Mask, RgbImage

SIZE_PX = 760
BORDER_PX = 20
# (size factor, density factor) at the baseline, then at the follow-up.
CHANGE_TYPES = {
    "unchanged": ((1, 1), (1, 1)),
    "covered": ((1, 1), (1, 1)),
    "grown": ((1, 1), (1.5, 1)),
    "darkened": ((1, 1), (1, 2)),
    "appeared": ((1, 0), (1, 1)),
    "gone": ((1, 1), (1, 0)),
}
CHANGE_MIX = ("unchanged",) * 7 + ("grown", "darkened", "appeared", "gone")
TRAINING_CHANGE_MIX = ("unchanged",) * 8 + ("grown", "darkened")
TRAINING_EXPONENT_RANGE = (0.7, 1.4)
"""In training, a change's factors are raised to a power in this range."""
MAX_TRAINING_JITTER = 0.16
"""The largest sigma of log density between visits. Viewing angle and gloss cause such jitter."""


@dataclass(frozen=True)
class PlantedLesion:
    """`size_px` is the larger of its two sizes, in the baseline's pixels."""

    change_type: str
    baseline_position: FloatArray
    follow_up_position: FloatArray
    size_px: float


@dataclass(frozen=True, kw_only=True)
class SyntheticVisitPair:
    """`lesions` has those in both frames.

    For each follow-up pixel, `source_map` has its position in the baseline, and `shared_mask`
    whether both photos show skin there.
    """

    baseline: Photo
    follow_up: Photo
    lesions: list[PlantedLesion]
    source_map: FloatArray
    shared_mask: Mask


def simulate_visit_pair(
    assets: CompositeAssets, tile: Background, rng: Generator, is_training: bool = False
) -> SyntheticVisitPair:
    """Return a pair. A training pair has more and smaller lesions, and more nuisance variation."""
    scale = max(1, SIZE_PX / min(tile.pixels.shape[:2]))
    stacked = np.dstack([tile.pixels, tile.labels[..., SKIN_LABEL]])
    resized = cv2.resize(stacked, None, fx=scale, fy=scale)
    top, left = rng.integers(0, np.array(resized.shape[:2]) - SIZE_PX + 1)
    crop = resized[top : top + SIZE_PX, left : left + SIZE_PX]
    pixels, skin_mask = np.ascontiguousarray(crop[..., :3], np.uint8), crop[..., 3] > 127
    # In half of the pairs, hair or cloth covers part of the skin at one visit.
    occluder, alpha = render_occluder(SIZE_PX, (), rng)
    alpha = alpha * (rng.random() < 0.5 and alpha.mean() < 0.3)
    densities = np.zeros((2, SIZE_PX, SIZE_PX, 3), np.float32)
    densities += _render_freckles(rng) * skin_mask[..., None]
    planted = _plant_lesions(assets, densities, skin_mask, alpha, is_training, rng)
    for density in densities:
        if rng.random() < 0.25:
            density += render_body_hair(SIZE_PX, rng)[..., None] * 0.6
    images = [apply_density(pixels, density) for density in densities]
    occluded = images[int(rng.integers(2))]
    occluded[:] = cv2.blendLinear(occluder, occluded, alpha, 1 - alpha)
    source_map = _generate_pose_change(rng)
    warped = cv2.remap(images[1], source_map, None, cv2.INTER_CUBIC, borderValue=(70,) * 3)
    images[1] = np.asarray(warped, np.uint8)
    if is_training:
        images = [_defocus_locally(image, rng) for image in images]
    baseline, follow_up = (
        Photo(simulate_capture(image, rng), SIZE_PX, SIZE_PX) for image in images
    )
    is_visible = (skin_mask & (alpha < 0.3)).view(np.uint8)
    return SyntheticVisitPair(
        baseline=baseline,
        follow_up=follow_up,
        lesions=[
            PlantedLesion(change_type, position, follow_up_position, size_px)
            for change_type, position, size_px in planted
            if (follow_up_position := _invert_map(source_map, position)) is not None
        ],
        source_map=source_map,
        shared_mask=cv2.remap(is_visible, source_map, None, cv2.INTER_NEAREST) > 0,
    )


def _plant_lesions(
    assets: CompositeAssets,
    densities: FloatArray,
    skin_mask: Mask,
    occluder_alpha: FloatArray,
    is_training: bool,
    rng: Generator,
) -> list[tuple[str, FloatArray, float]]:
    """Add lesions to both `densities`, and return each one's change type, position and size."""
    change_mix: tuple[str, ...] = CHANGE_MIX
    min_size_px, spacing_px, jitter = 12, 55, 0.0
    if is_training:
        change_mix, min_size_px, spacing_px = TRAINING_CHANGE_MIX * int(rng.integers(1, 13)), 6, 30
        jitter = rng.uniform(0, MAX_TRAINING_JITTER)
    free_mask, planted = np.pad(dilate_or_erode(skin_mask, -30)[60:-60, 60:-60], 60), []
    for change_type in rng.permutation(change_mix).tolist():
        if not free_mask.any():
            break
        y, x = divmod(int(rng.choice(np.flatnonzero(free_mask))), SIZE_PX)
        free_mask[y - spacing_px : y + spacing_px, x - spacing_px : x + spacing_px] = False
        patch = assets.lesions[int(rng.integers(len(assets.lesions)))]
        size_px = sample_log_uniform(min_size_px, 36, rng)
        layers = transform_lesion(patch, size_px, rng)
        if occluder_alpha[y - 15 : y + 15, x - 15 : x + 15].max() > 0.3:
            change_type = "covered"
        factors = np.array(CHANGE_TYPES[change_type], float)
        if is_training:
            factors = rng.permutation(factors) ** rng.uniform(*TRAINING_EXPONENT_RANGE)
            factors[1] *= np.exp(rng.normal(0, (jitter / 3, jitter)))
        planted.append((change_type, np.array([x, y], float), size_px * factors[:, 0].max()))
        for density, (size_factor, gain) in zip(densities, factors.tolist(), strict=True):
            radius = round(len(layers) * size_factor / 2)
            lesion = cv2.resize(layers[..., DENSITY_CHANNELS], (2 * radius, 2 * radius))
            density[y - radius : y + radius, x - radius : x + radius] += lesion * gain
    return planted


def _invert_map(source_map: FloatArray, position: FloatArray) -> FloatArray | None:
    """Return the follow-up pixel that shows `position`, or None if it is near or past the edge."""
    interior = source_map[BORDER_PX:-BORDER_PX, BORDER_PX:-BORDER_PX]
    is_close = cv2.inRange(interior, position - 2, position + 2)
    left, top, width, height = cv2.boundingRect(is_close)
    return np.array([left + width / 2, top + height / 2]) + BORDER_PX if width else None


def _defocus_locally(pixels: RgbImage, rng: Generator) -> RgbImage:
    """Blur part of a third of the images, as a shallow depth of field does."""
    if rng.random() > 1 / 3:
        return pixels
    blurred = cv2.GaussianBlur(pixels, (0, 0), sample_log_uniform(1, 3.5, rng))
    alpha = (0.5 + generate_smooth_noise(SIZE_PX, 500, rng)).clip(0, 1)
    return np.asarray(cv2.blendLinear(blurred, pixels, alpha, 1 - alpha), np.uint8)


def _render_freckles(rng: Generator) -> FloatArray:
    """Return the RGB density of freckles. It is zero in half of the calls."""
    noise = generate_smooth_noise(SIZE_PX, rng.uniform(5, 9), rng)
    freckles = (noise - rng.uniform(1.7, 2.3)).clip(0, 1)
    gain = rng.uniform(0.1, 0.35) * (rng.random() < 0.5)
    return np.asarray(freckles[..., None] * (0.6, 1, 1.3) * gain, np.float32)


def _generate_pose_change(rng: Generator) -> FloatArray:
    """Return each pixel's source position: an affine map, one-sided curvature and elastic noise."""
    angle_degrees, scale = rng.normal(0, 25), sample_log_uniform(0.7, 1.6, rng)
    rotation = cv2.getRotationMatrix2D((0, 0), angle_degrees, scale)[:, :2]
    linear_map = rotation @ np.diag(rng.uniform(0.85, 1.15, 2))
    grid = np.indices((SIZE_PX, SIZE_PX), np.float32)[::-1].transpose(1, 2, 0) - SIZE_PX / 2
    direction = np.array([np.cos(angle := rng.uniform(0, 7)), np.sin(angle)])
    curvature = (grid @ direction).clip(0)[..., None] ** 3 * direction / SIZE_PX**2
    grid = grid + curvature * rng.uniform(0, 1.5)
    elastic = np.dstack([generate_smooth_noise(SIZE_PX, 350, rng) for _ in range(2)]) * 7
    return np.asarray(
        grid @ linear_map.T + elastic + SIZE_PX / 2 + rng.normal(0, 40, 2), np.float32
    )
