"""Keeps an open store's keys current while other processes change or rotate them."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from dermakiosk.records.crypto import MasterKeys
from dermakiosk.records.errors import CorruptDataError, StaleKeyError
from dermakiosk.records.keyring import Credential, Keyring
from dermakiosk.records.keyring_file import KEYRING_FILENAME, read_keyring


class KeyTracker:
    """`keyring` is the last one that passed authentication. Do not modify it."""

    def __init__(self, store_directory: Path, keyring: Keyring, master_keys: MasterKeys) -> None:
        self.keyring = keyring
        self.master_keys = master_keys
        self._directory = store_directory
        self._credentials: dict[str, Credential] = {}
        self._file_content: bytes | None = None
        self._lock = threading.Lock()

    def add_credential(self, credential: Credential) -> None:
        """Retain `credential`, to unwrap the keys of another process's rotation."""
        with self._lock:
            self._credentials[credential.slot_id] = credential

    @contextmanager
    def commit_transaction(self, keyring: Keyring, master_keys: MasterKeys) -> Iterator[None]:
        """Switch to these keys after the block has written them. Other threads wait meanwhile."""
        with self._lock:
            yield
            self.keyring, self.master_keys = keyring, master_keys

    def refresh_keys(self) -> MasterKeys:
        """Return the current master keys. Raise `StaleKeyError` if no credential unwraps them."""
        with self._lock:
            content = b""
            with suppress(OSError):
                content = (self._directory / KEYRING_FILENAME).read_bytes()
            if content != self._file_content:
                with suppress(CorruptDataError):
                    self._adopt_keyring(read_keyring(self._directory))
                self._file_content = content
            return self.master_keys

    def _adopt_keyring(self, keyring: Keyring) -> None:
        if keyring.generation == self.keyring.generation:
            # Format 1 is not authenticated, so it never replaces a later format.
            is_downgrade = keyring.format < self.keyring.format
            if not is_downgrade and keyring.unseal_master_keys(self.master_keys[-1]):
                self.keyring = keyring
        elif keyring.generation > self.keyring.generation:
            candidates = map(keyring.unlock, self._credentials.values())
            if not (master_keys := next(filter(None, candidates), None)):
                raise StaleKeyError
            self.keyring, self.master_keys = keyring, master_keys
