"""The columns and rows that only the full export has."""

from collections.abc import Iterator

from dermakiosk.domain.capture import Capture
from dermakiosk.domain.chart import Chart, LesionObservation
from dermakiosk.domain.patient import Patient
from dermakiosk.exports.sheet_rows import (
    BOOLEAN_CELLS,
    IDENTITY_COLUMNS,
    PATIENT_COLUMNS,
    SITE_COLUMNS,
    VISIT_COLUMNS,
    SheetRow,
    build_identity_cells,
    build_patient_row,
    build_site_cells,
)
from dermakiosk.presentation.labels import RISK_FACTOR_LABELS

EXPORT_PATIENT_COLUMNS = (*PATIENT_COLUMNS, *RISK_FACTOR_LABELS.values(), "Language")
EXPORT_VISIT_COLUMNS = (
    *(*VISIT_COLUMNS, "Files", "Photo type", "Priority", "Area change", "Area ratio", "Size (mm)"),
    *("Duration", "Clinical diagnosis", "Checklist score", "Checklist", "Discharge reason"),
    "Decided by",
)
LESION_COLUMNS = (*IDENTITY_COLUMNS, *SITE_COLUMNS, "View", "X", "Y", "Patient key")
BIOPSY_COLUMNS = (
    *("Date", *IDENTITY_COLUMNS, *SITE_COLUMNS, "Diagnosis", "Malignant", "Patient told", "Notes"),
    *("Patient key", "Breslow (mm)", "Margins", "Recorded", "Recorded by", "Told by"),
)
SPOT_COLUMNS = (
    *(*IDENTITY_COLUMNS, "Spot", "Change", "Dismissed", "Dismissed by", "Reason"),
    *("Patient key", "Capture key"),
)
WITHDRAWAL_COLUMNS = (
    *("Date", *IDENTITY_COLUMNS, "Capture", "Withdrawn", "Withdrawn by", "Reason"),
    *("Patient key", "Capture key"),
)
AUDIT_COLUMNS = ("Time", "Who", "Action", "Patient key", "Detail")


def build_export_patient_row(patient: Patient) -> SheetRow:
    row = build_patient_row(patient) | {"Language": patient.language}
    for name, column in RISK_FACTOR_LABELS.items():
        row[column] = BOOLEAN_CELLS[getattr(patient, name)]
    return row


def build_export_visit_cells(
    observation: LesionObservation | None, capture: Capture | None
) -> SheetRow:
    cells: SheetRow = {}
    if capture:
        cells["Photo type"] = capture.photo_type
        if growth := capture.growth:
            cells["Area change"] = growth.change
            cells["Area ratio"] = growth.area_ratio and round(growth.area_ratio, 3)
    if not observation:
        return cells
    cells["Priority"] = observation.advice.priority
    if plan := observation.plan:
        cells["Discharge reason"] = plan.discharge_reason
        cells["Decided by"] = plan.decision and plan.clinician
    if findings := observation.findings:
        cells["Size (mm)"] = findings.size_mm
        cells["Duration"] = findings.duration
        cells["Clinical diagnosis"] = findings.diagnosis
        cells["Checklist score"] = findings.checklist_score
        cells["Checklist"] = "; ".join(findings.positive_items)
    return cells


def iterate_lesion_rows(chart: Chart) -> Iterator[SheetRow]:
    for lesion in chart.lesions:
        position: SheetRow = {"View": lesion.view, "X": lesion.x, "Y": lesion.y}
        yield build_identity_cells(chart.patient) | build_site_cells(lesion) | position


def iterate_biopsy_rows(chart: Chart) -> Iterator[SheetRow]:
    for lesion in chart.lesions:
        for biopsy in chart.get_biopsies(lesion.id):
            cells: SheetRow = {
                "Date": biopsy.taken_on,
                "Diagnosis": biopsy.diagnosis,
                "Malignant": BOOLEAN_CELLS[biopsy.diagnosis.is_malignant],
                "Patient told": biopsy.told_on,
                "Notes": biopsy.notes,
                "Breslow (mm)": biopsy.breslow_mm,
                "Margins": biopsy.margins,
                "Recorded": biopsy.recorded_on,
                "Recorded by": biopsy.recorded_by,
                "Told by": biopsy.told_by,
            }
            yield build_identity_cells(chart.patient) | build_site_cells(lesion) | cells


def iterate_spot_rows(chart: Chart) -> Iterator[SheetRow]:
    for flag in chart.spot_flags:
        yield build_identity_cells(chart.patient) | {
            "Spot": flag.spot_number,
            "Change": flag.change,
            "Dismissed": flag.dismissed_on,
            "Dismissed by": flag.dismissed_by,
            "Reason": flag.dismissal_reason,
            "Capture key": flag.capture_id,
        }


def iterate_withdrawal_rows(chart: Chart) -> Iterator[SheetRow]:
    """A withdrawn capture is listed without its files or results: it may be of another patient."""
    for capture in chart.withdrawn_captures:
        if withdrawal := capture.withdrawal:
            yield build_identity_cells(chart.patient) | {
                "Date": capture.taken_at.date(),
                "Capture": capture.kind,
                "Withdrawn": withdrawal.day,
                "Withdrawn by": withdrawal.clinician,
                "Reason": withdrawal.reason,
                "Capture key": capture.id,
            }
