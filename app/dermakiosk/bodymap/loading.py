"""Reads a wide photo at the working resolution."""

from pathlib import Path

import cv2
import numpy as np

from dermakiosk.imaging.photos import Photo, PhotoError, read_photo
from dermakiosk.imaging.types import RgbImage

WORKING_SHORT_SIDE_PX = 1536
MIN_SIDE_PX = 200


def read_wide(source: Path | bytes) -> Photo:
    """Return the photo at about three megapixels, so that all cameras give the same detail."""
    photo = read_photo(source, min_side_px=WORKING_SHORT_SIDE_PX * 15 // 16)
    if min(photo.width, photo.height) < MIN_SIDE_PX:
        raise PhotoError(
            "bodymap.photo_too_small",
            "The photo is too small to map: {width}×{height} pixels. "
            "Use one of a megapixel or more.",
            width=photo.width,
            height=photo.height,
        )
    pixels = downscale_image(photo.pixels, WORKING_SHORT_SIDE_PX / min(photo.pixels.shape[:2]))
    return Photo(pixels, photo.width, photo.height)


def downscale_image(pixels: RgbImage, scale: float) -> RgbImage:
    """Return `pixels` resized by `scale`, or unchanged if `scale` is 1 or more."""
    if scale >= 1:
        return pixels
    resized = cv2.resize(pixels, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
    return np.asarray(resized, np.uint8)


def get_working_scale(photo: Photo) -> float:
    """Return the working pixels per pixel of the original."""
    return float(max(photo.pixels.shape[:2]) / max(photo.width, photo.height))
