"""`state.json`: unencrypted state that is needed before sign-in. It holds no patient data."""

import json
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from dermakiosk.atomic_io import acquire_directory_lock, open_atomic
from dermakiosk.records.disk_reserve import release_reserve_if_full
from dermakiosk.records.errors import (
    CorruptDataError,
    DiskFullError,
    StorageError,
    translate_storage_errors,
)

CORRUPT_DATABASE_KEY = "database_corrupt"
"""Lets a restore replace a store whose keys are newer than the backup's, which it cannot check."""


class StateFile:
    def __init__(self, clinic_directory: Path) -> None:
        self._path = clinic_directory / "state.json"
        self._unsaved_json: str | None = None

    def read(self) -> dict[str, Any]:
        """Return {} for a missing or corrupt file, so that it cannot prevent sign-in."""
        try:
            return dict(json.loads(self._unsaved_json or self._path.read_bytes()))
        except (OSError, ValueError, TypeError):
            return {}

    @contextmanager
    def write_transaction(self, allow_full_disk: bool = False) -> Iterator[dict[str, Any]]:
        """Yield the state under the clinic directory's lock, and write it back if it changed.

        With `allow_full_disk`, a change that does not fit on the disk is kept in memory.
        """
        with translate_storage_errors():
            self._path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            with acquire_directory_lock(self._path.parent):
                state = self.read()
                original_json = json.dumps(state)
                yield state
                if (updated_json := json.dumps(state)) != original_json:
                    self._write_json(updated_json, allow_full_disk)

    def set_database_corrupt(self, is_corrupt: bool) -> None:
        with suppress(StorageError), self.write_transaction() as state:
            state.pop(CORRUPT_DATABASE_KEY, None)
            if is_corrupt:
                state[CORRUPT_DATABASE_KEY] = True

    @contextmanager
    def record_corruption(self) -> Iterator[None]:
        """Set `CORRUPT_DATABASE_KEY` if the block finds the store corrupt."""
        try:
            yield
        except CorruptDataError as error:
            if error.message_id == "storage.corrupt":
                self.set_database_corrupt(True)
            raise

    def _write_json(self, state_json: str, allow_full_disk: bool) -> None:
        release_reserve_if_full(self._path.parent)
        try:
            with translate_storage_errors(), open_atomic(self._path) as file:
                file.write(state_json.encode())
        except DiskFullError:
            if not allow_full_disk:
                raise
            self._unsaved_json = state_json
        else:
            self._unsaved_json = None
