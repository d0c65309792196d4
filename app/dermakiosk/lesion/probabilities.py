"""Class probabilities and the cancer risk. The last axis is the class axis."""

from collections.abc import Sequence

import numpy as np

from dermakiosk.imaging.types import BoolArray, FloatArray
from dermakiosk.lesion.assessment import HeatMap
from dermakiosk.lesion.classes import CANCERS

FULL_HEAT_LOG_ODDS = 6.0


def compute_softmax(logits: FloatArray) -> FloatArray:
    odds = np.exp(logits - logits.max(-1, keepdims=True), dtype=np.float64)
    return np.asarray(odds / odds.sum(-1, keepdims=True))


def compute_risk(probabilities: FloatArray, classes: Sequence[str]) -> FloatArray:
    """Return the summed probability of the classes in `CANCERS`."""
    return np.asarray(probabilities[..., get_cancer_mask(classes)].sum(-1))


def get_cancer_mask(classes: Sequence[str]) -> BoolArray:
    return np.array([name in CANCERS for name in classes], bool)


def compute_heat_map(cell_logits: FloatArray, is_cancer: BoolArray) -> HeatMap:
    """Scale each cell's log-odds of cancer to 0 to 1. The logits have a uniform prior."""
    log_odds = (cell_logits[..., is_cancer].max(-1) - cell_logits[..., ~is_cancer].max(-1)).clip(0)
    # The lower limit on the divisor keeps weak evidence from being scaled up to 1.
    heat = log_odds.astype(float) / max(float(log_odds.max()), FULL_HEAT_LOG_ODDS)
    return tuple(map(tuple, heat.round(2).tolist()))
