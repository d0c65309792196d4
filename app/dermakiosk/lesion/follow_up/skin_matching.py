"""Refines a transform between two photos by matching patches of the skin around the lesion.

Every transform maps the current photo's pixels to the baseline's.
"""

from dataclasses import dataclass

import cv2
import numpy as np

from dermakiosk.imaging.transforms import (
    compose_transforms,
    fit_similarity,
    get_scale,
    invert_transform,
    transform_points,
    warp_image,
    warp_mask,
)
from dermakiosk.imaging.types import FloatArray, Mask
from dermakiosk.lesion.follow_up.lesion_image import LesionImage

MAX_CANVAS_SIDE_PX = 360
PATCH_SIZE_PX = 24
SEARCH_RADIUS_PX = 8
MIN_PATCH_SKIN_FRACTION = 0.6
MIN_PATCH_CORRELATION = 0.25
INLIER_DISTANCE_PX = 2.0
MIN_FIT_POINT_COUNT = 4
CHANCE_INLIER_PROBABILITY = np.pi * INLIER_DISTANCE_PX**2 / (2 * SEARCH_RADIUS_PX - 1) ** 2
"""The probability that a patch of unrelated skin peaks within the inlier distance."""
TEXTURE_SIGMAS_PX = (1.0, 4.0)
"""The band of detail that is matched, as a difference of Gaussians."""
FILTER_RADIUS_PX = 3 * TEXTURE_SIGMAS_PX[1]
"""Closer to the lesion, its border leaks into the texture and would match at its own scale."""
MIN_TEXTURE_CONTRAST = 0.002


@dataclass(frozen=True)
class SkinMatch:
    transform: FloatArray
    scale_error: float
    """The standard error of the transform's scale, as a fraction."""
    inlier_count: int
    patch_count: int

    @property
    def significance(self) -> float:
        """How many standard deviations `inlier_count` lies above that of unrelated skin."""
        chance_count = CHANCE_INLIER_PROBABILITY * self.patch_count
        return float(
            (self.inlier_count - MIN_FIT_POINT_COUNT - chance_count) / np.sqrt(chance_count)
        )


class SkinMatcher:
    """Compares the photos on a canvas that covers their overlap under `initial_transform`."""

    def __init__(
        self, baseline: LesionImage, current: LesionImage, initial_transform: FloatArray
    ) -> None:
        self._current = current
        self._to_canvas, self._size = create_canvas(baseline, current, initial_transform)
        self._baseline_texture, self._baseline_skin = self._render_skin(baseline, self._to_canvas)

    def match_patches(self, transform: FloatArray) -> SkinMatch | None:
        """Correct `transform`, which may be off by up to `SEARCH_RADIUS_PX` on the canvas."""
        current_to_canvas = compose_transforms(self._to_canvas, transform)
        texture, skin = self._render_skin(self._current, current_to_canvas)
        corners = _find_patch_corners(skin & self._baseline_skin)
        sources, targets = _match_patch_centers(texture, self._baseline_texture, corners)
        if len(sources) < MIN_FIT_POINT_COUNT:
            return None
        _, inlier_flags = cv2.estimateAffinePartial2D(
            sources, targets, ransacReprojThreshold=INLIER_DISTANCE_PX, maxIters=500
        )
        inliers = np.flatnonzero(inlier_flags)
        if len(inliers) < MIN_FIT_POINT_COUNT or not np.ptp(targets[inliers], axis=0).any():
            return None
        correction, scale_error = fit_similarity(sources[inliers], targets[inliers])
        to_baseline = compose_transforms(
            invert_transform(self._to_canvas), correction, current_to_canvas
        )
        return SkinMatch(to_baseline, scale_error, len(inliers), len(corners))

    def _render_skin(self, image: LesionImage, to_canvas: FloatArray) -> tuple[FloatArray, Mask]:
        """Return the texture, which is 0 outside the skin, and the skin's mask."""
        skin = warp_mask(image.skin_mask, to_canvas, self._size)
        outside_lesion = ~warp_mask(image.mask, to_canvas, self._size)
        distance_px = cv2.distanceTransform(outside_lesion.view(np.uint8), cv2.DIST_L2, 3)
        skin &= distance_px > FILTER_RADIUS_PX
        return _extract_texture(warp_image(image.log_intensity, to_canvas, self._size)) * skin, skin


def create_canvas(
    baseline: LesionImage, current: LesionImage, transform: FloatArray
) -> tuple[FloatArray, tuple[int, int]]:
    """Return the baseline-to-canvas transform, and the canvas's (width, height).

    The canvas is the overlap's bounding box, at no more than the coarser photo's resolution.
    """
    unit_square = np.array([[0.0, 0], [1, 0], [0, 1], [1, 1]])
    corners = np.clip(transform_points(transform, unit_square * current.size), 0, baseline.size)
    origin, extent = corners.min(axis=0), np.maximum(np.ptp(corners, axis=0), 1)
    scale = min(1, 1 / get_scale(transform), MAX_CANVAS_SIDE_PX / extent.max())
    width, height = np.maximum(extent * scale, PATCH_SIZE_PX).astype(int).tolist()
    return np.column_stack([scale * np.eye(2), -scale * origin]), (width, height)


def _extract_texture(log_intensity: FloatArray) -> FloatArray:
    """Return band-passed detail with unit local variance, which removes exposure and contrast."""
    fine, coarse = (cv2.GaussianBlur(log_intensity, (0, 0), sigma) for sigma in TEXTURE_SIGMAS_PX)
    detail = fine - coarse
    variance = np.maximum(cv2.blur(detail * detail, (15, 15)), 0)
    return np.asarray(detail / np.sqrt(variance + MIN_TEXTURE_CONTRAST**2))


def _find_patch_corners(skin: Mask) -> list[list[int]]:
    """Return the (top, left) of each cell of a grid that is mostly `skin`."""
    size = PATCH_SIZE_PX
    row_count, column_count = skin.shape[0] // size, skin.shape[1] // size
    cells = skin[: row_count * size, : column_count * size].reshape(row_count, size, -1, size)
    return (size * np.argwhere(cells.mean(axis=(1, 3)) >= MIN_PATCH_SKIN_FRACTION)).tolist()


def _match_patch_centers(
    texture: FloatArray, baseline_texture: FloatArray, corners: list[list[int]]
) -> tuple[FloatArray, FloatArray]:
    """Return the (N, 2) centers of the patches that have a correlation peak, in each texture."""
    size, radius = PATCH_SIZE_PX, SEARCH_RADIUS_PX
    padded = np.pad(baseline_texture, radius)
    sources, targets = [], []
    for top, left in corners:
        window = padded[top : top + size + 2 * radius, left : left + size + 2 * radius]
        patch = texture[top : top + size, left : left + size]
        _, peak, _, (x, y) = cv2.minMaxLoc(cv2.matchTemplate(window, patch, cv2.TM_CCORR_NORMED))
        if peak >= MIN_PATCH_CORRELATION and 0 < x < 2 * radius and 0 < y < 2 * radius:
            sources.append((left + size / 2, top + size / 2))
            targets.append((left + size / 2 + x - radius, top + size / 2 + y - radius))
    return np.array(sources), np.array(targets)
