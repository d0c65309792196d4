"""Loads a sample's pixels and reference mask."""

import cv2
import numpy as np

from dermakiosk.datasets.lesion.samples import LesionSample
from dermakiosk.imaging.photos import read_photo
from dermakiosk.imaging.types import Mask, RgbImage
from dermakiosk.lesion.preprocessing import resize_for_model


def load_model_input(sample: LesionSample) -> RgbImage:
    return resize_for_model(read_photo(sample.photo_path).pixels)


def load_mask(sample: LesionSample, size: tuple[int, int]) -> Mask | None:
    """Return the reference mask at `size` (width, height), or None if the sample has none."""
    if sample.mask_path is None:
        return None
    gray = np.maximum.reduce(cv2.split(read_photo(sample.mask_path).pixels))
    return cv2.resize(gray, size, interpolation=cv2.INTER_AREA) > int(gray.max()) / 2
