"""One clinic's backup on a drive. docs/developer/storage-format.md describes the layout."""

import hmac
import json
import os
import zlib
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import Any

import msgspec

from dermakiosk.errors import KioskError
from dermakiosk.records.blob_store import format_shard_path, get_shard_path, read_sealed_file
from dermakiosk.records.crypto import MasterKeys, derive_subkey, seal, unseal
from dermakiosk.records.errors import CorruptDataError, NewerStoreError, translate_drive_errors
from dermakiosk.records.keyring import Keyring
from dermakiosk.records.schema import get_current_format

type TableRow = list[Any]
DIRECTORY_PREFIX = "DermaKiosk-backup-"
ROWS_PER_PIECE = 512
_MANIFEST_GLOB = f"manifest-{'[0-9]' * 6}.json"


@dataclass(frozen=True)
class TableListing:
    """`columns` starts with "rowid". Each piece holds one block of `ROWS_PER_PIECE` rowids."""

    columns: list[str]
    pieces: list[str]


@dataclass(frozen=True, kw_only=True)
class Manifest:
    """`history` is the newest audit row, and `damaged` lists the blobs with no intact copy.

    The next backup rechecks the blobs whose ids follow `last_rechecked_id`.
    """

    format: int
    made_at: str
    history: list[Any]
    tables: dict[str, TableListing]
    damaged: list[str]
    last_rechecked_id: str = ""


@dataclass(frozen=True)
class Envelope:
    """A manifest file. Only `sealed_manifest` needs a key."""

    keyring: Keyring
    sealed_manifest: bytes
    created_at: datetime

    def open_manifest(self, master_key: bytes) -> Manifest | None:
        content = unseal(derive_subkey(master_key, "backup"), self.sealed_manifest, "manifest")
        if content is None:
            return None
        document = json.loads(content)
        if document["format"] > get_current_format():
            raise NewerStoreError(document["format"], get_current_format())
        return msgspec.convert(document, Manifest)


@dataclass(frozen=True)
class BackupDirectory:
    """Manifests and row pieces are stored under both `roots`; blobs only under the first."""

    path: Path

    @property
    def roots(self) -> tuple[Path, Path]:
        return self.path, self.path / "mirror"

    def list_generation_numbers(self) -> list[int]:
        """Return the numbers newest first."""
        paths = (path for root in self.roots for path in root.glob(_MANIFEST_GLOB))
        return sorted({int(path.stem.partition("-")[2]) for path in paths}, reverse=True)

    def get_manifest_paths(self, number: int) -> list[Path]:
        return [root / f"manifest-{number:06}.json" for root in self.roots]

    def read_envelopes(self, number: int) -> list[Envelope]:
        """Return the copies of generation `number` that parse, and whose keyring is intact."""
        envelopes = []
        for path in self.get_manifest_paths(number):
            with suppress(OSError, ValueError, KeyError, TypeError, msgspec.ValidationError):
                document = json.loads(path.read_bytes())
                # Format 1 has the time only in the sealed manifest.
                created_at = datetime.fromtimestamp(path.stat().st_mtime).astimezone()
                with suppress(ValueError, KeyError):
                    created_at = datetime.fromisoformat(document["made_at"])
                keyring = Keyring.from_json(document["keys"])
                envelopes.append(Envelope(keyring, bytes.fromhex(document["sealed"]), created_at))
        return envelopes

    def open_generation(self, number: int, master_keys: MasterKeys) -> "Generation | None":
        """Return None if no copy of the manifest is intact and opens with `master_keys`."""
        for envelope in self.read_envelopes(number):
            if generation := self.open_envelope(number, envelope, master_keys):
                return generation
        return None

    def open_envelope(
        self, number: int, envelope: Envelope, master_keys: MasterKeys
    ) -> "Generation | None":
        for master_key in master_keys[envelope.keyring.generation :][:1]:
            if manifest := envelope.open_manifest(master_key):
                rows = RowCodec(master_key)
                return Generation(self, number, envelope.keyring, manifest, rows)
        return None

    def get_blob_path(self, blob_id: str) -> str:
        return format_shard_path(f"{self.path}/pieces", blob_id)

    def get_row_piece_paths(self, piece_id: str) -> list[Path]:
        return [get_shard_path(root / "pieces", piece_id) for root in self.roots]

    def require_present(self) -> None:
        """Distinguishes an unplugged drive from unreadable files. Call it after reading."""
        with translate_drive_errors():
            if not self.list_generation_numbers():
                raise FileNotFoundError


class RowCodec:
    """Names, seals and unseals row pieces under one master key."""

    def __init__(self, master_key: bytes) -> None:
        self._key = derive_subkey(master_key, "backup")
        self._naming_key = derive_subkey(master_key, "backup names")

    def compute_piece_id(self, content: bytes) -> str:
        return hmac.digest(self._naming_key, content, "sha256").hex()[:32]

    def seal_piece(self, piece_id: str, content: bytes) -> bytes:
        return seal(self._key, zlib.compress(content, 1), piece_id)

    def is_intact(self, piece_id: str, sealed: bytes) -> bool:
        return unseal(self._key, sealed, piece_id) is not None

    def decode_rows(self, piece_id: str, sealed: bytes) -> list[TableRow] | None:
        content = unseal(self._key, sealed, piece_id)
        return msgspec.json.decode(zlib.decompress(content)) if content else None


@dataclass(frozen=True)
class Generation:
    """The state of the records at one backup."""

    directory: BackupDirectory
    number: int
    keyring: Keyring
    manifest: Manifest
    codec: RowCodec

    def read_rows(self, piece_id: str) -> list[TableRow] | None:
        """Return None if every copy of the piece is missing or corrupt."""
        for path in self.directory.get_row_piece_paths(piece_id):
            if rows := self.codec.decode_rows(piece_id, read_sealed_file(path)):
                return rows
        return None

    def read_blob_sizes(self, excluded_piece_ids: frozenset[str] = frozenset()) -> dict[str, int]:
        """Return each blob's size by id, from the intact pieces of the `files` table."""
        listing = self.manifest.tables["files"]
        id_index, size_index = listing.columns.index("id"), listing.columns.index("size")
        return {
            row[id_index]: row[size_index]
            for piece_id in listing.pieces
            if piece_id not in excluded_piece_ids
            for row in self.read_rows(piece_id) or ()
        }


def iterate_piece_entries(root: Path) -> Iterator[os.DirEntry[str]]:
    for shard_directory in root.glob("pieces/*/"):
        with os.scandir(shard_directory) as entries:
            yield from entries


def find_backups(drive: Path) -> list[BackupDirectory]:
    """Return the backups in `drive`, which may itself be one."""
    with translate_drive_errors():
        backups = map(BackupDirectory, [drive, *sorted(drive.glob(f"{DIRECTORY_PREFIX}*"))])
        return [backup for backup in backups if backup.list_generation_numbers()]


def require_single_backup(drive: Path) -> BackupDirectory:
    backups = find_backups(drive)
    if not backups:
        raise KioskError(
            "backup.not_found",
            "There is no DermaKiosk backup in {drive}. Choose the backup drive.",
            drive=drive,
        )
    if len(backups) > 1:
        raise KioskError(
            "backup.ambiguous",
            "{drive} has backups of several kiosks. Choose one backup's directory.",
            drive=drive,
        )
    return backups[0]


def build_corrupt_backup_error() -> CorruptDataError:
    return CorruptDataError("backup.corrupt", "The backup has no intact manifest. Use another.")
