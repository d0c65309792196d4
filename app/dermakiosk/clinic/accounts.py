"""Accounts, their passwords and PINs, and the recovery code.

Every change that retires a secret rotates the master key, so that the secret, even with an old
backup, opens nothing that is saved afterwards.
"""

from dataclasses import dataclass, replace

from dermakiosk.clinic.authorization import AuthorizedStore, Permission
from dermakiosk.clinic.errors import PermissionDeniedError
from dermakiosk.clinic.validation import validate_name, validate_password
from dermakiosk.domain.account import Account, Role
from dermakiosk.domain.audit import AuditAction
from dermakiosk.domain.errors import ValidationError
from dermakiosk.records.keyring import RECOVERY_SLOT_ID, Credential, Keyring
from dermakiosk.records.repositories.accounts import (
    find_account,
    list_accounts,
    load_account,
    upsert_account,
)
from dermakiosk.records.store import Db


@dataclass(frozen=True)
class AccountService:
    _access: AuthorizedStore

    def list_accounts(self) -> list[Account]:
        with self._access.read_transaction(Permission.ADMINISTER) as db:
            return list_accounts(db)

    def list_legacy_account_ids(self) -> set[str]:
        """Return the accounts that have not signed in since format 1. It does no I/O.

        After a rotation, each can sign in only while another account has the store open.
        """
        return self._access.store.keys.keyring.legacy_slot_ids - {RECOVERY_SLOT_ID}

    def has_legacy_recovery_code(self) -> bool:
        """Return whether the next rotation must replace the recovery code. It does no I/O."""
        return RECOVERY_SLOT_ID in self._access.store.keys.keyring.legacy_slot_ids

    def add_account(self, name: str, password: str, role: Role = Role.CLINICIAN) -> Account:
        account = Account(validate_name(name), role)
        with self._access.keyring_transaction(Permission.ADMINISTER) as (db, keyring):
            if find_account(db, account.name):
                raise ValidationError(
                    "account.duplicate_name",
                    "An account named {name!r} already exists. Choose another name.",
                    field="name",
                    name=account.name,
                )
            self._save_account(db, account, f"added as {role}")
            self._set_password(keyring, account, validate_password(password))
        return account

    def disable_account(self, account_id: str) -> str | None:
        """Return a new recovery code if `has_legacy_recovery_code`. `reset_password` undoes it."""
        self._reject_own_account(account_id)
        with self._access.keyring_transaction(Permission.ADMINISTER, rotate=True) as (db, keyring):
            self._save_account(db, replace(load_account(db, account_id), disabled=True), "disabled")
            keyring.accounts.pop(account_id, None)
            return self._replace_legacy_recovery_code(db, keyring)

    def set_role(self, account_id: str, role: Role) -> None:
        self._reject_own_account(account_id)
        with self._access.write_transaction(Permission.ADMINISTER) as db:
            self._save_account(db, replace(load_account(db, account_id), role=role), f"made {role}")

    def reset_password(self, account_id: str, password: str) -> str | None:
        """Return a new recovery code if `has_legacy_recovery_code`."""
        self._access.require_permission(Permission.ADMINISTER)
        validate_password(password)
        with self._access.keyring_transaction(Permission.ADMINISTER, rotate=True) as (db, keyring):
            account = replace(load_account(db, account_id), disabled=False)
            self._save_account(db, account, "password reset")
            self._set_password(keyring, account, password)
            recovery_code = self._replace_legacy_recovery_code(db, keyring)
        self._access.context.throttle.clear_attempts(account_id)
        return recovery_code

    def change_password(self, old_password: str, new_password: str) -> None:
        """Change the signed-in account's own password.

        The keys are not rotated while any slot is a legacy one, which only an administrator may
        invalidate.
        """
        access, context = self._access, self._access.context
        access.require_permission(Permission.CAPTURE)
        validate_password(new_password)
        account, keyring = access.account, access.store.keys.keyring
        context.throttle.begin_attempt(account.id)
        if not keyring.is_valid(keyring.derive_password_credential(account.id, old_password)):
            raise ValidationError(
                "account.wrong_old_password", "old_password is wrong.", field="old_password"
            )
        context.throttle.clear_attempts(account.id)
        can_rotate = not keyring.legacy_slot_ids
        with access.keyring_transaction(Permission.CAPTURE, can_rotate) as (db, keyring):
            self._save_account(db, access.account, "password changed")
            credential = self._set_password(keyring, account, new_password)
        access.store.keys.add_credential(credential)
        context.pins.record_password_sign_in(account.id, keyring.accounts[account.id].salt)

    def replace_recovery_code(self) -> str:
        """Return a new code. The previous one then opens only the backups made with it."""
        with self._access.keyring_transaction(Permission.ADMINISTER, rotate=True) as (db, keyring):
            return self._replace_recovery_code(db, keyring)

    def set_pin(self, pin: str | None) -> None:
        """Set or remove the signed-in account's PIN for `Clinic.unlock_with_pin`."""
        access = self._access
        with access.write_transaction(Permission.CAPTURE) as db:
            access.context.pins.set_pin(access.account.id, pin)
            self._save_account(db, access.account, "PIN set" if pin else "PIN removed")

    def _reject_own_account(self, account_id: str) -> None:
        """Guarantees that an administrator remains."""
        if account_id == self._access.account.id:
            raise PermissionDeniedError(
                "account.own_account",
                "account_id is the signed-in account. Another administrator must change it.",
            )

    def _save_account(self, db: Db, account: Account, change: str) -> None:
        upsert_account(db, account)
        self._access.log_action(db, AuditAction.ACCOUNT_CHANGED, detail=f"{account.name}: {change}")

    def _set_password(self, keyring: Keyring, account: Account, password: str) -> Credential:
        parameters = self._access.context.argon2_parameters
        return keyring.set_password(account.id, account.name, password, parameters)

    def _replace_recovery_code(self, db: Db, keyring: Keyring) -> str:
        self._access.log_action(db, AuditAction.ACCOUNT_CHANGED, detail="new recovery code")
        return keyring.replace_recovery_code()

    def _replace_legacy_recovery_code(self, db: Db, keyring: Keyring) -> str | None:
        is_legacy = RECOVERY_SLOT_ID in keyring.legacy_slot_ids
        return self._replace_recovery_code(db, keyring) if is_legacy else None
