"""Extends the training assets beyond a dozen tiles and mostly brown lesions."""

from dataclasses import replace

import cv2
import numpy as np
from numpy.random import Generator

from dermakiosk.bodymap.detection.skin_mask import dilate_or_erode
from dermakiosk.bodymap.optical_density import compute_density
from dermakiosk.datasets.bodymap.assets import (
    DENSITY_CHANNELS,
    SKIN_LABEL,
    SPOT_DIAMETER_LABEL,
    Background,
    CompositeAssets,
    LesionPatch,
)
from dermakiosk.datasets.bodymap.distractors import generate_smooth_noise, sample_log_uniform
from dermakiosk.datasets.bodymap.scenes import apply_density
from dermakiosk.imaging.types import FloatArray, RgbImage

RECOLORED_FRACTION = 0.15
BLENDED_TILE_COUNT, BLENDED_SIZE_PX = 80, 640
HAIR_IMAGE_COUNT, HAIR_SIZE_PX = 150, 256


def augment_assets(assets: CompositeAssets, rng: Generator) -> CompositeAssets:
    """Return `assets` with pink lesions, blended tiles and images of long hair added."""
    lesions, tiles = assets.lesions, assets.tiles
    recolored = [
        recolor_lesion(patch, rng) for patch in lesions if rng.random() < RECOLORED_FRACTION
    ]
    index_pairs = rng.integers(len(tiles), size=(BLENDED_TILE_COUNT, 2)).tolist()
    blended = [_blend_tiles(tiles[first], tiles[second], rng) for first, second in index_pairs]
    hair_images = [_render_long_hair(rng) for _ in range(HAIR_IMAGE_COUNT)]
    return replace(
        assets,
        lesions=[*lesions, *recolored],
        tiles=[*tiles, *tiles, *blended],
        non_skin_images=[*assets.non_skin_images, *hair_images],
    )


def recolor_lesion(patch: LesionPatch, rng: Generator) -> LesionPatch:
    """Return a pink, red or purple copy: hemoglobin absorbs green most, and melanin blue."""
    channel_gains = np.array([rng.uniform(0, 0.7), 1, rng.uniform(0.35, 0.9)], np.float32)
    layers = patch.layers.copy()
    darkness = layers[..., 1:3].mean(2, keepdims=True)
    layers[..., DENSITY_CHANNELS] = darkness * channel_gains / channel_gains[1:].mean()
    return replace(patch, layers=layers)


def _render_long_hair(rng: Generator) -> RgbImage:
    """Return hair at a distance, where strands merge and can have the color of dark skin."""
    y, x = np.indices((HAIR_SIZE_PX, HAIR_SIZE_PX), np.float32)
    angle = rng.uniform(0, 7)
    displacement = generate_smooth_noise(HAIR_SIZE_PX, 200, rng) * rng.uniform(3, 25)
    transverse = (x * np.cos(angle) + y * np.sin(angle) + displacement).astype(np.float32)
    longitudinal = ((y * np.cos(angle) - x * np.sin(angle)) / rng.uniform(8, 30)).astype(np.float32)
    octaves = [
        generate_smooth_noise(HAIR_SIZE_PX, cell_px, rng) * rng.uniform(0.08, 0.3)
        for cell_px in (1.5, 4, 12)
    ]
    texture = cv2.remap(
        np.sum(octaves, 0), transverse, longitudinal, cv2.INTER_LINEAR, None, cv2.BORDER_REFLECT
    )
    gain = np.exp(texture + generate_smooth_noise(HAIR_SIZE_PX, 90, rng) * 0.4)
    color = sample_log_uniform(20, 150, rng) * np.array([1, 0.7, 0.45]) ** rng.uniform(0.5, 1.4)
    return np.asarray((gain[..., None] * color).clip(0, 255), np.uint8)


def _blend_tiles(base: Background, overlay: Background, rng: Generator) -> Background:
    """Return a crop of `base` with the hair, pores and freckles of `overlay` added."""
    pixels, labels = _crop_tile(base, rng)
    overlay_pixels, overlay_labels = _crop_tile(overlay, rng)
    skin_mask = dilate_or_erode(labels[..., SKIN_LABEL] > 0, -6)
    shared_mask = skin_mask & dilate_or_erode(overlay_labels[..., SKIN_LABEL] > 0, -16)
    density = _extract_texture(overlay_pixels) * shared_mask[..., None]
    density *= np.float32(rng.uniform(0.4, 1))
    density += _extract_texture(pixels) * skin_mask[..., None] * np.float32(rng.uniform(-0.4, 0.2))
    diameters = labels[..., SPOT_DIAMETER_LABEL]
    diameters[:] = np.maximum(diameters, overlay_labels[..., SPOT_DIAMETER_LABEL] * shared_mask)
    return Background(base.name, apply_density(pixels, density), labels)


def _crop_tile(tile: Background, rng: Generator) -> tuple[RgbImage, RgbImage]:
    """Return the pixels and labels of a rotated, mirrored and slightly stretched crop."""
    transform = np.asarray(cv2.getRotationMatrix2D((0, 0), rng.uniform(0, 360), 1), float)
    transform[0] *= sample_log_uniform(0.8, 1.25, rng) * rng.choice([-1, 1])
    center = rng.uniform(0.3, 0.7, 2) * tile.pixels.shape[1::-1]
    transform[:, 2] = BLENDED_SIZE_PX / 2 - transform[:, :2] @ center
    size, border = (BLENDED_SIZE_PX,) * 2, cv2.BORDER_REFLECT
    pixels = cv2.warpAffine(tile.pixels, transform, size, None, cv2.INTER_CUBIC, border)
    labels = cv2.warpAffine(tile.labels, transform, size, None, cv2.INTER_NEAREST, border)
    return np.asarray(pixels, np.uint8), np.asarray(labels, np.uint8)


def _extract_texture(pixels: RgbImage) -> FloatArray:
    density = compute_density(pixels)
    return np.asarray(density - cv2.blur(density, (33, 33)), np.float32)
