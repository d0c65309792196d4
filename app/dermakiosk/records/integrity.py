"""Checks every page, row, key file and blob of a store, and its latest backup."""

from collections.abc import Iterable, Iterator, Mapping
from concurrent.futures import Future
from contextlib import closing, contextmanager
from dataclasses import dataclass
from itertools import batched
from pathlib import Path

import msgspec

from dermakiosk.atomic_io import acquire_directory_lock
from dermakiosk.domain.errors import NotFoundError
from dermakiosk.progress import ProgressCallback, ignore_progress
from dermakiosk.records.backup_directory import (
    BackupDirectory,
    Generation,
    build_corrupt_backup_error,
)
from dermakiosk.records.blob_store import BlobStore, read_sealed_file
from dermakiosk.records.crypto import MasterKeys
from dermakiosk.records.database import connect_database, get_database_path, open_transaction
from dermakiosk.records.errors import (
    StorageError,
    translate_drive_errors,
    translate_storage_errors,
)
from dermakiosk.records.keyring_file import list_corrupt_keyring_files
from dermakiosk.records.repositories import maintenance
from dermakiosk.records.repositories.blobs import describe_blob, has_blob_row, load_blob_sizes
from dermakiosk.records.repositories.charts import load_chart
from dermakiosk.records.repositories.tasks import has_current_tasks
from dermakiosk.records.store import Db, Store, use_bulk_cache
from dermakiosk.records.task_pool import TaskPool, batch_blobs, open_task_pool

PATIENTS_PER_BATCH = 1000
CHART_WEIGHT, PAGE_CHECK_WEIGHT = 20, 5
"""The time for one patient, relative to that for one small blob."""


@dataclass(frozen=True, kw_only=True)
class VerificationReport:
    """`errors` are English lines without patient data."""

    patient_count: int
    visit_count: int
    capture_count: int
    file_count: int
    errors: tuple[str, ...]
    is_database_corrupt: bool


@dataclass(frozen=True)
class _StoreHandle:
    """What a worker process needs to read the store."""

    directory: Path
    master_keys: MasterKeys

    @property
    def blobs(self) -> BlobStore:
        return BlobStore(self.directory, lambda: self.master_keys)

    @contextmanager
    def read_transaction(self) -> Iterator[Db]:
        path = get_database_path(self.directory, len(self.master_keys) - 1)
        with (
            translate_storage_errors(),
            closing(connect_database(path, self.master_keys[-1])) as db,
            use_bulk_cache(db),
            open_transaction(db),
        ):
            yield db


def verify_store(
    store: Store,
    backup: BackupDirectory | None = None,
    on_progress: ProgressCallback = ignore_progress,
) -> VerificationReport:
    """Raise `CorruptDataError` if the database or the backup cannot be read at all.

    A corrupt keyring file is rewritten. A blob that is corrupt only in `backup` is deleted there,
    so that the next backup copies it.
    """
    with acquire_directory_lock(store.directory):  # Excludes a key rotation.
        with store.read_transaction() as db:
            patient_ids, blob_sizes = maintenance.list_patient_ids(db), load_blob_sizes(db)
            visit_count = maintenance.count_rows(db, "visits")
            capture_count = maintenance.count_rows(db, "captures")
        handle = _StoreHandle(store.directory, store.keys.master_keys)
        generation = _open_latest_generation(backup, handle.master_keys) if backup else None
        with open_task_pool(len(blob_sizes), on_progress) as pool:
            # The longest tasks go first, so that the batches fill the other cores meanwhile.
            weight = PAGE_CHECK_WEIGHT * len(patient_ids)
            page_future = pool.submit_task(weight, _check_pages, handle)
            futures = [pool.submit_task(weight, _check_foreign_keys, handle)]
            futures += (
                pool.submit_task(CHART_WEIGHT * len(batch), _check_charts, handle, batch)
                for batch in batched(patient_ids, PATIENTS_PER_BATCH, strict=False)
            )
            futures += (
                pool.submit_task(len(batch), _check_blobs, handle, batch)
                for batch in batch_blobs(blob_sizes)
            )
            if generation:
                futures += _submit_backup_checks(pool, handle, generation)
            pool.wait_for_tasks()
        if backup:
            backup.require_present()
        errors = [*_check_keyring(store, generation), *page_future.result()]
        errors += (error for future in futures for error in future.result())
    return VerificationReport(
        patient_count=len(patient_ids),
        visit_count=visit_count,
        capture_count=capture_count,
        file_count=len(blob_sizes),
        errors=tuple(errors),
        is_database_corrupt=bool(page_future.result()),
    )


