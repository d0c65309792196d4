"""Displays the clinician's structured findings."""

from PySide6.QtWidgets import QWidget

from dermakiosk.domain.clinical_findings import ClinicalFindings
from dermakiosk.gui.i18n import format_number, tr
from dermakiosk.gui.shared.advice_widgets import build_value_row
from dermakiosk.presentation.labels import CLINICAL_DIAGNOSIS_LABELS, DURATION_LABELS


def build_findings_rows(findings: ClinicalFindings | None) -> list[QWidget]:
    """Return a row for each finding that was entered."""
    if findings is None:
        return []
    score, size_mm = findings.checklist_score, findings.size_mm
    values = {
        tr("Your diagnosis"): findings.diagnosis
        and tr(CLINICAL_DIAGNOSIS_LABELS[findings.diagnosis]),
        tr("7-point checklist"): None if score is None else str(score),
        tr("Size"): None if size_mm is None else f"{format_number(size_mm, 1)} mm",
        tr("Present for"): findings.duration and tr(DURATION_LABELS[findings.duration]),
    }
    return [build_value_row(name, value) for name, value in values.items() if value]
