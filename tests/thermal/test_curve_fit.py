import numpy as np
from benchmarks.thermal import fit_with_scipy
from hypothesis import given
from hypothesis import strategies as st

from dermakiosk.thermal.curve_fit import fit_recovery_curves

SECONDS = np.linspace(0, 90, 200)


@given(st.floats(15, 120), st.floats(1, 8), st.floats(1, 9), st.floats(1, 5))
def test_known_parameters_are_recovered(slow_s, fast_s, slow, fast):
    curve = 33 - slow * np.exp(-SECONDS / slow_s) - fast * np.exp(-SECONDS / fast_s)
    fits = fit_recovery_curves(SECONDS, curve[:, None])
    np.testing.assert_allclose(fits.evaluate_curves(SECONDS)[0], curve, atol=0.005)
    expected = [33, -slow, -1 / slow_s, -fast, -1 / fast_s]
    np.testing.assert_allclose(fits.parameters[0], expected, 0.03)


def test_initial_temperature_of_noisy_curves_matches_scipy():
    rng = np.random.default_rng(0)
    curves = 22 + 8 * np.sqrt(SECONDS / (SECONDS + 40)) + rng.normal(0, 0.04, (20, len(SECONDS)))
    initial = fit_recovery_curves(SECONDS, curves.T.astype(np.float32)).initial_celsius
    expected = [fit_with_scipy(SECONDS, curve)[0] for curve in curves]
    np.testing.assert_allclose(initial, expected, atol=0.02)


def test_weight_equals_repeating_the_sample():
    curve = 22 + np.sqrt(SECONDS)
    weights = np.where(SECONDS > 30, 5, 1)
    repeated = fit_recovery_curves(SECONDS.repeat(weights), curve.repeat(weights)[:, None])
    weighted = fit_recovery_curves(SECONDS, curve[:, None], weights)
    np.testing.assert_allclose(
        weighted.evaluate_curves(SECONDS), repeated.evaluate_curves(SECONDS), atol=0.003
    )


def test_constant_and_linear_curves_are_fitted():
    curves = np.stack([np.full(len(SECONDS), 30.0), 30 - SECONDS / 50])
    fitted = fit_recovery_curves(SECONDS, curves.T).evaluate_curves(SECONDS)
    np.testing.assert_allclose(fitted, curves, atol=1e-3)


def test_residuals_on_real_curves_do_not_exceed_scipy(data):
    curves = np.loadtxt(data / "thermal/recovery_curves.csv", delimiter=",", skiprows=1)[::6]
    times = np.arange(20.0)
    residuals = fit_recovery_curves(times, curves.T).evaluate_curves(times) - curves
    scipy_residuals = [fit_with_scipy(times, curve) - curve for curve in curves]
    ratios = np.linalg.norm(residuals, axis=1) / np.linalg.norm(scipy_residuals, axis=1)
    assert np.nanmax(ratios) < 1.005
