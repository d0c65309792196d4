"""Renders sources of false positives: hair, folds, nipples, straps, printed cloth and shadows."""

from collections.abc import Sequence

import cv2
import numpy as np
from numpy.random import Generator

from dermakiosk.imaging.types import FloatArray, IntArray, RgbImage

_FRACTION_BITS = 3


def sample_log_uniform(low: float, high: float, rng: Generator) -> float:
    return float(low * (high / low) ** rng.random())


def generate_smooth_noise(size_px: int, cell_px: float, rng: Generator) -> FloatArray:
    """Return a square of noise with about unit variance and features `cell_px` wide."""
    cell_count = int(size_px / cell_px) + 2
    noise = rng.standard_normal((cell_count, cell_count), np.float32)
    resized = cv2.resize(noise, (size_px, size_px), interpolation=cv2.INTER_CUBIC)
    return np.asarray(resized, np.float32)


def render_body_hair(size_px: int, rng: Generator) -> FloatArray:
    """Return the density of loose hairs, from stubble to long curls."""
    length_px = sample_log_uniform(8, 110, rng)
    count = int(size_px**2 / length_px * sample_log_uniform(0.004, 0.12, rng)) + 1
    angles = rng.uniform(0, 7) + rng.normal(0, rng.uniform(0.2, 1.5), count)
    centers = rng.uniform(0, size_px, (count, 2))
    hairs = _generate_curves(centers, angles, length_px, rng.uniform(0.05, 0.5), rng)
    density = np.zeros((size_px, size_px), np.float32)
    for subset in (hairs[::2], hairs[1::2]):
        strokes = _draw_curves(size_px, subset, 1 if rng.random() < 0.85 else 2)
        density += strokes * sample_log_uniform(0.1, 0.7, rng)
    return density


def render_fold(size_px: int, rng: Generator) -> FloatArray:
    """Return the density of a skin fold, which varies along its length."""
    center, angle = rng.uniform(0, size_px, (1, 2)), rng.uniform(0, 7, 1)
    width_px = sample_log_uniform(1, 9, rng)
    curve = _generate_curves(center, angle, rng.uniform(60, 200) + 12 * width_px, 0.12, rng)
    stroke = cv2.GaussianBlur(_draw_curves(size_px, curve, round(width_px)), (0, 0), 0.6 * width_px)
    modulation = 1 + 0.3 * generate_smooth_noise(size_px, 70, rng)
    return np.asarray(stroke * modulation * sample_log_uniform(0.2, 1.3, rng))


def render_nipple(size_px: int, rng: Generator) -> FloatArray:
    """Return the density of a pale areola, around a papilla that is lit from one side."""
    radius_px, light_angle = rng.uniform(14, 50), rng.uniform(0, 7)
    offsets = np.indices((size_px, size_px)) - rng.uniform(0, size_px, (2, 1, 1))
    y, x = offsets.astype(np.float32) / radius_px
    distance = np.hypot(x, y)
    areola = ((1.1 - distance) * 4).clip(0, 1) * (1 + 0.2 * generate_smooth_noise(size_px, 3, rng))
    slope = (x * np.cos(light_angle) + y * np.sin(light_angle)) / 0.3
    papilla = np.exp(-(((distance - 0.3) / 0.08) ** 2)) * (0.5 + slope) * rng.uniform(0.2, 0.5)
    return np.asarray(areola * rng.uniform(0.12, 0.3) + papilla, np.float32)


def render_shading(size_px: int, rng: Generator) -> FloatArray:
    """Return the density of a body's curvature and, at times, a shadow's edge or bands of sun."""
    shading = generate_smooth_noise(size_px, sample_log_uniform(70, 400, rng), rng)
    shading = shading * rng.uniform(0, 0.22)
    if rng.random() < 0.3:
        angle = rng.uniform(0, 7)
        y, x = np.indices((size_px, size_px), np.float32)
        phase = (x * np.cos(angle) + y * np.sin(angle)) / sample_log_uniform(3, 80, rng)
        wave = np.sin(phase + generate_smooth_noise(size_px, 150, rng) + angle * 9)
        wave = wave * sample_log_uniform(1, 8, rng)
        envelope = (generate_smooth_noise(size_px, 120, rng) + 0.8).clip(0, 1)
        shading += wave.clip(0, 1) * envelope * rng.uniform(-0.7, 0.6)
    return shading


