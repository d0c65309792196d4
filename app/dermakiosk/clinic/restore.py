"""Restores a backup into an empty clinic directory, or in place of a corrupt store."""

from contextlib import closing
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from dermakiosk.atomic_io import sync_directory
from dermakiosk.clinic.backups import LAST_BACKUP_SETTING
from dermakiosk.clinic.errors import SignInError
from dermakiosk.domain.account import Account, Role
from dermakiosk.domain.audit import AuditAction
from dermakiosk.domain.ids import generate_id
from dermakiosk.errors import KioskError
from dermakiosk.i18n import QT_TRANSLATE_NOOP
from dermakiosk.progress import ProgressCallback
from dermakiosk.records.backup_directory import (
    BackupDirectory,
    Generation,
    build_corrupt_backup_error,
    require_single_backup,
)
from dermakiosk.records.crypto import MasterKeys
from dermakiosk.records.errors import CorruptDataError, translate_drive_errors
from dermakiosk.records.key_tracker import KeyTracker
from dermakiosk.records.keyring import (
    RECOVERY_SLOT_ID,
    Credential,
    Keyring,
    derive_recovery_credential,
)
from dermakiosk.records.keyring_file import list_corrupt_keyring_files, read_keyring, write_keyring
from dermakiosk.records.repositories.accounts import find_account, upsert_account
from dermakiosk.records.repositories.audit import append_audit_entry
from dermakiosk.records.repositories.maintenance import count_rows, list_page_errors
from dermakiosk.records.repositories.patients import list_patients, upsert_patient
from dermakiosk.records.repositories.settings import set_setting
from dermakiosk.records.repositories.tasks import refresh_tasks
from dermakiosk.records.restore import RestoreLosses, restore_store
from dermakiosk.records.store import Db, Store, use_bulk_cache

BACKUP_CREDENTIALS_NOTE = QT_TRANSLATE_NOOP(
    "kiosk", "A backup opens with the passwords and the recovery code of the day it was made."
)


@dataclass(frozen=True, kw_only=True)
class RestoreRequest:
    """`secret` is the account's password at the time of the backup, or the recovery code.

    A `generation_number` of None selects the newest intact generation. `is_store_corrupt` is
    true if a sign-in or verification has found the existing database corrupt.
    """

    drive: Path
    account_name: str
    secret: str
    generation_number: int | None
    is_store_corrupt: bool


@dataclass(frozen=True, kw_only=True)
class RestoreReport:
    """`quarantine_directory` holds the corrupt store that was replaced, if there was one."""

    created_at: datetime
    patient_count: int
    visit_count: int
    losses: RestoreLosses
    used_recovery_code: bool
    quarantine_directory: Path | None

    @property
    def lost_file_count(self) -> int:
        return len(self.losses.files)


def list_generations(drive: Path) -> dict[int, datetime]:
    """Return the time of each generation by number, newest first. It needs no secret."""
    backup = require_single_backup(drive)
    with translate_drive_errors():
        return {
            number: envelopes[0].created_at
            for number in backup.list_generation_numbers()
            if (envelopes := backup.read_envelopes(number))
        }


def restore_backup(
    request: RestoreRequest, directory: Path, timestamp: datetime, on_progress: ProgressCallback
) -> RestoreReport:
    backup = require_single_backup(request.drive)
    generation, master_keys, credential = _unlock_generation(backup, request)
    keys = KeyTracker(directory, generation.keyring, master_keys)
    losses, quarantine_directory = RestoreLosses(), None
    if not directory.exists():
        losses = restore_store(generation, master_keys, directory, on_progress)
    elif existing_keys := _find_intact_store_keys(directory, keys, request):
        if not list_corrupt_keyring_files(directory):
            raise _build_store_exists_error(directory)
        keys = existing_keys
        write_keyring(directory, keys.keyring)  # Only keys were lost: keep the newer records.
    else:
        restored_directory = directory.with_name(f"restored-{generate_id()[:8]}")
        losses = restore_store(generation, master_keys, restored_directory, on_progress)
        quarantine_directory = directory.rename(directory.with_name(f"damaged-{generate_id()[:8]}"))
        restored_directory.rename(directory)
        sync_directory(directory.parent)
        keys = KeyTracker(directory, generation.keyring, master_keys)
    created_at, used_recovery_code = (
        generation.manifest.made_at,
        credential.slot_id == RECOVERY_SLOT_ID,
    )
    with closing(Store(directory, keys)) as store, store.write_transaction() as db:
        if losses.rows:
            _rebuild_derived_rows(db, keys.keyring)
        if request.generation_number is None:
            losses.rows += (
                f"Generation {number}, which is newer, has no intact manifest"
                for number in backup.list_generation_numbers()
                if number > generation.number
            )
        actor = "recovery code" if used_recovery_code else request.account_name
        append_audit_entry(db, timestamp, actor, AuditAction.RESTORED, detail=created_at)
        for loss in (*losses.rows, *losses.files):
            append_audit_entry(db, timestamp, actor, AuditAction.RESTORED, detail=loss)
        set_setting(db, LAST_BACKUP_SETTING, created_at)
        return RestoreReport(
            created_at=datetime.fromisoformat(created_at),
            patient_count=count_rows(db, "patients"),
            visit_count=count_rows(db, "visits"),
            losses=losses,
            used_recovery_code=used_recovery_code,
            quarantine_directory=quarantine_directory,
        )


