"""Lets an administrator page through the audit trail."""

from dataclasses import dataclass

from dermakiosk.clinic.authorization import AuthorizedStore, Permission
from dermakiosk.domain.audit import AuditEntry
from dermakiosk.domain.patient import Patient
from dermakiosk.records.repositories.audit import list_audit_entries
from dermakiosk.records.repositories.patients import find_patient


@dataclass(frozen=True)
class AuditService:
    _access: AuthorizedStore

    def list_entries(
        self, patient_id: str | None = None, before_id: int | None = None, limit: int = 100
    ) -> list[tuple[AuditEntry, Patient | None]]:
        """Return entries newest first, each with its patient unless that record was erased.

        For the next page, pass the last entry's id as `before_id`.
        """
        with self._access.read_transaction(Permission.ADMINISTER) as db:
            return [
                (entry, find_patient(db, entry.patient_id) if entry.patient_id else None)
                for entry in list_audit_entries(db, before_id, limit, patient_id)
            ]
