"""Rescores each candidate from its surroundings, with a learned head.

A lesion is a closed region with the same skin on all sides. The end of a strap, a gap in hair, an
earring and the shadow in an ear are not, although the detector can respond to them.
"""

import numpy as np

from dermakiosk.bodymap.boxes import CENTER, SCORE, SIZE
from dermakiosk.bodymap.dense_head import DenseHead
from dermakiosk.bodymap.detection.detector import BLACK_BLOB_SCORE, COARSE_FACTOR, DetectorOutput
from dermakiosk.bodymap.detection.tiling import (
    CENTER_CHANNEL,
    OUTLINE_CHANNELS,
    SKIN_CHANNEL,
    STRIDE_PX,
    decode_boxes,
    sigmoid,
)
from dermakiosk.bodymap.loading import downscale_image
from dermakiosk.bodymap.optical_density import (
    BLOB_DIAMETER,
    BOX_TO_BLOB_RATIO,
    compute_density,
    find_blobs,
)
from dermakiosk.bodymap.polar import ANGLE_COUNT, compute_ring_quartiles, sample_rings
from dermakiosk.bodymap.pyramid import ImagePyramid
from dermakiosk.imaging.types import FloatArray, RgbImage

MIN_CANDIDATE_SCORE = 0.2
MAX_CANDIDATE_COUNT = 1500
MIN_REDNESS, MAX_RED_BLOB_COUNT, RED_BLOB_SCORE = 0.05, 60, 0.1
MIN_EXEMPT_CONTRAST, MAX_EXEMPT_SKIN_RANGE = 0.4, 0.4
RING_RADII = np.array([0.2, 0.6, 0.9, 1.2, 1.6, 2.3, 3.3, 4.6])
"""In spot radii."""
SPOT_RADIUS_SAMPLES, PATCH_RADIUS = 5, 24
_SKIN_RING = 4
_MAP_RING_RADII = np.array([0.3, 0.8, 1.5, 3])


def propose_candidates(output: DetectorOutput, pixels: RgbImage) -> FloatArray:
    """Return (n, 5) overlapping boxes: the detector's, down to a low score, and red blobs."""
    boxes = output.collect_boxes(lambda maps: decode_boxes(maps, MIN_CANDIDATE_SCORE))
    boxes = boxes[np.argsort(-boxes[:, SCORE], kind="stable")[:MAX_CANDIDATE_COUNT]]
    return np.concatenate([boxes, _find_red_blobs(output, pixels)])


def verify_candidates(
    head: DenseHead, output: DetectorOutput, pyramid: ImagePyramid[np.uint8]
) -> FloatArray:
    """Return the candidates, with the head's probability as their score."""
    candidates = propose_candidates(output, pyramid.image)
    if len(candidates):
        features = extract_candidate_features(candidates, output, pyramid)
        probabilities = sigmoid(head.predict(features)[:, 0])
        for index in np.flatnonzero(probabilities < BLACK_BLOB_SCORE):
            if _is_exempt(pyramid, candidates[index]):
                probabilities[index] = BLACK_BLOB_SCORE
        candidates[:, SCORE] = probabilities
    return candidates


def _is_exempt(pyramid: ImagePyramid[np.uint8], box: FloatArray) -> bool:
    """Return whether `box` is a confident, dark detection or black blob that even skin surrounds.

    The head can take a uniformly dark lesion for an object on the skin. It must not reject one.
    """
    if box[SCORE] < BLACK_BLOB_SCORE:
        return False
    darkness = _sample_density_rings(pyramid, box)[..., 1:].mean(2)
    contrast = darkness[:2].mean() - np.median(darkness[_SKIN_RING])
    skin_range = np.ptp(darkness[_SKIN_RING])
    return bool(contrast > MIN_EXEMPT_CONTRAST and skin_range < MAX_EXEMPT_SKIN_RANGE * contrast)


