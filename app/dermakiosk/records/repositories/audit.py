"""The audit trail."""

from datetime import datetime

from dermakiosk.domain.audit import AuditAction, AuditEntry
from dermakiosk.records.row_mapping import select_rows, upsert_row
from dermakiosk.records.store import Db


def append_audit_entry(
    db: Db,
    timestamp: datetime,
    account_name: str,
    action: AuditAction,
    patient_id: str | None = None,
    detail: str = "",
) -> None:
    detail = detail.encode(errors="backslashreplace").decode()  # A path may hold any bytes.
    upsert_row(
        db,
        "audit",
        at=timestamp,
        who=account_name,
        action=action,
        patient_id=patient_id,
        detail=detail,
    )


def list_audit_entries(
    db: Db, before_id: int | None, limit: int, patient_id: str | None = None
) -> list[AuditEntry]:
    """Return up to `limit` entries with ids below `before_id`, the newest first."""
    patient_filter, values = ("AND patient_id = ?", [patient_id]) if patient_id else ("", [])
    source = f"audit WHERE id < ? {patient_filter} ORDER BY id DESC LIMIT ?"
    return select_rows(db, AuditEntry, source, before_id or 2**62, *values, limit)


def list_audit_entries_after(db: Db, after_id: int, limit: int) -> list[AuditEntry]:
    """Return up to `limit` entries with ids above `after_id`, the oldest first."""
    return select_rows(db, AuditEntry, "audit WHERE id > ? ORDER BY id LIMIT ?", after_id, limit)


def list_copies_of_patient(db: Db, patient_id: str) -> list[AuditEntry]:
    """Return the entries of the exports and backups that may contain the patient."""
    source = """audit WHERE action IN (?2, ?3) AND ifnull(patient_id, ?1) = ?1
        AND id > (SELECT min(id) FROM audit WHERE patient_id = ?1) ORDER BY id"""
    actions = (AuditAction.EXPORTED, AuditAction.BACKED_UP)
    return select_rows(db, AuditEntry, source, patient_id, *actions)


def clear_audit_details(db: Db, patient_id: str) -> None:
    """An export's detail stays: it is the path of a copy that still has to be deleted."""
    db.execute(
        "UPDATE audit SET detail = '' WHERE patient_id = ? AND action != ?",
        (patient_id, AuditAction.EXPORTED),
    )


def encode_move_detail(capture_id: str, source_patient_id: str, target_patient_id: str) -> str:
    """Return the detail of a MOVED entry. Its leading capture id is part of the stored format."""
    return f"{capture_id} from patient {source_patient_id} to {target_patient_id}"


def decode_moved_capture_id(detail: str) -> str:
    return detail.partition(" ")[0]


def list_moved_capture_ids(db: Db, patient_id: str) -> list[str]:
    """Return the ids of the captures that were moved to or from the patient."""
    query = "SELECT detail FROM audit WHERE patient_id = ? AND action = ?"
    rows = db.execute(query, (patient_id, AuditAction.MOVED))
    return [decode_moved_capture_id(detail) for (detail,) in rows]
