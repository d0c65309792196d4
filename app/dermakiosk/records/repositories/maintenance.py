"""Whole-database queries for backup, restore, integrity checks and storage estimates."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import datetime
from itertools import batched, chain
from typing import Any

from dermakiosk.domain.audit import AuditAction
from dermakiosk.records.store import Db

RECENT_CAPTURE_COUNT = 200
ROWS_PER_INSERT = 128
_AUDIT_HEAD = "SELECT id, at, who, action FROM audit"


def list_table_names(db: Db) -> list[str]:
    return [name for (name,) in db.execute("SELECT name FROM sqlite_schema WHERE type = 'table'")]


def list_column_names(db: Db, table: str) -> list[str]:
    """Return "rowid", followed by the declared columns of `table`."""
    return ["rowid", *(row[1] for row in db.execute(f"PRAGMA table_info({table})"))]


def iterate_table_rows(db: Db, table: str, columns: Sequence[str]) -> Iterator[tuple[Any, ...]]:
    return db.execute(f"SELECT {', '.join(columns)} FROM {table} ORDER BY rowid")


def insert_table_rows(
    db: Db,
    table: str,
    columns: Sequence[str],
    rows: Sequence[Sequence[Any]],
    ignore_conflicts: bool = False,
) -> None:
    """Uses multi-row statements, because each statement releases and reacquires the GIL."""
    verb = "INSERT OR IGNORE" if ignore_conflicts else "INSERT"
    placeholders = f"({', '.join('?' * len(columns))})"
    for batch in batched(rows, ROWS_PER_INSERT, strict=False):
        values = ", ".join([placeholders] * len(batch))
        query = f"{verb} INTO {table} ({', '.join(columns)}) VALUES {values}"
        db.execute(query, list(chain.from_iterable(batch)))


@contextmanager
def defer_indexes(db: Db) -> Iterator[None]:
    """Drop the explicit indexes, and create them after the block: sorting beats random inserts."""
    query = "SELECT name, sql FROM sqlite_schema WHERE type = 'index' AND sql IS NOT NULL"
    indexes = db.execute(query).fetchall()
    for name, _ in indexes:
        db.execute(f"DROP INDEX {name}")
    yield
    for _, statement in indexes:
        db.execute(str(statement))


def get_max_rowid(db: Db, table: str) -> int:
    return int(db.execute(f"SELECT max(rowid) FROM {table}").get or 0)


def count_rows(db: Db, table: str) -> int:
    return int(db.execute(f"SELECT count(*) FROM {table}").get)


def list_patient_ids(db: Db) -> list[str]:
    return [patient_id for (patient_id,) in db.execute("SELECT id FROM patients ORDER BY rowid")]


def load_audit_head(db: Db) -> list[Any]:
    """Return the id, time, account name and action of the newest audit entry."""
    return list(db.execute(f"{_AUDIT_HEAD} ORDER BY id DESC LIMIT 1").get)


def has_audit_head(db: Db, audit_head: Sequence[Any]) -> bool:
    """Return whether the audit trail includes an earlier result of `load_audit_head`."""
    return bool(db.execute(f"{_AUDIT_HEAD} WHERE id = ?", audit_head[:1]).get == tuple(audit_head))


def get_last_erasure_id(db: Db, after_id: int) -> int:
    """Return the id of the newest erasure in the audit trail after `after_id`, or 0."""
    query = "SELECT max(id) FROM audit WHERE id > ? AND action = ?"
    return int(db.execute(query, (after_id, AuditAction.ERASED)).get or 0)


def find_first_registration_time(db: Db) -> datetime | None:
    timestamp = db.execute("SELECT registered_at FROM patients ORDER BY rowid LIMIT 1").get
    return datetime.fromisoformat(timestamp) if timestamp else None


def measure_recent_visits(db: Db) -> tuple[int, float]:
    """Return the visit count and total blob bytes of the last `RECENT_CAPTURE_COUNT` captures."""
    query = """
        SELECT count(DISTINCT visit_id), total(size) FROM files JOIN (
            SELECT id AS capture_id, visit_id FROM captures ORDER BY rowid DESC LIMIT ?)
        USING (capture_id)"""
    visit_count, total_bytes = db.execute(query, (RECENT_CAPTURE_COUNT,)).get
    return visit_count, total_bytes


def list_page_errors(db: Db) -> list[str]:
    """Return the errors of SQLite's integrity check, which reads every page and index."""
    return [line for (line,) in db.execute("PRAGMA integrity_check") if line != "ok"]


def list_orphaned_rows(db: Db) -> list[tuple[str, int, str]]:
    """Return (table, rowid, parent table) for each foreign key that references a missing row."""
    return [row[:3] for row in db.execute("PRAGMA foreign_key_check")]
