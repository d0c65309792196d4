"""Encrypted SQLite connections, transactions and schema migration."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

import apsw

from dermakiosk.atomic_io import sync_directory
from dermakiosk.records import schema
from dermakiosk.records.crypto import derive_subkey
from dermakiosk.records.errors import MigrationError, NewerStoreError, build_corrupt_store_error

SAFETY_COPY_FILENAME = "before-migration.db"
BUSY_TIMEOUT_MS = 15_000
CHECKPOINT_PAGE_COUNT = 250
"""A quarter of SQLite's default, because the commit that fills the WAL blocks on the checkpoint."""


def get_database_path(store_directory: Path, key_generation: int) -> Path:
    """Each key rotation writes a new file, so that `keys.json` alone selects the current one."""
    return store_directory / (f"records-{key_generation}.db" if key_generation else "records.db")


def delete_database(path: Path) -> None:
    for suffix in ("", "-wal", "-shm", "-journal"):
        Path(f"{path}{suffix}").unlink(missing_ok=True)


def connect_database(path: Path, master_key: bytes, create: bool = False) -> apsw.Connection:
    flags = apsw.SQLITE_OPEN_READWRITE | (apsw.SQLITE_OPEN_CREATE if create else 0)
    db = apsw.Connection(str(path), flags=flags)
    try:
        db.set_busy_timeout(BUSY_TIMEOUT_MS)
        db.pragma("cipher", "chacha20")
        db.pragma("key", f"raw:{derive_subkey(master_key, 'database').hex()}")
        db.pragma("wal_autocheckpoint", CHECKPOINT_PAGE_COUNT)
        db.execute(
            "PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON;"
            "PRAGMA temp_store = MEMORY; PRAGMA journal_size_limit = 8000000"
        ).fetchall()
    except apsw.Error:
        db.close()
        raise
    return db


@contextmanager
def open_transaction(db: apsw.Connection, begin_statement: str = "BEGIN") -> Iterator[None]:
    db.execute(begin_statement)
    try:
        yield
        db.execute("COMMIT")
    finally:
        if db.in_transaction:
            db.execute("ROLLBACK")


def copy_database(source: apsw.Connection, path: Path, master_key: bytes) -> None:
    """Write every page of `source` to a new database at `path`, encrypted under `master_key`."""
    delete_database(path)
    with (
        closing(connect_database(path, master_key, create=True)) as target,
        target.backup("main", source, "main") as page_copier,
    ):
        page_copier.step()
    sync_directory(path.parent)


def apply_migrations(db: apsw.Connection, source_format: int, target_format: int) -> None:
    for migration in schema.MIGRATIONS[source_format:target_format]:
        db.execute(migration).fetchall()
    db.pragma("user_version", target_format)


def migrate_database(db: apsw.Connection, directory: Path, master_key: bytes) -> None:
    """Upgrade `db` to the current format in one transaction, after writing a safety copy."""
    stored_format, current_format = db.pragma("user_version"), schema.get_current_format()
    if stored_format < 1:
        raise build_corrupt_store_error("the database has no schema")
    if stored_format > current_format:
        raise NewerStoreError(stored_format, current_format)
    if stored_format == current_format:
        return
    try:
        copy_database(db, directory / SAFETY_COPY_FILENAME, master_key)
        with open_transaction(db, "BEGIN IMMEDIATE"):
            # Read again under the write lock: another process may have migrated meanwhile.
            apply_migrations(db, db.pragma("user_version"), current_format)
    except (apsw.Error, OSError) as error:
        raise MigrationError(
            "storage.migration_failed",
            "The migration from format {stored_format} to {current_format} failed, and the "
            "records are unchanged. Roll back to the previous release.",
            stored_format=stored_format,
            current_format=current_format,
        ) from error
