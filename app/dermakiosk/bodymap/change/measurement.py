"""Measures how one spot differs between two photos, and the sources of noise in that."""

from dataclasses import dataclass

import numpy as np

from dermakiosk.bodymap.appearance import CENTER_DISTANCE, PATCH_RADIUS
from dermakiosk.bodymap.change.patches import PatchPair
from dermakiosk.bodymap.detection.skin_mask import dilate_or_erode
from dermakiosk.bodymap.polar import compute_ring_quartiles, sample_rings
from dermakiosk.imaging.types import FloatArray

DIAMETER, PIGMENT, PEAK, CORE, CHROMA = range(5)
"""The estimators in `ChangeMeasurement.log_ratios`."""
PROFILE_RADII = np.array([0.2, 0.5, 0.8, 1.1, 1.5, 2.1])
"""In spot radii."""
MIN_CONTRAST = 0.01


@dataclass(frozen=True, kw_only=True)
class ChangeMeasurement:
    """Each pair of values is (current, baseline), and each ratio current over baseline.

    Pigment is darkness summed over the spot, which is invariant to blur. Core and chroma are the
    center's darkness and color against the nearest ring of skin, which tolerates shadows.
    `profiles` is (2, radii, 5): the quartiles of darkness, then two median color differences.
    """

    position: FloatArray
    log_ratios: FloatArray
    peaks: FloatArray
    profiles: FloatArray
    skin_densities: FloatArray
    skin_noises: FloatArray
    relative_residual: float
    anchor_log_gain: float
    context_correlation: float
    noise_features: FloatArray


def measure_change(pair: PatchPair, position: FloatArray) -> ChangeMeasurement | None:
    """Return None if either photo crops the spot, or is under- or overexposed there."""
    source, target = patches = pair.source, pair.target
    region = dilate_or_erode(source.segment_spot(pair.radius) | target.segment_spot(pair.radius), 2)
    if not (region.any() and pair.is_in_frame):
        return None
    if not (source.is_well_exposed and target.is_well_exposed):
        return None
    pigment = np.array([source.pigment[region], target.pigment[region]]).clip(1e-3)
    totals = pigment.sum(1)
    peaks = (pigment**4).sum(1) / (pigment**3).sum(1)
    diameters = 2 * np.sqrt((2 * pigment / peaks[:, None] - 0.5).clip(0, 1).sum(1) / np.pi)
    radii = PROFILE_RADII * np.hypot(pair.radius, 1.5 * pair.blur)
    profiles = np.array([_measure_profile(patch.excess_density, radii) for patch in patches])
    contrasts = profiles[:, :2].mean(1) - profiles[:, 4]
    cores, chromas = contrasts[:, 1], contrasts[:, 3:].mean(1)
    estimates = np.array([diameters, totals, peaks, cores, chromas]).clip(MIN_CONTRAST)
    context = (radii[4] < CENTER_DISTANCE) & (radii[4] + 12 > CENTER_DISTANCE)
    source_context, target_context = source.pigment[context], target.pigment[context]
    context_norm = np.linalg.norm(source_context) * np.linalg.norm(target_context) + 1e-6
    return ChangeMeasurement(
        position=position,
        log_ratios=np.log(estimates[:, 0] / estimates[:, 1]),
        peaks=peaks,
        profiles=profiles,
        skin_densities=np.array([patch.skin_density for patch in patches]),
        skin_noises=np.array([patch.noise for patch in patches]),
        relative_residual=float(pair.compute_residual(region) * region.sum() / totals.max()),
        anchor_log_gain=pair.anchor_log_gain,
        context_correlation=float(source_context @ target_context / context_norm),
        noise_features=np.array(
            [
                np.log(pair.radius),
                np.log(diameters.max() / pair.radius),
                pair.blur / pair.radius,
                abs(pair.illumination_shift.mean()),
                np.ptp(pair.illumination_shift),
            ]
        ),
    )


def _measure_profile(excess_density: FloatArray, radii: FloatArray) -> FloatArray:
    red, green, blue = sample_rings(excess_density, PATCH_RADIUS, radii).transpose(2, 0, 1)
    quartiles = compute_ring_quartiles(np.dstack([(green + blue) / 2, green - red, blue - red]))
    return np.column_stack([quartiles[:, :, 0], quartiles[:, 1, 1:]])
