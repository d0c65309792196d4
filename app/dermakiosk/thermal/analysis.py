"""Computes findings from a recovery and the lesion's mask."""

from dataclasses import dataclass, replace

import cv2
import numpy as np

from dermakiosk.imaging.thermogram_errors import ThermogramError
from dermakiosk.imaging.types import BoolArray, FloatArray, Mask
from dermakiosk.thermal.classifier import ThermalModel
from dermakiosk.thermal.curve_fit import BATCH_SIZE, DoubleExponentials, fit_recovery_curves
from dermakiosk.thermal.features import (
    FEATURE_NAMES,
    RECORDING_FEATURE_NAMES,
    CurveMeasurements,
    compute_rise_times,
    extract_features,
    measure_curves,
)
from dermakiosk.thermal.findings import (
    NoVerdictReason,
    QualityWarning,
    RateMap,
    RecoveryCurves,
    ThermalFindings,
)
from dermakiosk.thermal.recording.aggregation import Recovery
from dermakiosk.thermal.registration.marker import compute_marker_mask

# The first margin is the paper's. Alone, it selects no skin for the warmest tumors.
SELECTION_MARGINS = (0.01, 0.02, 0.04, 0.08)
WINDOW_MARGIN_PX = 40
RING_RADIUS_PX = 6
MIN_PIXEL_COUNT = 10
MIN_IMAGE_COUNT = 20
MIN_RISE_CELSIUS = 2.0
MIN_MAPPED_RISE_CELSIUS = 1.0
# A room or a dressing can be as cold as cooled skin, but does not rewarm like it.
MIN_SKIN_RISE_FRACTION = 0.4
MAX_SPREAD_CELSIUS = 2.0
MIN_DURATION_S = 85
MAX_GAP_S = 5
MAX_UNTRACKED_FRACTION = 0.25


@dataclass(frozen=True)
class AnalysisResult:
    findings: ThermalFindings
    measurements: CurveMeasurements | None


@dataclass(frozen=True, kw_only=True)
class _PixelSelection:
    """`regions` is the (lesion, skin) pixels that start within `margin` of the lesion's mean."""

    is_skin: BoolArray
    regions: tuple[BoolArray, BoolArray]
    margin: float
    is_sufficient: bool


def analyze(recovery: Recovery, lesion: Mask, model: ThermalModel | None = None) -> ThermalFindings:
    """Return the measurements, with a verdict only from a compatible model and a valid test."""
    result = measure_recovery(recovery, lesion)
    findings = result.findings
    reason = NoVerdictReason.INCOMPATIBLE_MODEL if model else NoVerdictReason.NO_MODEL
    if model and result.measurements and model.is_compatible(findings):
        features = extract_features(result.measurements, model.classifier.reference)
        named_features = dict(zip(FEATURE_NAMES, features.tolist(), strict=True))
        findings = replace(findings, features=named_features)
        if not findings.warnings:
            return replace(findings, verdict=model.classify_features(features))
    if findings.warnings:
        reason = NoVerdictReason.QUALITY_WARNING
    return replace(findings, no_verdict_reason=reason)


def measure_recovery(recovery: Recovery, lesion_mask: Mask) -> AnalysisResult:
    """Compare how a lesion and the skin around it rewarm (Soto and Godoy, section 2.2)."""
    _validate_inputs(recovery, lesion_mask)
    window = _compute_window(lesion_mask)
    is_usable, celsius = _extract_pixel_curves(recovery, lesion_mask, window)
    is_lesion = lesion_mask[window][is_usable]
    fits = fit_recovery_curves(recovery.seconds, celsius, recovery.frame_counts)
    initial, rise = fits.initial_celsius, fits.rises_celsius.sum(axis=1)
    selection = _select_pixels(initial, rise, is_lesion)
    lesion_count, skin_count = (int(region.sum()) for region in selection.regions)

    curves, measurements, features = None, None, {}
    if lesion_count and skin_count:
        means = _average_regions(celsius, selection)
        curves = _build_curves(recovery.seconds, *means.T)
        pixel_fits = [fits.select_rows(np.flatnonzero(region)) for region in selection.regions]
        measurements = measure_curves(recovery.seconds, means, recovery.frame_counts, pixel_fits)
        values = measurements.recording_features.tolist()
        features = dict(zip(RECORDING_FEATURE_NAMES, values, strict=True))
    rates = np.full(is_usable.shape, np.nan)
    rates[is_usable] = np.where(rise >= MIN_MAPPED_RISE_CELSIUS, _compute_rates_per_s(fits), np.nan)
    is_ring = _compute_ring_mask(lesion_mask)[window][is_usable] & selection.is_skin
    conditions = {
        QualityWarning.WEAK_COOLING: np.median(rise[is_lesion]) < MIN_RISE_CELSIUS,
        QualityWarning.UNEVEN_COOLING: _compute_spread(initial[is_ring]) > MAX_SPREAD_CELSIUS,
        QualityWarning.FEW_PIXELS: is_lesion.sum() < MIN_PIXEL_COUNT,
        QualityWarning.FEW_COMPARABLE: not selection.is_sufficient,
        QualityWarning.SHORT: recovery.seconds[-1] < MIN_DURATION_S,
        QualityWarning.GAP: np.diff(recovery.seconds).max() > MAX_GAP_S,
        QualityWarning.NOT_TRACKED: recovery.untracked_fraction > MAX_UNTRACKED_FRACTION,
        QualityWarning.LEFT_VIEW: (lesion_mask & ~recovery.in_view).any(),
    }
    findings = ThermalFindings(
        camera=recovery.sensor.name,
        simulated=recovery.is_simulated,
        curves=curves,
        rate_map=RateMap(window[1].start, window[0].start, rates, lesion_mask[window]),
        initial_celsius=round(float(initial[is_lesion].mean()), 3),
        selection_margin=selection.margin,
        lesion_pixels=lesion_count,
        skin_pixels=skin_count,
        moved_pixels=round(recovery.max_displacement_px, 2),
        features=features,
        warnings=tuple(warning for warning, applies in conditions.items() if applies),
    )
    return AnalysisResult(findings, measurements)


