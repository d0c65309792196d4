"""Restores referential integrity to a database of any format that has lost rows."""

from collections import Counter

from dermakiosk.records.store import Db

PLACEHOLDER_NAME = "Unidentified patient"


def insert_placeholder_patients(db: Db) -> list[str]:
    """Add a patient for each id that only lesions or visits reference, and return those ids."""
    query = """
        INSERT INTO patients (id, name, record_number, contact, history, workbook)
        SELECT patient_id, ? || ' ' || substr(patient_id, 1, 8), '', '', '', '' FROM (
            SELECT patient_id FROM lesions UNION SELECT patient_id FROM visits)
        WHERE patient_id NOT IN (SELECT id FROM patients) RETURNING id"""
    return [patient_id for (patient_id,) in db.execute(query, (PLACEHOLDER_NAME,))]


def resolve_orphaned_rows(db: Db) -> Counter[str]:
    """Clear each dangling reference that is nullable, and delete the rows that have any other.

    Return the number of deleted rows by table. Foreign keys must not be enforced.
    """
    deleted_counts: Counter[str] = Counter()
    query = """
        SELECT c."table", c.rowid, k."from", i."notnull" OR i.pk FROM pragma_foreign_key_check c
        JOIN pragma_foreign_key_list(c."table") k ON k.id = c.fkid
        JOIN pragma_table_info(c."table") i ON k."from" = i.name"""
    while violations := db.execute(query).fetchall():
        for table, rowid, column, is_required in violations:
            if is_required:
                db.execute(f"DELETE FROM {table!s} WHERE rowid = ?", (rowid,))
                deleted_counts[str(table)] += db.changes()
            else:
                db.execute(f"UPDATE {table!s} SET {column!s} = NULL WHERE rowid = ?", (rowid,))
    return deleted_counts
