"""Samples the same skin from two photos at the same scale, slant and sharpness."""

from dataclasses import dataclass
from functools import cache

import cv2
import numpy as np
from numpy.typing import NDArray

from dermakiosk.bodymap.appearance import (
    CENTER_DISTANCE,
    MAX_SPOT_SAMPLES,
    PATCH_RADIUS,
    fit_surrounding_skin,
)
from dermakiosk.bodymap.optical_density import compute_darkness, compute_density
from dermakiosk.bodymap.pyramid import compute_scale
from dermakiosk.bodymap.registration.landmarks import LandmarkImage
from dermakiosk.bodymap.registration.warp import Warp
from dermakiosk.imaging.types import FloatArray, Mask, RgbImage

NEARBY_ANCHOR_COUNT = 5
MIN_SKIN_LEVEL, MAX_SKIN_LEVEL = 15, 245
# In samples. A positive value blurs the source, and a negative one the target.
_BLUR_SIGMAS = (0, 0.8, -0.8, 1.3, -1.3, 2, -2, 3, -3)
MIN_BLUR_CORRELATION = 0.7
"""Below it, an anchor's patches differ by hair or shadows, which any blur appears to improve."""
_ANCHOR_RING = np.nonzero(np.abs(CENTER_DISTANCE - 16) < 1.5)


@dataclass(frozen=True, kw_only=True)
class PigmentPatch:
    """`pigment` is the darkness in `excess_density`. The skin's RGB density and noise follow."""

    excess_density: FloatArray
    pigment: FloatArray
    skin_density: FloatArray
    noise: float
    is_well_exposed: bool

    def segment_spot(self, radius: float) -> Mask:
        """Return the region connected to the center that is at least half as dark as its peak."""
        peak = np.percentile(self.pigment[max(radius, 1.5) > CENTER_DISTANCE], 80)
        is_dark = (self.pigment > peak / 2) & (1.4 * radius + 2 > CENTER_DISTANCE)
        _, labels = cv2.connectedComponents(is_dark.view(np.uint8))
        return np.isin(labels, labels[is_dark & (max(radius / 2, 1.5) > CENTER_DISTANCE)])


@dataclass(frozen=True, kw_only=True)
class PatchPair:
    """One sample is `step_px` source pixels. `radius`, `blur` and `uncertainty` are in samples.

    `illumination_shift` is the RGB difference in skin density that nearby anchors do not explain.
    `anchor_log_gain` is the log ratio of contrast at those anchors.
    """

    source: PigmentPatch
    target: PigmentPatch
    step_px: float
    radius: float
    blur: float
    uncertainty: float
    is_in_frame: bool
    illumination_shift: FloatArray
    anchor_log_gain: float

    def compute_residual(self, region: Mask) -> float:
        """Return the RMS difference between the patches, over copies of `region` around it.

        Skin texture cancels. Displaced hair, glare, shadows and misregistration do not.
        """
        difference = np.where(region, 0, self.source.pigment - self.target.pigment)
        means = cv2.filter2D(difference, -1, region / region.sum())
        radius = np.sqrt(region.sum() / np.pi)
        ring = (1.3 * radius < CENTER_DISTANCE) & (2 * radius + 3 > CENTER_DISTANCE)
        return float(np.sqrt((means[ring] ** 2).mean()))


