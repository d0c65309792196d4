import numpy as np

from dermakiosk.lesion.probabilities import compute_softmax
from dermakiosk.training.hascc.boosting import convert_to_tree_ensemble, fit_pipeline


def test_tree_ensemble_matches_xgboost():
    rng = np.random.default_rng(0)
    features, val_features = (rng.normal(size=(n, 12)).astype(np.float32) for n in (300, 50))
    labels = np.digitize(features[:, 0] + features[:, 1] ** 2, (0.2, 2))
    pipeline = fit_pipeline(features, labels, np.ones(3), val_features, thread_count=1)
    trees = convert_to_tree_ensemble(pipeline)
    probabilities = [compute_softmax(trees.compute_logits(row)) for row in val_features]
    np.testing.assert_allclose(probabilities, pipeline["val"], atol=1e-5)
