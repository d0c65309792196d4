"""Classifies measured spots as changed, same or not comparable, with a learned head.

Most spots do not change. The difference that a spot shares with its peers is therefore attributed
to the cameras, and the peers' spread tells the head how noisy this pair of photos is.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from dermakiosk.bodymap.change.measurement import DIAMETER, PEAK, PIGMENT, ChangeMeasurement
from dermakiosk.bodymap.dense_head import DenseHead
from dermakiosk.bodymap.metadata import ChangeThresholds
from dermakiosk.bodymap.spots import Change
from dermakiosk.imaging.types import FloatArray

MIN_SPOT_COUNT = 5
"""With fewer spots, the anchors' gain replaces the peers'."""
MAX_CAMERA_LOG_RATIOS = np.array([0.15, 1, 1, 1, 1])
UNKNOWN_SPREAD = 0.25
# The bandwidths of the kernel that weights peers: log peak darkness, skin density, position.
PEAK_BANDWIDTH, SHADING_BANDWIDTH, DISTANCE_BANDWIDTH_PX = 0.7, 0.25, 300


class ChangeResult(NamedTuple):
    change: Change
    size_ratio: float
    darkness_ratio: float


@dataclass(frozen=True)
class ChangeClassifier:
    head: DenseHead
    thresholds: ChangeThresholds

    def classify_changes(self, measurements: Sequence[ChangeMeasurement]) -> list[ChangeResult]:
        """Return a result for each of one photo pair's measurements."""
        if not measurements:
            return []
        features, log_ratios = extract_change_features(measurements)
        ratios = np.exp(log_ratios[:, [DIAMETER, PEAK]]).round(2).tolist()
        return [
            ChangeResult(self._classify_logit(logit), size_ratio, darkness_ratio)
            for logit, (size_ratio, darkness_ratio) in zip(
                self.head.predict(features)[:, 0], ratios, strict=True
            )
        ]

    def _classify_logit(self, logit: float) -> Change:
        if logit >= self.thresholds.min_changed_logit:
            return Change.CHANGED
        return Change.SAME if logit < self.thresholds.max_same_logit else Change.NOT_COMPARABLE


def extract_change_features(
    measurements: Sequence[ChangeMeasurement],
) -> tuple[FloatArray, FloatArray]:
    """Return the head's (n, features) input, and the log ratios corrected for the cameras.

    The features do not depend on which photo is the baseline.
    """

    def stack(name: str) -> FloatArray:
        return np.array([getattr(measurement, name) for measurement in measurements], float)

    count, raw_ratios, skin = len(measurements), stack("log_ratios"), stack("skin_densities")
    anchor_gains, residuals = stack("anchor_log_gain"), stack("relative_residual")
    peaks = stack("peaks").mean(1)
    shadings = skin[..., 1]
    if count >= MIN_SPOT_COUNT:
        weights = _compute_peer_weights(peaks, shadings, stack("position"), residuals)
        bias = _compute_weighted_medians(raw_ratios, weights)
        spread = _compute_weighted_medians(np.abs(raw_ratios - bias), weights)
    else:
        bias = np.outer(anchor_gains, [0, 1, 1, 1, 1])
        spread = np.full_like(bias, UNKNOWN_SPREAD)
    bias = bias.clip(-MAX_CAMERA_LOG_RATIOS, MAX_CAMERA_LOG_RATIOS)
    log_ratios = raw_ratios - bias
    gains = np.exp(np.outer(bias[:, PEAK], [-0.5, 0.5]))
    profiles = stack("profiles") * (gains / peaks[:, None])[..., None, None]
    noises = np.log(stack("skin_noises") / peaks[:, None] + 0.01)
    relative_shadings = shadings - np.median(shadings, 0)
    antisymmetric = np.column_stack(
        [
            log_ratios,
            bias[:, :3],
            anchor_gains - bias[:, PEAK],
            (profiles[:, 0] - profiles[:, 1]).reshape(count, -1),
            skin[:, 0] - skin[:, 1],
            relative_shadings[:, 0] - relative_shadings[:, 1],
            noises[:, 0] - noises[:, 1],
        ]
    )
    features = np.column_stack(
        [
            antisymmetric * np.where(log_ratios[:, [PIGMENT]] < 0, -1, 1),
            profiles.mean(1)[..., 1].reshape(count, -1),
            (profiles[..., 2] - profiles[..., 0]).max(1),
            np.log(spread + 0.01),
            np.log([peaks, residuals + 0.01, np.full(count, min(count, 30))]).T,
            skin.mean(1),
            noises.mean(1),
            stack("context_correlation"),
            stack("noise_features"),
        ]
    )
    return features, log_ratios


def _compute_peer_weights(
    peaks: FloatArray, shadings: FloatArray, positions: FloatArray, residuals: FloatArray
) -> FloatArray:
    """Return (n, n) weights. A tone curve acts alike on spots of like darkness in like light."""
    coordinates = np.column_stack(
        [
            np.log(peaks) / PEAK_BANDWIDTH,
            shadings / SHADING_BANDWIDTH,
            positions / DISTANCE_BANDWIDTH_PX,
        ]
    )
    squared_norms = (coordinates**2).sum(1)
    squared_distances = squared_norms[:, None] + squared_norms - 2 * coordinates @ coordinates.T
    weights = 1 / (3 + squared_distances) ** 1.5 / (0.1 + residuals)
    np.fill_diagonal(weights, 0)
    return np.asarray(weights)


def _compute_weighted_medians(values: FloatArray, weights: FloatArray) -> FloatArray:
    """Return, for each row of (n, n) `weights`, the median of each column of (n, m) `values`."""
    medians = []
    for column in values.T:
        order = np.argsort(column)
        cumulative = weights[:, order].cumsum(1)
        medians.append(column[order][(cumulative < cumulative[:, -1:] / 2).sum(1)])
    return np.column_stack(medians)
