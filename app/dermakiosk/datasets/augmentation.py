"""Simulates other cameras, illuminants and skin tones, for training and for robustness tests."""

import cv2
import numpy as np
from numpy.random import Generator

from dermakiosk.imaging.color import LEVELS, apply_curves, apply_shades_of_gray
from dermakiosk.imaging.types import Mask, RgbImage


def simulate_camera(image: RgbImage, rng: Generator) -> RgbImage:
    """Apply a random illuminant, lens and codec."""
    for probability, transform in (
        (0.85, perturb_color),
        (0.10, darken_skin),
        (0.25, lambda pixels, _: apply_shades_of_gray(pixels)),
        (0.55, perturb_sharpness),
        (0.15, add_noise),
        (0.30, compress_jpeg),
    ):
        if rng.random() < probability:
            image = transform(image, rng)
    return image


def perturb_color(image: RgbImage, rng: Generator) -> RgbImage:
    saturation = np.exp(rng.normal(0, 0.22))
    matrix = saturation * np.eye(3) + (1 - saturation) / 3 + rng.normal(0, 0.025, (3, 3))
    image = np.asarray(cv2.transform(image, matrix / matrix.sum(axis=1, keepdims=True)), np.uint8)
    mean = np.array(cv2.mean(image)[:3]) / 255
    gain = np.exp(rng.normal(-0.04, 0.12) + rng.normal(0, 0.06, 3))
    contrast, gamma = np.exp(rng.normal(0.03, 0.16)), np.exp(rng.normal(0, 0.14))
    curves = ((LEVELS - mean) * contrast + mean).clip(0, 1) ** gamma
    return apply_curves(image, curves * np.minimum(gain, 0.97 / (mean**gamma + 1e-3)))


def darken_skin(image: RgbImage, rng: Generator) -> RgbImage:
    """Add melanin, which absorbs blue most and red least. The maximum resembles skin type VI."""
    return apply_curves(image, LEVELS * np.array([0.36, 0.28, 0.22]) ** rng.uniform(0.35, 1))


def perturb_sharpness(image: RgbImage, rng: Generator) -> RgbImage:
    """Blur, sharpen or resample, slightly enough that the image remains assessable."""
    variant = rng.integers(3)
    if variant == 0:
        result = cv2.GaussianBlur(image, (0, 0), rng.uniform(0.3, 1.0))
    elif variant == 1:
        amount = rng.uniform(0.2, 1.2)
        blurred = cv2.GaussianBlur(image, (0, 0), 1.0)
        result = cv2.addWeighted(image, 1 + amount, blurred, -amount, 0)
    else:
        scale = rng.uniform(0.55, 0.95)
        reduced = cv2.resize(image, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
        result = cv2.resize(reduced, image.shape[1::-1], interpolation=cv2.INTER_CUBIC)
    return np.asarray(result, np.uint8)


def add_severe_blur(image: RgbImage, rng: Generator) -> RgbImage:
    """Defocus by 1.1 to 5% of the long side, or add motion blur of 7 to 18%."""
    size_px = max(image.shape)
    if rng.random() < 0.75:
        sigma_px = size_px * 0.011 * 4.5 ** rng.random()
        return np.asarray(cv2.GaussianBlur(image, (0, 0), sigma_px), np.uint8)
    radius_px = round(size_px * rng.uniform(0.035, 0.09))
    angle = rng.uniform(0, np.pi)
    offset = np.rint(radius_px * np.array([np.cos(angle), np.sin(angle)])).astype(int)
    kernel = np.zeros((2 * radius_px + 1, 2 * radius_px + 1), np.float32)
    cv2.line(kernel, (radius_px - offset).tolist(), (radius_px + offset).tolist(), 1)
    return np.asarray(cv2.filter2D(image, -1, kernel / kernel.sum()), np.uint8)


def add_noise(image: RgbImage, rng: Generator) -> RgbImage:
    noise = rng.standard_normal((*image.shape[:2], 1), np.float32) * rng.uniform(1, 5)
    return np.asarray((image + noise).clip(0, 255), np.uint8)


def compress_jpeg(image: RgbImage, rng: Generator) -> RgbImage:
    _, jpeg = cv2.imencode(".jpg", image, [cv2.IMWRITE_JPEG_QUALITY, int(rng.integers(55, 96))])
    return np.asarray(cv2.imdecode(jpeg, cv2.IMREAD_COLOR), np.uint8)


def draw_pen_ring(image: RgbImage, lesion_mask: Mask, rng: Generator) -> RgbImage:
    """Draw a solid or dashed surgical marker ring around the lesion."""
    left, top, width, height = cv2.boundingRect(lesion_mask.astype(np.uint8))
    center = (left + width // 2, top + height // 2)
    margin_px = rng.uniform(0.04, 0.14) * len(image)
    axes = (round(width * 0.55 + margin_px), round(height * 0.55 + margin_px))
    color = (np.array([45, 35, 110]) * rng.uniform(0.3, 1.5, 3)).tolist()
    dash_degrees = int(rng.choice([8, 25, 45]))
    thickness = max(1, round(len(image) * rng.uniform(0.008, 0.025)))
    marked = image.copy()
    for start in range(0, 360, 45):
        end = start + dash_degrees
        cv2.ellipse(marked, center, axes, 0, start, end, color, thickness, cv2.LINE_AA)
    opacity = rng.uniform(0.5, 0.9)
    return np.asarray(cv2.addWeighted(marked, opacity, image, 1 - opacity, 0), np.uint8)
