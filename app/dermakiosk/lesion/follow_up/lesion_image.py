"""A photo at the resolution at which it is compared, with its lesion and skin masks."""

from dataclasses import dataclass
from functools import cached_property

import cv2
import numpy as np

from dermakiosk.imaging.geometry import Polygon
from dermakiosk.imaging.masks import polygon_to_mask
from dermakiosk.imaging.photos import Photo
from dermakiosk.imaging.types import FloatArray, Mask, RgbImage

MAX_SIDE_PX = 720
MAX_SURROUND_LEVEL = 40
SKIN_MARGIN = 0.15
"""Skin closer to the outline than this fraction of the lesion's radius is not matched."""
_SURROUND_KERNEL = np.ones((9, 9), np.uint8)


@dataclass(frozen=True, eq=False)
class LesionImage:
    """`outline` is empty if no lesion was located. `mm_per_px` refers to `pixels`."""

    pixels: RgbImage
    outline: Polygon
    mm_per_px: float | None = None

    @classmethod
    def from_photo(
        cls, photo: Photo, outline: Polygon, mm_per_px: float | None = None
    ) -> "LesionImage":
        """`mm_per_px` refers to the original photo, which is `photo.width` wide."""
        pixels = photo.pixels
        if (scale := MAX_SIDE_PX / max(pixels.shape)) < 1:
            pixels = np.asarray(
                cv2.resize(pixels, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
            )
        return cls(pixels, outline, mm_per_px and mm_per_px * photo.width / pixels.shape[1])

    @property
    def size(self) -> tuple[int, int]:
        """(width, height)"""
        return self.pixels.shape[1], self.pixels.shape[0]

    @cached_property
    def mask(self) -> Mask:
        return polygon_to_mask(self.outline, *self.size)

    @cached_property
    def radius_px(self) -> float:
        """The radius of a circle with the lesion's area."""
        return float(np.sqrt(np.count_nonzero(self.mask) / np.pi))

    @cached_property
    def center(self) -> FloatArray:
        """The lesion's centroid as (x, y). `radius_px` must not be 0."""
        moments = cv2.moments(self.mask.view(np.uint8))
        return np.asarray(np.array([moments["m10"], moments["m01"]]) / moments["m00"])

    @cached_property
    def log_intensity(self) -> FloatArray:
        """The logarithm of the green channel, which shows both pigment and vessels."""
        return np.asarray(np.log(self.pixels[..., 1] + np.float32(8)))

    @cached_property
    def field_mask(self) -> Mask:
        """False on a dermatoscope's black surround and along its edge."""
        is_black = np.maximum.reduce(cv2.split(self.pixels)) <= MAX_SURROUND_LEVEL
        surround = (is_black & ~self.mask).view(np.uint8)
        surround = cv2.morphologyEx(surround, cv2.MORPH_OPEN, _SURROUND_KERNEL)
        surround = cv2.dilate(surround, _SURROUND_KERNEL, iterations=2)
        return np.asarray((surround == 0) | self.mask)

    @cached_property
    def skin_mask(self) -> Mask:
        distance_px = cv2.distanceTransform((~self.mask).view(np.uint8), cv2.DIST_L2, 3)
        return np.asarray(self.field_mask & (distance_px > SKIN_MARGIN * self.radius_px))
