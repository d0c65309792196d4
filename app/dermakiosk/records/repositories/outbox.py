"""Pending updates of the workbooks and the archive. A save enqueues in its own transaction."""

import json
from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum

from dermakiosk.domain.ids import generate_id
from dermakiosk.domain.patient import Consent, Patient
from dermakiosk.records.repositories.settings import get_setting
from dermakiosk.records.row_mapping import select_rows, upsert_row
from dermakiosk.records.store import Db

# No dispatcher serves this target: DICOMweb cannot change a stored image, so a person must.
_ARCHIVE_CORRECTION = "archive_correction"


class OutboxTarget(StrEnum):
    """Each value is also the name of the setting that configures the target."""

    WORKBOOK = "workbook"
    ARCHIVE = "archive"


@dataclass(frozen=True)
class OutboxEntry:
    """`subject` is a workbook's month or a capture's id. Enqueuing it again changes `token`."""

    target: OutboxTarget
    subject: str
    token: str


def enqueue(db: Db, target: OutboxTarget, subject: str) -> None:
    upsert_row(db, "outbox", target=target, subject=subject, token=generate_id())


def enqueue_workbooks(db: Db, patient_id: str | None = None) -> None:
    """Enqueue each monthly workbook that contains the patient, or every one if None."""
    patient_filter, visit_filter = (
        ("WHERE id = ?1", "WHERE patient_id = ?1") if patient_id else ("", "")
    )
    query = f"""SELECT workbook FROM patients {patient_filter}
        UNION SELECT substr(day, 1, 7) FROM visits {visit_filter}"""
    for (month,) in db.execute(query, (patient_id,) if patient_id else ()).fetchall():
        enqueue(db, OutboxTarget.WORKBOOK, str(month))


def enqueue_for_archive(db: Db, capture_id: str) -> None:
    """Does nothing unless an archive is configured."""
    if get_setting(db, OutboxTarget.ARCHIVE):
        enqueue(db, OutboxTarget.ARCHIVE, capture_id)


def list_pending(db: Db, target: OutboxTarget) -> list[OutboxEntry]:
    return select_rows(db, OutboxEntry, "outbox WHERE target = ? ORDER BY rowid", target)


def count_pending(db: Db, target: OutboxTarget) -> int:
    return int(db.execute("SELECT count(*) FROM outbox WHERE target = ?", (target,)).get)


def acknowledge(db: Db, entry: OutboxEntry) -> None:
    """Delete the entry, unless it was enqueued again after it was read."""
    db.execute(
        "DELETE FROM outbox WHERE target = ? AND subject = ? AND token = ?",
        (entry.target, entry.subject, entry.token),
    )


def dequeue_captures(db: Db, capture_ids: Iterable[str]) -> None:
    query = "DELETE FROM outbox WHERE target = ? AND subject IN (SELECT value FROM json_each(?))"
    db.execute(query, (OutboxTarget.ARCHIVE, json.dumps(list(capture_ids))))


def get_archived_identity(patient: Patient) -> tuple[object, ...]:
    """Return the values whose change makes the patient's archived photos need correction."""
    has_refused = patient.consent is Consent.REFUSED
    identity = (patient.id, patient.name, patient.record_number, patient.birth_date, patient.sex)
    return *identity, has_refused


def mark_archive_outdated(db: Db, patient_id: str) -> None:
    """Record that the archive has photos of the patient with outdated attributes."""
    upsert_row(db, "outbox", target=_ARCHIVE_CORRECTION, subject=patient_id, token="")


def mark_archive_outdated_if_corrected(db: Db, old: Patient, new: Patient) -> None:
    """Call while the captures still belong to `old`, since a merge reassigns them."""
    query = """SELECT count(archived_at) FROM captures JOIN visits v ON v.id = visit_id
        WHERE patient_id = ?"""
    is_corrected = get_archived_identity(old) != get_archived_identity(new)
    if is_corrected and db.execute(query, (old.id,)).get:
        mark_archive_outdated(db, new.id)


def transfer_archive_outdated(db: Db, source_patient_id: str, target_patient_id: str) -> None:
    db.execute(
        "UPDATE OR REPLACE outbox SET subject = ? WHERE target = ? AND subject = ?",
        (target_patient_id, _ARCHIVE_CORRECTION, source_patient_id),
    )


def list_archive_outdated_patients(db: Db) -> list[Patient]:
    source = "patients JOIN outbox ON subject = id WHERE target = ? ORDER BY outbox.rowid"
    return select_rows(db, Patient, source, _ARCHIVE_CORRECTION)


def clear_archive_outdated(db: Db, patient_id: str) -> None:
    query = "DELETE FROM outbox WHERE target = ? AND subject = ?"
    db.execute(query, (_ARCHIVE_CORRECTION, patient_id))
