"""Finds, registers, opens and corrects patients."""

from dataclasses import dataclass, replace

from dermakiosk.clinic.authorization import AuthorizedStore, Permission
from dermakiosk.clinic.lesion_writes import refresh_derived_data
from dermakiosk.clinic.validation import validate_patient
from dermakiosk.domain.audit import AuditAction, describe_changes
from dermakiosk.domain.chart import Chart
from dermakiosk.domain.errors import ValidationError
from dermakiosk.domain.patient import Patient, apply_patient_edits
from dermakiosk.records.repositories import patients
from dermakiosk.records.repositories.audit import list_audit_entries
from dermakiosk.records.repositories.charts import load_chart
from dermakiosk.records.repositories.outbox import (
    enqueue_workbooks,
    mark_archive_outdated_if_corrected,
)
from dermakiosk.records.store import Db


@dataclass(frozen=True)
class PatientService:
    _store: AuthorizedStore

    def search_patients(self, text: str = "", limit: int = 50) -> list[Patient]:
        """Match word prefixes of the name or record number, or the birth date.

        An exact record number comes first. Empty `text` returns the most recently seen.
        """
        with self._store.read_transaction(Permission.CAPTURE) as db:
            return patients.search_patients(db, text, self._store.now().date(), limit)

    def find_likely_duplicates(self, patient: Patient) -> list[Patient]:
        with self._store.read_transaction(Permission.CAPTURE) as db:
            return patients.find_likely_duplicates(db, patient)

    def register_patient(self, patient: Patient) -> Patient:
        """Idempotent for one `patient.id`, so that a double tap adds one patient."""
        now = self._store.now()
        with self._store.clinical_transaction(Permission.CAPTURE) as db:
            if existing_patient := patients.find_patient(db, patient.id):
                return existing_patient
            patient = replace(self._validate_patient(db, patient), registered_at=now)
            patients.upsert_patient(db, patient, workbook=f"{now:%Y-%m}", seen_at=now.timestamp())
            self._store.log_action(db, AuditAction.REGISTERED, patient.id)
            enqueue_workbooks(db, patient.id)
        return patient

    def correct_patient(self, patient: Patient, original: Patient | None = None) -> Patient:
        """With `original`, apply only the fields edited since, so concurrent edits survive."""
        with self._store.clinical_transaction() as db:
            if original:
                old = patients.load_patient(db, patients.resolve_patient_id(db, patient.id))
                patient = apply_patient_edits(old, original, patient)
            else:
                old = patients.load_patient(db, patient.id)
            patient = replace(self._validate_patient(db, patient), registered_at=old.registered_at)
            if patient != old:
                mark_archive_outdated_if_corrected(db, old, patient)
                patients.upsert_patient(db, patient)
                changes = describe_changes(old, patient)
                self._store.log_action(db, AuditAction.CHANGED, patient.id, changes)
                refresh_derived_data(db, patient.id)
        return patient

    def open_chart(self, patient_id: str) -> Chart:
        """Follow any merge, and audit the viewing once for consecutive calls."""
        with self._store.read_transaction(Permission.CAPTURE) as db:
            patient_id = patients.resolve_patient_id(db, patient_id)
            chart = load_chart(db, patient_id)
            viewing = (self._store.account.name, AuditAction.VIEWED, patient_id)
            is_audited = any(
                (entry.who, entry.action, entry.patient_id) == viewing
                for entry in list_audit_entries(db, before_id=None, limit=1)
            )
        if not is_audited:
            with self._store.store.write_transaction() as db:
                self._store.log_action(db, AuditAction.VIEWED, patient_id)
        return chart

    def _validate_patient(self, db: Db, patient: Patient) -> Patient:
        patient = validate_patient(patient, self._store.now().date())
        matches = patients.find_by_record_number(db, patient.record_number)
        if any(match.id != patient.id for match in matches):
            raise ValidationError(
                "patient.duplicate_record_number",
                "Another patient has this {field}.",
                field="record_number",
            )
        return patient
