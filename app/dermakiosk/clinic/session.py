"""One account's sign-in, with the services that it can use."""

from contextlib import suppress

from dermakiosk.clinic.accounts import AccountService
from dermakiosk.clinic.audit import AuditService
from dermakiosk.clinic.authorization import AuthorizedStore, Permission
from dermakiosk.clinic.backups import BackupService
from dermakiosk.clinic.clinic_settings import ClinicSettingsService
from dermakiosk.clinic.clock_service import ClockService
from dermakiosk.clinic.corrections import CorrectionService
from dermakiosk.clinic.destinations import DestinationService
from dermakiosk.clinic.exports import ExportService
from dermakiosk.clinic.lesions import LesionService
from dermakiosk.clinic.letters import LetterService
from dermakiosk.clinic.outbox_dispatcher import OutboxDispatcher
from dermakiosk.clinic.patient_import.service import PatientImportService
from dermakiosk.clinic.patients import PatientService
from dermakiosk.clinic.preferences import PreferenceService
from dermakiosk.clinic.referrals import ReferralService
from dermakiosk.clinic.storage import StorageService
from dermakiosk.clinic.visits import VisitService
from dermakiosk.clinic.worklist import WorklistService
from dermakiosk.domain.account import Account
from dermakiosk.domain.audit import AuditAction
from dermakiosk.records.errors import StorageError


class Session:
    def __init__(self, access: AuthorizedStore, dispatcher: OutboxDispatcher) -> None:
        self._access = access
        self.patients = PatientService(access)
        self.visits = VisitService(access)
        self.lesions = LesionService(access)
        self.referrals = ReferralService(access)
        self.corrections = CorrectionService(access, dispatcher)
        self.worklist = WorklistService(access)
        self.accounts = AccountService(access)
        self.destinations = DestinationService(access, dispatcher)
        self.exports = ExportService(access)
        self.letters = LetterService(access)
        self.imports = PatientImportService(access)
        self.clinic_settings = ClinicSettingsService(access)
        self.preferences = PreferenceService(access)
        self.backups = BackupService(access)
        self.storage = StorageService(access)
        self.audit = AuditService(access)
        self.clock = ClockService(access)

    @property
    def account(self) -> Account:
        return self._access.account

    @property
    def is_administrator(self) -> bool:
        return self.has_permission(Permission.ADMINISTER)

    def has_permission(self, permission: Permission) -> bool:
        """Does no I/O, so the GUI thread may call it. Each transaction checks again."""
        return self._access.has_permission(permission)

    def sign_out(self) -> None:
        """Ends the session even if the audit entry cannot be written."""
        access = self._access
        if not access.is_signed_in:
            return
        access.is_signed_in = False
        with suppress(StorageError):
            with access.store.write_transaction() as db:
                access.log_action(db, AuditAction.SIGNED_OUT)
                is_clock_reliable = not access.get_clock_warning(db)
            if is_clock_reliable:
                with access.context.state_file.write_transaction() as state:
                    state["last_known_time"] = access.now().isoformat()
