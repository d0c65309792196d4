import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn import metrics as reference

from dermakiosk import metrics


@given(st.integers(0, 1000))
def test_metrics_match_scikit_learn(seed):
    rng = np.random.default_rng(seed)
    y_true, y_pred, scores = rng.permutation(60) % 3, rng.integers(0, 3, 60), rng.integers(0, 9, 60)
    assert metrics.compute_auc(y_true == 0, scores) == pytest.approx(
        reference.roc_auc_score(y_true == 0, scores)
    )
    assert metrics.compute_balanced_accuracy(y_true, y_pred) == pytest.approx(
        reference.balanced_accuracy_score(y_true, y_pred)
    )


def test_repeated_samples_of_a_group_do_not_narrow_the_interval():
    outcomes, groups = np.arange(40) % 4 > 0, np.arange(40)
    expected = metrics.estimate_proportion(outcomes, groups)
    assert metrics.estimate_proportion(outcomes.repeat(5), groups.repeat(5)) == expected


def test_proportion_of_one_has_the_wilson_lower_limit():
    estimate = metrics.estimate_proportion(np.ones(20, bool), np.arange(20))
    assert estimate.low == pytest.approx(0.839, abs=0.001)


def test_undefined_metric_is_none():
    y_true, scores = np.ones(3, bool), np.ones(3)
    assert metrics.estimate_proportion(np.array([], bool), []) is None
    assert metrics.bootstrap_estimate(metrics.compute_auc, y_true, scores, groups="abc") is None


def test_threshold_reaches_the_target_sensitivity():
    assert metrics.find_threshold_at_sensitivity(np.arange(100), 0.95) == 5


def test_calibration_error_is_confidence_minus_accuracy():
    is_correct = np.arange(100) < 70
    assert metrics.compute_calibration_error(is_correct, np.full(100, 0.9)) == pytest.approx(0.2)
