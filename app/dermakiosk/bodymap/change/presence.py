"""Checks the other photo's pixels for a spot that its list lacks."""

from dataclasses import dataclass

import cv2
import numpy as np

from dermakiosk.bodymap.appearance import CENTER_DISTANCE, PATCH_RADIUS
from dermakiosk.bodymap.boxes import CENTER, SIZE
from dermakiosk.bodymap.change.patches import PatchSampler
from dermakiosk.bodymap.detection.skin_mask import dilate_or_erode
from dermakiosk.bodymap.registration.warp import MAX_UNCERTAINTY_PX, is_position_certain
from dermakiosk.imaging.types import FloatArray

MAX_ABSENT_RATIO, MIN_PRESENT_RATIO = 0.3, 0.5
"""The target's darkness over the source's, at the spot's position."""
MIN_PRESENT_TO_NOISE = 2
# Absence is reported only for a spot that is this dark, this large and this far above the noise.
MIN_DARKNESS, MIN_RADIUS = 0.1, 2
MIN_DARKNESS_TO_NOISE, MIN_DARKNESS_TO_RESIDUAL = 4, 6
MAX_TINT_SHIFT, MAX_BRIGHTNESS_SHIFT = 0.15, 0.5
MAX_HIGHLIGHT_DENSITY = 0.15
_AXIS_DIRECTIONS = np.array([[1, 0], [0, 1], [-1, 0], [0, -1]])


@dataclass(frozen=True)
class PresenceResult:
    """The spot's `position` in the target, or that the skin there `is_bare`, or neither."""

    position: FloatArray | None = None
    is_bare: bool = False


def check_presence(sampler: PatchSampler, box: FloatArray) -> PresenceResult:
    point, size_px = box[CENTER], float(box[SIZE].max())
    expected, jacobian, uncertainty_px = sampler.warp.locate_with_extrapolation_error(point)
    border = expected + _AXIS_DIRECTIONS @ jacobian.T * (size_px / 2 + uncertainty_px)
    is_skin = all(map(sampler.target.is_skin, [expected, *border]))
    if uncertainty_px > MAX_UNCERTAINTY_PX or not is_skin:
        return PresenceResult()
    pair = sampler.sample_pair(point, expected, size_px, 2 * uncertainty_px)
    region = pair.source.segment_spot(pair.radius)
    if not (region.any() and pair.target.is_well_exposed and pair.is_in_frame):
        return PresenceResult()
    source_darkness = float(pair.source.pigment[region].mean())
    response = cv2.filter2D(pair.target.pigment, -1, region / region.sum())
    search_mask = max(2 * pair.uncertainty, 1.5) > CENTER_DISTANCE
    _, target_darkness, _, (x, y) = cv2.minMaxLoc(response, search_mask.view(np.uint8))
    if target_darkness > max(
        MIN_PRESENT_RATIO * source_darkness, MIN_PRESENT_TO_NOISE * pair.target.noise
    ):
        # A maximum on the search mask's border belongs to a neighboring spot.
        is_peak = target_darkness >= response[y - 1 : y + 2, x - 1 : x + 2].max()
        if is_peak and is_position_certain(uncertainty_px, size_px):
            offset = pair.step_px * jacobian @ (x - PATCH_RADIUS, y - PATCH_RADIUS)
            return PresenceResult(expected + offset)
        return PresenceResult()
    residual = pair.compute_residual(dilate_or_erode(region, 2))
    is_distinct = pair.radius >= MIN_RADIUS and source_darkness > max(
        MIN_DARKNESS, MIN_DARKNESS_TO_NOISE * pair.target.noise, MIN_DARKNESS_TO_RESIDUAL * residual
    )
    # A local shift in skin color indicates a dressing, glare or a shadow.
    shift = pair.illumination_shift
    is_same_skin = np.ptp(shift) < MAX_TINT_SHIFT and abs(shift.mean()) < MAX_BRIGHTNESS_SHIFT
    # Flat light can make a freckle very faint, and a fair hair can cover it.
    max_absent_darkness = MAX_ABSENT_RATIO * source_darkness
    is_absent = target_darkness < min(max_absent_darkness, max_absent_darkness / 2 + 3 * residual)
    has_highlight = pair.target.pigment[region].min() <= -max(
        source_darkness, MAX_HIGHLIGHT_DENSITY
    )
    is_bare = is_distinct and is_same_skin and is_absent and not has_highlight
    return PresenceResult(is_bare=bool(is_bare))
