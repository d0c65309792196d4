"""The wording of a thermal test's findings, for screens, letters and the command line."""

from collections.abc import Sequence

import numpy as np

from dermakiosk.i18n import QT_TRANSLATE_NOOP
from dermakiosk.lesion.advice import Headline
from dermakiosk.metrics import Estimate
from dermakiosk.presentation.formatting import Translate, format_percent
from dermakiosk.thermal.features import compute_rise_times
from dermakiosk.thermal.findings import (
    NoVerdictReason,
    QualityWarning,
    ThermalFindings,
    ThermalPrediction,
)

SIMULATED_NOTICE = QT_TRANSLATE_NOOP("kiosk", "Simulated: no patient was recorded.")
NEVER_CLEARS_NOTICE = QT_TRANSLATE_NOOP("kiosk", "A thermal test never clears a referral.")
NO_REFERRAL_HEADLINE = QT_TRANSLATE_NOOP("kiosk", "No referral suggested by this test")
CURVES_CAPTION = QT_TRANSLATE_NOOP(
    "kiosk", "The curves compare lesion and skin that started equally cold."
)
RATE_MAP_CAPTION = QT_TRANSLATE_NOOP(
    "kiosk",
    "In the map, yellow rewarms fastest, grey was not measured, and white outlines the lesion.",
)
NO_VERDICT_MESSAGES = {
    NoVerdictReason.DAMAGED_MODEL: QT_TRANSLATE_NOOP(
        "kiosk", "No verdict: this clinic's classifier is damaged and must be installed again."
    ),
    NoVerdictReason.QUALITY_WARNING: QT_TRANSLATE_NOOP("kiosk", "No verdict: the test was flawed."),
    NoVerdictReason.NO_MODEL: QT_TRANSLATE_NOOP(
        "kiosk", "No verdict: this clinic has trained no classifier for this camera."
    ),
    NoVerdictReason.INCOMPATIBLE_MODEL: QT_TRANSLATE_NOOP(
        "kiosk", "No verdict: the classifier was trained on another kind of camera or recording."
    ),
}
# Version 0.1.0 did not record whether the model was missing, damaged or incompatible.
UNKNOWN_REASON_MESSAGE = QT_TRANSLATE_NOOP("kiosk", "No verdict: no classifier could be used.")
WARNING_MESSAGES = {
    QualityWarning.WEAK_COOLING: QT_TRANSLATE_NOOP(
        "kiosk", "The cooling was too weak. Cool for longer, and record at once."
    ),
    QualityWarning.UNEVEN_COOLING: QT_TRANSLATE_NOOP(
        "kiosk", "The cooling was uneven. Centre the air on the lesion."
    ),
    QualityWarning.FEW_PIXELS: QT_TRANSLATE_NOOP(
        "kiosk", "The lesion covers too few pixels. Move the thermal camera closer."
    ),
    QualityWarning.FEW_COMPARABLE: QT_TRANSLATE_NOOP(
        "kiosk", "Too few pixels of lesion and skin started equally cold. Cool evenly."
    ),
    QualityWarning.SHORT: QT_TRANSLATE_NOOP(
        "kiosk", "The recording ended early. Record the full 90 seconds."
    ),
    QualityWarning.GAP: QT_TRANSLATE_NOOP(
        "kiosk", "Part of the recording is missing or hidden. Check the cable; keep the view clear."
    ),
    QualityWarning.NOT_TRACKED: QT_TRANSLATE_NOOP(
        "kiosk", "Movement could not be followed. Put the marker around the lesion."
    ),
    QualityWarning.LEFT_VIEW: QT_TRANSLATE_NOOP(
        "kiosk", "Part of the lesion moved out of view. Keep the patient still."
    ),
}
# In English, these labels are the keys of the stored summary, and must not change.
_SOURCE_LABEL = QT_TRANSLATE_NOOP("kiosk", "Source")
_RESULT_LABEL = QT_TRANSLATE_NOOP("kiosk", "Thermal result")
_WARNINGS_LABEL = QT_TRANSLATE_NOOP("kiosk", "Warnings")
_ACCURACY_LABEL = QT_TRANSLATE_NOOP("kiosk", "Accuracy (95% interval)")
_SENSITIVITY_LABEL = QT_TRANSLATE_NOOP("kiosk", "Sensitivity (95% interval)")
_SPECIFICITY_LABEL = QT_TRANSLATE_NOOP("kiosk", "Specificity (95% interval)")
_PATIENT_COUNT_LABEL = QT_TRANSLATE_NOOP("kiosk", "Patients in that measurement")
_INITIAL_LABEL = QT_TRANSLATE_NOOP("kiosk", "Lesion after cooling")
_DIFFERENCE_LABEL = QT_TRANSLATE_NOOP("kiosk", "Lesion minus skin, at most")
_RISE_DIFFERENCE_LABEL = QT_TRANSLATE_NOOP("kiosk", "Lesion's rise minus skin's")
_LESION_RATE_LABEL = QT_TRANSLATE_NOOP("kiosk", "Lesion's recovery rate")
_SKIN_RATE_LABEL = QT_TRANSLATE_NOOP("kiosk", "Skin's recovery rate")
_CAMERA_LABEL = QT_TRANSLATE_NOOP("kiosk", "Thermal camera")
_NOT_MEASURED = QT_TRANSLATE_NOOP("kiosk", "not measured")
_MIN_RISE_TIME_S = 0.1