def _check_keyring(store: Store, generation: Generation | None) -> Iterator[str]:
    if file_names := list_corrupt_keyring_files(store.directory):
        outcome = "was damaged, and has been repaired from its copy"
        try:
            store.repair_keyring_files()
        except StorageError:
            outcome = "is damaged, and could not be repaired"
        yield from (f"Keys: {file_name} {outcome}" for file_name in file_names)
    backup_keyring = generation.keyring if generation else None
    if store.keys.keyring.has_corrupt_legacy_recovery_slot(backup_keyring):
        yield "Keys: the recovery entry of keys.json is damaged. Make a new recovery code"


def _check_pages(handle: _StoreHandle) -> list[str]:
    with handle.read_transaction() as db:
        return [f"Database: {line}" for line in maintenance.list_page_errors(db)]


def _check_foreign_keys(handle: _StoreHandle) -> list[str]:
    with handle.read_transaction() as db:
        return [
            f"Database: row {rowid} of {table} refers to a missing row of {parent_table}"
            for table, rowid, parent_table in maintenance.list_orphaned_rows(db)
        ]


def _check_charts(handle: _StoreHandle, patient_ids: Iterable[str]) -> list[str]:
    errors = []
    with handle.read_transaction() as db:
        for patient_id in patient_ids:
            try:
                if not has_current_tasks(db, load_chart(db, patient_id)):
                    errors.append(f"The worklist does not match the record of patient {patient_id}")
            except NotFoundError:  # Erased or merged since the verification began.
                continue
            except (ValueError, KeyError, TypeError, msgspec.MsgspecError):
                errors.append(f"The record of patient {patient_id} cannot be read")
    return errors


def _check_blobs(handle: _StoreHandle, blob_sizes: Mapping[str, int]) -> list[str]:
    blobs, corrupt_ids = handle.blobs, []
    for blob_id, expected_size in blob_sizes.items():
        content = blobs.unseal(blob_id, blobs.read_sealed(blob_id))
        if content is None or len(content) != expected_size:
            corrupt_ids.append(blob_id)
    with handle.read_transaction() as db:
        return [
            f"File {blob_id} ({describe_blob(db, blob_id)}) is missing or damaged"
            for blob_id in corrupt_ids
            if has_blob_row(db, blob_id)
        ]


def _open_latest_generation(backup: BackupDirectory, master_keys: MasterKeys) -> Generation:
    with translate_drive_errors():
        for number in backup.list_generation_numbers():
            if generation := backup.open_generation(number, master_keys):
                return generation
    raise build_corrupt_backup_error()


def _submit_backup_checks(
    pool: TaskPool, handle: _StoreHandle, generation: Generation
) -> Iterator[Future[list[str]]]:
    yield pool.submit_task(1, _check_backup_rows, handle, generation)
    for batch in batch_blobs(generation.read_blob_sizes()):
        yield pool.submit_task(len(batch), _check_backup_blobs, handle, generation.directory, batch)


def _check_backup_rows(handle: _StoreHandle, generation: Generation) -> list[str]:
    backup, number = generation.directory, generation.number
    copy_count = 2 if generation.keyring.format > 1 else 1
    corrupt_names = [
        f"the manifest of generation {newer_number}"
        for newer_number in backup.list_generation_numbers()
        if newer_number > number
    ]
    intact_copies = [
        envelope
        for envelope in backup.read_envelopes(number)
        if backup.open_envelope(number, envelope, handle.master_keys)
    ]
    if len(intact_copies) < copy_count:
        corrupt_names.append(f"a copy of the manifest of generation {number}")
    corrupt_names += (
        f"{path.relative_to(backup.path)} (rows of {table})"
        for table, listing in generation.manifest.tables.items()
        for piece_id in listing.pieces
        for path in backup.get_row_piece_paths(piece_id)[:copy_count]
        if not generation.codec.is_intact(piece_id, read_sealed_file(path, bypass_cache=True))
    )
    return [f"Backup: {name} is missing or damaged. Back up again" for name in corrupt_names]


def _check_backup_blobs(
    handle: _StoreHandle, backup: BackupDirectory, blob_ids: Iterable[str]
) -> list[str]:
    blobs, errors = handle.blobs, []
    for blob_id in blob_ids:
        path = backup.get_blob_path(blob_id)
        if blobs.unseal(blob_id, read_sealed_file(path, bypass_cache=True)) is None:
            errors.append(f"Backup: file {blob_id} is missing or damaged. Back up again")
            if blobs.unseal(blob_id, blobs.read_sealed(blob_id)) is not None:
                with translate_drive_errors():
                    Path(path).unlink(missing_ok=True)
    return errors
