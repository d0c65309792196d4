"""Patients, with a word index that lets a search scan only a short range."""

from datetime import date, datetime

from dermakiosk.domain.patient import (
    Patient,
    has_similar_birth_date,
    has_similar_name,
    normalize_record_number,
)
from dermakiosk.records.row_mapping import select_by_id, select_rows, upsert_row
from dermakiosk.records.store import Db
from dermakiosk.tables.dates import parse_date_candidates
from dermakiosk.tables.rows import normalize_text

_HAS_PREFIX = "word >= ? AND word < ? || char(1114111)"
_MAX_SCANNED_MATCHES = 2000
_MAX_QUERY_WORDS = 12


def load_patient(db: Db, patient_id: str) -> Patient:
    return select_by_id(db, Patient, "patients", patient_id)


def find_patient(db: Db, patient_id: str | None) -> Patient | None:
    return next(iter(select_rows(db, Patient, "patients WHERE id = ?", patient_id)), None)


def list_patients(db: Db) -> list[Patient]:
    """Return every patient, in order of registration."""
    return select_rows(db, Patient, "patients ORDER BY rowid")


def upsert_patient(db: Db, patient: Patient, **columns: str | float) -> None:
    """Save and index the patient. Record numbers from merged records stay indexed."""
    old_number = db.execute("SELECT record_number FROM patients WHERE id = ?", (patient.id,)).get
    upsert_row(db, "patients", **vars(patient), **columns)
    old_key = normalize_record_number(old_number or "")
    db.execute("DELETE FROM record_numbers WHERE key = ?", (old_key,))
    if patient.record_number:
        key = normalize_record_number(patient.record_number)
        upsert_row(db, "record_numbers", key=key, patient_id=patient.id)
    _index_words(db, patient)


def delete_patient(db: Db, patient_id: str) -> None:
    """Foreign keys cascade to the patient's whole chart."""
    db.execute("DELETE FROM patients WHERE id = ?", (patient_id,))


def redirect_patient(db: Db, duplicate_id: str, retained_id: str) -> None:
    """Delete a merged record. Its id, numbers and audit entries then lead to `retained_id`."""
    for table in ("record_numbers", "merges", "audit"):
        query = f"UPDATE {table} SET patient_id = ? WHERE patient_id = ?"
        db.execute(query, (retained_id, duplicate_id))
    delete_patient(db, duplicate_id)
    upsert_row(db, "merges", id=duplicate_id, patient_id=retained_id)


def resolve_patient_id(db: Db, patient_id: str) -> str:
    """Return the id of the record that `patient_id` was merged into, or else `patient_id`."""
    query = "SELECT patient_id FROM merges WHERE id = ?"
    return str(db.execute(query, (patient_id,)).get or patient_id)


def set_last_seen(db: Db, patient_id: str, timestamp: datetime) -> None:
    db.execute("UPDATE patients SET seen_at = ? WHERE id = ?", (timestamp.timestamp(), patient_id))


def find_by_record_number(db: Db, record_number: str) -> list[Patient]:
    source = "patients JOIN record_numbers ON id = patient_id WHERE key = ?"
    return select_rows(db, Patient, source, normalize_record_number(record_number))


def search_patients(db: Db, text: str, today: date, limit: int) -> list[Patient]:
    """Return matches by record number, then by birth date, then by word prefixes."""
    if not (words := normalize_text(text).split()):
        return select_rows(db, Patient, "patients ORDER BY seen_at DESC, rowid DESC LIMIT ?", limit)
    matches = find_by_record_number(db, text)
    for birth_date in sorted(set(parse_date_candidates(text, today).values())):
        matches += _find_by_birth_date(db, birth_date)
    word_matches = _find_by_prefixes(db, words, limit)
    matches += sorted(word_matches, key=lambda patient: normalize_text(patient.name))
    return list(dict.fromkeys(matches))[:limit]


def find_likely_duplicates(db: Db, patient: Patient) -> list[Patient]:
    """Match the record number; the birth date with a similar name; or the reverse."""
    matches = find_by_record_number(db, patient.record_number)
    matches += [
        candidate
        for candidate in _find_by_birth_date(db, patient.birth_date)
        if has_similar_name(candidate, patient)
    ]
    if words := normalize_text(patient.name).split():
        matches += [
            candidate
            for candidate in _find_by_prefixes(db, words, _MAX_SCANNED_MATCHES)
            if set(words) <= set(normalize_text(candidate.name).split())
            and has_similar_birth_date(candidate, patient)
        ]
    return [match for match in dict.fromkeys(matches) if match.id != patient.id]


def _index_words(db: Db, patient: Patient) -> None:
    words = {*normalize_text(patient.name).split(), *normalize_text(patient.record_number).split()}
    for (key,) in db.execute("SELECT key FROM record_numbers WHERE patient_id = ?", (patient.id,)):
        parts = normalize_text(key).split()
        words |= {*parts, "".join(parts)}
    words |= {word.lstrip("0") for word in words}
    db.execute("DELETE FROM words WHERE patient_id = ?", (patient.id,))
    # Each row has all of the words, so that the index alone answers a query of several words.
    all_words = "".join(f" {word}" for word in sorted(words))
    rows = [(word, patient.id, all_words) for word in sorted(words) if word]
    db.executemany("INSERT INTO words VALUES (?, ?, ?)", rows)


def _find_by_birth_date(db: Db, birth_date: date | None) -> list[Patient]:
    return select_rows(db, Patient, "patients WHERE birth_date = ?", birth_date)


def _find_by_prefixes(db: Db, prefixes: list[str], limit: int) -> list[Patient]:
    """Scan the index range of the rarest prefix, and stop at `limit` matches."""
    prefixes = list(dict.fromkeys(prefixes))[:_MAX_QUERY_WORDS]
    count_query = f"""SELECT count(*) FROM (
        SELECT 1 FROM words WHERE {_HAS_PREFIX} LIMIT {_MAX_SCANNED_MATCHES})"""
    rarest = min(
        prefixes, key=lambda prefix: (db.execute(count_query, (prefix, prefix)).get, -len(prefix))
    )
    source = f"""patients WHERE id IN (
        SELECT DISTINCT patient_id FROM words INDEXED BY words_by_word
        WHERE {_HAS_PREFIX} {"AND instr(all_words, ?) " * len(prefixes)} LIMIT ?)"""
    patterns = [f" {prefix}" for prefix in prefixes]
    return select_rows(db, Patient, source, rarest, rarest, *patterns, limit)
