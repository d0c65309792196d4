import numpy as np
import pytest

from dermakiosk.thermal.curve_fit import fit_recovery_curves
from dermakiosk.thermal.features import (
    FEATURE_NAMES,
    SAMPLE_TIMES_S,
    extract_features,
    fit_feature_reference,
    measure_curves,
)


def create_curve(slow_s):
    return 33 - 8 * np.exp(-SAMPLE_TIMES_S / slow_s) - 3 * np.exp(-SAMPLE_TIMES_S / 4)


def create_unit_curve(slow_s):
    return create_curve(slow_s) / np.linalg.norm(create_curve(slow_s))


def measure_pixels(lesion_slow_s, skin_slow_s):
    regions = [np.array([*map(create_curve, times)]).T for times in (lesion_slow_s, skin_slow_s)]
    fits = [fit_recovery_curves(SAMPLE_TIMES_S, region) for region in regions]
    means = np.column_stack([region[:, 0] for region in regions])
    return measure_curves(SAMPLE_TIMES_S, means, np.ones(181), fits)


def test_features_equal_the_papers_formulas():
    cases = [measure_pixels((slow_s, slow_s + 9), (50, 60)) for slow_s in (30, 30, 48, 48)]
    reference = fit_feature_reference(cases, np.array([True, True, False, False]))
    features = dict(zip(FEATURE_NAMES, extract_features(cases[0], reference), strict=True))
    lesion, skin, benign = create_curve(30) - 22, create_curve(50) - 22, create_unit_curve(48)
    pixels = [create_unit_curve(30), create_unit_curve(39)]
    times = [np.interp(0.632 * curve[-1], curve, SAMPLE_TIMES_S) for curve in (lesion, skin)]
    correlations = [np.corrcoef(pixel, benign)[0, 1] for pixel in pixels]
    expected = {
        "distance": np.linalg.norm(lesion - skin) / 181,
        "energy_difference": lesion @ lesion - skin @ skin,
        "rise_time_difference_s": times[1] - times[0],
        "area_difference": lesion.mean() / lesion[-1] - skin.mean() / skin[-1],
        "projection_sd_benign_lesion": np.std([pixel @ benign for pixel in pixels]),
        "correlation_sd_benign_lesion": np.std(correlations),
        "distance_mean_benign_lesion": np.linalg.norm(pixels - benign, axis=1).mean() / 181,
        "difference_at_20_s": np.exp(-20 / times[1]) - np.exp(-20 / times[0]),
    }
    assert len(features) == 32
    for name, value in expected.items():
        assert features[name] == pytest.approx(value, rel=0.25 if "20" in name else 0.02), name
