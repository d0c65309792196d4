"""The paper's 32 features (Soto and Godoy, section 2.3).

Five come from one recording. The other 27 also need a `FeatureReference` from training patients.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from dermakiosk.imaging.types import BoolArray, FloatArray, IntArray
from dermakiosk.thermal import RECOVERY_S
from dermakiosk.thermal.curve_fit import DoubleExponentials, fit_recovery_curves

# The paper's sums depend on the frame rate, so every camera's curves are resampled to these times.
SAMPLE_TIMES_S = np.linspace(0, RECOVERY_S, 181)
RISE_FRACTION = 0.632
COMPARISON_TIME_S = 20
MAX_CURVE_COUNT = 256
# Parameters are averaged and subtracted by position, so the slow term must always come first.
SLOW_AND_FAST_RATES_PER_S = ((1 / 300, 1 / 20), (1 / 10, 2.0))
RECORDING_FEATURE_NAMES = (
    "distance",
    "energy_difference",
    "rise_time_difference_s",
    "area_difference",
    "difference_at_20_s",
)
FEATURE_NAMES = (
    *RECORDING_FEATURE_NAMES,
    *(
        f"{similarity}_{statistic}_{label}_{region}"
        for region in ("lesion", "skin")
        for similarity in ("projection", "correlation", "distance")
        for statistic in ("mean", "sd")
        for label in ("benign", "malignant")
    ),
    "parameters_pc1",
    "parameters_pc2",
    "parameters_pc3",
)


@dataclass(frozen=True)
class CurveMeasurements:
    """The inputs of one recording to `extract_features`. Each pair is (lesion, skin).

    `parameters` is (2, 5). The curves are (pixels, 181), and each has unit norm.
    """

    recording_features: FloatArray
    parameters: FloatArray
    unit_curves: tuple[FloatArray, FloatArray]
    centered_unit_curves: tuple[FloatArray, FloatArray]


@dataclass(frozen=True)
class FeatureReference:
    """The (benign, malignant) class curves, and the PCA of parameter differences."""

    class_curves: FloatArray
    pca_mean: FloatArray
    pca_axes: FloatArray


def measure_curves(
    seconds: FloatArray,
    mean_celsius: FloatArray,
    weights: FloatArray | IntArray,
    pixel_fits: Sequence[DoubleExponentials],
) -> CurveMeasurements:
    """`mean_celsius` is (samples, 2). Its columns and `pixel_fits` are (lesion, skin)."""
    seconds = seconds - seconds[0]
    curves = np.stack([np.interp(SAMPLE_TIMES_S, seconds, curve) for curve in mean_celsius.T])
    rises = curves - curves.min(axis=1, keepdims=True)
    normalized_rises = rises / np.maximum(rises.max(axis=1, keepdims=True), 1e-9)
    pairs = (
        np.square(rises).sum(axis=1),
        compute_rise_times(SAMPLE_TIMES_S, curves),
        normalized_rises.mean(axis=1),
        _evaluate_single_exponential(COMPARISON_TIME_S, normalized_rises),
    )
    distance = np.linalg.norm(curves[0] - curves[1]) / len(SAMPLE_TIMES_S)
    mean_fits = fit_recovery_curves(
        seconds, mean_celsius.astype(float), weights, SLOW_AND_FAST_RATES_PER_S
    )
    lesion_curves, skin_curves = map(_sample_fitted_curves, pixel_fits)
    return CurveMeasurements(
        np.array([distance, *(abs(lesion - skin) for lesion, skin in pairs)]),
        mean_fits.parameters,
        (_normalize_rows(lesion_curves), _normalize_rows(skin_curves)),
        (_normalize_rows(_center_rows(lesion_curves)), _normalize_rows(_center_rows(skin_curves))),
    )


def fit_feature_reference(
    measurements: Sequence[CurveMeasurements], is_malignant: BoolArray
) -> FeatureReference:
    parameters = np.array([measurement.parameters for measurement in measurements])
    class_curves = []
    for is_member in (~is_malignant, is_malignant):
        constant, slow, slow_rate, fast, fast_rate = parameters[is_member, 0].mean(axis=0)
        slow_term = slow * np.exp(slow_rate * SAMPLE_TIMES_S)
        class_curves.append(constant + (slow_term + fast * np.exp(fast_rate * SAMPLE_TIMES_S)))
    differences = np.abs(parameters[:, 0] - parameters[:, 1])
    mean = differences.mean(axis=0)
    axes = np.linalg.svd(differences - mean, full_matrices=False)[2][:3]
    return FeatureReference(_normalize_rows(np.array(class_curves)), mean, axes)


def extract_features(measurements: CurveMeasurements, reference: FeatureReference) -> FloatArray:
    """Return (32,) values in the order of `FEATURE_NAMES`."""
    values = [measurements.recording_features]
    centered_class_curves = _normalize_rows(_center_rows(reference.class_curves))
    for curves, centered_curves in zip(
        measurements.unit_curves, measurements.centered_unit_curves, strict=True
    ):
        projection = reference.class_curves @ curves.T
        distance = np.sqrt(np.maximum(2 - 2 * projection, 0)) / len(SAMPLE_TIMES_S)
        similarity = np.stack([projection, centered_class_curves @ centered_curves.T, distance])
        values.append(np.stack([similarity.mean(axis=2), similarity.std(axis=2)], axis=1).ravel())
    difference = np.abs(measurements.parameters[0] - measurements.parameters[1])
    return np.concatenate([*values, reference.pca_axes @ (difference - reference.pca_mean)])


def compute_rise_times(seconds: FloatArray, curves: FloatArray) -> FloatArray:
    """Return the time at which each row of `curves` first reaches 63.2% of its range."""
    low, high = curves.min(axis=1), curves.max(axis=1)
    level, rows = low + RISE_FRACTION * (high - low), np.arange(len(curves))
    index = np.maximum((curves >= level[:, None]).argmax(axis=1), 1)
    below, above = curves[rows, index - 1], curves[rows, index]
    fraction = ((level - below) / np.maximum(above - below, 1e-9)).clip(0, 1)
    return np.asarray(seconds[index - 1] + fraction * (seconds[index] - seconds[index - 1]))


def _evaluate_single_exponential(time_s: float, normalized_rises: FloatArray) -> FloatArray:
    """Return each row's least-squares fit of 1 - exp(-rate t), evaluated at `time_s`."""
    rates = np.geomspace(1e-3, 1, 4000)
    candidates = -np.expm1(-np.outer(rates, SAMPLE_TIMES_S))
    errors = np.square(candidates).sum(axis=1) - 2 * normalized_rises @ candidates.T
    return np.asarray(-np.expm1(-rates[errors.argmin(axis=1)] * time_s))


def _sample_fitted_curves(fits: DoubleExponentials) -> FloatArray:
    curve_count = len(fits.initial_celsius)
    rows = np.linspace(0, curve_count - 1, min(curve_count, MAX_CURVE_COUNT)).round().astype(int)
    return fits.select_rows(rows).evaluate_curves(np.minimum(SAMPLE_TIMES_S, fits.duration_s))


def _center_rows(curves: FloatArray) -> FloatArray:
    return np.asarray(curves - curves.mean(axis=1, keepdims=True))


def _normalize_rows(curves: FloatArray) -> FloatArray:
    return np.asarray(curves / np.maximum(np.linalg.norm(curves, axis=1, keepdims=True), 1e-12))
