"""Visits."""

from datetime import date

from dermakiosk.domain.visit import Visit
from dermakiosk.records.repositories.patients import load_patient
from dermakiosk.records.row_mapping import select_by_id, select_rows, upsert_row
from dermakiosk.records.store import Db

_CHILD_TABLES = ("captures", "plans", "clinical_findings")


def load_visit(db: Db, visit_id: str) -> Visit:
    return select_by_id(db, Visit, "visits", visit_id)


def find_visit(db: Db, patient_id: str, day: date) -> Visit | None:
    visits = select_rows(db, Visit, "visits WHERE patient_id = ? AND day = ?", patient_id, day)
    return next(iter(visits), None)


def list_visits(db: Db, patient_id: str) -> list[Visit]:
    return select_rows(db, Visit, "visits WHERE patient_id = ? ORDER BY day", patient_id)


def get_or_create_visit(db: Db, patient_id: str, day: date) -> Visit:
    """Raise NotFoundError if the patient does not exist."""
    if not (visit := find_visit(db, patient_id, day)):
        visit = Visit(load_patient(db, patient_id).id, day)
        upsert_row(db, "visits", **vars(visit))
    return visit


def transfer_visits(db: Db, source_patient_id: str, target_patient_id: str) -> None:
    """A visit on the same day as one of the target patient's is merged into it."""
    for visit in list_visits(db, source_patient_id):
        if same_day_visit := find_visit(db, target_patient_id, visit.day):
            for table in _CHILD_TABLES:
                query = f"UPDATE {table} SET visit_id = ? WHERE visit_id = ?"
                db.execute(query, (same_day_visit.id, visit.id))
        else:
            query = "UPDATE visits SET patient_id = ? WHERE id = ?"
            db.execute(query, (target_patient_id, visit.id))


def delete_visit_if_empty(db: Db, visit_id: str) -> None:
    conditions = " AND ".join(
        f"NOT EXISTS (SELECT 1 FROM {table} WHERE visit_id = ?1)" for table in _CHILD_TABLES
    )
    db.execute(f"DELETE FROM visits WHERE id = ?1 AND {conditions}", (visit_id,))
