"""Queries on the `files` table by blob id. The store imports this module."""

from apsw import Connection


def has_blob_row(db: Connection, blob_id: str) -> bool:
    return bool(db.execute("SELECT 1 FROM files WHERE id = ?", (blob_id,)).get)


def load_blob_sizes(db: Connection) -> dict[str, int]:
    """Return the plaintext size in bytes of every blob, by id, in insertion order."""
    return dict(db.execute("SELECT id, size FROM files ORDER BY rowid"))


def describe_blob(db: Connection, blob_id: str) -> str:
    """Return the blob's file name, visit date and patient id, for an error report."""
    query = """
        SELECT name || ifnull(', ' || day || ', patient ' || patient_id, '') FROM files f
        LEFT JOIN captures c ON c.id = capture_id LEFT JOIN visits v ON v.id = visit_id
        WHERE f.id = ?"""
    return str(db.execute(query, (blob_id,)).get)
