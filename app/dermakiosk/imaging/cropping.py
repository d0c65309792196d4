"""Cuts regions from a photo, decoding its file again when they need a higher resolution."""

from dataclasses import dataclass

import cv2
import numpy as np

from dermakiosk.imaging.geometry import Box
from dermakiosk.imaging.photos import Photo, read_photo
from dermakiosk.imaging.types import FloatArray, RgbImage

OVERSAMPLING_FACTOR = 1.5
"""JPEG's own reduction keeps less detail than area averaging, so it must leave this margin."""


@dataclass(frozen=True)
class PixelBox:
    """A rectangle in pixels of the upright original."""

    left: float
    top: float
    width: float
    height: float

    @classmethod
    def from_points(cls, points: FloatArray) -> "PixelBox":
        """Return the bounding box of (N, 2) `points`."""
        return cls(*points.min(0).tolist(), *np.ptp(points, axis=0).tolist())

    @property
    def origin(self) -> FloatArray:
        return np.array([self.left, self.top], float)

    @property
    def size(self) -> FloatArray:
        return np.array([self.width, self.height], float)

    @property
    def center(self) -> FloatArray:
        return self.origin + self.size / 2

    @property
    def long_side(self) -> float:
        return max(self.width, self.height)

    @property
    def short_side(self) -> float:
        return min(self.width, self.height)

    def fit_window(self, center: FloatArray, side_px: float, max_aspect_ratio: float) -> "PixelBox":
        """Return a square of `side_px` around `center`, shifted and cut to lie inside this box."""
        size = np.minimum(self.size, min(side_px, self.short_side * max_aspect_ratio))
        origin = np.clip(center - size / 2, self.origin, self.origin + self.size - size)
        return PixelBox(*origin.tolist(), *size.tolist())

    def normalize(self, photo: Photo) -> Box:
        corners = np.array([self.origin, self.origin + self.size]) / (photo.width, photo.height)
        left, top, right, bottom = corners.clip(0, 1).round(5).ravel().tolist()
        return left, top, right, bottom


class PhotoCropper:
    """Retains the highest-resolution pixels that it has decoded."""

    def __init__(self, photo: Photo) -> None:
        self.photo = photo
        self._pixels = photo.pixels
        self._can_decode_more = photo.source is not None

    def crop(self, box: PixelBox, width_px: int, height_px: int) -> RgbImage:
        """Return `box`, resized to (height_px, width_px, 3)."""
        self._ensure_scale(OVERSAMPLING_FACTOR * max(width_px, height_px) / box.long_side)
        scale = np.array(self._pixels.shape[1::-1]) / (self.photo.width, self.photo.height)
        corners = np.rint(np.array([box.origin, box.origin + box.size]) * scale).astype(int)
        left, top = np.minimum(corners[0], np.array(self._pixels.shape[1::-1]) - 1)
        right, bottom = np.maximum(corners[1], (left + 1, top + 1))
        pixels = self._pixels[top:bottom, left:right]
        is_enlarged = width_px * height_px > pixels.shape[0] * pixels.shape[1]
        interpolation = cv2.INTER_CUBIC if is_enlarged else cv2.INTER_AREA
        resized = cv2.resize(pixels, (width_px, height_px), interpolation=interpolation)
        return np.asarray(resized, np.uint8)

    def _ensure_scale(self, scale: float) -> None:
        """Decode again if there are fewer than `scale` pixels for each original pixel."""
        photo = self.photo
        has_enough = self._pixels.shape[1] >= min(scale, 1) * photo.width
        if has_enough or not self._can_decode_more or photo.source is None:
            return
        previous_width = self._pixels.shape[1]
        self._pixels = photo.pixels  # Frees the previous copy first.
        min_side_px = int(np.ceil(min(scale, 1) * min(photo.width, photo.height)))
        self._pixels = read_photo(photo.source, min_side_px, photo.image_index).pixels
        self._can_decode_more = self._pixels.shape[1] > previous_width
