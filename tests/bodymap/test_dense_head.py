import numpy as np
import pytest

from dermakiosk.bodymap.dense_head import DenseHead
from dermakiosk.training.bodymap.dense_head import fit_dense_head


def test_fitted_head_separates_classes_after_saving(tmp_path):
    features = np.random.default_rng(0).normal(10, 3, (600, 3))
    is_positive = features[:, 0] > features[:, 1]
    fit_dense_head(features, is_positive).save(tmp_path / "head.npz")
    logits = DenseHead.load(tmp_path / "head.npz").predict(features)[:, 0]
    assert np.mean((logits > 0) == is_positive) == pytest.approx(1, abs=0.05)
