"""Registers two photos of a lesion for rotation, position and scale.

The lesion may suggest the rotation and the position. The scale comes from the skin around it, from
known scales or from the user's landmarks, because a fit to the lesion would cancel its growth.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

import numpy as np

from dermakiosk.errors import KioskError
from dermakiosk.imaging.geometry import Point
from dermakiosk.imaging.transforms import (
    fit_similarity,
    get_scale,
    rescale_transform,
    transform_points,
)
from dermakiosk.imaging.types import FloatArray
from dermakiosk.lesion.follow_up.coarse_alignment import align_keypoints, align_lesions
from dermakiosk.lesion.follow_up.lesion_image import LesionImage
from dermakiosk.lesion.follow_up.skin_matching import SkinMatch, SkinMatcher

MIN_LESION_RADIUS_PX = 6
MIN_LESION_CORRELATION = 0.55
"""With known scales, the lesions' appearance alone must show that they are the same one."""
MIN_SKIN_SIGNIFICANCE = 3.0
CONCLUSIVE_INLIER_FRACTION = 0.6
SCALE_FACTORS = tuple(1.07**step for step in (0, 1, -1, 2, 3, -2, 4, -3, 5, 6))
"""Tried on each initial transform, because the lesion may have grown or shrunk."""
KNOWN_SCALE_ERROR = 0.02
"""The assumed standard error of the ratio of two scales that were set by tapping a ruler."""
MIN_LANDMARK_COUNT = 3
MIN_LANDMARK_SPREAD = 0.08
"""The root-mean-square distance from the landmarks' centroid, as a fraction of the long side."""
TAP_ERROR = 0.008
"""The assumed standard error of a tap, as a fraction of the photo's long side."""
MAX_LANDMARK_SCALE_ERROR = 0.06


class ScaleSource(StrEnum):
    SKIN = "skin"
    KNOWN_SCALE = "known_scale"
    LANDMARKS = "landmarks"


@dataclass(frozen=True, eq=False)
class LesionRegistration:
    transform: FloatArray
    """A (2, 3) similarity from the current image's pixels to the baseline's."""
    scale_error: float
    """The standard error of the transform's scale, as a fraction."""
    scale_source: ScaleSource


def register_images(baseline: LesionImage, current: LesionImage) -> LesionRegistration | None:
    """Return None if the lesions do not match, or if nothing but the lesion gives the scale."""
    if min(baseline.radius_px, current.radius_px) < MIN_LESION_RADIUS_PX:
        return None
    lesion_transform, lesion_correlation = align_lesions(baseline, current)
    match = _search_skin_match(baseline, current, lesion_transform, SCALE_FACTORS)
    if match is None and (keypoint_transform := align_keypoints(baseline, current)) is not None:
        match = _search_skin_match(baseline, current, keypoint_transform, SCALE_FACTORS[:5])
    if match:
        return LesionRegistration(match.transform, match.scale_error, ScaleSource.SKIN)
    if baseline.mm_per_px and current.mm_per_px and lesion_correlation >= MIN_LESION_CORRELATION:
        factor = current.mm_per_px / baseline.mm_per_px / get_scale(lesion_transform)
        transform = rescale_transform(lesion_transform, factor, current.center)
        return LesionRegistration(transform, KNOWN_SCALE_ERROR, ScaleSource.KNOWN_SCALE)
    return None


def register_landmarks(
    baseline: LesionImage,
    current: LesionImage,
    baseline_points: Sequence[Point],
    current_points: Sequence[Point],
) -> LesionRegistration:
    """Register by at least `MIN_LANDMARK_COUNT` corresponding points, in normalized coordinates.

    If both scales are known, they replace the points' scale. Otherwise no point may be on a lesion.
    """
    targets = np.array(baseline_points) * baseline.size
    sources = np.array(current_points) * current.size
    spreads = [
        np.sqrt(points.var(axis=0).sum()) / max(image.size)
        for image, points in ((baseline, targets), (current, sources))
    ]
    if min(spreads) < MIN_LANDMARK_SPREAD:
        raise KioskError("follow_up.landmarks_too_close", "The landmarks are too close together.")
    transform, fit_error = fit_similarity(sources, targets)
    if fit_error > MAX_LANDMARK_SCALE_ERROR:
        raise KioskError("follow_up.landmarks_disagree", "The landmarks do not correspond.")
    if baseline.mm_per_px and current.mm_per_px:
        factor = current.mm_per_px / baseline.mm_per_px / get_scale(transform)
        transform = rescale_transform(transform, factor, sources.mean(axis=0))
        return LesionRegistration(transform, KNOWN_SCALE_ERROR, ScaleSource.KNOWN_SCALE)
    if _has_point_near_lesion(baseline, targets) or _has_point_near_lesion(current, sources):
        raise KioskError(
            "follow_up.landmark_on_lesion", "A landmark is on the lesion, which may have grown."
        )
    tap_error = TAP_ERROR * np.sqrt(np.sum(1 / np.square(spreads)) / len(sources))
    return LesionRegistration(transform, max(fit_error, float(tap_error)), ScaleSource.LANDMARKS)


def _search_skin_match(
    baseline: LesionImage,
    current: LesionImage,
    initial_transform: FloatArray,
    scale_factors: Sequence[float],
) -> SkinMatch | None:
    """Return the most significant match over `scale_factors`, or None if it could be chance."""
    matcher = SkinMatcher(baseline, current, initial_transform)
    matches = []
    for factor in scale_factors:
        transform = rescale_transform(initial_transform, factor, current.center)
        if match := matcher.match_patches(transform):
            matches.append(match)
            is_conclusive = match.inlier_count >= CONCLUSIVE_INLIER_FRACTION * match.patch_count
            if is_conclusive and match.significance > 3 * MIN_SKIN_SIGNIFICANCE:
                break
    if not matches:
        return None
    best_match = max(matches, key=lambda match: match.significance)
    # The repeat starts from the corrected transform, and rarely confirms a chance match.
    match = matcher.match_patches(best_match.transform)
    if match is None or match.significance < MIN_SKIN_SIGNIFICANCE:
        return None
    # Dust and a reticle are fixed to the lens, and match even between different lesions.
    offset = transform_points(match.transform, current.center) - baseline.center
    max_offset_px = max(baseline.radius_px, current.radius_px * get_scale(match.transform))
    return match if np.linalg.norm(offset) < max_offset_px else None


def _has_point_near_lesion(image: LesionImage, points: FloatArray) -> bool:
    columns, rows = np.clip(points, 0, np.subtract(image.size, 1)).astype(int).T
    return bool((image.field_mask & ~image.skin_mask)[rows, columns].any())
