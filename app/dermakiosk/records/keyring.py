"""The master keys, wrapped in one key slot for each account and one for the recovery code.

Each slot has a public key derived from its secret. Key rotation can therefore wrap a new master
key for every slot without knowing any password. A legacy slot, written by format 1, has no public
key: it holds generation 0 until its secret is next entered.
"""

import base64
import hashlib
import json
import os
import re
import unicodedata
from dataclasses import asdict, dataclass, field
from typing import Any, Self

import msgspec
from argon2.exceptions import HashingError
from argon2.low_level import Type, hash_secret_raw

from dermakiosk.records import crypto
from dermakiosk.records.crypto import KEY_BYTES, MasterKeys, derive_subkey
from dermakiosk.records.errors import NewerStoreError, build_corrupt_store_error
from dermakiosk.tables.rows import normalize_text

KEYRING_FORMAT = 2
RECOVERY_SLOT_ID = "recovery"
# Base32 has no 0, 1 or 8, so each is read as the letter that it resembles.
_HOMOGLYPHS = str.maketrans("018", "OIB")


@dataclass(frozen=True)
class Argon2Parameters:
    """Stored in each account's slot, so that a release can raise the default."""

    memory_kib: int = 128 * 1024
    passes: int = 3
    lanes: int = 4


DEFAULT_ARGON2 = Argon2Parameters()
INSECURE_ARGON2 = Argon2Parameters(8, 1, 1)
"""For tests and synthetic patients only."""


@dataclass(frozen=True)
class Credential:
    """The key derived from a password or recovery code. It may be wrong for `slot_id`."""

    slot_id: str
    secret_key: bytes = field(repr=False)


@dataclass(kw_only=True)
class AccountSlot:
    """`key` is the wrapped master key. `salt`, `key` and `public_key` are hexadecimal."""

    name: str
    salt: str
    key: str = ""
    memory_kib: int
    passes: int
    lanes: int
    public_key: str = ""


