"""Writes an incremental, encrypted backup that is compatible with FAT32.

Pieces are immutable, and are read back before a new manifest references them. Nothing is deleted
before that manifest is synced, so the drive always holds a complete backup.
"""

import json
from collections.abc import Iterator
from dataclasses import asdict, dataclass
from datetime import datetime
from itertools import groupby
from pathlib import Path

from dermakiosk.atomic_io import (
    BatchWriter,
    acquire_directory_lock,
    open_atomic,
    open_batch_writer,
    sync_directory,
)
from dermakiosk.errors import KioskError
from dermakiosk.progress import ProgressCallback, ignore_progress
from dermakiosk.records.backup_directory import (
    DIRECTORY_PREFIX,
    ROWS_PER_PIECE,
    BackupDirectory,
    Generation,
    Manifest,
    RowCodec,
    TableListing,
    iterate_piece_entries,
)
from dermakiosk.records.blob_store import read_sealed_file
from dermakiosk.records.crypto import OVERHEAD_BYTES, derive_subkey, seal
from dermakiosk.records.errors import StorageError, translate_drive_errors
from dermakiosk.records.repositories import maintenance
from dermakiosk.records.repositories.blobs import load_blob_sizes
from dermakiosk.records.schema import get_current_format
from dermakiosk.records.store import Db, Store

MAX_GENERATION_COUNT = 5
RECHECK_FRACTION = 0.1
MIN_RECHECK_BYTES = 256_000_000
MIN_READ_COST_BYTES = 64_000
"""Opening a file on a USB drive takes about as long as reading this much."""


@dataclass(frozen=True, kw_only=True)
class BackupReport:
    """`corrupt_file_count` counts the blobs with no intact copy in the store or on the drive.

    `repaired_file_count` counts files of the previous backup that were missing or corrupt on the
    drive, and were written again.
    """

    directory: Path
    copied_bytes: int
    corrupt_file_count: int
    repaired_file_count: int


def write_backup(
    store: Store, drive: Path, timestamp: datetime, on_progress: ProgressCallback = ignore_progress
) -> BackupReport:
    name = f"{DIRECTORY_PREFIX}{store.keys.keyring.clinic_id[:8]}"
    directory = BackupDirectory(drive if drive.name == name else drive / name)
    with store.read_transaction() as db, translate_drive_errors():
        for root in directory.roots:
            root.mkdir(exist_ok=True)
            (root / "pieces").mkdir(exist_ok=True)
        with acquire_directory_lock(directory.path):
            return _BackupWriter(store, db, directory, on_progress).write_generation(timestamp)