class PatchSampler:
    def __init__(self, source: LandmarkImage, target: LandmarkImage, warp: Warp) -> None:
        self.source, self.target, self.warp = source, target, warp
        self._get_anchor_conditions = cache(self._measure_anchor_conditions)

    def sample_pair(
        self, point: FloatArray, target_point: FloatArray, size_px: float, margin_px: float = 0
    ) -> PatchPair:
        """Sample a spot of `size_px`, which may be up to `margin_px` from `target_point`."""
        _, jacobian, uncertainty_px = self.warp.locate_with_extrapolation_error(point)
        max_scale, min_scale = np.linalg.svd(jacobian, compute_uv=False)
        step_px = max(1, 1 / min_scale, (size_px + margin_px) / MAX_SPOT_SAMPLES)
        blur_px, anchor_log_gain, *expected_shift = self._estimate_conditions(point)
        blur, radius = blur_px / step_px, size_px / 2 / step_px
        source_patch = self.source.pixels.sample_patch(point, step_px * np.eye(2), PATCH_RADIUS)
        target_patch = self.target.pixels.sample_patch(
            target_point, step_px * jacobian, PATCH_RADIUS
        )
        blurred_radius = min(radius + abs(blur), 0.7 * MAX_SPOT_SAMPLES)
        source = _extract_pigment(_blur_patch(source_patch, blur), blurred_radius)
        target = _extract_pigment(_blur_patch(target_patch, -blur), blurred_radius)
        extent_px = 0.7 * size_px + 3
        return PatchPair(
            source=source,
            target=target,
            step_px=step_px,
            radius=radius,
            blur=abs(blur),
            uncertainty=uncertainty_px / step_px,
            is_in_frame=self.source.is_in_frame(point, extent_px)
            and self.target.is_in_frame(target_point, extent_px * max_scale),
            illumination_shift=source.skin_density - target.skin_density - expected_shift,
            anchor_log_gain=anchor_log_gain,
        )

    def _estimate_conditions(self, point: FloatArray) -> FloatArray:
        """Return the median conditions at the nearest anchors. Focus and light vary locally."""
        distances = np.linalg.norm(self.warp.source_points - point, axis=1)
        nearest = np.argsort(distances)[:NEARBY_ANCHOR_COUNT].tolist()
        return np.asarray(np.median([self._get_anchor_conditions(index) for index in nearest], 0))

    def _measure_anchor_conditions(self, index: int) -> list[float]:
        """Return the equalizing blur in pixels, the log gain, and the RGB density difference."""
        point, target_point = self.warp.source_points[index], self.warp.target_points[index]
        jacobian = self.warp.locate_point(point).jacobian
        step_px = max(1, 1 / compute_scale(jacobian))
        source = self.source.pixels.sample_patch(point, step_px * np.eye(2), PATCH_RADIUS)
        target = self.target.pixels.sample_patch(target_point, step_px * jacobian, PATCH_RADIUS)
        source_detail, target_detail = _apply_band_pass(source), _apply_band_pass(target)

        def compare_at_blur(blur: float) -> tuple[float, float, float]:
            first = _blur_patch(source_detail, blur)[8:-8, 8:-8]
            second = _blur_patch(target_detail, -blur)[8:-8, 8:-8]
            first, second = first - first.mean(), second - second.mean()
            first_norm, second_norm = cv2.norm(first) + 1e-6, cv2.norm(second) + 1e-6
            correlation = float(np.vdot(first, second)) / (first_norm * second_norm)
            return correlation, blur, float(np.log(first_norm / second_norm))

        correlation, blur, log_gain = max(map(compare_at_blur, _BLUR_SIGMAS))
        blur_px = blur * step_px if correlation >= MIN_BLUR_CORRELATION else 0
        shifts = compute_density(source)[_ANCHOR_RING] - compute_density(target)[_ANCHOR_RING]
        return [blur_px, log_gain, *np.median(shifts, 0)]


def _apply_band_pass(patch: RgbImage) -> NDArray[np.float32]:
    """Remove shading, and the sensor noise that any blur would appear to improve."""
    darkness = compute_darkness(patch)
    detail = cv2.GaussianBlur(darkness, (0, 0), 1.5) - cv2.blur(darkness, (25, 25))
    return np.ascontiguousarray(detail[12:-12, 12:-12], np.float32)


def _blur_patch[Scalar: (np.uint8, np.float32)](
    patch: NDArray[Scalar], sigma: float
) -> NDArray[Scalar]:
    if sigma <= 0.2:
        return patch
    return np.asarray(cv2.GaussianBlur(patch, (0, 0), sigma), patch.dtype)


def _extract_pigment(patch: RgbImage, radius: float) -> PigmentPatch:
    excess_density, skin_density, noise = fit_surrounding_skin(patch, radius)
    pigment = np.asarray(cv2.GaussianBlur(excess_density[..., 1:].mean(2), (0, 0), 0.7), np.float32)
    green = np.median(patch[(radius < CENTER_DISTANCE) & (radius + 6 > CENTER_DISTANCE), 1])
    return PigmentPatch(
        excess_density=excess_density,
        pigment=pigment,
        skin_density=skin_density,
        noise=noise,
        is_well_exposed=bool(MIN_SKIN_LEVEL < green < MAX_SKIN_LEVEL),
    )