def _unlock_generation(
    backup: BackupDirectory, request: RestoreRequest
) -> tuple[Generation, MasterKeys, Credential]:
    """A wrong secret never falls back to an older generation, which would lose records silently."""
    numbers = backup.list_generation_numbers()
    if (requested_number := request.generation_number) is not None:
        if requested_number not in numbers:
            raise KioskError(
                "restore.unknown_generation",
                "The backup has no generation {number}. It has: {numbers}.",
                number=requested_number,
                numbers=", ".join(map(str, numbers)),
            )
        numbers = [requested_number]
    for number in numbers:
        for envelope in backup.read_envelopes(number):
            if not (credential := _find_credential(envelope.keyring, request)):
                raise SignInError(
                    "restore.wrong_secret",
                    f"The name, password or recovery code is wrong. {BACKUP_CREDENTIALS_NOTE}",
                )
            if not (master_keys := envelope.keyring.unlock(credential)):
                raise SignInError(
                    "restore.legacy_slot",
                    "This account had not signed in between the upgrade and the key rotation, so "
                    "its password does not open this backup. Use another, or the recovery code.",
                )
            if generation := backup.open_envelope(number, envelope, master_keys):
                return generation, master_keys, credential
    raise build_corrupt_backup_error()


def _find_credential(keyring: Keyring, request: RestoreRequest) -> Credential | None:
    credential = derive_recovery_credential(request.secret)
    if not keyring.is_valid(credential):
        if not (account_id := keyring.find_account_id(request.account_name)):
            return None
        credential = keyring.derive_password_credential(account_id, request.secret)
    return credential if keyring.is_valid(credential) else None


def _find_intact_store_keys(
    directory: Path, backup_keys: KeyTracker, request: RestoreRequest
) -> KeyTracker | None:
    """Return the existing store's keys if its database is intact, and None if it is corrupt."""
    try:
        keyring = read_keyring(directory)
    except CorruptDataError:
        keyring = backup_keys.keyring
    if keyring.clinic_id != backup_keys.keyring.clinic_id:
        raise _build_store_exists_error(directory)
    candidates = map(keyring.unseal_master_keys, backup_keys.master_keys)
    master_keys = next(filter(None, candidates), None)
    if not master_keys and (credential := _find_credential(keyring, request)):
        master_keys = keyring.unlock(credential)
    if not master_keys:
        if request.is_store_corrupt:
            return None
        raise KioskError(
            "restore.store_unverified",
            "This kiosk already has records, under newer keys than the backup's, and they were "
            "left unchanged. If they are damaged, run `records verify`, then restore again.",
        )
    keys = KeyTracker(directory, keyring, master_keys)
    try:
        with closing(Store(directory, keys)) as store, store.read_transaction() as db:
            return None if list_page_errors(db) else keys
    except CorruptDataError:
        return None


def _rebuild_derived_rows(db: Db, keyring: Keyring) -> None:
    """After a salvage, rebuild the search index and the worklist, and add any lost account."""
    with use_bulk_cache(db):
        for patient in list_patients(db):
            upsert_patient(db, patient)
            refresh_tasks(db, patient.id)
    for account_id, slot in keyring.accounts.items():
        if not find_account(db, slot.name):
            upsert_account(db, Account(slot.name, Role.CAPTURE_ONLY, id=account_id))


def _build_store_exists_error(directory: Path) -> KioskError:
    return KioskError(
        "restore.store_exists",
        "{directory} already has records, which were left unchanged. "
        "Restore onto a new card, or into an empty directory.",
        directory=directory.parent,
    )