class _BackupWriter:
    def __init__(
        self, store: Store, db: Db, directory: BackupDirectory, on_progress: ProgressCallback
    ) -> None:
        self._blobs = store.blobs
        self._db = db
        self._directory = directory
        self._on_progress = on_progress
        self._keyring = store.keys.keyring
        self._master_keys = store.keys.master_keys[: self._keyring.generation + 1]
        self._codec = RowCodec(self._master_keys[-1])
        self._numbers = directory.list_generation_numbers()
        self._generations = list(self._open_generations())
        self._written_row_pieces: list[tuple[str, Path]] = []
        self._written_blob_ids: list[str] = []
        self._created_shards: set[str] = set()
        self._completed_count = self._total_count = self._copied_bytes = self._repaired_count = 0

    def write_generation(self, timestamp: datetime) -> BackupReport:
        previous = next(iter(self._generations), None)
        self._validate_previous_generation(previous)
        blob_sizes = load_blob_sizes(self._db)
        verified_ids = previous.read_blob_sizes().keys() if previous else set[str]()
        verified_ids -= set(previous.manifest.damaged if previous else ())
        piece_sizes = {
            entry.name: entry.stat().st_size
            for entry in iterate_piece_entries(self._directory.path)
        }
        trusted_sizes = {
            blob_id: size
            for blob_id, size in blob_sizes.items()
            if blob_id in verified_ids and piece_sizes.get(blob_id) == size + OVERHEAD_BYTES
        }
        last_rechecked_id = previous.manifest.last_rechecked_id if previous else ""
        recheck_ids = _select_recheck_ids(trusted_sizes, last_rechecked_id)
        blob_ids = [*recheck_ids, *sorted(blob_sizes.keys() - trusted_sizes.keys())]
        tables = maintenance.list_table_names(self._db)
        self._total_count = 2 * len(blob_ids) + sum(
            maintenance.get_max_rowid(self._db, table) // ROWS_PER_PIECE + 1 for table in tables
        )
        with open_batch_writer(self._directory.path) as write_file:
            listings = {table: self._copy_table(table, previous, write_file) for table in tables}
            corrupt_ids = [
                blob_id
                for blob_id in blob_ids
                if not self._copy_blob(blob_id, blob_id in verified_ids, write_file)
            ]
        self._verify_written_pieces()
        manifest = Manifest(
            format=get_current_format(),
            made_at=timestamp.isoformat(),
            history=maintenance.load_audit_head(self._db),
            tables=listings,
            damaged=corrupt_ids,
            last_rechecked_id=recheck_ids[-1] if recheck_ids else "",
        )
        self._write_manifest(manifest)
        self._prune_generations(manifest, set(blob_sizes))
        return BackupReport(
            directory=self._directory.path,
            copied_bytes=self._copied_bytes,
            corrupt_file_count=len(corrupt_ids),
            repaired_file_count=self._repaired_count,
        )

    def _open_generations(self) -> Iterator[Generation]:
        """Yield the intact generations, newest first."""
        for number in self._numbers:
            if generation := self._directory.open_generation(number, self._master_keys):
                yield generation
                continue
            # A keyring with a valid checksum that these keys do not open is of a later rotation.
            for envelope in self._directory.read_envelopes(number):
                if not any(map(envelope.keyring.unseal_master_keys, self._master_keys)):
                    raise _build_diverged_error()

    def _validate_previous_generation(self, previous: Generation | None) -> None:
        # A store restored from an older drive must not displace a newer backup.
        if previous and not maintenance.has_audit_head(self._db, previous.manifest.history):
            raise _build_diverged_error()
        if previous and self._keyring.has_corrupt_legacy_recovery_slot(previous.keyring):
            raise KioskError(
                "backup.corrupt_recovery_slot",
                "The recovery entry of keys.json is damaged, on the card or on the drive, so the "
                "backup was left unchanged. Make a new recovery code in the kiosk, and back up.",
            )

    def _copy_table(
        self, table: str, previous: Generation | None, write_file: BatchWriter
    ) -> TableListing:
        """A piece's id is derived from its content, so unchanged rows are not written again."""
        listing = TableListing(maintenance.list_column_names(self._db, table), [])
        previous_listing = previous.manifest.tables.get(table) if previous else None
        previous_ids = set(previous_listing.pieces if previous_listing else ())
        rows = maintenance.iterate_table_rows(self._db, table, listing.columns)
        for _, block in groupby(rows, lambda row: row[0] // ROWS_PER_PIECE):
            self._report_progress(1)
            content = json.dumps(list(block)).encode()
            listing.pieces.append(piece_id := self._codec.compute_piece_id(content))
            sealed = b""
            for path in self._directory.get_row_piece_paths(piece_id):
                if not self._codec.is_intact(piece_id, read_sealed_file(path, bypass_cache=True)):
                    sealed = sealed or self._codec.seal_piece(piece_id, content)
                    self._write_piece(path, sealed, write_file)
                    self._written_row_pieces.append((piece_id, path))
                    has_mirror = previous is not None and previous.keyring.format > 1
                    self._repaired_count += has_mirror and piece_id in previous_ids
        return listing

    def _copy_blob(self, blob_id: str, was_verified: bool, write_file: BatchWriter) -> bool:
        """Return False if neither the drive nor the store has an intact copy."""
        if self._is_blob_intact(blob_id):
            self._report_progress(2)
            return True
        self._report_progress(1)
        sealed = self._blobs.read_sealed(blob_id)
        if self._blobs.unseal(blob_id, sealed) is None:
            return False
        self._write_piece(Path(self._directory.get_blob_path(blob_id)), sealed, write_file)
        self._written_blob_ids.append(blob_id)
        self._repaired_count += was_verified
        return True

    def _is_blob_intact(self, blob_id: str) -> bool:
        sealed = read_sealed_file(self._directory.get_blob_path(blob_id), bypass_cache=True)
        return bool(sealed) and self._blobs.unseal(blob_id, sealed) is not None

    def _write_piece(self, path: Path, sealed: bytes, write_file: BatchWriter) -> None:
        if (shard := str(path).rpartition("/")[0]) not in self._created_shards:
            path.parent.mkdir(exist_ok=True)
            self._created_shards.add(shard)
        self._copied_bytes += write_file(path, sealed)

    def _verify_written_pieces(self) -> None:
        for piece_id, path in self._written_row_pieces:
            self._report_progress(0)
            if not self._codec.is_intact(piece_id, read_sealed_file(path, bypass_cache=True)):
                raise _build_read_back_error(path)
        for blob_id in self._written_blob_ids:
            self._report_progress(1)
            if not self._is_blob_intact(blob_id):
                raise _build_read_back_error(self._directory.get_blob_path(blob_id))

    def _write_manifest(self, manifest: Manifest) -> None:
        key = derive_subkey(self._master_keys[-1], "backup")
        sealed = seal(key, json.dumps(asdict(manifest)).encode(), "manifest")
        envelope = {
            "keys": self._keyring.to_json(),
            "sealed": sealed.hex(),
            "made_at": manifest.made_at,
        }
        content = json.dumps(envelope).encode()
        sync_directory(self._directory.path.parent)
        for path in self._directory.get_manifest_paths(max(self._numbers, default=0) + 1):
            with open_atomic(path) as file:
                file.write(content)
            if read_sealed_file(path, bypass_cache=True) != content:
                raise _build_read_back_error(path)

    def _prune_generations(self, manifest: Manifest, referenced_ids: set[str]) -> None:
        """Delete the generations that are surplus, corrupt or older than a patient's erasure."""
        retained = self._generations[: MAX_GENERATION_COUNT - 1]
        if retained:
            erasure_id = maintenance.get_last_erasure_id(self._db, retained[-1].manifest.history[0])
            retained = [
                generation
                for generation in retained
                if generation.manifest.history[0] >= erasure_id
            ]
        for number in set(self._numbers) - {generation.number for generation in retained}:
            for path in self._directory.get_manifest_paths(number):
                path.unlink(missing_ok=True)
        for root in self._directory.roots:
            sync_directory(root)
        for generation in retained:
            referenced_ids.update(
                generation.read_blob_sizes(frozenset(manifest.tables["files"].pieces))
            )
        for retained_manifest in (manifest, *(generation.manifest for generation in retained)):
            referenced_ids.update(*(table.pieces for table in retained_manifest.tables.values()))
        unreferenced_paths = [
            Path(entry)
            for root in self._directory.roots
            for entry in iterate_piece_entries(root)
            if entry.name not in referenced_ids
        ]
        for path in unreferenced_paths:
            path.unlink()
        for shard_directory in {path.parent for path in unreferenced_paths}:
            sync_directory(shard_directory)

    def _report_progress(self, completed_count: int) -> None:
        self._completed_count += completed_count
        self._on_progress(self._completed_count, self._total_count)


def _select_recheck_ids(blob_sizes: dict[str, int], last_rechecked_id: str) -> list[str]:
    """Return the blobs after `last_rechecked_id`, in cyclic id order, up to the byte budget."""
    costs = {blob_id: max(size, MIN_READ_COST_BYTES) for blob_id, size in blob_sizes.items()}
    budget = max(MIN_RECHECK_BYTES, RECHECK_FRACTION * sum(costs.values()))
    selected_ids = []
    for blob_id in sorted(costs, key=lambda blob_id: (blob_id <= last_rechecked_id, blob_id)):
        if budget <= 0:
            break
        selected_ids.append(blob_id)
        budget -= costs[blob_id]
    return selected_ids


def _build_diverged_error() -> KioskError:
    return KioskError(
        "backup.diverged",
        "The backup on this drive has records that this kiosk lacks, and was left unchanged. "
        "Use another drive.",
    )


def _build_read_back_error(path: Path | str) -> StorageError:
    return StorageError(
        "backup.read_back_failed",
        "{path} did not read back as it was written. The drive is failing: use another.",
        path=path,
    )
