"""Optical density, to which a mole adds the same amount in sun and in shade, and its blobs."""

import cv2
import numpy as np

from dermakiosk.bodymap.boxes import suppress_non_maxima
from dermakiosk.imaging.types import FloatArray, RgbImage

BLOB_DIAMETER, BLOB_CONTRAST = 2, 3
"""The columns of `find_blobs` that follow the center."""
BOX_TO_BLOB_RATIO = 1.2
"""A blob's diameter is that of the spot's core."""

# The offset of 6 keeps noise in black regions from resembling pigment. Mid gray maps to zero.
_DENSITY_TABLE = np.log(134 / (np.arange(256, dtype=np.float32) + 6))
_BLOB_SIGMAS = (1.5, 2.1)
_DISC_RESPONSE = 1 / np.e


def compute_density(pixels: RgbImage) -> FloatArray:
    """Return each channel's optical density, as float32 of the same shape."""
    return np.asarray(cv2.LUT(pixels, _DENSITY_TABLE), np.float32)


def compute_darkness(pixels: RgbImage) -> FloatArray:
    """Return the (height, width) density of green and blue, which melanin and blood absorb most."""
    return compute_density(np.asarray(cv2.transform(pixels, np.array([[0, 0.5, 0.5]])), np.uint8))


def find_blobs(
    plane: FloatArray, min_contrast: float, octave_count: int = 4, max_count: int | None = None
) -> FloatArray:
    """Return the round maxima of `plane` as rows of x, y, diameter and contrast, strongest first.

    The response is the smaller principal curvature, which is near zero along a hair or a fold.
    """
    candidates = []
    for octave in range(octave_count):
        for sigma in _BLOB_SIGMAS:
            contrast = _compute_blob_response(plane, sigma)
            is_maximum = contrast >= cv2.dilate(contrast, np.ones((5, 5)))
            y, x = np.nonzero(is_maximum & (contrast > min_contrast))
            geometry = np.stack([x, y, np.full(len(x), 2 * np.sqrt(2) * sigma)], 1) * 2**octave
            candidates.append(np.column_stack([geometry + np.array([0.5, 0.5, 0]), contrast[y, x]]))
        plane = np.asarray(cv2.pyrDown(plane), np.float32)
    blobs = np.concatenate(candidates)
    blobs = blobs[np.argsort(-blobs[:, BLOB_CONTRAST], kind="stable")[:max_count]]
    boxes = blobs[:, [0, 1, BLOB_DIAMETER, BLOB_DIAMETER]]
    return np.asarray(blobs[suppress_non_maxima(boxes, blobs[:, BLOB_CONTRAST])])


def _compute_blob_response(plane: FloatArray, sigma: float) -> FloatArray:
    smoothed = cv2.GaussianBlur(plane, (0, 0), sigma)
    xx, yy, xy = (
        cv2.Sobel(smoothed, -1, dx, dy, scale=sigma**2 / 4 / _DISC_RESPONSE)
        for dx, dy in ((2, 0), (0, 2), (1, 1))
    )
    return np.asarray(-(xx + yy) / 2 - cv2.magnitude((xx - yy) / 2, xy), np.float32)
