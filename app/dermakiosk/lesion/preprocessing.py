"""Resizes a photo to a network's input."""

import cv2
import numpy as np

from dermakiosk.imaging.types import RgbImage

MODEL_INPUT_SIZE_PX = 224


def resize_for_model(pixels: RgbImage, size_px: int = MODEL_INPUT_SIZE_PX) -> RgbImage:
    """Resize to (size_px, size_px) without cropping, so the aspect ratio changes."""
    return np.asarray(
        cv2.resize(pixels, (size_px, size_px), interpolation=cv2.INTER_AREA), np.uint8
    )
