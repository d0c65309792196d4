"""Synthetic images that are not skin: pages, charts, patterns, skies and plain surfaces."""

import cv2
import numpy as np
from numpy.random import Generator

from dermakiosk.imaging.types import FloatArray, RgbImage


def generate_non_skin_image(size_px: int, rng: Generator) -> RgbImage:
    color = rng.integers(0, 256, 3) if rng.random() < 0.6 else np.full(3, rng.integers(90, 256))
    image = np.full((size_px, size_px, 3), color, np.uint8)
    for index in rng.choice(len(_PATTERNS), rng.integers(1, 3), replace=False):
        image = _PATTERNS[index](image, rng)
    return image


def generate_smooth_noise(size_px: int, cell_count: int, rng: Generator) -> FloatArray:
    """Return (size_px, size_px) noise of about unit variance, with `cell_count` cells a side."""
    noise = rng.standard_normal((cell_count, cell_count), np.float32)
    return np.asarray(cv2.resize(noise, (size_px, size_px), interpolation=cv2.INTER_CUBIC), "f")


def _add_text(image: RgbImage, rng: Generator) -> RgbImage:
    line_height, color = int(rng.integers(6, 30)), rng.integers(0, 140, 3).tolist()
    for y in range(line_height, len(image), line_height):
        text = "".join(rng.choice(list("abcdefghilmnoprstu0123  "), rng.integers(5, 60)))
        cv2.putText(image, text, (6, y), cv2.FONT_HERSHEY_SIMPLEX, line_height / 40, color)
    return image


def _add_rectangles(image: RgbImage, rng: Generator) -> RgbImage:
    for _ in range(rng.integers(3, 14)):
        corner, opposite_corner = rng.integers(0, len(image), (2, 2)).tolist()
        color = rng.integers(0, 256, 3).tolist()
        cv2.rectangle(image, corner, opposite_corner, color, int(rng.choice([-1, 1])))
    return image


def _add_stripes(image: RgbImage, rng: Generator) -> RgbImage:
    """Wood, cloth or tiles: one random profile, repeated along one or both axes."""
    size_px = len(image)
    profile = np.resize(rng.normal(0, rng.uniform(4, 50), rng.integers(4, size_px)), size_px)
    profile = np.repeat(profile, rng.integers(1, 12))[:size_px]
    offset = profile[:, None] + profile[None] * rng.integers(2)
    return np.asarray((image + offset[..., None]).clip(0, 255), np.uint8)


def _add_color_noise(image: RgbImage, rng: Generator) -> RgbImage:
    cell_count = int(2 ** rng.uniform(1, 8))
    noise = rng.normal(0, rng.uniform(25, 90), (cell_count, cell_count, 3))
    return np.asarray((image + cv2.resize(noise, image.shape[:2])).clip(0, 255), np.uint8)


def _add_gradient(image: RgbImage, rng: Generator) -> RgbImage:
    """A sky: a vertical color gradient, half the time with a bright disk."""
    stops = rng.uniform((120, 40, 0), (255, 200, 200), (rng.integers(2, 5), 1, 3))
    image = np.asarray(cv2.resize(stops, image.shape[:2]), np.uint8)
    if rng.random() < 0.5:
        center, radius = rng.integers(0, len(image), 2).tolist(), int(rng.integers(5, 50))
        cv2.circle(image, center, radius, (255, int(rng.integers(200, 256)), 170), -1, cv2.LINE_AA)
    return image


_PATTERNS = (_add_text, _add_rectangles, _add_stripes, _add_color_noise, _add_gradient)