@dataclass(kw_only=True)
class Keyring:
    """The fields are the keys of `keys.json`. `recovery` is the recovery slot's wrapped key.

    `previous_keys` holds the earlier master keys, sealed under the current one with every other
    field as associated data. It therefore also authenticates the slots' public keys.
    """

    clinic_id: str
    recovery: str = ""
    accounts: dict[str, AccountSlot] = field(default_factory=dict)
    format: int = KEYRING_FORMAT
    generation: int = 0
    recovery_public_key: str = ""
    previous_keys: str = ""

    @classmethod
    def from_json(cls, document: Any) -> Self:
        """Raise `ValueError` if `document` is invalid or fails its checksum."""
        fields = msgspec.convert(document, dict[str, Any])
        if fields.get("format") != 1 and fields.pop("checksum", "") != _compute_checksum(fields):
            raise ValueError("The keyring does not match its checksum")
        if fields["format"] > KEYRING_FORMAT:
            raise NewerStoreError(fields["format"], KEYRING_FORMAT)
        keyring = msgspec.convert(fields, cls)
        if keyring.format == 1 and keyring.to_json() != document:
            raise ValueError("A keyring of format 1 has fields of a later format")
        return keyring

    def to_json(self) -> dict[str, Any]:
        fields = asdict(self)
        if self.format > 1:
            return fields | {"checksum": _compute_checksum(fields)}
        for slot in fields["accounts"].values():
            del slot["public_key"]
        return {name: fields[name] for name in ("clinic_id", "recovery", "accounts", "format")}

    @property
    def account_names(self) -> list[str]:
        return sorted((slot.name for slot in self.accounts.values()), key=normalize_text)

    @property
    def legacy_slot_ids(self) -> set[str]:
        slot_ids = (*self.accounts, RECOVERY_SLOT_ID)
        return {slot_id for slot_id in slot_ids if not self._get_slot(slot_id)[1]}

    def find_account_id(self, name: str) -> str | None:
        for account_id, slot in self.accounts.items():
            if normalize_text(slot.name) == normalize_text(name):
                return account_id
        return None

    def derive_password_credential(self, account_id: str, password: str) -> Credential:
        slot = self.accounts[account_id]
        secret = unicodedata.normalize("NFKC", password).encode(errors="surrogatepass")
        cost = (slot.passes, slot.memory_kib, slot.lanes)
        try:
            key = hash_secret_raw(secret, bytes.fromhex(slot.salt), *cost, KEY_BYTES, Type.ID)
        except (ValueError, HashingError) as error:
            raise build_corrupt_store_error("invalid key slot") from error
        return Credential(account_id, key)

    def is_valid(self, credential: Credential) -> bool:
        return self._unwrap_key(credential) is not None

    def unlock(self, credential: Credential) -> MasterKeys | None:
        """Return None for an invalid `credential`, or a legacy slot that a rotation skipped."""
        master_key = self._unwrap_key(credential)
        if not master_key or (self.generation and credential.slot_id in self.legacy_slot_ids):
            return None
        if not (master_keys := self.unseal_master_keys(master_key)):
            raise build_corrupt_store_error("the keyring fails authentication")
        return master_keys

    def unseal_master_keys(self, current_key: bytes) -> MasterKeys | None:
        """Return None if `current_key` is not this generation's, or a field was altered."""
        if self.format == 1:
            return (current_key,)
        sealed = _parse_hex(self.previous_keys)
        content = crypto.unseal(derive_subkey(current_key, "keyring"), sealed, self._describe())
        if content is None:
            return None
        offsets = range(0, len(content), KEY_BYTES)
        return (*(content[offset : offset + KEY_BYTES] for offset in offsets), current_key)

    def seal_master_keys(self, master_keys: MasterKeys) -> None:
        """Wrap the current key for every slot that has a public key. Call it after any change."""
        *previous_keys, current_key = master_keys
        self.format, self.generation = KEYRING_FORMAT, len(previous_keys)

        def wrap_key(slot_id: str, public_key: str) -> str:
            return crypto.seal_to_public_key(bytes.fromhex(public_key), current_key, slot_id).hex()

        for account_id, slot in self.accounts.items():
            if slot.public_key:
                slot.key = wrap_key(account_id, slot.public_key)
        if self.recovery_public_key:
            self.recovery = wrap_key(RECOVERY_SLOT_ID, self.recovery_public_key)
        sealing_key = derive_subkey(current_key, "keyring")
        sealed = crypto.seal(sealing_key, b"".join(previous_keys), self._describe())
        self.previous_keys = sealed.hex()

    def enroll_credential(self, credential: Credential) -> None:
        """Set the slot's public key, which also upgrades a legacy slot."""
        public_key = crypto.derive_public_key(credential.secret_key).hex()
        if credential.slot_id == RECOVERY_SLOT_ID:
            self.recovery_public_key = public_key
        else:
            self.accounts[credential.slot_id].public_key = public_key

    def set_password(
        self, account_id: str, name: str, password: str, parameters: Argon2Parameters
    ) -> Credential:
        # A power cut while adding an account of this name may have left an orphaned slot.
        self.accounts.pop(self.find_account_id(name) or "", None)
        salt = os.urandom(16).hex()
        self.accounts[account_id] = AccountSlot(name=name, salt=salt, **asdict(parameters))
        self.enroll_credential(credential := self.derive_password_credential(account_id, password))
        return credential

    def replace_recovery_code(self) -> str:
        letters = base64.b32encode(os.urandom(16)).decode().rstrip("=")
        self.enroll_credential(derive_recovery_credential(letters))
        return "-".join(re.findall(".{1,4}", letters))

    def has_corrupt_legacy_recovery_slot(self, reference: "Keyring | None" = None) -> bool:
        """Format 1 has no checksum, so this compares the slot with `reference`, a backup's copy.

        A replaced code changes both the nonce and the tag, but corruption leaves one of them.
        """
        if self.recovery_public_key:
            return False
        slot = _parse_hex(self.recovery)
        if len(slot) != KEY_BYTES + crypto.OVERHEAD_BYTES:
            return True
        reference_slot = _parse_hex(reference.recovery) if reference else slot
        nonce, tag = slot[: crypto.NONCE_BYTES], slot[-16:]
        is_same_code = reference_slot.startswith(nonce) or reference_slot.endswith(tag)
        return is_same_code and slot != reference_slot

    def _get_slot(self, slot_id: str) -> tuple[str, str]:
        """Return the wrapped key and the public key; both are "" for an unknown `slot_id`."""
        if slot_id == RECOVERY_SLOT_ID:
            return self.recovery, self.recovery_public_key
        slot = self.accounts.get(slot_id)
        return (slot.key, slot.public_key) if slot else ("", "")

    def _unwrap_key(self, credential: Credential) -> bytes | None:
        wrapped_key, public_key = self._get_slot(credential.slot_id)
        unseal = crypto.unseal_with_secret_key if public_key else crypto.unseal
        return unseal(credential.secret_key, _parse_hex(wrapped_key), credential.slot_id)

    def _describe(self) -> str:
        """Return the associated data of `previous_keys`."""
        return json.dumps(asdict(self) | {"previous_keys": ""}, sort_keys=True)


def derive_recovery_credential(code: str) -> Credential:
    """The code has 128 random bits, so it needs no key stretching."""
    letters = re.sub("[^A-Z2-7]", "", code.upper().translate(_HOMOGLYPHS))
    return Credential(RECOVERY_SLOT_ID, derive_subkey(letters.encode(), "recovery"))


def _compute_checksum(fields: dict[str, Any]) -> str:
    return hashlib.sha256(json.dumps(fields, sort_keys=True).encode()).hexdigest()


def _parse_hex(text: str) -> bytes:
    """Return b"" for invalid text, which no key then unseals."""
    try:
        return bytes.fromhex(text)
    except ValueError:
        return b""
