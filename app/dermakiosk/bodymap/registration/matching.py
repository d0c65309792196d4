"""Matches the spot lists of two registered photos. Each row is a box, then the spot's darkness."""

import numpy as np

from dermakiosk.bodymap.boxes import CENTER, SIZE
from dermakiosk.bodymap.pyramid import compute_scale
from dermakiosk.bodymap.registration.warp import Warp, is_position_certain
from dermakiosk.imaging.types import FloatArray

DARKNESS = 4
MAX_APPEARANCE_UNCERTAINTY_PX = 48
MAX_PIGMENT_RATIO = 2.5
"""Two spots are similar if their pigment, area times darkness, is within this ratio."""
MAX_CANDIDATE_COUNT, PASS_COUNT = 3, 2


def match_spots(warp: Warp, sources: FloatArray, targets: FloatArray) -> dict[int, int]:
    """Return a target index for each matched source index.

    Spots match by position where the warp is certain. Elsewhere they must also be distinctive.
    """
    matches = _match_by_position(warp, sources, targets)
    ratios = [
        _compute_pigment_ratios(warp, sources[source_index], targets)[target_index]
        for source_index, target_index in matches.items()
    ]
    targets = targets.astype(float)
    targets[:, DARKNESS] /= np.median(ratios) if ratios else 1
    # The most pigmented spots go first, since each match becomes an anchor for its neighbors.
    for source_index in np.argsort(-_compute_pigment(sources)).tolist() * PASS_COUNT:
        if source_index in matches:
            continue
        target_index = _match_by_appearance(warp, sources[source_index], targets)
        if target_index is None or target_index in matches.values():
            continue
        if _match_by_appearance(warp.invert(), targets[target_index], sources) == source_index:
            matches[source_index] = target_index
            warp = warp.add_anchors(sources[source_index, CENTER], targets[target_index, CENTER])
    return matches


def _match_by_position(warp: Warp, sources: FloatArray, targets: FloatArray) -> dict[int, int]:
    """Match greedily, by ascending distance."""
    candidates = []
    for source_index, source in enumerate(sources):
        distances, scale, uncertainty_px = _compute_distances(warp, source, targets)
        if is_position_certain(uncertainty_px, float(source[SIZE].min())):
            sizes = np.maximum(source[SIZE].min(), targets[:, SIZE].min(1) / scale)
            nearby = np.flatnonzero(distances < np.maximum(2 * uncertainty_px, 0.5 * sizes))
            candidates += [(distances[index], source_index, int(index)) for index in nearby]
    matches: dict[int, int] = {}
    for _, source_index, target_index in sorted(candidates):
        if source_index not in matches and target_index not in matches.values():
            matches[source_index] = target_index
    return matches


def _match_by_appearance(warp: Warp, source: FloatArray, targets: FloatArray) -> int | None:
    """Return the nearest similar target, if few are similar and no other is nearly as close."""
    distances, _, uncertainty_px = _compute_distances(warp, source, targets)
    log_ratios = np.log(_compute_pigment_ratios(warp, source, targets))
    is_similar = np.abs(log_ratios) < np.log(MAX_PIGMENT_RATIO)
    candidates = np.flatnonzero(is_similar & (distances < 4 * uncertainty_px))
    if uncertainty_px > MAX_APPEARANCE_UNCERTAINTY_PX:
        return None
    if not 0 < len(candidates) <= MAX_CANDIDATE_COUNT:
        return None
    nearest_px, second_nearest_px = np.sort([*distances[candidates], np.inf])[:2]
    if nearest_px < min(1.5 * uncertainty_px, second_nearest_px / 2):
        return int(candidates[distances[candidates].argmin()])
    return None


def _compute_distances(
    warp: Warp, source: FloatArray, targets: FloatArray
) -> tuple[FloatArray, float, float]:
    """Return each target's distance from the warped source, the scale, and the uncertainty.

    The distances and the uncertainty are in source pixels.
    """
    expected, jacobian, uncertainty_px = warp.locate_with_extrapolation_error(source[CENTER])
    offsets = (targets[:, CENTER] - expected) @ np.linalg.pinv(jacobian).T
    return np.linalg.norm(offsets, axis=1), compute_scale(jacobian), uncertainty_px


def _compute_pigment_ratios(warp: Warp, source: FloatArray, targets: FloatArray) -> FloatArray:
    """Return each target's pigment over the source's, corrected for scale."""
    scale = compute_scale(warp.locate_point(source[CENTER]).jacobian)
    return np.asarray(_compute_pigment(targets) / scale**2 / _compute_pigment(source))


def _compute_pigment(rows: FloatArray) -> FloatArray:
    return np.asarray(rows[..., SIZE].prod(-1) * rows[..., DARKNESS])
