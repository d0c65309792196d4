"""Initial transforms from the current photo's pixels to the baseline's.

They may follow the lesion, whose growth they then cancel, so their scale is never measured with.
"""

from itertools import product

import cv2
import numpy as np

from dermakiosk.imaging.transforms import (
    compose_transforms,
    create_similarity,
    get_scale,
    invert_transform,
    warp_image,
)
from dermakiosk.imaging.types import FloatArray
from dermakiosk.lesion.follow_up.lesion_image import LesionImage

THUMBNAIL_SIDE_PX = 80
THUMBNAIL_LESION_RADIUS_PX = 24
TEMPLATE_SIDE_PX = 52
TEMPLATE_SCALES = (0.87, 1.0, 1.15)
ANGLE_STEP_DEG = 8

KEYPOINT_IMAGE_SIDE_PX = 320
MAX_KEYPOINT_COUNT = 1000
MAX_DESCRIPTOR_DISTANCE_RATIO = 0.9
KEYPOINT_INLIER_DISTANCE_PX = 5.0
MIN_KEYPOINT_INLIER_COUNT = 6
MAX_MAGNIFICATION_RATIO = 5.0


def align_lesions(baseline: LesionImage, current: LesionImage) -> tuple[FloatArray, float]:
    """Return the transform under which the lesions look most alike, and their correlation."""
    baseline_to_thumbnail, baseline_thumbnail = _render_thumbnail(baseline)
    current_to_thumbnail, current_thumbnail = _render_thumbnail(current)
    thumbnail_center = np.full(2, THUMBNAIL_SIDE_PX / 2)
    template_center = np.full(2, TEMPLATE_SIDE_PX / 2)

    def score_pose(scale: float, angle_deg: float) -> tuple[float, float, float, FloatArray]:
        pose = create_similarity(scale, np.radians(angle_deg), thumbnail_center, template_center)
        template = cv2.warpAffine(current_thumbnail, pose, (TEMPLATE_SIDE_PX, TEMPLATE_SIDE_PX))
        scores = cv2.matchTemplate(baseline_thumbnail, template, cv2.TM_CCOEFF_NORMED)
        _, correlation, _, position = cv2.minMaxLoc(scores)
        pose[:, 2] += position
        return correlation, scale, angle_deg, pose

    poses = product(TEMPLATE_SCALES, range(0, 360, ANGLE_STEP_DEG))
    _, scale, angle_deg, _ = max(score_pose(*pose) for pose in poses)
    poses_nearby = product((scale / 1.05, scale, scale * 1.05), angle_deg + np.arange(-4, 5, 2))
    correlation, _, _, best_pose = max(score_pose(*pose) for pose in poses_nearby)
    to_baseline = invert_transform(baseline_to_thumbnail)
    return compose_transforms(to_baseline, best_pose, current_to_thumbnail), correlation


def align_keypoints(baseline: LesionImage, current: LesionImage) -> FloatArray | None:
    """Return the transform that most SIFT matches agree on, or None. It needs no good outline."""
    (targets, target_descriptors), (sources, source_descriptors) = map(
        _detect_keypoints, (baseline, current)
    )
    if min(len(sources), len(targets)) < MIN_KEYPOINT_INLIER_COUNT:
        return None
    squared_distances = 1 - source_descriptors @ target_descriptors.T  # Up to a factor of 2.
    nearest = squared_distances.argmin(axis=1)
    first, second = np.partition(squared_distances, 1, axis=1)[:, :2].T
    is_mutual = squared_distances.argmin(axis=0)[nearest] == np.arange(len(sources))
    is_match = is_mutual & (first < MAX_DESCRIPTOR_DISTANCE_RATIO**2 * second)
    # SIFT repeats a keypoint for each of its orientations.
    pairs = np.unique(np.hstack([sources, targets[nearest]])[is_match], axis=0)
    if len(pairs) < MIN_KEYPOINT_INLIER_COUNT:
        return None
    transform, inlier_flags = cv2.estimateAffinePartial2D(
        pairs[:, :2].copy(), pairs[:, 2:].copy(), ransacReprojThreshold=KEYPOINT_INLIER_DISTANCE_PX
    )
    if np.count_nonzero(inlier_flags) < MIN_KEYPOINT_INLIER_COUNT:
        return None
    matrix = np.asarray(transform, np.float64)
    is_plausible = 1 / MAX_MAGNIFICATION_RATIO < get_scale(matrix) < MAX_MAGNIFICATION_RATIO
    return matrix if is_plausible else None


def _render_thumbnail(image: LesionImage) -> tuple[FloatArray, FloatArray]:
    """Return the transform to a thumbnail centered on the lesion, and its high-passed pixels."""
    scale = THUMBNAIL_LESION_RADIUS_PX / image.radius_px
    transform = create_similarity(scale, 0, image.center, np.full(2, THUMBNAIL_SIDE_PX / 2))
    thumbnail = warp_image(image.log_intensity, transform, (THUMBNAIL_SIDE_PX, THUMBNAIL_SIDE_PX))
    return transform, thumbnail - cv2.GaussianBlur(thumbnail, (0, 0), 4)


def _detect_keypoints(image: LesionImage) -> tuple[FloatArray, FloatArray]:
    """Return (N, 2) positions and (N, 128) RootSIFT descriptors of unit length."""
    scale = KEYPOINT_IMAGE_SIDE_PX / max(image.size)
    intensity, field_mask = (
        cv2.resize(plane, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
        for plane in (image.log_intensity, image.field_mask.view(np.uint8))
    )
    detail = np.asarray(intensity - cv2.blur(intensity, (21, 21)), np.float32)
    detail /= np.sqrt(np.maximum(cv2.blur(detail * detail, (21, 21)), 0) + 1e-4)
    gray = np.clip(128 + 40 * detail, 0, 255).astype(np.uint8)
    keypoints, descriptors = cv2.SIFT.create(MAX_KEYPOINT_COUNT).detectAndCompute(gray, field_mask)
    if not keypoints:
        return np.empty((0, 2)), np.empty((0, 128))
    positions = (np.array([keypoint.pt for keypoint in keypoints]) + 0.5) / scale - 0.5
    return positions, np.sqrt(descriptors / np.maximum(descriptors.sum(axis=1, keepdims=True), 1))
