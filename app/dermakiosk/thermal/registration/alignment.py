"""Maps a lesion's outline from the photo to the thermal image.

Points are (x, y), normalized to their image's width and height, as in `imaging.masks`.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import cv2
import numpy as np

from dermakiosk.errors import KioskError
from dermakiosk.imaging.masks import polygon_to_mask
from dermakiosk.imaging.types import FloatArray, Mask, RgbImage
from dermakiosk.thermal.registration.marker import find_marker, find_marker_in_photo
from dermakiosk.thermal.registration.tracking import MotionTracker, TrackingStatus

type NormalizedPoints = Sequence[tuple[float, float]]
MIN_TAP_SPREAD = 0.03
MAX_TAP_ERROR = 0.15
_SUPERSAMPLING = 4


class AlignmentError(KioskError):
    """The photo and the thermal image could not be registered."""


@dataclass(frozen=True)
class ThermalAlignment:
    """`photo_to_thermal` is a (3, 3) homography between normalized coordinates."""

    photo_to_thermal: FloatArray
    thermal_shape: tuple[int, ...]

    def carry(self, outline: NormalizedPoints) -> Mask:
        """Return the thermal pixels that are more than half covered by the photo's `outline`."""
        if len(outline) < 3:
            raise AlignmentError(
                "thermal.no_outline",
                "The outline has {point_count} points, and needs at least 3.",
                point_count=len(outline),
            )
        points = cv2.perspectiveTransform(np.array([outline], float), self.photo_to_thermal)[0]
        if points.min() < 0 or points.max() > 1:
            raise AlignmentError(
                "thermal.outline_outside_image",
                "The outline maps outside the thermal image. Aim the camera at the lesion.",
            )
        height, width = self.thermal_shape
        mask = polygon_to_mask(points.tolist(), width * _SUPERSAMPLING, height * _SUPERSAMPLING)
        coverage = mask.reshape(height, _SUPERSAMPLING, width, _SUPERSAMPLING).mean(axis=(1, 3))
        return np.asarray(coverage > 0.5)


def align_by_marker(photo: RgbImage, celsius: FloatArray) -> ThermalAlignment:
    if (photo_corners := find_marker_in_photo(photo)) is None:
        raise AlignmentError(
            "thermal.no_marker_in_photo",
            "The marker was not found in the photo. Align by taps instead.",
        )
    if (thermal_corners := find_marker(celsius)) is None:
        raise AlignmentError(
            "thermal.no_marker_in_thermal_image",
            "The marker was not found in the thermal image. Align by taps instead.",
        )
    source = ((photo_corners + 0.5) / photo.shape[1::-1]).astype(np.float32)
    target = ((thermal_corners + 0.5) / celsius.shape[::-1]).astype(np.float32)
    return ThermalAlignment(np.asarray(cv2.getPerspectiveTransform(source, target)), celsius.shape)


def align_by_taps(
    photo: RgbImage,
    celsius: FloatArray,
    photo_points: NormalizedPoints,
    thermal_points: NormalizedPoints,
) -> ThermalAlignment:
    """Fit a similarity to two or three point pairs, and an affine transform to four or more."""
    if len(photo_points) != len(thermal_points) or len(photo_points) < 2:
        raise AlignmentError(
            "thermal.too_few_taps",
            "Alignment needs at least 2 point pairs, but the photo has {photo_count} points and "
            "the thermal image {thermal_count}.",
            photo_count=len(photo_points),
            thermal_count=len(thermal_points),
        )
    singular_values = [
        np.linalg.svd(points - points.mean(axis=0))[1]
        for points in map(np.array, (photo_points, thermal_points))
    ]
    major_spread, minor_spread = np.min(singular_values, axis=0)
    if major_spread < MIN_TAP_SPREAD:
        raise AlignmentError(
            "thermal.taps_too_close",
            "The points are too close together: their spread is {spread:.3f}, below {minimum}.",
            spread=float(major_spread),
            minimum=MIN_TAP_SPREAD,
        )
    photo_size, thermal_size = photo.shape[1::-1], celsius.shape[::-1]
    source = np.multiply(photo_points, photo_size)
    target = np.multiply(thermal_points, thermal_size)
    source_offsets, target_offsets = source - source.mean(axis=0), target - target.mean(axis=0)
    if len(source) > 3 and minor_spread > MIN_TAP_SPREAD:
        linear = np.linalg.lstsq(source_offsets, target_offsets)[0].T
    else:
        factor = np.vdot(source_offsets @ (1, 1j), target_offsets @ (1, 1j))
        factor /= np.square(source_offsets).sum()
        linear = np.array([[factor.real, -factor.imag], [factor.imag, factor.real]])
    residual = source_offsets @ linear.T - target_offsets
    relative_error = float(np.linalg.norm(residual) / np.linalg.norm(target_offsets))
    if relative_error > MAX_TAP_ERROR or np.linalg.det(linear) <= 0:
        raise AlignmentError(
            "thermal.taps_mismatch",
            "The point pairs do not match: they are mirrored, or their relative error of "
            "{relative_error:.2f} exceeds {maximum}.",
            relative_error=relative_error,
            maximum=MAX_TAP_ERROR,
        )
    translation = target.mean(axis=0) - linear @ source.mean(axis=0)
    warp_px = np.vstack([np.column_stack([linear, translation]), (0, 0, 1)])
    warp = np.diag(1 / np.array([*thermal_size, 1])) @ warp_px @ np.diag([*photo_size, 1])
    return ThermalAlignment(warp, celsius.shape)


def track_lesion_mask(
    lesion_mask: Mask, source_celsius: FloatArray, target_celsius: FloatArray
) -> Mask:
    """Return `lesion_mask` warped from the image it was aligned on to a later image."""
    source_corners, target_corners = find_marker(source_celsius), find_marker(target_celsius)
    tracker = MotionTracker(source_celsius)
    if source_corners is not None and target_corners is not None:
        warp = cv2.getPerspectiveTransform(source_corners, target_corners)
    elif tracker.track_image(target_celsius) is TrackingStatus.TRACKED:
        warp = np.vstack([tracker.warp, (0, 0, 1)])
    else:
        raise AlignmentError(
            "thermal.tracking_lost", "The motion since alignment could not be tracked. Align again."
        )
    return cv2.warpPerspective(lesion_mask.astype(np.float32), warp, lesion_mask.shape[::-1]) > 0.5
