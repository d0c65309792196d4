"""Biopsy results."""

from dermakiosk.domain.biopsy import Biopsy
from dermakiosk.records.row_mapping import select_by_id, select_rows, upsert_row
from dermakiosk.records.store import Db


def load_biopsy(db: Db, biopsy_id: str) -> Biopsy:
    return select_by_id(db, Biopsy, "biopsies", biopsy_id)


def find_biopsy(db: Db, biopsy_id: str) -> Biopsy | None:
    return next(iter(select_rows(db, Biopsy, "biopsies WHERE id = ?", biopsy_id)), None)


def list_patient_biopsies(db: Db, patient_id: str) -> list[Biopsy]:
    source = "biopsies JOIN lesions l ON l.id = lesion_id WHERE patient_id = ? ORDER BY taken_on"
    return select_rows(db, Biopsy, source, patient_id)


def list_lesion_biopsies(db: Db, lesion_id: str) -> list[Biopsy]:
    return select_rows(db, Biopsy, "biopsies WHERE lesion_id = ? ORDER BY taken_on", lesion_id)


def list_all_biopsies(db: Db) -> list[Biopsy]:
    return select_rows(db, Biopsy, "biopsies")


def upsert_biopsy(db: Db, biopsy: Biopsy) -> None:
    upsert_row(db, "biopsies", **vars(biopsy))


def delete_biopsy(db: Db, biopsy_id: str) -> None:
    db.execute("DELETE FROM biopsies WHERE id = ?", (biopsy_id,))