def compute_live_curves(recovery: Recovery, lesion_mask: Mask) -> RecoveryCurves | None:
    """Return the lesion's mean curve so far, with an empty skin curve; None without data.

    Selecting comparable skin needs the whole recording. Any skin chosen earlier can differ from
    the lesion with the opposite sign to the findings.
    """
    indices = np.flatnonzero(lesion_mask)
    if not recovery.celsius or not len(indices):
        return None
    lesion_celsius = np.array([image.take(indices).mean() for image in recovery.celsius])
    return _build_curves(recovery.seconds, lesion_celsius, np.empty(0))


def select_comparable_pixels(
    initial_celsius: FloatArray, is_lesion: BoolArray, is_skin: BoolArray, margin: float
) -> tuple[BoolArray, BoolArray]:
    """Return each region's pixels within the fraction `margin` of the lesion's mean (eq. 2)."""
    reference = initial_celsius[is_lesion].mean()
    is_comparable = np.abs(initial_celsius - reference) <= margin * abs(reference)
    return is_lesion & is_comparable, is_skin & is_comparable


def _select_pixels(initial: FloatArray, rise: FloatArray, is_lesion: BoolArray) -> _PixelSelection:
    """Use the smallest margin that leaves enough pixels in both regions, or else the largest."""
    is_skin = ~is_lesion & (rise >= MIN_SKIN_RISE_FRACTION * np.median(rise[is_lesion]))
    required_count = min(MIN_PIXEL_COUNT, int(is_lesion.sum()))
    for margin in SELECTION_MARGINS:
        regions = select_comparable_pixels(initial, is_lesion, is_skin, margin)
        if is_sufficient := all(region.sum() >= required_count for region in regions):
            break
    return _PixelSelection(
        is_skin=is_skin, regions=regions, margin=margin, is_sufficient=is_sufficient
    )


def _validate_inputs(recovery: Recovery, lesion_mask: Mask) -> None:
    if len(recovery.celsius) < MIN_IMAGE_COUNT:
        raise ThermogramError(
            "thermal.too_few_images",
            "Too little of the recording is usable: the analysis needs {minimum} images at least "
            "0.25 s apart, and has {image_count}.",
            image_count=len(recovery.celsius),
            minimum=MIN_IMAGE_COUNT,
        )
    if lesion_mask.shape != recovery.in_view.shape:
        raise ThermogramError(
            "thermal.outline_size",
            "The outline has the shape {outline_shape}, and the frames {frame_shape}. Align again.",
            outline_shape=lesion_mask.shape,
            frame_shape=recovery.in_view.shape,
        )
    if not (lesion_mask & recovery.in_view).any():
        raise ThermogramError(
            "thermal.lesion_not_in_view",
            "The outline covers no pixel that stayed in view. Check the outline, or record again "
            "with the camera closer and the patient still.",
        )


def _compute_window(lesion_mask: Mask) -> tuple[slice, slice]:
    """Return (rows, columns): about the paper's 100 by 100 pixels, for a typical lesion."""
    rows, columns = (
        slice(max(int(indices.min()) - WINDOW_MARGIN_PX, 0), indices.max() + WINDOW_MARGIN_PX + 1)
        for indices in np.nonzero(lesion_mask)
    )
    return rows, columns


def _extract_pixel_curves(
    recovery: Recovery, lesion_mask: Mask, window: tuple[slice, slice]
) -> tuple[Mask, FloatArray]:
    """Return the pixels of `window` in view and off the marker, and their (images, pixels) °C."""
    marker_mask = compute_marker_mask(recovery.celsius[-1])
    is_usable = (recovery.in_view & (lesion_mask | ~marker_mask))[window]
    return is_usable, np.stack([image[window][is_usable] for image in recovery.celsius])


def _average_regions(celsius: FloatArray, selection: _PixelSelection) -> FloatArray:
    means = [celsius[:, region].mean(axis=1, dtype=float) for region in selection.regions]
    return np.column_stack(means)


def _compute_ring_mask(lesion_mask: Mask) -> Mask:
    distance_px = cv2.distanceTransform((~lesion_mask).view(np.uint8), cv2.DIST_L2, 3)
    return np.asarray((distance_px > 1.5) & (distance_px <= RING_RADIUS_PX))


def _compute_spread(values: FloatArray) -> float:
    """Return the range from the 10th to the 90th percentile, or 0 without values."""
    return float(np.ptp(np.quantile(values, (0.1, 0.9)))) if len(values) else 0.0


def _compute_rates_per_s(fits: DoubleExponentials) -> FloatArray:
    seconds = np.linspace(0, 1, 40) ** 2 * fits.duration_s
    batches = (
        fits.select_rows(slice(start, start + BATCH_SIZE)).evaluate_curves(seconds)
        for start in range(0, len(fits.rates_per_s), BATCH_SIZE)
    )
    rise_times_s = np.concatenate([compute_rise_times(seconds, curves) for curves in batches])
    return np.asarray(1 / np.maximum(rise_times_s, seconds[1]))


def _build_curves(*columns: FloatArray) -> RecoveryCurves:
    return RecoveryCurves(*(tuple(column.astype(float).round(3).tolist()) for column in columns))
