import json
from pathlib import Path

import numpy as np

from dermakiosk.inference.trees import TreeEnsemble
from dermakiosk.lesion.probabilities import compute_softmax


def test_tree_ensemble_matches_stored_xgboost_predictions():
    """The reference is `fit_pipeline` with four boosting rounds, on random features."""
    reference = json.loads(Path(__file__).with_name("xgboost_reference.json").read_bytes())
    trees = TreeEnsemble(**{name: np.array(values) for name, values in reference["trees"].items()})
    logits = np.array([trees.compute_logits(row) for row in np.array(reference["features"])])
    np.testing.assert_allclose(compute_softmax(logits), reference["probabilities"], atol=1e-5)
