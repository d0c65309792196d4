"""Fits a `DenseHead`. It needs scikit-learn, but not PyTorch."""

import warnings
from dataclasses import replace

import numpy as np
from sklearn.exceptions import ConvergenceWarning
from sklearn.neural_network import MLPClassifier, MLPRegressor

from dermakiosk.bodymap.dense_head import DenseHead
from dermakiosk.imaging.types import BoolArray, FloatArray

HIDDEN_SIZES = (64, 32)
MEMBER_COUNT, EPOCH_COUNT, WEIGHT_DECAY = 5, 25, 0.3


def fit_dense_head(features: FloatArray, targets: FloatArray | BoolArray) -> DenseHead:
    """Return a head that outputs the logit of Boolean `targets`, or else regresses them."""
    mean, scale = features.mean(0), features.std(0) + 1e-6
    head = DenseHead(mean.astype(np.float32), scale.astype(np.float32), ())
    estimator_class = MLPClassifier if targets.dtype == bool else MLPRegressor
    members = []
    for seed in range(MEMBER_COUNT):
        estimator = estimator_class(
            hidden_layer_sizes=HIDDEN_SIZES,
            alpha=WEIGHT_DECAY,
            max_iter=EPOCH_COUNT,
            random_state=seed,
        )
        # The fixed epoch count is early stopping, so the warning is expected.
        with warnings.catch_warnings(action="ignore", category=ConvergenceWarning):
            estimator.fit(head.standardize_features(features), targets)
        layers = zip(estimator.coefs_, estimator.intercepts_, strict=True)
        members.append([np.vstack(layer).astype(np.float32) for layer in layers])
    return replace(head, layers=[np.stack(layer) for layer in zip(*members, strict=True)])
