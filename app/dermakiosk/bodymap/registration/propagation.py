"""Registers two photos by propagating template matches outward from one matching triangle."""

from functools import partial

import cv2
import numpy as np

from dermakiosk.bodymap.pyramid import compute_scale
from dermakiosk.bodymap.registration.landmarks import (
    STRONG_LANDMARK_COUNT,
    LandmarkImage,
    propose_triangle_matches,
)
from dermakiosk.bodymap.registration.warp import Warp
from dermakiosk.imaging.types import FloatArray, IntArray

TEMPLATE_RADIUS, MAX_SEARCH_RADIUS = 16, 16
"""In samples, which are two pixels or more."""
MIN_CORRELATION = 0.6
TRIAL_LANDMARK_COUNT = 12
FULLY_PROPAGATED_COUNT = 3
ANCHOR_SPACING_PX, DENSE_SPACING_PX = 20, 12
DENSE_TEMPLATE_RADII = (TEMPLATE_RADIUS, 9)
MIN_ANCHOR_COUNT = 6
ACCEPTANCE_CRITERIA = ((MIN_ANCHOR_COUNT, 0.75), (12, 0.35), (20, 0.12))
"""(minimum inlier count, minimum inlier ratio) pairs. Registration succeeds if any pair is met."""
MAX_ANISOTROPY = 2.5
MAX_ERROR_TO_UNCERTAINTY = 2.5
MAX_RELATIVE_ERROR = 0.04
"""The median leave-one-out error per pixel of anchor spacing. Any two plain moles correlate."""
MIN_PEAK_ROUNDNESS = 0.15
"""The least determinant over squared trace of a correlation peak's Hessian."""


def register_images(source: LandmarkImage, target: LandmarkImage) -> Warp | None:
    """Return the warp from `source` to `target`, or None if they do not show the same skin."""
    trials, strong_points = [], source.points[:STRONG_LANDMARK_COUNT]
    for source_indices, target_indices in propose_triangle_matches(source, target):
        seed_targets = target.points[target_indices]
        trial = _MatchPropagator(source, target, strong_points, source_indices, seed_targets)
        trial.propagate_matches(TRIAL_LANDMARK_COUNT)
        trials.append(trial)
    for trial in sorted(trials, key=lambda trial: -len(trial.anchors))[:FULLY_PROPAGATED_COUNT]:
        trial.propagate_matches(STRONG_LANDMARK_COUNT)
        if trial.is_accepted() and (warp := _remove_outliers(trial.build_warp())):
            # Each photo has landmarks that the other lacks, so both directions extend the warp.
            extended = _extend_warp(target, source, warp.invert(), target.points).invert()
            return _remove_outliers(_extend_warp(source, target, extended, source.points)) or warp
    return None


def densify_warp(
    source: LandmarkImage,
    target: LandmarkImage,
    warp: Warp,
    source_points: FloatArray,
    target_points: FloatArray,
) -> Warp:
    """Return `warp` with anchors at the given spot centers, wherever their templates match.

    Each pass retries the points that failed, with a better prediction or a smaller template.
    """
    dense_warp = warp
    for template_radius in DENSE_TEMPLATE_RADII:
        extend = partial(_extend_warp, spacing_px=DENSE_SPACING_PX, template_radius=template_radius)
        dense_warp = extend(target, source, dense_warp.invert(), target_points).invert()
        dense_warp = extend(source, target, dense_warp, source_points)
    return _remove_outliers(dense_warp) or warp


def _extend_warp(
    source: LandmarkImage,
    target: LandmarkImage,
    warp: Warp,
    candidate_points: FloatArray,
    spacing_px: float = ANCHOR_SPACING_PX,
    template_radius: int = TEMPLATE_RADIUS,
) -> Warp:
    """Return `warp` with anchors added at `candidate_points`, at least `spacing_px` apart."""
    points = np.concatenate([warp.source_points, candidate_points])
    seed_indices = np.arange(len(warp.source_points))
    propagator = _MatchPropagator(
        source, target, points, seed_indices, warp.target_points, template_radius
    )
    propagator.propagate_matches(STRONG_LANDMARK_COUNT, spacing_px)
    return propagator.build_warp()


def _remove_outliers(warp: Warp) -> Warp | None:
    """Return `warp` without the anchors that fail leave-one-out validation; None if most fail."""
    is_inlier, relative_errors = [], []
    sources, targets = warp.source_points, warp.target_points
    for index, (source_point, target_point) in enumerate(zip(sources, targets, strict=True)):
        others = Warp(np.delete(sources, index, 0), np.delete(targets, index, 0))
        expected, jacobian, uncertainty_px = others.locate_point(source_point)
        error_px = np.linalg.norm(expected - target_point) / compute_scale(jacobian)
        is_inlier.append(error_px < MAX_ERROR_TO_UNCERTAINTY * uncertainty_px)
        spacing_px = np.linalg.norm(others.source_points - source_point, axis=1).min()
        relative_errors.append((error_px - 1) / (spacing_px + 10))
    if sum(is_inlier) >= MIN_ANCHOR_COUNT and np.median(relative_errors) < MAX_RELATIVE_ERROR:
        return Warp(sources[is_inlier], targets[is_inlier])
    return None


