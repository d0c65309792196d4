"""Tone curves and color constancy."""

import cv2
import numpy as np

from dermakiosk.imaging.types import FloatArray, RgbImage

LEVELS = np.arange(256, dtype=np.float32)[:, None] / 255
"""The identity curve, (256, 1), from 0 to 1."""


def apply_curves(image: RgbImage, curves: FloatArray) -> RgbImage:
    """Map each channel through its column of `curves`, (256, 3), from 0 to 1."""
    table = np.rint(curves.clip(0, 1) * 255).astype(np.uint8)
    return np.asarray(cv2.LUT(image, table[:, None, :]), np.uint8)


def apply_shades_of_gray(image: RgbImage, power: int = 6) -> RgbImage:
    """Divide out the illuminant's color, estimated as each channel's Minkowski mean."""
    powered = cv2.LUT(image, LEVELS**power)
    illuminant = np.array(cv2.mean(powered)[:3]) ** (1 / power) + 1e-6
    return apply_curves(image, LEVELS * (np.linalg.norm(illuminant) / np.sqrt(3) / illuminant))
