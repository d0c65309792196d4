"""Builds a store from a backup generation, salvaging what is intact if pieces are lost."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from pathlib import Path

from dermakiosk.atomic_io import sync_filesystem_on_exit
from dermakiosk.progress import ProgressCallback
from dermakiosk.records.backup_directory import (
    ROWS_PER_PIECE,
    BackupDirectory,
    Generation,
)
from dermakiosk.records.blob_store import (
    BlobStore,
    format_shard_path,
    get_shard_path,
    read_sealed_file,
)
from dermakiosk.records.crypto import MasterKeys
from dermakiosk.records.errors import translate_storage_errors
from dermakiosk.records.repositories import maintenance, salvage
from dermakiosk.records.repositories.blobs import describe_blob, load_blob_sizes
from dermakiosk.records.store import Db, create_store
from dermakiosk.records.task_pool import TaskPool, batch_blobs, open_task_pool

ROW_PIECE_WEIGHT = 64
"""A row piece takes about as long to restore as this many small blobs."""


@dataclass
class RestoreLosses:
    """One English line, without patient data, for each thing that was not restored as it was."""

    rows: list[str] = field(default_factory=list)
    files: list[str] = field(default_factory=list)


def restore_store(
    generation: Generation, master_keys: MasterKeys, directory: Path, on_progress: ProgressCallback
) -> RestoreLosses:
    """Worker tasks copy the blobs while this thread inserts the rows."""
    manifest, losses = generation.manifest, RestoreLosses()
    blob_sizes = generation.read_blob_sizes()
    with (
        create_store(directory, generation.keyring, master_keys[-1], manifest.format) as (
            staging_directory,
            db,
        ),
        sync_filesystem_on_exit(staging_directory),
        open_task_pool(len(blob_sizes), on_progress) as pool,
    ):
        blobs_directory = BlobStore(staging_directory, lambda: master_keys).directory
        blobs_directory.mkdir()
        copy_arguments = (generation.directory, staging_directory, master_keys)
        futures = [
            pool.submit_task(len(batch), _copy_blobs, *copy_arguments, batch)
            for batch in batch_blobs(blob_sizes)
        ]
        losses.rows += _insert_rows(generation, master_keys, db, pool)
        pool.wait_for_tasks()
        lost_ids = {blob_id for future in futures for blob_id in future.result()}
        if losses.rows:  # The `files` table may then differ from `blob_sizes`.
            restored_ids = load_blob_sizes(db).keys()
            lost_ids.update(_copy_blobs(*copy_arguments, restored_ids - blob_sizes.keys()))
            for blob_id in blob_sizes.keys() - restored_ids:
                get_shard_path(blobs_directory, blob_id).unlink(missing_ok=True)
            lost_ids &= restored_ids
        losses.files += (
            f"File {blob_id} ({describe_blob(db, blob_id)}) is missing or damaged"
            for blob_id in sorted(lost_ids)
        )
        generation.directory.require_present()
    return losses


@translate_storage_errors()
def _copy_blobs(
    backup: BackupDirectory,
    store_directory: Path,
    master_keys: MasterKeys,
    blob_ids: Collection[str],
) -> list[str]:
    """Return the ids of the blobs that are missing or corrupt in `backup`."""
    blobs = BlobStore(store_directory, lambda: master_keys)
    for shard in {blob_id[:2] for blob_id in blob_ids}:
        (blobs.directory / shard).mkdir(exist_ok=True)
    lost_ids = []
    for blob_id in blob_ids:
        sealed = read_sealed_file(backup.get_blob_path(blob_id))
        if blobs.unseal(blob_id, sealed) is None:
            lost_ids.append(blob_id)
        else:
            with open(format_shard_path(blobs.directory, blob_id), "wb") as file:  # noqa: PTH123
                file.write(sealed)
    return lost_ids


def _insert_rows(
    generation: Generation, master_keys: MasterKeys, db: Db, pool: TaskPool
) -> list[str]:
    """Return a description of each loss; the list is empty if every row was restored."""
    tables = generation.manifest.tables
    pool.add_local_work(ROW_PIECE_WEIGHT * sum(len(listing.pieces) for listing in tables.values()))
    intact_blocks: dict[str, set[int]] = {table: set() for table in tables}
    with maintenance.defer_indexes(db):
        for table, listing in tables.items():
            for piece_id in listing.pieces:
                if rows := generation.read_rows(piece_id):
                    maintenance.insert_table_rows(db, table, listing.columns, rows)
                    intact_blocks[table].add(rows[0][0] // ROWS_PER_PIECE)
                pool.report_progress(ROW_PIECE_WEIGHT)
    losses = []
    for table, blocks in intact_blocks.items():
        if lost_count := len(tables[table].pieces) - len(blocks):
            losses.append(f"Table {table}: up to {lost_count * ROWS_PER_PIECE} rows are damaged")
            losses += _insert_older_rows(generation, master_keys, db, table, blocks)
    if losses:
        losses += (
            f"Patient {patient_id} has lost their name and details, and is listed as "
            f"'{salvage.PLACEHOLDER_NAME}'"
            for patient_id in salvage.insert_placeholder_patients(db)
        )
        losses += (
            f"Table {table}: {row_count} rows were left out with the rows that they belong to"
            for table, row_count in salvage.resolve_orphaned_rows(db).items()
        )
    return losses


def _insert_older_rows(
    generation: Generation, master_keys: MasterKeys, db: Db, table: str, intact_blocks: set[int]
) -> Iterator[str]:
    """Fill each rowid block outside `intact_blocks` from the newest generation that has it."""
    directory, listing = generation.directory, generation.manifest.tables[table]
    for number in directory.list_generation_numbers():
        older = (
            directory.open_generation(number, master_keys) if number < generation.number else None
        )
        if not older or older.manifest.format != generation.manifest.format:
            continue
        for piece_id in set(older.manifest.tables[table].pieces) - set(listing.pieces):
            rows = older.read_rows(piece_id)
            if rows and (block := rows[0][0] // ROWS_PER_PIECE) not in intact_blocks:
                maintenance.insert_table_rows(db, table, listing.columns, rows, True)
                intact_blocks.add(block)
                yield (
                    f"Table {table}: {len(rows)} of them were restored as they were at "
                    f"{older.manifest.made_at}"
                )
