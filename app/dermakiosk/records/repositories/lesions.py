"""Lesions, and the step counter that orders each lesion's history without the clock."""

from dermakiosk.domain.lesion import Lesion
from dermakiosk.records.row_mapping import select_by_id, select_rows, upsert_row
from dermakiosk.records.store import Db


def load_lesion(db: Db, lesion_id: str) -> Lesion:
    return select_by_id(db, Lesion, "lesions", lesion_id)


def find_lesion(db: Db, lesion_id: str | None) -> Lesion | None:
    return next(iter(select_rows(db, Lesion, "lesions WHERE id = ?", lesion_id)), None)


def list_lesions(db: Db, patient_id: str) -> list[Lesion]:
    return select_rows(db, Lesion, "lesions WHERE patient_id = ? ORDER BY number", patient_id)


def upsert_lesion(db: Db, lesion: Lesion) -> None:
    upsert_row(db, "lesions", **vars(lesion))


def get_last_lesion_number(db: Db, patient_id: str) -> int:
    query = "SELECT max(number) FROM lesions WHERE patient_id = ?"
    return int(db.execute(query, (patient_id,)).get or 0)


def get_last_step(db: Db, lesion_id: str) -> int:
    """Return what `Chart.get_last_step` would return now."""
    query = """SELECT max(step) FROM (
        SELECT step FROM captures WHERE lesion_id = ?1 AND withdrawal IS NULL
        UNION ALL SELECT step FROM plans WHERE lesion_id = ?1
        UNION ALL SELECT step FROM clinical_findings WHERE lesion_id = ?1)"""
    return int(db.execute(query, (lesion_id,)).get or 0)


def allocate_step(db: Db, lesion_id: str | None) -> int:
    """Return a step above all that the lesion has had, or 1 for a capture without a lesion."""
    # Format 1 had no counter, so the steps of its captures and plans are included.
    query = """UPDATE lesions SET step_counter = 1 + max(step_counter,
        (SELECT ifnull(max(step), 0) FROM captures WHERE lesion_id = ?1),
        (SELECT ifnull(max(follow_up_step), 0) FROM plans WHERE lesion_id = ?1))
        WHERE id = ?1 RETURNING step_counter"""
    return int(db.execute(query, (lesion_id,)).get or 1)


def transfer_lesions(db: Db, source_patient_id: str, target_patient_id: str) -> None:
    """Renumber the lesions to follow the target patient's own."""
    db.execute(
        "UPDATE lesions SET patient_id = ?, number = number + ? WHERE patient_id = ?",
        (target_patient_id, get_last_lesion_number(db, target_patient_id), source_patient_id),
    )


def delete_lesion_if_unused(db: Db, lesion_id: str | None) -> None:
    """A link from a wide photo's spot also counts as a use."""
    db.execute(
        """DELETE FROM lesions WHERE id = ?1
        AND NOT EXISTS (SELECT 1 FROM captures WHERE lesion_id = ?1)
        AND NOT EXISTS (SELECT 1 FROM plans WHERE lesion_id = ?1)
        AND NOT EXISTS (SELECT 1 FROM clinical_findings WHERE lesion_id = ?1)
        AND NOT EXISTS (SELECT 1 FROM referrals WHERE lesion_id = ?1)
        AND NOT EXISTS (SELECT 1 FROM biopsies WHERE lesion_id = ?1)
        AND NOT EXISTS (
            SELECT 1 FROM visits v JOIN captures c ON visit_id = v.id
            JOIN findings ON capture_id = c.id
            WHERE v.patient_id = lesions.patient_id AND instr(content, ?1))""",
        (lesion_id,),
    )