def render_occluder(
    size_px: int, non_skin_images: Sequence[RgbImage], rng: Generator
) -> tuple[RgbImage, FloatArray]:
    """Return the image and the alpha of hair, a strap, cloth or the scene behind the body."""
    selector = rng.random()
    if selector < 0.25:
        return _render_scalp_hair(size_px, rng)
    if selector < 0.5:
        center, angle = rng.uniform(0, size_px, (1, 2)), rng.uniform(0, 7, 1)
        strap = _generate_curves(center, angle, 3 * size_px, 0.08, rng)
        cloth = _render_cloth(size_px, rng)
        return cloth, _draw_curves(size_px, strap, round(sample_log_uniform(3, 50, rng)))
    alpha = _generate_region(size_px, rng)
    if selector < 0.75 or not non_skin_images:
        return _render_cloth(size_px, rng), alpha
    image = non_skin_images[int(rng.integers(len(non_skin_images)))]
    crop_px = round(min(min(image.shape[:2]), size_px * sample_log_uniform(0.2, 1.5, rng)))
    top, left = rng.integers(0, np.array(image.shape[:2]) - crop_px + 1)
    crop = cv2.resize(image[top : top + crop_px, left : left + crop_px], (size_px, size_px))
    return np.asarray(crop, np.uint8), alpha


def _generate_region(size_px: int, rng: Generator) -> FloatArray:
    field = generate_smooth_noise(size_px, size_px * rng.uniform(0.6, 3), rng)
    region = (field + rng.normal(-0.1, 0.5) > 0).astype(np.float32)
    alpha = cv2.GaussianBlur(region, (0, 0), sample_log_uniform(0.5, 2.5, rng))
    return np.asarray(alpha, np.float32)


def _render_cloth(size_px: int, rng: Generator) -> RgbImage:
    """Return plain, dotted or lettered cloth. It is never skin-colored: dots would be moles."""
    color = rng.uniform(0, 255, 3)
    if rng.random() < 0.5:
        color = rng.uniform(5, 250) * rng.uniform(0.97, 1.03, 3)
    elif color[0] > color[1] > 0.45 * color[0] and color[0] > color[2]:
        color[1:] *= 0.2
    cloth = np.full((size_px, size_px, 3), color.clip(0, 255), np.uint8)
    print_color = rng.uniform(0, 255, 3) if rng.random() < 0.5 else color * (0.5, 0.3, 0.2)
    selector, motif_px = rng.random(), sample_log_uniform(2, 16, rng)
    motif_count = int(size_px**2 / (motif_px + 4) ** 2 / rng.uniform(10, 60)) + 1
    for position in rng.integers(0, size_px, (motif_count, 2)).tolist():
        if selector < 0.35:
            radius_px = round(motif_px)
            cv2.circle(cloth, position, radius_px, print_color.tolist(), cv2.FILLED, cv2.LINE_AA)
        elif selector < 0.55:
            text, font = "".join(rng.choice(list("ABEOSaeo0.:*"), 3)), cv2.FONT_HERSHEY_SIMPLEX
            cv2.putText(cloth, text, position, font, motif_px / 8, print_color.tolist(), 2)
    texture = generate_smooth_noise(size_px, 2, rng) * rng.uniform(0, 0.08)
    texture = texture + generate_smooth_noise(size_px, 40, rng) * 0.08
    return np.asarray(cv2.multiply(cloth, cv2.merge([1 + texture] * 3), dtype=cv2.CV_8U), np.uint8)


def _render_scalp_hair(size_px: int, rng: Generator) -> tuple[RgbImage, FloatArray]:
    """Return the image and the alpha of black, brown or fair hair, with loose strands."""
    angle, count = rng.uniform(0, 7), size_px * 2 // 3
    centers, angles = rng.uniform(0, size_px, (count, 2)), rng.normal(angle, 0.15, count)
    strands = _generate_curves(centers, angles, size_px, 0.07, rng)
    texture = _draw_curves(size_px, strands[::2], 1) - _draw_curves(size_px, strands[1::2], 2)
    gain = np.exp(texture * rng.uniform(0.25, 0.7) + generate_smooth_noise(size_px, 40, rng) * 0.35)
    color = sample_log_uniform(15, 150, rng) * np.array([1, 0.72, 0.48]) ** rng.uniform(0.2, 1.3)
    loose_strands = _draw_curves(size_px, strands[: rng.integers(1, 7)], int(rng.integers(1, 7)))
    image = (gain[..., None] * color).clip(0, 255).astype(np.uint8)
    return image, np.maximum(_generate_region(size_px, rng), loose_strands)


def _generate_curves(
    centers: FloatArray, angles: FloatArray, length_px: float, curvature: float, rng: Generator
) -> IntArray:
    """Return (n, 10, 2) polylines in fixed point."""
    count = len(centers)
    turns = rng.normal(0, curvature, (count, 1)) + rng.normal(0, curvature / 2, (count, 10))
    directions = angles[:, None] + turns.cumsum(1)
    paths = np.stack([np.cos(directions), np.sin(directions)], 2).cumsum(1) * length_px / 10
    return np.asarray((paths - paths[:, 4:5] + centers[:, None]) * 2**_FRACTION_BITS, np.int32)


def _draw_curves(size_px: int, curves: IntArray, width_px: int) -> FloatArray:
    """Return the curves' coverage, from 0 to 1."""
    canvas = np.zeros((size_px, size_px), np.uint8)
    cv2.polylines(canvas, list(curves), False, 255, width_px, cv2.LINE_AA, _FRACTION_BITS)
    return canvas.astype(np.float32) / 255
