"""Clinicians' structured findings."""

import json

import msgspec

from dermakiosk.domain.clinical_findings import ClinicalFindings
from dermakiosk.records.row_mapping import upsert_row
from dermakiosk.records.store import Db

_COLUMNS = tuple(ClinicalFindings.__annotations__)


def find_clinical_findings(db: Db, visit_id: str, lesion_id: str) -> ClinicalFindings | None:
    matches = select_findings(db, "visit_id = ? AND lesion_id = ?", visit_id, lesion_id)
    return next(iter(matches), None)


def list_patient_findings(db: Db, patient_id: str) -> list[ClinicalFindings]:
    return select_findings(db, "patient_id = ?", patient_id)


def upsert_clinical_findings(db: Db, findings: ClinicalFindings) -> None:
    checklist = None if findings.checklist is None else json.dumps(sorted(findings.checklist))
    upsert_row(db, "clinical_findings", **vars(findings) | {"checklist": checklist})


def select_findings(db: Db, condition: str, *values: str) -> list[ClinicalFindings]:
    query = f"""SELECT {", ".join(_COLUMNS)} FROM clinical_findings
        JOIN visits v ON v.id = visit_id WHERE {condition} ORDER BY day"""
    findings = []
    for row in db.execute(query, values):
        fields = dict(zip(_COLUMNS, row, strict=True))
        fields["checklist"] = fields["checklist"] and json.loads(fields["checklist"])
        findings.append(msgspec.convert(fields, ClinicalFindings))
    return findings
