"""The operations that need no session: setup, sign-in, recovery and restore."""

import os
import threading
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from pathlib import Path
from typing import Self

from dermakiosk.clinic.authorization import AuthorizedStore
from dermakiosk.clinic.clock import SYSTEM_CLOCK, Clock
from dermakiosk.clinic.context import ClinicContext
from dermakiosk.clinic.drive_markers import DriveLocator
from dermakiosk.clinic.errors import SignInError
from dermakiosk.clinic.login_throttle import LoginThrottle
from dermakiosk.clinic.outbox_dispatcher import OutboxDispatcher
from dermakiosk.clinic.pin_registry import PinRegistry, PinUnavailableError
from dermakiosk.clinic.restore import RestoreReport, RestoreRequest, restore_backup
from dermakiosk.clinic.session import Session
from dermakiosk.clinic.state_file import CORRUPT_DATABASE_KEY, StateFile
from dermakiosk.clinic.validation import validate_name, validate_password
from dermakiosk.domain.account import Account, Role
from dermakiosk.domain.audit import AuditAction
from dermakiosk.domain.ids import generate_id
from dermakiosk.errors import KioskError
from dermakiosk.progress import ProgressCallback, ignore_progress
from dermakiosk.records.crypto import KEY_BYTES
from dermakiosk.records.disk_reserve import (
    RESERVE_FILE_BYTES,
    allocate_reserve,
    release_reserve_if_full,
)
from dermakiosk.records.errors import DiskFullError, MigrationError
from dermakiosk.records.key_tracker import KeyTracker
from dermakiosk.records.keyring import (
    DEFAULT_ARGON2,
    Argon2Parameters,
    Credential,
    Keyring,
    derive_recovery_credential,
)
from dermakiosk.records.keyring_file import read_keyring
from dermakiosk.records.repositories.accounts import find_account, load_account, upsert_account
from dermakiosk.records.repositories.audit import append_audit_entry
from dermakiosk.records.repositories.tasks import rebuild_tasks_if_stale
from dermakiosk.records.schema import get_current_format
from dermakiosk.records.store import Store, create_store


