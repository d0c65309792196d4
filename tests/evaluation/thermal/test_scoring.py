from dataclasses import replace

import numpy as np
from tests.support.thermal_factories import record_simulation

from dermakiosk.datasets.thermal.cohort import ThermalCase
from dermakiosk.evaluation.thermal.scoring import evaluate_by_bootstrap, generate_resamples
from dermakiosk.thermal.analysis import measure_recovery
from dermakiosk.training.thermal.svm import fit_classifier, select_features


def test_duplicated_lesions_with_random_labels_score_at_chance():
    """A patient in both the training and the test set would be recognized by the duplicate."""
    simulation, recovery, _ = record_simulation()
    result = measure_recovery(recovery, simulation.lesion_mask)
    rng, cases = np.random.default_rng(0), []
    for index in range(40):
        parameters = result.measurements.parameters * rng.normal(1, 0.05, (2, 5))
        case = ThermalCase(
            patient_id=f"P{index}",
            is_malignant=index < 20,
            fingerprint="",
            findings=result.findings,
            measurements=replace(
                result.measurements, recording_features=rng.random(5), parameters=parameters
            ),
        )
        cases += [case, case]
    for draw_counts in generate_resamples(cases, 20):
        np.testing.assert_array_equal(draw_counts[::2], draw_counts[1::2])
    assert evaluate_by_bootstrap(cases, fit_classifier, 12)["svm"]["auc"]["value"] < 0.7


def test_selection_finds_informative_features():
    points = np.random.default_rng(0).normal(size=(80, 32))
    selected = select_features(points, points[:, 3] + points[:, 17] > 0, np.arange(80), np.ones(80))
    assert set(selected[:2]) == {3, 17}
    assert len(selected) <= 5
