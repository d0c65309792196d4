from types import SimpleNamespace

import numpy as np
import pytest
from benchmarks.baselines.scoring import compute_scores, normalize_scores
from sklearn import metrics

CLASSES = ("akiec", "bkl", "mel")


def test_scores_match_scikit_learn_and_count_a_retake_as_wrong():
    rng = np.random.default_rng(0)
    y_true = rng.integers(3, size=60)
    scores = rng.random((60, 4)) + 0.4 * np.eye(4)[y_true]
    predictions = [None, *(dict(zip((*CLASSES, "nv"), row, strict=True)) for row in scores[1:])]
    samples = [
        SimpleNamespace(class_name=CLASSES[label], group=str(index))
        for index, label in enumerate(y_true)
    ]
    probabilities = normalize_scores(predictions, CLASSES)
    overall, by_class = compute_scores(samples, probabilities, CLASSES)
    y_pred = [9, *scores[1:, :3].argmax(1)]
    expected = metrics.precision_recall_fscore_support(
        y_true, y_pred, labels=range(3), average=None
    )
    for name, values in zip(("Precision", "Recall", "F1"), expected, strict=False):
        assert [row[f"{name} (%)"] for row in by_class] == pytest.approx(100 * values, abs=0.06)
    assert overall["Balanced accuracy"] == pytest.approx(expected[1].mean(), abs=6e-4)
    expected_auc = metrics.roc_auc_score(np.eye(3)[y_true], probabilities)
    assert overall["AUC"] == pytest.approx(expected_auc, abs=6e-4)
    assert overall["Retakes among them"] == 1
