"""Measures a spot's darkness and color relative to the surrounding skin."""

from typing import NamedTuple

import cv2
import numpy as np

from dermakiosk.bodymap.boxes import CENTER, SIZE
from dermakiosk.bodymap.optical_density import compute_density
from dermakiosk.bodymap.pyramid import ImagePyramid
from dermakiosk.bodymap.spots import SpotAppearance
from dermakiosk.imaging.types import FloatArray, RgbImage

PATCH_RADIUS = 32
MAX_SPOT_SAMPLES = 20
"""The most samples across one spot, so that a patch is more than three spots wide."""
MIN_DARKNESS = 0.02
MAD_TO_SIGMA = 1.48

_PATCH_Y, _PATCH_X = np.indices((2 * PATCH_RADIUS + 1,) * 2, np.float32) - PATCH_RADIUS
CENTER_DISTANCE = np.hypot(_PATCH_X, _PATCH_Y)
"""Each sample's distance from the center of a patch."""
_PLANE_BASIS = np.stack([np.ones_like(_PATCH_X), _PATCH_X, _PATCH_Y], 2)


class SkinFit(NamedTuple):
    """A patch's density above its skin, that skin's RGB density, and the skin's residual noise."""

    excess_density: FloatArray
    skin_density: FloatArray
    noise: float


def fit_surrounding_skin(patch: RgbImage, spot_radius: float) -> SkinFit:
    """Fit a plane to the density in a ring around the spot at the center of `patch`."""
    density = compute_density(patch)
    ring = (1.25 * spot_radius + 1.5 < CENTER_DISTANCE) & (2 * spot_radius + 7 > CENTER_DISTANCE)
    design, ring_density = _PLANE_BASIS[ring], density[ring]
    is_inlier = np.ones(len(ring_density), bool)
    for _ in range(2):  # The second fit excludes neighboring spots and hairs.
        weighted = design.T * is_inlier
        coefficients = np.linalg.solve(weighted @ design, weighted @ ring_density)
        residuals = np.abs((ring_density - design @ coefficients)[:, 1:].mean(1))
        noise = MAD_TO_SIGMA * float(np.median(residuals))
        is_inlier = residuals <= 2 * noise + 1e-4
    excess_density = density - cv2.transform(_PLANE_BASIS, coefficients.T)
    return SkinFit(np.asarray(excess_density, np.float32), coefficients[0], noise)


def measure_appearance(pyramid: ImagePyramid[np.uint8], box: FloatArray) -> SpotAppearance | None:
    """Return the appearance inside `box`, or None if it is no darker than the surrounding skin."""
    step_px = max(1, float(box[SIZE].max()) / MAX_SPOT_SAMPLES)
    width, height = np.maximum(box[SIZE] / step_px, 2)
    patch = pyramid.sample_patch(box[CENTER], step_px * np.eye(2), PATCH_RADIUS)
    excess_density = fit_surrounding_skin(patch, max(width, height) / 2).excess_density
    core = cv2.blur(excess_density, (3, 3))[np.hypot(_PATCH_X / width, _PATCH_Y / height) < 0.4]
    red, green, blue = core.mean(0)
    if (darkness := (green + blue) / 2) < MIN_DARKNESS:
        return None
    values = (darkness, red / darkness, blue / darkness, core[:, 1:].mean(1).std() / darkness)
    return SpotAppearance(*(round(float(value), 3) for value in values))
