"""A smooth mapping between two photos, interpolated from point correspondences (anchors)."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple, Self

import cv2
import numpy as np

from dermakiosk.bodymap.pyramid import compute_scale
from dermakiosk.imaging.types import FloatArray

MIN_UNCERTAINTY_PX = 1
INTERPOLATION_ERROR, EXTRAPOLATION_ERROR = 0.04, 0.12
"""Uncertainty per pixel of distance from the nearest anchor, and from the anchors' convex hull."""
MATCH_UNCERTAINTY_PX, MAX_UNCERTAINTY_PX = 6, 16
"""Below the first, spots match by position alone. Above the second, absence is not reported."""
MIN_KERNEL_RADIUS_PX = 20


class WarpedPoint(NamedTuple):
    """A position in the target, the local (2, 2) Jacobian, and the uncertainty in source pixels."""

    position: FloatArray
    jacobian: FloatArray
    uncertainty_px: float


def is_position_certain(uncertainty_px: float, size_px: float) -> bool:
    """Return whether a warped position alone identifies a spot of `size_px`."""
    return uncertainty_px < max(MATCH_UNCERTAINTY_PX, size_px / 2)


@dataclass(frozen=True)
class Warp:
    """(n, 2) positions of the same skin in the source and the target, in working pixels."""

    source_points: FloatArray
    target_points: FloatArray

    def invert(self) -> Self:
        return type(self)(self.target_points, self.source_points)

    def add_anchors(self, source_points: FloatArray, target_points: FloatArray) -> Self:
        return type(self)(
            np.vstack([self.source_points, source_points]),
            np.vstack([self.target_points, target_points]),
        )

    def locate_point(self, point: FloatArray) -> WarpedPoint:
        """Map `point` by moving least squares: an affine fit weighted toward near anchors."""
        offsets = self.source_points - point
        squared_distances = (offsets**2).sum(1)
        squared_radius = np.partition(squared_distances, 2)[2] + MIN_KERNEL_RADIUS_PX**2
        weights = 1 / (squared_distances / squared_radius + 0.3) ** 3
        design = np.column_stack([offsets, np.ones(len(offsets))])
        weighted = design.T * weights
        fit = np.linalg.solve(weighted @ design + 1e-9 * np.eye(3), weighted @ self.target_points)
        jacobian = fit[:2].T
        squared_residuals = ((design @ fit - self.target_points) ** 2).sum(1)
        residual_px = np.sqrt(squared_residuals @ weights / weights.sum()) / compute_scale(jacobian)
        drift_px = INTERPOLATION_ERROR * np.sqrt(squared_distances.min())
        return WarpedPoint(fit[2], jacobian, float(MIN_UNCERTAINTY_PX + residual_px + drift_px))

    def locate_with_extrapolation_error(self, point: FloatArray) -> WarpedPoint:
        """Like `locate_point`, but less certain outside the anchors, where the body may curve."""
        position, jacobian, uncertainty_px = self.locate_point(point)
        outside_px = max(0.0, -cv2.pointPolygonTest(self._hull, point.tolist(), True))
        return WarpedPoint(position, jacobian, uncertainty_px + EXTRAPOLATION_ERROR * outside_px)

    @cached_property
    def _hull(self) -> FloatArray:
        return np.asarray(cv2.convexHull(self.source_points.astype(np.float32)), np.float32)
