"""Classification metrics and their 95% confidence intervals. An undefined metric is NaN."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

type Column = NDArray[Any]
"""(sample count,), of any dtype."""
RESAMPLE_COUNT = 1000
_Z_95 = 1.96


@dataclass(frozen=True)
class Estimate:
    """A value and the limits of its 95% confidence interval."""

    value: float
    low: float
    high: float

    def __str__(self) -> str:
        return f"{self.value:.3f} ({self.low:.3f} to {self.high:.3f})"


def bootstrap_estimate(
    statistic: Callable[..., float], *columns: Column, groups: Sequence[str] | Column
) -> Estimate | None:
    """Resample whole `groups` (lesions or patients). Return None if `statistic` is undefined."""
    value = statistic(*columns) if len(groups) else np.nan
    if np.isnan(value):
        return None
    names, group_indices = np.unique(np.asarray(groups), return_inverse=True)
    rng, row_indices = np.random.default_rng(0), np.arange(len(group_indices))
    values = []
    for _ in range(RESAMPLE_COUNT):
        counts = np.bincount(rng.integers(len(names), size=len(names)), minlength=len(names))
        sampled_rows = np.repeat(row_indices, counts[group_indices])
        values.append(statistic(*(column[sampled_rows] for column in columns)))
    low, high = np.nanpercentile(values, [2.5, 97.5])
    return Estimate(float(value), float(low), float(high))


def estimate_proportion(outcomes: Column, groups: Sequence[str] | Column) -> Estimate | None:
    """Return the fraction of true `outcomes`, with the union of bootstrap and Wilson intervals.

    The bootstrap interval alone has zero width when all outcomes are equal.
    """
    bootstrap = bootstrap_estimate(compute_mean, outcomes, groups=groups)
    if bootstrap is None:
        return None
    count, z, value = len(set(groups)), _Z_95, bootstrap.value
    center = (value + z**2 / (2 * count)) / (1 + z**2 / count)
    radius = z * np.sqrt(value * (1 - value) / count + z**2 / (4 * count**2)) / (1 + z**2 / count)
    low, high = max(0.0, float(center - radius)), min(1.0, float(center + radius))
    return Estimate(value, min(bootstrap.low, low), max(bootstrap.high, high))


def compute_mean(values: Column) -> float:
    return float(values.mean()) if len(values) else np.nan


def compute_sensitivity(y_true: Column, y_pred: Column) -> float:
    return compute_mean(y_pred[y_true])


def compute_specificity(y_true: Column, y_pred: Column) -> float:
    return compute_mean(~y_pred[~y_true])


def compute_precision(y_true: Column, y_pred: Column) -> float:
    return compute_mean(y_true[y_pred])


def compute_accuracy(y_true: Column, y_pred: Column) -> float:
    return compute_mean(y_true == y_pred)


def compute_balanced_accuracy(y_true: Column, y_pred: Column) -> float:
    """Return the mean recall of the classes that occur in `y_true`."""
    recalls = [compute_mean(y_pred[y_true == label] == label) for label in np.unique(y_true)]
    return float(np.mean(recalls))


def compute_auc(y_true: Column, scores: Column) -> float:
    """Return the probability that a positive outscores a negative, with ties counted as half."""
    positives, negatives = scores[y_true], np.sort(scores[~y_true])
    if not len(positives) or not len(negatives):
        return np.nan
    ranks = np.searchsorted(negatives, positives) + np.searchsorted(negatives, positives, "right")
    return float(ranks.mean() / (2 * len(negatives)))


def find_threshold_at_sensitivity(positive_scores: Column, target_sensitivity: float) -> float:
    """Return the highest threshold at which `score >= threshold` reaches `target_sensitivity`."""
    allowed_miss_count = int(len(positive_scores) * (1 - target_sensitivity) + 1e-9)
    return float(np.sort(positive_scores)[allowed_miss_count])


def compute_calibration_error(is_correct: Column, confidence: Column, bin_count: int = 10) -> float:
    """Return the expected calibration error over `bin_count` bins of equal width."""
    bin_indices = np.minimum((confidence * bin_count).astype(int), bin_count - 1)
    return float(np.abs(np.bincount(bin_indices, is_correct - confidence)).sum() / len(is_correct))