class _MatchPropagator:
    """Matches `points` one at a time. `anchors` maps a point's index to its target position."""

    def __init__(
        self,
        source: LandmarkImage,
        target: LandmarkImage,
        points: FloatArray,
        seed_indices: IntArray,
        seed_targets: FloatArray,
        template_radius: int = TEMPLATE_RADIUS,
    ) -> None:
        self._template_radius = template_radius
        self._source, self._target, self._points = source, target, points
        self.anchors = dict(zip(seed_indices.tolist(), seed_targets, strict=True))
        self._failed_indices: list[int] = []
        self._is_visited = np.isin(np.arange(len(points)), seed_indices)
        seed_offsets = points[:, None] - points[seed_indices]
        self._anchor_distances = np.linalg.norm(seed_offsets, axis=2).min(1)
        # Strong landmarks are likelier to be in both photos, so they are tried from further away.
        self._rank_penalties = np.sqrt(np.arange(len(points)) + 5)

    def propagate_matches(self, attempt_count: int, min_spacing_px: float = 0) -> None:
        for _ in range(attempt_count):
            is_excluded = self._is_visited | (self._anchor_distances < min_spacing_px)
            if is_excluded.all():
                return
            costs = np.where(is_excluded, np.inf, self._anchor_distances * self._rank_penalties)
            index = int(costs.argmin())
            self._is_visited[index] = True
            self._match_landmark(index)

    def is_accepted(self) -> bool:
        """Return whether any prefix of the landmarks, strongest first, meets a criterion."""
        tried_indices = sorted([*self.anchors, *self._failed_indices])
        inlier_counts = np.cumsum([index in self.anchors for index in tried_indices])
        inlier_ratios = inlier_counts / np.arange(1, len(tried_indices) + 1)
        return any(
            ((inlier_counts >= min_count) & (inlier_ratios >= min_ratio)).any()
            for min_count, min_ratio in ACCEPTANCE_CRITERIA
        )

    def build_warp(self) -> Warp:
        return Warp(self._points[list(self.anchors)], np.array(list(self.anchors.values())))

    def _match_landmark(self, index: int) -> None:
        point = self._points[index]
        expected, jacobian, uncertainty_px = self.build_warp().locate_point(point)
        if not self._target.is_skin(expected):
            return
        step_px = 2 * max(1, 1 / compute_scale(jacobian))
        radius = int(
            min(2 + MAX_ERROR_TO_UNCERTAINTY * uncertainty_px / step_px, MAX_SEARCH_RADIUS)
        )
        target_axes = step_px * jacobian
        template = self._source.texture.sample_patch(
            point, step_px * np.eye(2), self._template_radius
        )
        window = self._target.texture.sample_patch(
            expected, target_axes, self._template_radius + radius
        )
        correlation = cv2.matchTemplate(
            _remove_shading(window), _remove_shading(template), cv2.TM_CCOEFF_NORMED
        )
        _, max_correlation, _, (x, y) = cv2.minMaxLoc(correlation)
        is_interior = 0 < x < 2 * radius and 0 < y < 2 * radius
        if max_correlation < MIN_CORRELATION or not is_interior or not _is_plausible(jacobian):
            self._failed_indices.append(index)
            return
        offset = _refine_peak(np.asarray(correlation[y - 1 : y + 2, x - 1 : x + 2], np.float32))
        if offset is None:
            return
        self.anchors[index] = expected + target_axes @ (offset + np.array([x, y]) - radius)
        distances = np.linalg.norm(self._points - point, axis=1)
        self._anchor_distances = np.minimum(self._anchor_distances, distances)


def _remove_shading(patch: FloatArray) -> FloatArray:
    return np.asarray(patch - cv2.blur(patch, (11, 11)), np.float32)


def _is_plausible(jacobian: FloatArray) -> bool:
    """Return whether `jacobian` has no reflection, and an anisotropy below MAX_ANISOTROPY."""
    determinant = jacobian[0, 0] * jacobian[1, 1] - jacobian[0, 1] * jacobian[1, 0]
    return bool((jacobian**2).sum() < (MAX_ANISOTROPY + 1 / MAX_ANISOTROPY) * determinant)


def _refine_peak(values: FloatArray) -> FloatArray | None:
    """Return the subsample offset of the peak of (3, 3) `values`, or None if it is a ridge."""
    center = values[1, 1]
    xx, yy = 2 * center - values[1, ::2].sum(), 2 * center - values[::2, 1].sum()
    xy = (values[0, 2] + values[2, 0] - values[0, 0] - values[2, 2]) / 4
    if xx * yy - xy**2 <= MIN_PEAK_ROUNDNESS * (xx + yy) ** 2:
        return None
    gradient = (values[1, 2] - values[1, 0]) / 2, (values[2, 1] - values[0, 1]) / 2
    return np.linalg.solve([[xx, xy], [xy, yy]], gradient)
