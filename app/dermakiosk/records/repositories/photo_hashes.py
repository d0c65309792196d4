"""Finds saved photos by their content."""

import hashlib

from dermakiosk.domain.patient import Patient
from dermakiosk.records.row_mapping import select_rows
from dermakiosk.records.store import Db


def compute_photo_hash(photo: bytes) -> str:
    return hashlib.sha256(photo).hexdigest()


def has_photo_of_size(db: Db, size_bytes: int) -> bool:
    query = "SELECT 1 FROM captures WHERE photo_size = ? LIMIT 1"
    return bool(db.execute(query, (size_bytes,)).get)


def list_unhashed_capture_ids(db: Db, size_bytes: int) -> list[str]:
    """Return the captures from format 1 whose photos have this size and no hash yet."""
    query = "SELECT id FROM captures WHERE photo_size = ? AND photo_sha256 IS NULL"
    return [capture_id for (capture_id,) in db.execute(query, (size_bytes,))]


def set_photo_hash(db: Db, capture_id: str, photo_hash: str) -> None:
    db.execute("UPDATE captures SET photo_sha256 = ? WHERE id = ?", (photo_hash, capture_id))


def list_photo_owners(db: Db, photo: bytes) -> list[Patient]:
    """Return the patients who have this photo, unless it is withdrawn or has no hash."""
    source = """patients WHERE id IN (
        SELECT patient_id FROM captures c JOIN visits v ON v.id = visit_id
        WHERE photo_size = ? AND photo_sha256 = ? AND withdrawal IS NULL)"""
    return select_rows(db, Patient, source, len(photo), compute_photo_hash(photo))
