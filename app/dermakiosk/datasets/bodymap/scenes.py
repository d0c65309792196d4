"""Synthetic wide photos: real lesions at true sizes, composited on real skin with distractors."""

from collections.abc import Iterator
from dataclasses import dataclass

import cv2
import numpy as np
from numpy.random import Generator
from tqdm import tqdm

from dermakiosk.bodymap.detection.skin_mask import dilate_or_erode
from dermakiosk.datasets import augmentation
from dermakiosk.datasets.bodymap import distractors
from dermakiosk.datasets.bodymap.assets import (
    DENSITY_CHANNELS,
    MASK_CHANNEL,
    MIN_SPOT_CONTRAST,
    PATCH_SIZE_PX,
    PATCH_TO_LESION_RATIO,
    SKIN_LABEL,
    SPOT_DIAMETER_LABEL,
    Background,
    CompositeAssets,
    LesionPatch,
)
from dermakiosk.datasets.bodymap.distractors import sample_log_uniform
from dermakiosk.imaging.types import FloatArray, Mask, RgbImage

PX_PER_MM_RANGE = (1.8, 9.0)
LESION_SIZE_RANGE_PX = (5.0, 72.0)
MIN_IGNORED_SPOT_PX = 3.5
# A log-normal fit to Adeola's lesions, of which 36% are under 3 mm and 21% over 5 mm.
MEDIAN_SIZE_MM, LOG_SIZE_SIGMA = 3.5, 0.45
LARGE_LESION_FRACTION, LARGE_SIZE_RANGE_MM = 0.1, (6.0, 25.0)
TILE_PX_PER_MM = 7.0  # An estimate: the tiles have no scale.
SCORED_SCENE_SIZE_PX, SCORED_SCENE_LESION_COUNT = 480, 10


@dataclass(frozen=True, kw_only=True)
class DetectionSample:
    """An image with (n, 4) lesion `boxes`. `group` identifies the source of the skin.

    `ignore_mask` covers the skin's own spots, which are excluded from the loss and the score.
    """

    group: str
    pixels: RgbImage
    boxes: FloatArray
    lesion_mask: Mask
    ignore_mask: Mask
    skin_mask: Mask | None


def generate_scenes(assets: CompositeAssets, count: int) -> Iterator[DetectionSample]:
    """Yield the scenes on which detection is scored. They depend on `assets` alone."""
    for seed in tqdm(range(count), desc="scenes", disable=None):
        rng = np.random.default_rng(seed)
        yield compose_scene(assets, SCORED_SCENE_SIZE_PX, SCORED_SCENE_LESION_COUNT, rng)


def compose_scene(
    assets: CompositeAssets, size_px: int, mean_lesion_count: float, rng: Generator
) -> DetectionSample:
    """Return a square scene. Lesions that find no free skin are omitted."""
    px_per_mm = sample_log_uniform(*PX_PER_MM_RANGE, rng)
    if assets.close_ups and rng.random() < 0.25:
        background = assets.close_ups[int(rng.integers(len(assets.close_ups)))]
        scale = rng.uniform(0.5, 1)
    else:
        background = assets.tiles[int(rng.integers(len(assets.tiles)))]
        scale = px_per_mm / TILE_PX_PER_MM
    pixels, skin_mask, ignore_mask = crop_background(background, size_px, scale, rng)
    occluders = [
        distractors.render_occluder(size_px, assets.non_skin_images, rng)
        for _ in range(rng.poisson(0.55))
    ]
    for _, alpha in occluders:
        skin_mask &= alpha < 0.5
    density = _render_skin_distractors(size_px, rng)
    lesion_mask, boxes, free_mask = np.zeros_like(skin_mask), [], dilate_or_erode(skin_mask, -2)
    for _ in range(rng.poisson(mean_lesion_count * rng.uniform(0.2, 1.8))):
        if rng.random() < LARGE_LESION_FRACTION:
            size_mm = sample_log_uniform(*LARGE_SIZE_RANGE_MM, rng)
        else:
            size_mm = rng.lognormal(np.log(MEDIAN_SIZE_MM), LOG_SIZE_SIGMA)
        layers = transform_lesion(
            assets.lesions[int(rng.integers(len(assets.lesions)))],
            float(np.clip(size_mm * px_per_mm, *LESION_SIZE_RANGE_PX)),
            rng,
        )
        if box := insert_lesion(layers, density, lesion_mask, free_mask, ignore_mask, rng):
            boxes.append(box)
    pixels = vary_skin_tone(apply_density(pixels, density), rng)
    for image, alpha in occluders:
        pixels = np.asarray(cv2.blendLinear(image, pixels, alpha, 1 - alpha), np.uint8)
    pixels = simulate_capture(pixels, rng)
    # A lesion in a saturated region is invisible, and is not labeled.
    is_saturated = (pixels >= 250).all(2)
    visible_boxes = [box for box in boxes if not is_saturated[int(box[1]), int(box[0])]]
    return DetectionSample(
        group=background.name,
        pixels=pixels,
        boxes=np.reshape(visible_boxes, (-1, 4)),
        lesion_mask=lesion_mask & ~is_saturated,
        ignore_mask=ignore_mask & skin_mask & ~lesion_mask,
        skin_mask=skin_mask,
    )