def get_thermal_headline(findings: ThermalFindings, cautions: Sequence[str]) -> str:
    """Return the English source text. A caution replaces "No referral"."""
    if findings.verdict:
        default = next(iter(cautions), NO_REFERRAL_HEADLINE)
        return Headline.REFER if findings.verdict.refer else default
    if findings.no_verdict_reason:
        return NO_VERDICT_MESSAGES[findings.no_verdict_reason]
    if findings.warnings:
        return NO_VERDICT_MESSAGES[NoVerdictReason.QUALITY_WARNING]
    return UNKNOWN_REASON_MESSAGE


def format_thermal_summary(
    findings: ThermalFindings,
    cautions: Sequence[str],
    translate: Translate = str,
    decimal_point: str = ".",
) -> dict[str, str]:
    """Return translated values by translated label, without empty ones."""
    warnings = (translate(WARNING_MESSAGES[warning]) for warning in findings.warnings)
    rows = {
        translate(_SOURCE_LABEL): translate(SIMULATED_NOTICE) if findings.simulated else "",
        translate(_RESULT_LABEL): translate(get_thermal_headline(findings, cautions)),
        translate(_WARNINGS_LABEL): "\n".join(warnings),
        **format_model_metrics(findings.verdict, translate),
        **format_measurements(findings, translate, decimal_point),
    }
    return {label: value for label, value in rows.items() if value}


def format_model_metrics(verdict: ThermalPrediction | None, translate: Translate) -> dict[str, str]:
    if verdict is None:
        return {}
    return {
        translate(_ACCURACY_LABEL): _format_estimate(verdict.accuracy),
        translate(_SENSITIVITY_LABEL): _format_estimate(verdict.sensitivity),
        translate(_SPECIFICITY_LABEL): _format_estimate(verdict.specificity),
        translate(_PATIENT_COUNT_LABEL): str(verdict.patients),
    }


def format_measurements(
    findings: ThermalFindings, translate: Translate, decimal_point: str
) -> dict[str, str]:
    """The rates are defined as in the map: 1 / the time to 63.2% of the rise."""

    def format_quantity(value: float, format_spec: str, unit: str) -> str:
        return f"{format(value, format_spec).replace('.', decimal_point)} {unit}"

    difference = rise_difference = lesion_rate = skin_rate = translate(_NOT_MEASURED)
    if curves := findings.curves:
        celsius = np.array([curves.lesion_celsius, curves.skin_celsius])
        differences = celsius[0] - celsius[1]
        difference = format_quantity(max(differences, key=abs), "+.2f", "°C")
        # The curves can start up to the selection margin apart. This value excludes that offset.
        rise_difference = format_quantity(differences[-1] - differences[0], "+.2f", "°C")
        lesion_rate, skin_rate = (
            format_quantity(1 / max(rise_time_s, _MIN_RISE_TIME_S), ".3f", "/s")
            for rise_time_s in compute_rise_times(np.array(curves.seconds), celsius)
        )
    return {
        translate(_INITIAL_LABEL): format_quantity(findings.initial_celsius, ".1f", "°C"),
        translate(_DIFFERENCE_LABEL): difference,
        translate(_RISE_DIFFERENCE_LABEL): rise_difference,
        translate(_LESION_RATE_LABEL): lesion_rate,
        translate(_SKIN_RATE_LABEL): skin_rate,
        translate(_CAMERA_LABEL): findings.camera,
    }


def _format_estimate(estimate: Estimate) -> str:
    value, low, high = map(format_percent, (estimate.value, estimate.low, estimate.high))
    return f"{value} ({low}–{high})"
