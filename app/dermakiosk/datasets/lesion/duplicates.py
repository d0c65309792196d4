"""Finds copies of one image under different names, which several public sources contain."""

import cv2
import numpy as np

from dermakiosk.imaging.types import FloatArray, RgbImage

SIGNATURE_SIZE_PX = 24
CENTER_FRACTION = 0.6
HORIZONTAL_ZOOMS = (1, 4 / 3, 3 / 2)
"""One copy may be a center crop of a landscape image, and another the same image resized."""
MIN_DUPLICATE_SIMILARITY = 0.6
CHUNK_SIZE = 1024


def compute_signatures(image: RgbImage) -> FloatArray:
    """Return a unit vector of the center's high-pass texture for each of `HORIZONTAL_ZOOMS`."""
    gray, signatures = cv2.cvtColor(image, cv2.COLOR_RGB2GRAY).astype(np.float32), []
    for zoom in HORIZONTAL_ZOOMS:
        top, left = (round(len(gray) * (1 - CENTER_FRACTION / scale) / 2) for scale in (1, zoom))
        size = (SIGNATURE_SIZE_PX, SIGNATURE_SIZE_PX)
        center = cv2.resize(gray[top:-top, left:-left], size, interpolation=cv2.INTER_AREA)
        detail = (center - cv2.blur(center, (3, 3))).ravel()
        detail = np.sign(detail) * np.sqrt(np.abs(detail))
        signatures.append(detail / (np.linalg.norm(detail) + 1e-6))
    return np.stack(signatures)


def compute_max_similarities(queries: FloatArray, references: FloatArray) -> FloatArray:
    """Return each query's highest cosine similarity to any reference, from stacked signatures."""
    zoomed_references = references.reshape(-1, references.shape[-1])
    similarities = []
    for start in range(0, len(queries), CHUNK_SIZE):
        chunk = queries[start : start + CHUNK_SIZE]
        with_zoomed = (chunk[:, 0] @ zoomed_references.T).max(1)
        with_unzoomed = (chunk[:, 1:] @ references[:, 0].T).max((1, 2))
        similarities.append(np.maximum(with_zoomed, with_unzoomed))
    return np.concatenate(similarities)
