from pathlib import Path

import numpy as np

from dermakiosk import metrics
from dermakiosk.breast.preprocessing import ChestImage
from dermakiosk.datasets.breast.cohort import BreastCohort, BreastSample
from dermakiosk.evaluation.breast.cross_validation import cross_validate
from dermakiosk.evaluation.breast.report import format_report
from dermakiosk.training.breast.heads import fit_head


def test_fused_head_does_not_learn_from_projection():
    is_frontal, y_true = np.arange(400) < 200, np.r_[np.arange(200) < 150, np.arange(200) < 20]
    features = np.column_stack([is_frontal, ~is_frontal] * 100).astype(float)
    assert np.ptp(fit_head(features, y_true).compute_logits(features)) > 1
    assert np.ptp(fit_head(features, y_true, is_frontal).compute_logits(features)) < 0.3


def test_features_that_only_identify_patients_score_below_date_baseline(monkeypatch):
    monkeypatch.setattr(metrics, "RESAMPLE_COUNT", 50)
    samples = [
        BreastSample(
            path=Path(),
            patient_id=f"P{index}",
            is_frontal=is_frontal,
            is_positive=index >= 30,
            month=f"{2000 + index // 7}-01",
        )
        for index in range(60)
        for is_frontal in (True, False)
    ]
    features = np.random.default_rng(0).normal(size=(60, 100)).repeat(2, axis=0)
    cohort = BreastCohort(samples, [ChestImage(np.zeros((1, 1)), 160, False, None)] * 120, 0)
    report = {"backbone": "Noise", **cross_validate(cohort, features, fit_head)}
    all_patients, _, mixed_months = report["groups"].values()
    for method in ("Frontal only", "Pooled, for each picture", "Fused"):
        assert all_patients["methods"][method]["auc"]["value"] < 0.72
    assert all_patients["methods"]["Baseline: date"]["auc"]["value"] > 0.95
    assert mixed_months["patients"] == 7
    assert mixed_months["sick"] == 5
    assert "not shown to beat the date" in format_report(report)
