"""HASCC's hair removal and thresholding (its section II.A.1)."""

from dataclasses import dataclass

import cv2
import numpy as np

from dermakiosk.imaging.hair_parameters import HairRemovalParameters
from dermakiosk.imaging.masks import keep_largest_region
from dermakiosk.imaging.types import Mask, RgbImage

MIN_HAIR_GRADIENT = 60
_CROSS_KERNEL = cv2.getStructuringElement(cv2.MORPH_CROSS, (5, 5))
_DISC_KERNEL = cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (5, 5))


@dataclass(frozen=True)
class HairRemovalResult:
    """`region` is the largest component at or below `threshold`, the gray level applied."""

    pixels: RgbImage
    region: Mask
    threshold: int

    @property
    def overlay(self) -> RgbImage:
        """`pixels`, set to black outside `region`."""
        return np.asarray(self.pixels * self.region[..., None], np.uint8)


def remove_hair(image: RgbImage, parameters: HairRemovalParameters) -> HairRemovalResult:
    """Inpaint hair and threshold the lesion. Kernels are in pixels: resize `image` first."""
    smoothed = cv2.medianBlur(image, parameters.median_kernel)
    gray = cv2.cvtColor(smoothed, cv2.COLOR_RGB2GRAY)
    gradient = cv2.magnitude(cv2.Sobel(gray, cv2.CV_32F, 1, 0), cv2.Sobel(gray, cv2.CV_32F, 0, 1))
    hair_mask = cv2.dilate((gradient > MIN_HAIR_GRADIENT).view(np.uint8), _CROSS_KERNEL)
    # Hair and lesions are dark, so the erosion applies to the negative.
    eroded = cv2.bitwise_not(cv2.erode(cv2.bitwise_not(smoothed), _CROSS_KERNEL))
    mode = cv2.THRESH_BINARY_INV | (cv2.THRESH_OTSU if parameters.threshold is None else 0)
    threshold, dark_mask = cv2.threshold(
        cv2.cvtColor(eroded, cv2.COLOR_RGB2GRAY), parameters.threshold or 0, 1, mode
    )
    region = keep_largest_region(dark_mask > 0).view(np.uint8)
    return HairRemovalResult(
        np.asarray(cv2.copyTo(eroded, hair_mask, smoothed), np.uint8),
        cv2.morphologyEx(region, cv2.MORPH_OPEN, _DISC_KERNEL) > 0,
        int(threshold),
    )
