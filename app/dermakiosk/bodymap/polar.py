"""Rotation-invariant sampling of a patch on concentric rings."""

import cv2
import numpy as np

from dermakiosk.imaging.types import FloatArray

ANGLE_COUNT = 16
_ANGLES = np.linspace(0, 2 * np.pi, ANGLE_COUNT, endpoint=False)
_DIRECTIONS = np.stack([np.cos(_ANGLES), np.sin(_ANGLES)], 1)


def sample_rings(image: FloatArray, center: FloatArray | float, radii: FloatArray) -> FloatArray:
    """Return (len(radii), ANGLE_COUNT, channels) samples. `center` is in array indices.

    `radii` is (n,) for circles, or (n, 2) for the semi-axes of ellipses.
    """
    positions = center + radii.reshape(len(radii), 1, -1) * _DIRECTIONS
    samples = cv2.remap(
        image, positions.astype(np.float32), None, cv2.INTER_LINEAR, None, cv2.BORDER_REPLICATE
    )
    return np.asarray(samples, np.float32).reshape(len(radii), ANGLE_COUNT, -1)


def compute_ring_quartiles(rings: FloatArray) -> FloatArray:
    """Return the (rings, 3, channels) quartiles over the angles. Hair barely affects them."""
    ordered = np.sort(rings, axis=1)
    return np.asarray((ordered[:, 3:-1:4] + ordered[:, 4::4]) / 2)
