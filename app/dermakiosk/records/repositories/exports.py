"""Queries of the workbooks, the full export and the image archive."""

from collections.abc import Iterator
from datetime import datetime
from typing import Any

from dermakiosk.domain.capture import PHOTO_FILE_NAME
from dermakiosk.domain.patient import Patient
from dermakiosk.domain.task import TaskKind
from dermakiosk.records.repositories.outbox import OutboxTarget
from dermakiosk.records.row_mapping import select_rows
from dermakiosk.records.store import Db

_AUDIT_PAGE_SIZE = 5000
_IS_IN_MONTH = "day BETWEEN ?1 || '-01' AND ?1 || '-31'"


def list_month_patients(db: Db, month: str) -> list[Patient]:
    """Return the patients registered or seen in `month`, a workbook name such as "2026-03"."""
    was_seen = f"id IN (SELECT patient_id FROM visits WHERE {_IS_IN_MONTH})"
    source = f"patients WHERE workbook = ?1 OR {was_seen} ORDER BY rowid"
    return select_rows(db, Patient, source, month)


def list_month_visit_owners(db: Db, month: str) -> dict[str, str]:
    """Map the id of each visit in `month`, the earliest first, to its patient's id."""
    query = f"SELECT id, patient_id FROM visits WHERE {_IS_IN_MONTH} ORDER BY day, rowid"
    return {str(visit_id): str(patient_id) for visit_id, patient_id in db.execute(query, (month,))}


def list_active_referral_months(db: Db) -> list[str]:
    """Return the months in which the referrals that are still on the worklist were opened."""
    query = """SELECT DISTINCT substr(opened_on, 1, 7) FROM tasks
        JOIN referrals ON referrals.id = subject_id WHERE kind = ?"""
    return [str(month) for (month,) in db.execute(query, (TaskKind.REFERRAL,))]


def get_last_audit_id(db: Db) -> int:
    return db.execute("SELECT max(id) FROM audit").get or 0


def list_audited_patient_ids(db: Db, after_audit_id: int) -> list[str]:
    query = "SELECT DISTINCT patient_id FROM audit WHERE id > ? AND patient_id IS NOT NULL"
    return [str(patient_id) for (patient_id,) in db.execute(query, (after_audit_id,))]


def iterate_audit_rows(db: Db) -> Iterator[tuple[datetime, str, str, str | None, str]]:
    """Yield (timestamp, account name, action, patient id, detail), the oldest first."""
    query = "SELECT at, who, action, patient_id, detail FROM audit WHERE id > ? AND id <= ?"
    # In pages, so that a canceled export leaves no open cursor.
    for start in range(0, get_last_audit_id(db), _AUDIT_PAGE_SIZE):
        rows: list[Any] = db.execute(query, (start, start + _AUDIT_PAGE_SIZE)).fetchall()
        for timestamp, account_name, action, patient_id, detail in rows:
            yield datetime.fromisoformat(timestamp), account_name, action, patient_id, detail


def list_merges(db: Db) -> dict[str, str]:
    """Map the id of each patient who was merged into another to the surviving patient's id."""
    rows = db.execute("SELECT id, patient_id FROM merges")
    return {str(merged_id): str(surviving_id) for merged_id, surviving_id in rows}


def list_revised_capture_ids(db: Db) -> set[str]:
    query = "SELECT capture_id FROM capture_revisions"
    return {str(capture_id) for (capture_id,) in db.execute(query)}


def list_unarchived_capture_ids(db: Db, archive_url: str) -> list[str]:
    """Return the captures with a photo that the archive at `archive_url` has not confirmed."""
    query = """SELECT capture_id FROM files JOIN captures ON captures.id = capture_id
        WHERE name = ? AND withdrawal IS NULL AND archived_to IS NOT ?"""
    return [str(capture_id) for (capture_id,) in db.execute(query, (PHOTO_FILE_NAME, archive_url))]


def mark_capture_archived(db: Db, capture_id: str, timestamp: datetime, archive_url: str) -> None:
    db.execute(
        "UPDATE captures SET archived_at = ?, archived_to = ? WHERE id = ?",
        (timestamp.isoformat(), archive_url, capture_id),
    )


def clear_outbox(db: Db, target: OutboxTarget) -> None:
    db.execute("DELETE FROM outbox WHERE target = ?", (target,))
