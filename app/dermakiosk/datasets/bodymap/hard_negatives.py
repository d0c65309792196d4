"""Adds objects that resemble lesions to a scene: straps, jewelry and the shadows of body parts."""

from dataclasses import replace

import cv2
import numpy as np
from numpy.random import Generator

from dermakiosk.datasets.bodymap.distractors import generate_smooth_noise, sample_log_uniform
from dermakiosk.datasets.bodymap.scenes import DetectionSample
from dermakiosk.imaging.types import FloatArray, RgbImage

MEAN_OBJECT_COUNT = 5
OBJECT_SIZE_RANGE_PX = (50, 260)
METAL_COLORS = ((190, 150, 70), (170, 170, 175), (120, 85, 45))


def add_hard_negatives(sample: DetectionSample, rng: Generator) -> DetectionSample:
    """Return the square `sample` with objects added where they cover no lesion."""
    pixels, ignore_mask = sample.pixels.copy(), sample.ignore_mask.copy()
    renderers = (_render_strap, _render_jewelry, _render_body_shadow)
    for _ in range(rng.poisson(MEAN_OBJECT_COUNT)):
        size_px = round(sample_log_uniform(*OBJECT_SIZE_RANGE_PX, rng))
        # A third of the positions are clipped to the frame, where an object appears to end.
        position = rng.uniform(-0.1, 1.1, 2).clip(0, 1) * (len(pixels) - size_px)
        top, left = position.astype(int).tolist()
        window = np.s_[top : top + size_px, left : left + size_px]
        image, alpha = renderers[int(rng.integers(len(renderers)))](pixels[window], rng)
        alpha = np.asarray(cv2.GaussianBlur(alpha, (0, 0), rng.uniform(0.6, 2.5)), np.float32)
        if not (sample.lesion_mask[window] & (alpha > 0.2)).any():
            blended = pixels[window] + (image - pixels[window]) * alpha[..., None]
            pixels[window] = blended.clip(0, 255)
            ignore_mask[window] &= alpha < 0.2
    return replace(sample, pixels=pixels, ignore_mask=ignore_mask, skin_mask=None)


def _render_strap(background: RgbImage, rng: Generator) -> tuple[FloatArray, FloatArray]:
    """Return one or two bands of dark, often red or brown, cloth that cross the window."""
    size_px = len(background)
    alpha = np.zeros((size_px, size_px), np.float32)
    junction = rng.uniform(0.2, 0.8, 2) * size_px
    for angle in rng.uniform(0, 2 * np.pi) + np.array([0, rng.uniform(0.4, np.pi)]):
        end = junction + size_px * np.array([np.cos(angle), np.sin(angle)])
        width_px = round(size_px * rng.uniform(0.05, 0.2))
        cv2.line(alpha, junction.astype(int).tolist(), end.astype(int).tolist(), 1, width_px)
    color = rng.uniform(20, 150) * rng.uniform((0.6, 0.05, 0.05), (1, 0.6, 0.6))
    gain = np.exp(0.3 * generate_smooth_noise(size_px, size_px / 4, rng))
    return gain[..., None] * color, alpha


def _render_jewelry(background: RgbImage, rng: Generator) -> tuple[FloatArray, FloatArray]:
    """Return a metal hoop or a chain, with specular highlights."""
    size_px = len(background)
    alpha = np.zeros((size_px, size_px), np.float32)
    axes = size_px * rng.uniform(0.3, 0.45) * np.array([1, rng.uniform(0.3, 1)])
    center, width_px = (size_px // 2,) * 2, max(2, round(size_px * rng.uniform(0.02, 0.09)))
    arc_degrees = rng.uniform(150, 360)
    cv2.ellipse(
        alpha, center, axes.astype(int).tolist(), rng.uniform(0, 360), 0, arc_degrees, 1, width_px
    )
    gain = np.exp(0.6 * generate_smooth_noise(size_px, width_px * rng.uniform(1, 4), rng) - 0.3)
    return gain[..., None] * METAL_COLORS[int(rng.integers(len(METAL_COLORS)))], alpha


def _render_body_shadow(background: RgbImage, rng: Generator) -> tuple[FloatArray, FloatArray]:
    """Return the relief of an ear or of fingers: highlights beside hollows that are dark red."""
    size_px = len(background)
    relief = generate_smooth_noise(size_px, size_px / rng.uniform(2, 4), rng)
    # Folding the noise at zero leaves narrow valleys between rounded ridges.
    valleys = np.exp(-((relief / rng.uniform(0.2, 0.6)) ** 2))
    depth = 1 + generate_smooth_noise(size_px, size_px / 3, rng).clip(-1, 1)
    density = valleys * depth * rng.uniform(0.2, 0.8) - rng.uniform(0.05, 0.3) * relief.clip(-1, 1)
    absorption = (rng.uniform(0.4, 0.8), 1, rng.uniform(1.05, 1.3))
    window = np.hanning(size_px).astype(np.float32)
    alpha = (2.5 * np.outer(window, window)).clip(0, 1)
    return background * np.exp(-density[..., None] * absorption), alpha
