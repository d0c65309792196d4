import json

import pytest
from tests.support.factories import run_python
from tests.support.thermal_factories import create_thermal_findings, create_thermal_prediction

from dermakiosk.lesion.advice import Caution
from dermakiosk.presentation.thermal_findings import format_thermal_summary, get_thermal_headline
from dermakiosk.thermal.findings import NoVerdictReason, RecoveryCurves, ThermalFindings


def test_english_summary_has_the_stored_labels():
    assert format_thermal_summary(create_thermal_findings(), ()) == {
        "Source": "Simulated: no patient was recorded.",
        "Thermal result": "Refer",
        "Accuracy (95% interval)": "80% (70%–90%)",
        "Sensitivity (95% interval)": "80% (70%–90%)",
        "Specificity (95% interval)": "80% (70%–90%)",
        "Patients in that measurement": "44",
        "Lesion after cooling": "22.0 °C",
        "Lesion minus skin, at most": "+1.00 °C",
        "Lesion's rise minus skin's": "+0.50 °C",
        "Lesion's recovery rate": "0.037 /s",
        "Skin's recovery rate": "0.033 /s",
        "Thermal camera": "Made up",
    }


def test_decimal_point_and_translation_leave_camera_name_unchanged():
    summary = format_thermal_summary(
        create_thermal_findings(camera="Lepton 3.5"), (), str.upper, ","
    )
    assert summary["LESION AFTER COOLING"] == "22,0 °C"
    assert summary["THERMAL CAMERA"] == "Lepton 3.5"


def test_rise_difference_excludes_the_initial_offset():
    curves = RecoveryCurves((0, 30, 90), (23, 28, 30.1), (23.3, 28.1, 30))
    summary = format_thermal_summary(create_thermal_findings(curves=curves), ())
    assert summary["Lesion minus skin, at most"] == "-0.30 °C"
    assert summary["Lesion's rise minus skin's"] == "+0.40 °C"


def test_missing_curves_are_not_measured():
    summary = format_thermal_summary(create_thermal_findings(curves=None), ())
    assert summary["Lesion minus skin, at most"] == "not measured"


@pytest.mark.parametrize(("refer", "expected"), [(True, "Refer"), (False, Caution.HISTORY)])
def test_caution_replaces_only_no_referral(refer, expected):
    findings = create_thermal_findings(verdict=create_thermal_prediction(refer))
    assert get_thermal_headline(findings, [Caution.HISTORY]) == expected


def test_each_reason_has_its_own_headline():
    headlines = {
        get_thermal_headline(create_thermal_findings(verdict=None, no_verdict_reason=reason), ())
        for reason in NoVerdictReason
    }
    assert len(headlines) == len(NoVerdictReason)


@pytest.mark.parametrize(
    ("warnings", "expected"), [([], "no classifier could be used"), (["short"], "test was flawed")]
)
def test_findings_stored_without_reason_get_accurate_headline(warnings, expected):
    values = json.loads(create_thermal_findings(verdict=None).to_json()) | {"warnings": warnings}
    del values["no_verdict_reason"]
    assert expected in get_thermal_headline(ThermalFindings.from_json(json.dumps(values)), ())


def test_capture_and_wording_import_without_opencv():
    process = run_python(
        "import sys; sys.modules['cv2'] = None\n"
        "import dermakiosk.domain.thermal_capture, dermakiosk.presentation.thermal_findings"
    )
    assert process.returncode == 0
