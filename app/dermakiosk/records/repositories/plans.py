"""Clinicians' plans."""

from dermakiosk.domain.plan import Plan
from dermakiosk.records.row_mapping import select_rows, upsert_row
from dermakiosk.records.store import Db


def find_plan(db: Db, visit_id: str, lesion_id: str | None) -> Plan | None:
    plans = select_rows(db, Plan, "plans WHERE visit_id = ? AND lesion_id = ?", visit_id, lesion_id)
    return next(iter(plans), None)


def list_patient_plans(db: Db, patient_id: str) -> list[Plan]:
    source = "plans JOIN visits v ON v.id = visit_id WHERE patient_id = ? ORDER BY day"
    return select_rows(db, Plan, source, patient_id)


def list_visit_plans(db: Db, visit_id: str) -> list[Plan]:
    return select_rows(db, Plan, "plans WHERE visit_id = ?", visit_id)


def upsert_plan(db: Db, plan: Plan) -> None:
    upsert_row(db, "plans", **vars(plan))