class Clinic:
    """Opens the store at the first sign-in, and keeps it open until `close`.

    With `run_dispatcher`, background threads deliver the outbox while the store is open.
    """

    def __init__(
        self,
        directory: Path,
        *,
        argon2_parameters: Argon2Parameters = DEFAULT_ARGON2,
        clock: Clock = SYSTEM_CLOCK,
        drives: DriveLocator | None = None,
        run_dispatcher: bool = True,
    ) -> None:
        self.directory = directory
        self.clock = clock
        self._store_directory = directory / "store"
        self._argon2_parameters = argon2_parameters
        self._drives = drives or DriveLocator()
        self._run_dispatcher = run_dispatcher
        self._state_file = StateFile(directory)
        self._throttle = LoginThrottle(self._state_file, clock)
        self._open_lock = threading.Lock()
        self._resources: tuple[ClinicContext, OutboxDispatcher] | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @property
    def exists(self) -> bool:
        """True for a corrupt store too, so that setup never overwrites one."""
        return self._store_directory.exists()

    @property
    def language(self) -> str | None:
        return self._state_file.read().get("language")

    def set_language(self, language: str) -> None:
        with self._state_file.write_transaction() as state:
            state["language"] = language

    @property
    def last_known_time(self) -> datetime | None:
        """The last time at which the clock was reliable: the default for the date prompt."""
        timestamp = self._state_file.read().get("last_known_time")
        return datetime.fromisoformat(timestamp) if timestamp else None

    def list_account_names(self) -> list[str]:
        """Return the names of the accounts that can sign in."""
        return self._read_keyring().account_names

    def create(self, name: str, password: str) -> tuple[Session, str]:
        """Create the store with its first administrator. Return a session and the recovery code."""
        account, password = (
            Account(validate_name(name), Role.ADMINISTRATOR),
            validate_password(password),
        )
        keyring, master_key = Keyring(clinic_id=generate_id()), os.urandom(KEY_BYTES)
        credential = keyring.set_password(
            account.id, account.name, password, self._argon2_parameters
        )
        recovery_code = keyring.replace_recovery_code()
        keyring.seal_master_keys((master_key,))
        with self._state_file.write_transaction():
            if self.exists:
                raise KioskError(
                    "setup.store_exists",
                    "{directory} already holds a clinic's records. Sign in instead.",
                    directory=self.directory,
                )
            format_version = get_current_format()
            with create_store(self._store_directory, keyring, master_key, format_version) as (
                _,
                db,
            ):
                upsert_account(db, account)
                append_audit_entry(
                    db, self.clock.now(), account.name, AuditAction.ACCOUNT_CHANGED, detail="set up"
                )
        return self._sign_in_with_credential(keyring, credential), recovery_code

    def sign_in(self, name: str, password: str) -> Session:
        keyring = self._read_keyring()
        if not (account_id := keyring.find_account_id(name)):
            raise _build_wrong_password_error()
        self._throttle.begin_attempt(account_id)
        credential = keyring.derive_password_credential(account_id, password)
        if not keyring.is_valid(credential):
            raise _build_wrong_password_error()
        failure_count = self._throttle.clear_attempts(account_id) - 1
        with self._state_file.record_corruption():
            return self._sign_in_with_credential(keyring, credential, failure_count)

    def can_unlock_with_pin(self, name: str) -> bool:
        """Does no I/O, so the GUI thread may call it."""
        if not self._resources:
            return False
        context, _ = self._resources
        return context.pins.is_available(*_find_password_identity(context, name))

    def unlock_with_pin(self, name: str, pin: str) -> Session:
        """Start a session on the store that is already open. Raise `SignInError` otherwise."""
        if not self._resources:
            raise PinUnavailableError
        context, dispatcher = self._resources
        context.store.keys.refresh_keys()
        account_id, password_salt = _find_password_identity(context, name)
        failure_count = context.pins.verify_pin(account_id, password_salt, pin)
        return _start_session(context, dispatcher, account_id, failure_count, "with a PIN")

    def recover(self, code: str, name: str, new_password: str) -> Session:
        """Reset an account's password with the recovery code, and rotate the keys.

        An unknown `name` is added as an administrator.
        """
        name, new_password = validate_name(name), validate_password(new_password)
        keyring, recovery_credential = self._read_keyring(), derive_recovery_credential(code)
        if not keyring.is_valid(recovery_credential):
            raise SignInError(
                "auth.wrong_recovery_code", "The recovery code is wrong. Check each character."
            )
        with self._state_file.record_corruption():
            context, _ = self._open(keyring, recovery_credential)
            with context.store.rotation_transaction() as (db, keyring):
                account = find_account(db, name) or Account(name, Role.ADMINISTRATOR)
                upsert_account(db, replace(account, disabled=False))
                append_audit_entry(db, self.clock.now(), account.name, AuditAction.RECOVERED)
                keyring.enroll_credential(recovery_credential)
                credential = keyring.set_password(
                    account.id, account.name, new_password, self._argon2_parameters
                )
        self._throttle.clear_attempts(account.id)
        return self._sign_in_with_credential(keyring, credential)

    def restore(
        self,
        drive: Path,
        account_name: str,
        secret: str,
        on_progress: ProgressCallback = ignore_progress,
        generation_number: int | None = None,
    ) -> RestoreReport:
        """`secret` is the account's password at the time of the backup, or the recovery code.

        A corrupt store is quarantined, and an intact one is never replaced. No session is started.
        """
        self.close()
        self._raise_stored_format()
        with self._state_file.write_transaction() as state:
            request = RestoreRequest(
                drive=drive,
                account_name=account_name,
                secret=secret,
                generation_number=generation_number,
                is_store_corrupt=CORRUPT_DATABASE_KEY in state,
            )
            report = restore_backup(request, self._store_directory, self.clock.now(), on_progress)
            state.pop(CORRUPT_DATABASE_KEY, None)
        return report

    def close(self) -> None:
        with self._open_lock:
            if self._resources:
                (context, dispatcher), self._resources = self._resources, None
                dispatcher.stop()
                context.store.close()
                allocate_reserve(self.directory)

    def _read_keyring(self) -> Keyring:
        if not self.exists:
            raise KioskError(
                "setup.no_store",
                "{directory} holds no records. Set them up, or restore a backup.",
                directory=self.directory,
            )
        return read_keyring(self._store_directory)

    def _sign_in_with_credential(
        self, keyring: Keyring, credential: Credential, failure_count: int = 0
    ) -> Session:
        context, dispatcher = self._open(keyring, credential)
        store, account_id = context.store, credential.slot_id
        if account_id in store.keys.keyring.legacy_slot_ids:
            with suppress(DiskFullError), store.keyring_transaction() as (_, upgraded_keyring):
                if upgraded_keyring.is_valid(credential):  # It may have been reset meanwhile.
                    upgraded_keyring.enroll_credential(credential)
        with store.write_transaction() as db:
            rebuild_tasks_if_stale(db)
        password_salt = keyring.accounts[account_id].salt
        failure_count += context.pins.record_password_sign_in(account_id, password_salt)
        session = _start_session(context, dispatcher, account_id, failure_count)
        allocate_reserve(self.directory, min_free_bytes=RESERVE_FILE_BYTES)
        return session

    def _open(
        self, keyring: Keyring, credential: Credential
    ) -> tuple[ClinicContext, OutboxDispatcher]:
        """`credential` must be valid for `keyring`."""
        with self._open_lock:
            release_reserve_if_full(self.directory)
            if self._resources:
                keys = self._resources[0].store.keys
                keys.add_credential(credential)
                keys.refresh_keys()
                if not keys.keyring.is_valid(credential):
                    raise _build_wrong_password_error()
                return self._resources
            if not (master_keys := keyring.unlock(credential)):
                raise SignInError(
                    "auth.legacy_slot",
                    "The keys were rotated before this account's first sign-in after the upgrade. "
                    "Sign in at the kiosk after another account has, or have the password reset.",
                )
            keys = KeyTracker(self._store_directory, keyring, master_keys)
            keys.add_credential(credential)
            context = ClinicContext(
                store=self._open_store(keys),
                clinic_id=keyring.clinic_id,
                state_file=self._state_file,
                clock=self.clock,
                drives=self._drives,
                argon2_parameters=self._argon2_parameters,
                throttle=self._throttle,
                pins=PinRegistry(self.clock),
            )
            dispatcher = OutboxDispatcher(context)
            self._resources = context, dispatcher
            if self._run_dispatcher:
                dispatcher.start()
            return self._resources

    def _raise_stored_format(self) -> int:
        """Set `format` in the state file, which the updater reads, and return its previous value.

        Called before a migration, so that a power cut cannot make a migrated store look compatible
        with an older release.
        """
        with self._state_file.write_transaction() as state:
            previous_format: int = state.get("format", 0)
            state["format"] = max(previous_format, get_current_format())
        return previous_format

    def _open_store(self, keys: KeyTracker) -> Store:
        previous_format = self._raise_stored_format()
        try:
            return Store(self._store_directory, keys)
        except MigrationError:
            with self._state_file.write_transaction() as state:
                state["format"] = min(previous_format or 1, get_current_format() - 1)
            raise


def _start_session(
    context: ClinicContext,
    dispatcher: OutboxDispatcher,
    account_id: str,
    failure_count: int,
    detail: str = "",
) -> Session:
    with context.store.read_transaction() as db:
        account = load_account(db, account_id)
    if account.disabled:
        raise _build_wrong_password_error()
    access = AuthorizedStore(context, account, dispatcher.wake)
    with access.audit_transaction() as db:
        if failure_count > 0:
            failure_detail = f"{failure_count} since the last sign-in"
            access.log_action(db, AuditAction.FAILED_SIGN_IN, detail=failure_detail)
        access.log_action(db, AuditAction.SIGNED_IN, detail=detail)
    return Session(access, dispatcher)


def _find_password_identity(context: ClinicContext, name: str) -> tuple[str, str]:
    """Return the account's id and password salt; both are "" for an unknown `name`."""
    keyring = context.store.keys.keyring
    account_id = keyring.find_account_id(name)
    return (account_id, keyring.accounts[account_id].salt) if account_id else ("", "")


def _build_wrong_password_error() -> SignInError:
    return SignInError("auth.wrong_password", "The name or the password is wrong.")
