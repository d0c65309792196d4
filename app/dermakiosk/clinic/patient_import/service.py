"""Previews and commits a patient import."""

from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from dermakiosk.clinic.authorization import AuthorizedStore, Permission
from dermakiosk.clinic.lesion_writes import refresh_derived_data
from dermakiosk.clinic.patient_import.matching import RecordMatch, RecordMatcher
from dermakiosk.clinic.patient_import.parser import ImportOptions
from dermakiosk.clinic.patient_import.patient_list import PatientList
from dermakiosk.clinic.patient_import.preview import ImportPreview, build_preview
from dermakiosk.domain.audit import AuditAction, describe_changes
from dermakiosk.domain.ids import generate_id
from dermakiosk.records.repositories.outbox import (
    OutboxTarget,
    enqueue,
    mark_archive_outdated_if_corrected,
)
from dermakiosk.records.repositories.patients import upsert_patient
from dermakiosk.records.store import Db, use_bulk_cache

DEFAULT_OPTIONS = ImportOptions()


class ImportResult(NamedTuple):
    added_count: int
    updated_count: int


class PatientImportService:
    def __init__(self, store: AuthorizedStore) -> None:
        self._store = store

    def preview_import(self, path: Path, options: ImportOptions = DEFAULT_OPTIONS) -> ImportPreview:
        self._store.require_permission(Permission.ADMINISTER)
        patient_list = PatientList(path, options, self._store.now().date())
        with self._store.read_transaction(Permission.ADMINISTER) as db:
            return build_preview(db, patient_list)

    def commit_import(
        self, preview: ImportPreview, *, update: bool = False, add_namesakes: bool = False
    ) -> ImportResult:
        """Add the new patients. Rows are matched again, as the records may have changed.

        `update` applies the differences. `add_namesakes` instead adds, as a new patient, each
        differing row that matches a record only by name and birth date.
        """
        now, added_count, updated_count = self._store.now(), 0, 0
        # A separate workbook keeps the month's live workbook small and fast to rewrite.
        workbook_name = f"{now:%Y-%m}-imported"
        with self._store.clinical_transaction(Permission.ADMINISTER) as db, use_bulk_cache(db):
            matcher = RecordMatcher(db)
            for row, patient in preview.patient_list:
                match = matcher.match_row(row, patient)
                if match is None or (add_namesakes and match.is_namesake and match.changes):
                    new_patient = replace(patient, id=generate_id(), registered_at=now)
                    upsert_patient(db, new_patient, workbook=workbook_name)
                    self._store.log_action(db, AuditAction.IMPORTED, new_patient.id)
                    added_count += 1
                elif update and match.changes:
                    self._update_record(db, match)
                    updated_count += 1
            if added_count:
                enqueue(db, OutboxTarget.WORKBOOK, workbook_name)
        return ImportResult(added_count, updated_count)

    def _update_record(self, db: Db, match: RecordMatch) -> None:
        old, new = match.record, match.updated_record
        mark_archive_outdated_if_corrected(db, old, new)
        upsert_patient(db, new)
        self._store.log_action(db, AuditAction.CHANGED, new.id, describe_changes(old, new))
        refresh_derived_data(db, new.id)
