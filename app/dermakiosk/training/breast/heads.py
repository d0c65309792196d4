"""Fits the dense layers on frozen features. Cross-validation repeats it for each fold."""

import warnings

import numpy as np
from sklearn.exceptions import ConvergenceWarning
from sklearn.neural_network import MLPClassifier

from dermakiosk.breast.scoring import DenseHead
from dermakiosk.imaging.types import BoolArray, FloatArray

HIDDEN_LAYER_SIZES = (64, 16)
EPOCH_COUNT = 60


def fit_head(
    features: FloatArray, y_true: BoolArray, is_frontal: BoolArray | None = None
) -> DenseHead:
    """Return a head fitted with balanced class weights.

    With `is_frontal`, the classes are balanced within each projection, so that the head cannot
    learn that oblique images mostly belong to one class.
    """
    projections = np.zeros(len(y_true), int) if is_frontal is None else is_frontal.astype(int)
    counts = np.bincount(2 * projections + y_true, minlength=4).reshape(2, 2)
    projection_totals = counts.sum(axis=1) * counts.all(axis=1)
    weights = projection_totals[projections] / (2 * counts[projections, y_true.astype(int)])
    center, scale = features.mean(axis=0), features.std(axis=0)
    # A floor on the scale keeps a nearly constant channel from being amplified.
    scale = np.maximum(scale, 0.1 * scale.mean())
    network = MLPClassifier(HIDDEN_LAYER_SIZES, alpha=1, max_iter=EPOCH_COUNT, random_state=0)
    with warnings.catch_warnings(action="ignore", category=ConvergenceWarning):
        network.fit((features - center) / scale, y_true, weights)
    layers = [np.vstack(pair) for pair in zip(network.coefs_, network.intercepts_, strict=True)]
    layers[0][:-1] /= scale[:, None]
    layers[0][-1] -= center @ layers[0][:-1]
    return DenseHead(layers)
