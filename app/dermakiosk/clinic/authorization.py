"""Transactions that check the session, the account's permission and the clock."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from datetime import datetime, timedelta
from enum import Enum, auto

from dermakiosk.clinic.clock import ClockWarning
from dermakiosk.clinic.context import ClinicContext
from dermakiosk.clinic.errors import ClockError, PermissionDeniedError, SignedOutError
from dermakiosk.domain.account import Account, Role
from dermakiosk.domain.audit import AuditAction
from dermakiosk.records.disk_reserve import release_reserve_if_full
from dermakiosk.records.errors import DiskFullError
from dermakiosk.records.keyring import Keyring
from dermakiosk.records.repositories.accounts import load_account
from dermakiosk.records.repositories.audit import append_audit_entry
from dermakiosk.records.repositories.settings import get_setting, set_setting
from dermakiosk.records.store import Db

LAST_RECORD_SETTING = "last_record_at"
CLOCK_TOLERANCE = timedelta(minutes=2)
"""NTP may step the clock backward by a small amount."""


class Permission(Enum):
    CAPTURE = auto()
    """Find and register patients, and save photos for review."""
    REVIEW = auto()
    """Record decisions and results, correct records and write letters."""
    ADMINISTER = auto()
    """Manage accounts and destinations, import, export and erase."""


ROLE_PERMISSIONS = {
    Role.CAPTURE_ONLY: {Permission.CAPTURE},
    Role.CLINICIAN: {Permission.CAPTURE, Permission.REVIEW},
    Role.ADMINISTRATOR: set(Permission),
}


class AuthorizedStore:
    """One session's access to the store. `on_commit` is called after each write transaction."""

    def __init__(
        self, context: ClinicContext, account: Account, on_commit: Callable[[], None]
    ) -> None:
        self.context = context
        self.store = context.store
        self.now = context.clock.now
        self.account = account
        self.is_signed_in = True
        self._on_commit = on_commit

    @contextmanager
    def read_transaction(self, permission: Permission = Permission.REVIEW) -> Iterator[Db]:
        with self.store.read_transaction() as db:
            self._authorize(db, permission)
            yield db

    @contextmanager
    def write_transaction(self, permission: Permission = Permission.REVIEW) -> Iterator[Db]:
        with self.store.write_transaction() as db:
            self._authorize(db, permission)
            yield db
        self._on_commit()

    @contextmanager
    def clinical_transaction(self, permission: Permission = Permission.REVIEW) -> Iterator[Db]:
        """A write to patient records. It raises `ClockError` while there is a `ClockWarning`."""
        with self.write_transaction(permission) as db:
            if self.get_clock_warning(db):
                raise ClockError
            yield db
            set_setting(db, LAST_RECORD_SETTING, self.now().isoformat())

    @contextmanager
    def keyring_transaction(
        self, permission: Permission, rotate: bool = False
    ) -> Iterator[tuple[Db, Keyring]]:
        """A write to the database and the keyring, with a key rotation if `rotate` is true."""
        self.require_permission(permission)  # A rotation copies the database before it yields.
        transaction = self.store.rotation_transaction if rotate else self.store.keyring_transaction
        with transaction() as (db, keyring):
            self._authorize(db, permission)
            yield db, keyring

    @contextmanager
    def audit_transaction(self) -> Iterator[Db]:
        """An unchecked write that is dropped if the disk is full even without its reserve.

        It is for sign-in, backup and export, which are how records leave a full disk.
        """
        release_reserve_if_full(self.store.directory.parent)
        with suppress(DiskFullError), self.store.write_transaction() as db:
            yield db

    def has_permission(self, permission: Permission) -> bool:
        """Uses the role as of the last transaction, so it does no I/O."""
        return permission in ROLE_PERMISSIONS[self.account.role]

    def require_permission(self, permission: Permission = Permission.REVIEW) -> None:
        with self.store.read_transaction() as db:
            self._authorize(db, permission)

    def log_action(
        self, db: Db, action: AuditAction, patient_id: str | None = None, detail: str = ""
    ) -> None:
        append_audit_entry(db, self.now(), self.account.name, action, patient_id, detail)

    def log_export(self, permission: Permission, detail: str) -> None:
        """Check `permission` and audit an export, in a transaction of its own."""
        self.require_permission(permission)
        with self.audit_transaction() as db:
            self.log_action(db, AuditAction.EXPORTED, detail=detail)

    def get_clock_warning(self, db: Db) -> ClockWarning | None:
        last_record_at = get_setting(db, LAST_RECORD_SETTING)
        if last_record_at and self.now() + CLOCK_TOLERANCE < datetime.fromisoformat(last_record_at):
            return ClockWarning.EARLIER_THAN_LAST_RECORD
        clock = self.context.clock
        if clock.is_synchronized():
            return None
        if self.context.state_file.read().get("confirmed_boot") == clock.get_boot_id():
            return None
        return ClockWarning.NOT_SET_SINCE_POWER_UP

    def _authorize(self, db: Db, permission: Permission) -> None:
        """Reloads the account, so that disabling it or changing its role applies immediately."""
        self.account = load_account(db, self.account.id)
        if not self.is_signed_in or self.account.disabled:
            raise SignedOutError
        if self.has_permission(permission):
            return
        if permission is Permission.ADMINISTER:
            raise PermissionDeniedError(
                "auth.administrator_required", "This action requires the administrator role."
            )
        raise PermissionDeniedError(
            "auth.clinician_required", "This action requires the clinician or administrator role."
        )
