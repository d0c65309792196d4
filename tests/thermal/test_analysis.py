import json
from dataclasses import replace

import numpy as np
import pytest
from tests.support.thermal_factories import create_thermal_findings, record_simulation

from dermakiosk.devices.thermal.frame_layouts import ThermalFrame
from dermakiosk.errors import KioskError
from dermakiosk.imaging.thermogram_errors import ThermogramError
from dermakiosk.thermal.analysis import analyze, compute_live_curves, select_comparable_pixels
from dermakiosk.thermal.findings import NoVerdictReason, QualityWarning, ThermalFindings
from dermakiosk.thermal.recording.aggregation import FrameAggregator
from dermakiosk.thermal.rendering import NO_VALUE_COLOR, render_rate_map


def analyze_simulation(**scene_fields):
    simulation, recovery, _ = record_simulation(**scene_fields)
    return analyze(recovery, simulation.lesion_mask)


def test_tumor_differs_from_skin_more_than_benign_lesion():
    benign, tumor = analyze_simulation(), analyze_simulation(malignant=True)
    assert benign.warnings == ()
    assert tumor.warnings == ()
    assert benign.selection_margin == 0.01
    assert tumor.features["distance"] > 1.5 * benign.features["distance"]
    assert tumor.curves.lesion_celsius[-1] > tumor.curves.skin_celsius[-1]


def test_no_verdict_without_model():
    findings = analyze_simulation(malignant=True)
    assert findings.verdict is None
    assert findings.no_verdict_reason is NoVerdictReason.NO_MODEL


def test_margin_widens_for_lesion_much_warmer_than_skin():
    simulation, recovery, _ = record_simulation()
    images = tuple(image + np.float32(1.4) * simulation.lesion_mask for image in recovery.celsius)
    findings = analyze(replace(recovery, celsius=images), simulation.lesion_mask)
    assert findings.warnings == ()
    assert findings.selection_margin > 0.01


def test_selection_retains_pixels_within_margin():
    initial = np.array([19.9, 20.1, 19.7, 20.3, 20.19, 20.21])
    is_lesion = np.arange(6) < 4
    lesion, skin = select_comparable_pixels(initial, is_lesion, ~is_lesion, 0.01)
    assert np.flatnonzero(lesion).tolist() == [0, 1]
    assert np.flatnonzero(skin).tolist() == [4]


@pytest.mark.parametrize(
    ("scene_fields", "warning"),
    [
        ({"cooling": 0.1}, QualityWarning.WEAK_COOLING),
        ({"unevenness": 0.2}, QualityWarning.UNEVEN_COOLING),
        ({"diameter_mm": 2}, QualityWarning.FEW_PIXELS),
        ({"duration_s": 30}, QualityWarning.SHORT),
    ],
)
def test_defective_test_gets_warning(scene_fields, warning):
    findings = ThermalFindings.from_json(analyze_simulation(**scene_fields).to_json())
    assert warning in findings.warnings
    assert findings.no_verdict_reason is NoVerdictReason.QUALITY_WARNING


def test_featureless_skin_gets_warning():
    simulation, recovery, _ = record_simulation()
    aggregator, rng = FrameAggregator(recovery.sensor, True), np.random.default_rng(0)
    for seconds in np.arange(0, 90, 1 / 3):
        counts = rng.normal(29500 + 100 * np.sqrt(seconds), 3, (60, 80))
        aggregator.add_frame(ThermalFrame(seconds, counts.astype(np.uint16)))
    findings = analyze(aggregator.finish_recovery(), simulation.lesion_mask)
    assert findings.warnings == (QualityWarning.NOT_TRACKED,)


def test_gap_and_leaving_the_view_get_warnings():
    simulation, recovery, _ = record_simulation()
    in_view = recovery.in_view & (np.arange(80) > np.nonzero(simulation.lesion_mask)[1].min())
    seconds = recovery.seconds + 9 * (recovery.seconds > 40)
    findings = analyze(replace(recovery, seconds=seconds, in_view=in_view), simulation.lesion_mask)
    assert findings.warnings == (QualityWarning.GAP, QualityWarning.LEFT_VIEW)


def test_empty_outline_is_rejected():
    simulation, recovery, _ = record_simulation()
    with pytest.raises(ThermogramError, match="no pixel"):
        analyze(recovery, np.zeros_like(simulation.lesion_mask))


def test_very_short_recording_is_rejected():
    with pytest.raises(ThermogramError, match="Too little"):
        analyze_simulation(duration_s=2)


def test_findings_round_trip_through_json():
    findings = analyze_simulation(malignant=True)
    restored = ThermalFindings.from_json(findings.to_json())
    assert restored.to_json() == findings.to_json()
    assert restored.curves == findings.curves
    rate_map = restored.rate_map
    assert np.mean(rate_map.rate_per_s[rate_map.lesion]) == pytest.approx(0.04, abs=0.02)


def test_findings_of_newer_format_are_rejected():
    values = json.loads(create_thermal_findings().to_json()) | {"format": 2}
    with pytest.raises(KioskError, match="format 2"):
        ThermalFindings.from_json(json.dumps(values))


def test_pixels_without_rate_are_gray():
    rate_map = analyze_simulation(malignant=True).rate_map
    pixels = render_rate_map(rate_map, scale=1).pixels[np.isnan(rate_map.rate_per_s)]
    assert np.unique(pixels, axis=0).tolist() == [list(NO_VALUE_COLOR)]


def test_live_curves_match_the_lesion_and_make_no_comparison_with_skin():
    simulation, recovery, _ = record_simulation(malignant=True)
    live = compute_live_curves(recovery, simulation.lesion_mask)
    final = analyze(recovery, simulation.lesion_mask).curves
    np.testing.assert_allclose(live.lesion_celsius, final.lesion_celsius, atol=0.2)
    assert live.skin_celsius == ()