def extract_candidate_features(
    boxes: FloatArray, output: DetectorOutput, pyramid: ImagePyramid[np.uint8]
) -> FloatArray:
    """Return the head's (n, features) input. `boxes` must not be empty."""
    centers, sizes, scores = boxes[:, CENTER], boxes[:, SIZE], boxes[:, SCORE].clip(0.01, 0.99)
    image_size = pyramid.image.shape[1::-1]
    edge_distances = np.minimum(centers, image_size - centers).min(1) / sizes.max(1)
    rings = np.array([_sample_density_rings(pyramid, box) for box in boxes])
    skin = np.median(rings[:, _SKIN_RING], axis=1)
    search_pixels = pyramid.image[::16, ::16][output.search_mask[::16, ::16]]
    typical_skin = np.median(compute_density(search_pixels), 0) if len(search_pixels) else 0
    maps_by_factor = {1: output.full_maps} | {
        factor: output.downscaled_maps[factor] for factor in (2, COARSE_FACTOR)
    }
    return np.column_stack(
        [
            np.log(scores / (1 - scores)),
            scores == RED_BLOB_SCORE,
            scores == BLACK_BLOB_SCORE,
            np.log(sizes.max(1)),
            np.log(sizes.max(1) / sizes.min(1)),
            edge_distances.clip(0, 2),
            skin,
            skin - typical_skin,
            _summarize_rings(rings - skin[:, None, None]),
            *(_summarize_maps(maps, boxes / factor) for factor, maps in maps_by_factor.items()),
        ]
    )


def _find_red_blobs(output: DetectorOutput, pixels: RgbImage) -> FloatArray:
    """Return the boxes of pink or red blobs, to which the detector responds weakly."""
    density = compute_density(downscale_image(pixels, 1 / 4))
    blobs = find_blobs(density[..., 1] - density[..., 0], MIN_REDNESS, octave_count=3)
    centers, sizes = 4 * blobs[:, CENTER], 4 * BOX_TO_BLOB_RATIO * blobs[:, BLOB_DIAMETER]
    x, y = np.minimum(centers, np.array(pixels.shape[1::-1]) - 1).astype(int).T
    boxes = np.column_stack([x + 0.5, y + 0.5, sizes, sizes, np.full(len(blobs), RED_BLOB_SCORE)])
    return np.asarray(boxes[output.search_mask[y, x]][:MAX_RED_BLOB_COUNT])


def _sample_density_rings(pyramid: ImagePyramid[np.uint8], box: FloatArray) -> FloatArray:
    axes = np.diag(box[SIZE]) / 2 / SPOT_RADIUS_SAMPLES
    density = compute_density(pyramid.sample_patch(box[CENTER], axes, PATCH_RADIUS))
    return sample_rings(density, PATCH_RADIUS, RING_RADII * SPOT_RADIUS_SAMPLES)


def _summarize_rings(rings: FloatArray) -> FloatArray:
    """Reduce (n, radii, angles, 3) density above the skin to rotation-invariant features."""
    count = len(rings)
    red, green, blue = rings.transpose(3, 0, 1, 2)
    darkness = (green + blue) / 2
    contrast = np.abs(darkness[:, :2].mean((1, 2))) + 0.03
    planes = np.stack([darkness, green - red, blue - green], 3) / contrast[:, None, None, None]
    darkness, colors = planes[..., 0], planes[..., 1:]
    quartiles = compute_ring_quartiles(planes.reshape(-1, ANGLE_COUNT, 3))
    quartiles = quartiles.reshape(count, len(RING_RADII), 3, 3)
    # Averaging opposite samples cancels a gradient, and retains a line through the center.
    diametric = darkness.reshape(count, len(RING_RADII), 2, -1).mean(2)
    parts = (
        quartiles[..., 0],
        quartiles[:, :, 1, 1:],
        darkness.min(2),
        darkness.max(2),
        diametric.max(2),
        np.ptp(colors[:, 1::2], axis=2),
        np.abs(np.diff(darkness[:, 1::2], axis=2)).mean(2),
    )
    return np.column_stack(
        [np.log(contrast), *(np.arcsinh(2 * part).reshape(count, -1) for part in parts)]
    )


def _summarize_maps(maps: FloatArray, boxes: FloatArray) -> FloatArray:
    """Return one scale's center, skin and outline outputs in and around each box."""
    outline_logits = maps[..., OUTLINE_CHANNELS].mean(2)
    logits = np.dstack([maps[..., CENTER_CHANNEL], maps[..., SKIN_CHANNEL], outline_logits])
    logits = logits.clip(-8, 8)
    rings = np.array(
        [
            sample_rings(logits, box[CENTER] - 0.5, np.outer(_MAP_RING_RADII, box[SIZE] / 2))
            for box in boxes / STRIDE_PX
        ]
    )
    center, skin, outline = rings.transpose(3, 0, 1, 2)
    return np.column_stack(
        [center[:, 0].max(1), skin.mean(2)[:, ::3], skin.min(2)[:, 2:], outline.mean(2)[:, :3]]
    )
