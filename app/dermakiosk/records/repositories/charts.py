"""Loads a patient's whole record."""

from dermakiosk.domain.capture import CaptureKind
from dermakiosk.domain.chart import Chart
from dermakiosk.records.repositories.biopsies import list_patient_biopsies
from dermakiosk.records.repositories.captures import list_patient_captures, list_visit_captures
from dermakiosk.records.repositories.clinical_findings import list_patient_findings
from dermakiosk.records.repositories.lesions import list_lesions
from dermakiosk.records.repositories.patients import load_patient
from dermakiosk.records.repositories.plans import list_patient_plans, list_visit_plans
from dermakiosk.records.repositories.referrals import list_patient_referrals
from dermakiosk.records.repositories.spot_flags import list_spot_flags
from dermakiosk.records.repositories.visits import list_visits, load_visit
from dermakiosk.records.store import Db


def load_chart(db: Db, patient_id: str, visit_id: str | None = None) -> Chart:
    """With `visit_id`, the other visits are omitted, with their captures, plans and findings."""
    if visit_id:
        visits = [load_visit(db, visit_id)]
        captures = list_visit_captures(db, visit_id)
        plans = list_visit_plans(db, visit_id)
    else:
        visits = list_visits(db, patient_id)
        captures = list_patient_captures(db, patient_id)
        plans = list_patient_plans(db, patient_id)
    return Chart(
        patient=load_patient(db, patient_id),
        lesions=tuple(list_lesions(db, patient_id)),
        visits=tuple(visits),
        captures=tuple(capture for capture in captures if not capture.withdrawal),
        withdrawn_captures=tuple(capture for capture in captures if capture.withdrawal),
        plans=tuple(plans),
        biopsies=tuple(list_patient_biopsies(db, patient_id)),
        clinical_findings=tuple(
            findings
            for findings in list_patient_findings(db, patient_id)
            if visit_id in (None, findings.visit_id)
        ),
        referrals=tuple(list_patient_referrals(db, patient_id)),
        spot_flags=tuple(
            flag
            for capture in captures
            if capture.kind is CaptureKind.WIDE
            for flag in list_spot_flags(db, capture.id)
        ),
    )


def list_biopsied_patient_ids(db: Db) -> list[str]:
    # As a join, SQLite would scan every lesion.
    query = "SELECT DISTINCT patient_id FROM lesions WHERE id IN (SELECT lesion_id FROM biopsies)"
    return [patient_id for (patient_id,) in db.execute(query)]
