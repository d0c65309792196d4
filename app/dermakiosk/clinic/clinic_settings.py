"""The clinic's letterhead details and overdue limits."""

from dataclasses import dataclass

from dermakiosk.clinic.authorization import AuthorizedStore, Permission
from dermakiosk.clinic.referrals import MAX_RECIPIENT_LENGTH
from dermakiosk.clinic.validation import validate_line, validate_notes
from dermakiosk.domain.audit import AuditAction, describe_changes
from dermakiosk.domain.clinic_details import ClinicDetails
from dermakiosk.domain.overdue import OverdueLimits, validate_overdue_limits
from dermakiosk.records.repositories.outbox import enqueue_workbooks
from dermakiosk.records.repositories.settings import (
    CLINIC_DETAILS_SETTING,
    OVERDUE_LIMITS_SETTING,
    load_clinic_details,
    load_overdue_limits,
    set_setting,
)

MAX_ADDRESS_LENGTH = 400


@dataclass(frozen=True)
class ClinicSettingsService:
    _store: AuthorizedStore

    def get_overdue_limits(self) -> OverdueLimits:
        with self._store.read_transaction(Permission.CAPTURE) as db:
            return load_overdue_limits(db)

    def set_overdue_limits(self, limits: OverdueLimits) -> None:
        validate_overdue_limits(limits)
        with self._store.write_transaction(Permission.ADMINISTER) as db:
            if changes := describe_changes(load_overdue_limits(db), limits):
                set_setting(db, OVERDUE_LIMITS_SETTING, vars(limits))
                self._store.log_action(db, AuditAction.SETTING_CHANGED, detail=changes)
                enqueue_workbooks(db)

    def get_clinic_details(self) -> ClinicDetails:
        with self._store.read_transaction(Permission.CAPTURE) as db:
            return load_clinic_details(db)

    def set_clinic_details(self, details: ClinicDetails) -> None:
        details = ClinicDetails(
            name=validate_line("name", details.name),
            address=validate_notes("address", details.address, MAX_ADDRESS_LENGTH),
            phone=validate_line("phone", details.phone),
            email=validate_line("email", details.email),
            default_recipient=validate_notes(
                "default_recipient", details.default_recipient, MAX_RECIPIENT_LENGTH
            ),
        )
        with self._store.write_transaction(Permission.ADMINISTER) as db:
            if changes := describe_changes(load_clinic_details(db), details):
                set_setting(db, CLINIC_DETAILS_SETTING, vars(details))
                self._store.log_action(db, AuditAction.SETTING_CHANGED, detail=changes)
