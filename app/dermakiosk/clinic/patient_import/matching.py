"""Matches a list's patients to the records, and finds how they differ."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from dermakiosk.clinic.patient_import.columns import OPTIONAL_FIELDS
from dermakiosk.clinic.patient_import.patient_list import get_identity, get_name_words
from dermakiosk.domain.patient import Consent, Patient, has_similar_name, normalize_record_number
from dermakiosk.records.repositories.patient_identities import (
    get_last_patient_rowid,
    iterate_patient_identities,
)
from dermakiosk.records.repositories.patients import find_by_record_number, load_patient
from dermakiosk.records.store import Db
from dermakiosk.tables import Row


@dataclass(frozen=True)
class RecordMatch:
    """`changes` maps each `Patient` field that differs to the value that the record would get.

    `is_namesake` means that no record number confirms the match, so it may be another person.
    """

    row: Row
    record: Patient
    changes: dict[str, Any]
    is_namesake: bool

    @property
    def withdraws_consent(self) -> bool:
        new_consent, old_consent = self.changes.get("consent"), self.record.consent
        return new_consent is Consent.REFUSED or (
            new_consent is Consent.CARE and old_consent is Consent.RESEARCH
        )

    @property
    def updated_record(self) -> Patient:
        return replace(self.record, **self.changes)


class RecordMatcher:
    """Matches by name only against the patients that existed when it was created."""

    def __init__(self, db: Db) -> None:
        self._db = db
        self._max_rowid = get_last_patient_rowid(db)

    def match_row(self, row: Row, patient: Patient) -> RecordMatch | None:
        """Return None for a new patient."""
        if not self._max_rowid:
            return None
        if records := find_by_record_number(self._db, patient.record_number):
            if not _can_be_same_patient(records[0], patient):
                raise row.create_error(
                    "import.record_number_taken",
                    "record number {value} belongs to another patient in the kiosk. "
                    "Correct one of the two.",
                    value=patient.record_number,
                )
            return RecordMatch(row, records[0], _find_changes(records[0], patient), False)
        identity, number = get_identity(patient), patient.record_number.lstrip("0")
        matches = []
        for patient_id in self._ids_by_identity.get(hash(identity), "").split():
            record = load_patient(self._db, patient_id)
            # A spreadsheet may have dropped the number's leading zeros.
            has_same_number = bool(number) and record.record_number.lstrip("0") == number
            lacks_number = not number or bool(patient.birth_date and not record.record_number)
            if get_identity(record) == identity and (has_same_number or lacks_number):
                changes = _find_changes(record, patient)
                matches.append(RecordMatch(row, record, changes, not has_same_number))
        return min(matches, key=lambda match: (match.is_namesake, len(match.changes)), default=None)

    @cached_property
    def _ids_by_identity(self) -> dict[int, str]:
        """Space-separated ids by the identity's hash, which takes less memory than lists."""
        index: dict[int, str] = {}
        for patient_id, name, birth_date in iterate_patient_identities(self._db, self._max_rowid):
            key = hash((get_name_words(name), birth_date))
            index[key] = f"{index.get(key, '')} {patient_id}"
        return index


def _find_changes(record: Patient, imported: Patient) -> dict[str, Any]:
    """An empty cell clears nothing, and text is added to the record's own."""
    changes: dict[str, Any] = {}
    numbers = {
        normalize_record_number(patient.record_number).lstrip("0") for patient in (record, imported)
    }
    # The number of a record that was merged into this one comes with that record's identity.
    is_merged_record = len(numbers - {""}) > 1
    if not is_merged_record:
        if get_name_words(imported.name) != get_name_words(record.name):
            changes["name"] = imported.name
        if imported.birth_date not in (None, record.birth_date):
            changes["birth_date"] = imported.birth_date
    if imported.record_number and not record.record_number:
        changes["record_number"] = imported.record_number
    for name in ("sex", "skin_type", "consent", *OPTIONAL_FIELDS.values()):
        if getattr(imported, name) not in (None, getattr(record, name)):
            changes[name] = getattr(imported, name)
    for name in ("contact", "history"):
        old_lines = getattr(record, name).splitlines()
        lines = getattr(imported, name).splitlines()
        if new_lines := [line for line in lines if line and line not in old_lines]:
            changes[name] = "\n".join(new_lines + old_lines)
    return changes


def _can_be_same_patient(record: Patient, imported: Patient) -> bool:
    """Either the name or the birth date may have been corrected since, but not both."""
    if record.birth_date and imported.birth_date:
        has_same_name = get_name_words(record.name) == get_name_words(imported.name)
        return record.birth_date == imported.birth_date or has_same_name
    return get_identity(record) == get_identity(imported) or has_similar_name(record, imported)
