"""The names and birth dates that an import matches against."""

from collections.abc import Iterator
from datetime import date

from dermakiosk.records.store import Db


def get_last_patient_rowid(db: Db) -> int:
    """Return a bound that excludes every patient who is inserted afterwards."""
    return int(db.execute("SELECT ifnull(max(rowid), 0) FROM patients").get)


def iterate_patient_identities(db: Db, max_rowid: int) -> Iterator[tuple[str, str, date | None]]:
    """Yield (id, name, birth date)."""
    query = "SELECT id, name, birth_date FROM patients WHERE rowid <= ? ORDER BY rowid"
    for patient_id, name, birth_date in db.execute(query, (max_rowid,)):
        yield patient_id, name, date.fromisoformat(birth_date) if birth_date else None
