import numpy as np

from dermakiosk.training.lesion.novelty import fit_novelty_detector


def test_features_outside_the_training_subspace_are_novel():
    rng = np.random.default_rng(0)
    basis = rng.normal(size=(20, 200))
    train, val, test = 5 + rng.normal(size=(3, 300, 20)) @ basis + rng.normal(0, 0.1, (3, 300, 200))
    detector = fit_novelty_detector(train, val)
    assert np.mean([detector.is_novel(features) for features in test]) < 0.01
    assert detector.is_novel(test[0] + rng.normal(size=200))
