"""Extracts moles and freckles as landmarks, and proposes matching landmark triangles."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations

import cv2
import numpy as np

from dermakiosk.bodymap.boxes import CENTER
from dermakiosk.bodymap.detection.skin_mask import dilate_or_erode
from dermakiosk.bodymap.loading import downscale_image
from dermakiosk.bodymap.optical_density import (
    BLOB_CONTRAST,
    BLOB_DIAMETER,
    compute_darkness,
    find_blobs,
)
from dermakiosk.bodymap.pyramid import ImagePyramid
from dermakiosk.imaging.types import FloatArray, IntArray, Mask, RgbImage

STRONG_LANDMARK_COUNT = 300
"""The landmarks that decide whether two photos match. Weaker ones only fill gaps between them."""
MIN_LANDMARK_CONTRAST = 0.025
TRIANGULATED_LANDMARK_COUNTS = (20, 60, 180)
"""Triangles are formed at several densities, so that some survive any change of distance."""
NEIGHBOR_COUNT = 6
MAX_PROPOSAL_COUNT = 60
MAX_TRIANGLE_ANISOTROPY, MAX_TRIANGLE_SCALE = 2, 5
TEXTURE_SATURATION = 0.12
_DESCRIPTOR_RADIUS = 8
# Each triangle is warped onto this one, which normalizes rotation, scale and slant.
_CANONICAL_TRIANGLE = np.array([[0, -1], [0.866, 0.5], [-0.866, 0.5]]) * 0.55 * _DESCRIPTOR_RADIUS
_CANONICAL_INVERSE = np.linalg.pinv(_CANONICAL_TRIANGLE)


@dataclass(frozen=True)
class LandmarkImage:
    """`texture` is pigment without shading. `points` are its (n, 2) blobs, strongest first."""

    pixels: ImagePyramid[np.uint8]
    texture: ImagePyramid[np.float32]
    skin: Mask
    points: FloatArray

    def is_skin(self, point: FloatArray) -> bool:
        (x, y), (height, width) = point, self.skin.shape
        return bool(0 <= x < width and 0 <= y < height and self.skin[int(y), int(x)])

    def is_in_frame(self, point: FloatArray, radius_px: float) -> bool:
        """Return whether `point` is at least `radius_px` inside each edge of the photo."""
        size = self.skin.shape[::-1]
        return bool((point >= radius_px).all() and (point + radius_px <= size).all())


def extract_landmarks(pixels: RgbImage, skin: Mask) -> LandmarkImage:
    # A median filter preserves a shadow's edge, where a mean filter would leave a ridge.
    smoothed = np.asarray(cv2.medianBlur(downscale_image(pixels, 1 / 4), 15), np.uint8)
    pigment = compute_darkness(pixels) - cv2.resize(compute_darkness(smoothed), skin.shape[::-1])
    pigment[~skin] = 0
    half_size = np.asarray(cv2.pyrDown(pigment), np.float32)
    blobs = find_blobs(half_size, MIN_LANDMARK_CONTRAST, 3, max_count=8 * STRONG_LANDMARK_COUNT)
    points = blobs[:, CENTER] * 2 - 0.5
    x, y = np.minimum(points, np.array(skin.shape[::-1]) - 1).astype(int).T
    salience = blobs[:, BLOB_CONTRAST] * np.sqrt(blobs[:, BLOB_DIAMETER])
    salience *= dilate_or_erode(skin, -8)[y, x]
    count = min(3 * STRONG_LANDMARK_COUNT, np.count_nonzero(salience))
    # Saturating the darkest moles lets the faint marks around them distinguish one from another.
    texture = np.tanh(cv2.GaussianBlur(pigment, (0, 0), 1.2) / TEXTURE_SATURATION)
    strongest = points[np.argsort(-salience)[:count]]
    return LandmarkImage(ImagePyramid(pixels), ImagePyramid(texture), skin, strongest)


def propose_triangle_matches(
    source: LandmarkImage, target: LandmarkImage
) -> Iterator[tuple[IntArray, IntArray]]:
    """Yield pairs of three landmark indices, by descending similarity of the skin between them."""
    source_triangles = _build_triangles(source.points)
    target_triangles = _build_triangles(target.points)
    if not len(source_triangles) or not len(target_triangles):
        return
    target_triangles = np.concatenate([np.roll(target_triangles, shift, 1) for shift in range(3)])
    source_descriptors = _compute_descriptors(source, source_triangles)
    target_descriptors = _compute_descriptors(target, target_triangles)
    best_indices, best_similarities = [], []
    for start in range(0, len(source_descriptors), 256):
        similarities = source_descriptors[start : start + 256] @ target_descriptors.T
        best_indices.append(similarities.argmax(1))
        best_similarities.append(similarities.max(1))
    matches = target_triangles[np.concatenate(best_indices)]
    source_axes = _compute_axes(source.points[source_triangles])
    jacobians = _compute_axes(target.points[matches]) @ np.linalg.inv(source_axes)
    scales = np.linalg.svd(jacobians, compute_uv=False)
    is_plausible = scales[:, 0] < MAX_TRIANGLE_ANISOTROPY * scales[:, 1]
    is_plausible &= np.abs(np.log(scales)).max(1) < np.log(MAX_TRIANGLE_SCALE)
    ranking = np.argsort(-np.concatenate(best_similarities))
    for index in ranking[is_plausible[ranking]][:MAX_PROPOSAL_COUNT]:
        yield source_triangles[index], matches[index]


def _build_triangles(points: FloatArray) -> IntArray:
    """Return well-conditioned triangles of neighbors, with one winding: mirror images differ."""
    unique_triangles = set()
    for count in TRIANGULATED_LANDMARK_COUNTS:
        distances = np.linalg.norm(points[:count, None] - points[:count], axis=2)
        for index, *neighbors in np.argsort(distances)[:, : NEIGHBOR_COUNT + 1].tolist():
            pairs = combinations(neighbors, 2)
            unique_triangles |= {tuple(sorted((index, *pair))) for pair in pairs}
    triangles = np.array(sorted(unique_triangles), int).reshape(-1, 3)
    axes = _compute_axes(points[triangles])
    signed_areas = np.linalg.det(axes)
    triangles[signed_areas < 0] = triangles[signed_areas < 0, ::-1]
    return np.asarray(triangles[np.abs(signed_areas) > 0.18 * (axes**2).sum((1, 2))])


def _compute_axes(corners: FloatArray) -> FloatArray:
    """Return the (n, 2, 2) linear maps from the canonical triangle to (n, 3, 2) `corners`."""
    return np.asarray((_CANONICAL_INVERSE @ corners).transpose(0, 2, 1))


def _compute_descriptors(image: LandmarkImage, triangles: IntArray) -> FloatArray:
    corners = image.points[triangles]
    descriptors = np.array(
        [
            image.texture.sample_patch(center, axes, _DESCRIPTOR_RADIUS).ravel()
            for center, axes in zip(corners.mean(1), _compute_axes(corners), strict=True)
        ]
    )
    descriptors -= descriptors.mean(1, keepdims=True)
    descriptors /= np.linalg.norm(descriptors, axis=1, keepdims=True) + 1e-6
    # The mean descriptor is the blob at each corner, which all triangles share.
    descriptors -= descriptors.mean(0) * len(descriptors) / (len(descriptors) + 10)
    return np.asarray(descriptors / (np.linalg.norm(descriptors, axis=1, keepdims=True) + 1e-6))