def transform_lesion(patch: LesionPatch, size_px: float, rng: Generator) -> FloatArray:
    """Return the layers rotated, foreshortened and usually faded: dermoscopy adds contrast."""
    center = (PATCH_SIZE_PX - 1) / 2
    transform = cv2.getRotationMatrix2D((center, center), rng.uniform(0, 360), 1)
    transform[:, :2] = transform[:, :2] * (1, rng.uniform(0.65, 1))
    transform[:, 2] = center - transform[:, :2].sum(1) * center
    output_size = (round(size_px * PATCH_TO_LESION_RATIO),) * 2
    rotated = cv2.warpAffine(patch.layers, transform, (PATCH_SIZE_PX, PATCH_SIZE_PX))
    layers = np.asarray(cv2.resize(rotated, output_size, interpolation=cv2.INTER_AREA), np.float32)
    gain = max(sample_log_uniform(0.35, 1.4, rng), MIN_SPOT_CONTRAST * 1.25 / patch.contrast)
    # Without a dermatoscope, brown absorbs more red, and may absorb more blue.
    layers[..., 0] += rng.uniform(0, 0.5) * (layers[..., 1] - layers[..., 0])
    layers[..., 2] *= rng.uniform(0.95, 1.35)
    layers[..., DENSITY_CHANNELS] *= gain
    if rng.random() < 0.4:
        sigma = size_px * rng.uniform(0.02, 0.1)
        density = layers[..., DENSITY_CHANNELS]
        density[:] = cv2.GaussianBlur(density, (0, 0), sigma)
    return layers


def insert_lesion(
    layers: FloatArray,
    density: FloatArray,
    lesion_mask: Mask,
    free_mask: Mask,
    ignore_mask: Mask,
    rng: Generator,
) -> tuple[float, float, float, float] | None:
    """Add `layers` to `density` at a random free position, and update the two masks in place.

    Return the lesion's box, or None if four attempts found no free position.
    """
    mask = layers[..., MASK_CHANNEL] > 0.4
    for top, left in rng.integers(0, len(free_mask) - len(mask), (4, 2)).tolist():
        window = np.s_[top : top + len(mask), left : left + len(mask)]
        if mask.any() and free_mask[window][mask].all() and ignore_mask[window][mask].mean() < 0.1:
            density[window] += layers[..., DENSITY_CHANNELS]
            lesion_mask[window] |= mask
            free_mask[window] &= ~dilate_or_erode(mask, 3)
            x, y, width, height = cv2.boundingRect(mask.view(np.uint8))
            return left + x + width / 2, top + y + height / 2, width, height
    return None


def apply_density(pixels: RgbImage, density: FloatArray) -> RgbImage:
    """Return `pixels` attenuated by `density`, which preserves the skin's texture."""
    return np.asarray(cv2.multiply(pixels, np.exp(-density), dtype=cv2.CV_8U), np.uint8)


def simulate_capture(pixels: RgbImage, rng: Generator) -> RgbImage:
    """Return the square image `pixels` under random lighting, optics and compression."""
    shading = distractors.render_shading(len(pixels), rng) + rng.normal(0, 0.12)
    shading += max(0, np.log(cv2.mean(pixels)[0] / 215 + 0.01) - shading.mean())  # Auto-exposure.
    pixels = apply_density(pixels, np.dstack([shading * 0.9, shading, shading * 1.15]))
    for probability, augment in (
        (0.8, augmentation.perturb_color),
        (0.6, augmentation.perturb_sharpness),
        (0.25, augmentation.add_noise),
        (0.4, augmentation.compress_jpeg),
    ):
        if rng.random() < probability:
            pixels = augment(pixels, rng)
    return pixels


def crop_background(
    background: Background, size_px: int, scale: float, rng: Generator
) -> tuple[RgbImage, Mask, Mask]:
    """Return a rotated crop, reflected at the borders, with its skin mask and ignore mask."""
    center = rng.uniform(0.1, 0.9, 2) * background.pixels.shape[1::-1]
    supersampling = 2 if scale < 0.6 else 1  # Without it, hairs alias into dots.
    transform = np.asarray(
        cv2.getRotationMatrix2D(center.tolist(), rng.uniform(0, 360), scale * supersampling), float
    )
    transform[:, 2] += size_px * supersampling / 2 - center
    size, border = (size_px, size_px), cv2.BORDER_REFLECT
    pixels = cv2.warpAffine(
        background.pixels, transform, (size_px * supersampling,) * 2, borderMode=border
    )
    labels = cv2.warpAffine(
        background.labels, transform / supersampling, size, None, cv2.INTER_NEAREST, border
    )
    pixels = cv2.resize(pixels, size, interpolation=cv2.INTER_AREA)
    if rng.random() < 0.12:  # Phones smooth skin.
        pixels = cv2.GaussianBlur(pixels, (0, 0), rng.uniform(0.8, 2))
    ignore_mask = labels[..., SPOT_DIAMETER_LABEL] * scale >= MIN_IGNORED_SPOT_PX
    return np.asarray(pixels, np.uint8), labels[..., SKIN_LABEL] > 0, ignore_mask


def vary_skin_tone(pixels: RgbImage, rng: Generator) -> RgbImage:
    selector = rng.random()
    if selector < 0.25:
        return augmentation.darken_skin(pixels, rng)
    if selector < 0.45:
        return np.asarray(cv2.addWeighted(pixels, 0.85, pixels, 0, rng.uniform(20, 50)), np.uint8)
    return pixels


def _render_skin_distractors(size_px: int, rng: Generator) -> FloatArray:
    """Return (size_px, size_px, 3) density."""
    density = np.zeros((size_px, size_px, 3), np.float32)
    for probability, render, channel_gains in (
        (0.3, distractors.render_body_hair, (0.9, 1, 1.05)),
        (0.3, distractors.render_fold, (0.8, 1, 1.1)),
        (0.06, distractors.render_nipple, (0.5, 1, 1)),
    ):
        if rng.random() < probability:
            plane = render(size_px, rng)
            density += cv2.merge([plane * gain for gain in channel_gains])
    return density
