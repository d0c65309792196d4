"""A clinic's store: a pool of connections to the encrypted database, its keys and its blobs."""

import fcntl
import os
import shutil
import threading
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from copy import deepcopy
from functools import partial
from pathlib import Path

import apsw

from dermakiosk.atomic_io import acquire_directory_lock, sync_directory
from dermakiosk.records.blob_store import Attachment, BlobStore
from dermakiosk.records.crypto import KEY_BYTES, MasterKeys, derive_subkey
from dermakiosk.records.database import (
    SAFETY_COPY_FILENAME,
    apply_migrations,
    connect_database,
    copy_database,
    delete_database,
    get_database_path,
    migrate_database,
    open_transaction,
)
from dermakiosk.records.errors import (
    build_corrupt_store_error,
    build_read_only_error,
    translate_storage_errors,
)
from dermakiosk.records.key_tracker import KeyTracker
from dermakiosk.records.keyring import Keyring
from dermakiosk.records.keyring_file import (
    KEYRING_COPY_FILENAME,
    find_keyring,
    list_corrupt_keyring_files,
    write_keyring,
)
from dermakiosk.records.repositories.blobs import has_blob_row

type Db = apsw.Connection
BULK_CACHE_KIB = 48 * 1024


class Store:
    """Safe to share between threads, and to open from several processes at once."""

    def __init__(self, directory: Path, keys: KeyTracker) -> None:
        self.directory = directory
        self.keys = keys
        self.blobs = BlobStore(directory, keys.refresh_keys)
        self._idle_connections: list[tuple[MasterKeys, Db]] = []
        self._write_lock = threading.Lock()
        self._is_closed = False
        with translate_storage_errors(), ExitStack() as cleanup:
            master_keys = keys.refresh_keys()
            database_path = get_database_path(directory, len(master_keys) - 1)
            # SQLite would treat an empty file as a new database.
            if not (database_path.is_file() and database_path.stat().st_size):
                raise build_corrupt_store_error(f"{database_path.name} is missing or empty")
            if not os.access(directory, os.W_OK):
                raise build_read_only_error()
            # Some copy tools omit empty directories.
            self.blobs.pending_directory.mkdir(exist_ok=True)
            self.blobs.directory.mkdir(exist_ok=True)
            self._usage_lock_descriptor = os.open(self.blobs.pending_directory, os.O_RDONLY)
            cleanup.callback(self.close)
            db = self._acquire_connection(master_keys)
            self._idle_connections.append((master_keys, db))
            migrate_database(db, directory, master_keys[-1])
            self._recover_from_crash()
            cleanup.pop_all()

    @contextmanager
    def read_transaction(self) -> Iterator[Db]:
        """Yield a consistent snapshot, which blocks no writer."""
        with self._open_transaction("BEGIN") as db:
            yield db

    @contextmanager
    def write_transaction(self) -> Iterator[Db]:
        """Yield an exclusive transaction, which is committed and synced when the block exits."""
        with self._write_lock, self._open_transaction("BEGIN IMMEDIATE") as db:
            yield db

    @contextmanager
    def keyring_transaction(self) -> Iterator[tuple[Db, Keyring]]:
        """A write transaction with a mutable keyring, which is written just before the commit."""
        with self.write_transaction() as db:
            yield db, (keyring := deepcopy(self.keys.keyring))
            self._commit_keyring(keyring, self.keys.master_keys)

    @contextmanager
    def rotation_transaction(self) -> Iterator[tuple[Db, Keyring]]:
        """Like `keyring_transaction`, but also switch to a new master key.

        The block changes a copy of the database, encrypted under the new key. Renaming `keys.json`
        then commits the copy, the keyring and the block's changes together.
        """
        # The directory lock excludes a verification, whose workers open the database by path.
        with translate_storage_errors(), acquire_directory_lock(self.directory):
            with self.write_transaction(), ExitStack() as cleanup:
                master_keys = (*self.keys.master_keys, os.urandom(KEY_BYTES))
                keyring = deepcopy(self.keys.keyring)
                path = get_database_path(self.directory, len(master_keys) - 1)
                cleanup.callback(delete_database, path)
                with self.read_transaction() as source:
                    copy_database(source, path, master_keys[-1])
                with closing(connect_database(path, master_keys[-1])) as db:
                    db.pragma("journal_mode", "WAL")
                    with open_transaction(db, "BEGIN IMMEDIATE"):
                        yield db, keyring
                sync_directory(self.directory)
                cleanup.pop_all()  # From here on, even a failure may have committed the copy.
                self._commit_keyring(keyring, master_keys)
            with suppress(OSError):
                delete_database(self.directory / SAFETY_COPY_FILENAME)
                self._delete_previous_databases()

    def derive_stable_key(self, label: str) -> bytes:
        """Return 32 secret bytes that depend on the clinic and `label`, but not on rotations."""
        return derive_subkey(self.keys.master_keys[0], label)

    def create_attachment(self) -> Attachment:
        return Attachment(self.blobs, self.resolve_pending)

    def resolve_pending(self, blob_ids: Iterable[str]) -> None:
        """Keep each of these pending blobs that a committed row references; delete the others."""
        with self.read_transaction() as db:
            self.blobs.resolve_pending(blob_ids, partial(has_blob_row, db))

    def purge_deleted_rows(self) -> None:
        """Remove deleted rows from the WAL and from old databases, which `secure_delete` misses."""
        with translate_storage_errors():
            delete_database(self.directory / SAFETY_COPY_FILENAME)
            with closing(self._acquire_connection(self.keys.refresh_keys())) as db:
                db.pragma("wal_checkpoint", "TRUNCATE")
            self._delete_previous_databases()

    def repair_keyring_files(self) -> None:
        """Rewrite both files from the authenticated keyring in memory."""
        with self.write_transaction():
            write_keyring(self.directory, self.keys.keyring)

    def close(self) -> None:
        if not self._is_closed:
            self._is_closed = True
            while self._idle_connections:
                self._idle_connections.pop()[1].close()
            os.close(self._usage_lock_descriptor)

    @contextmanager
    def _open_transaction(self, begin_statement: str) -> Iterator[Db]:
        with translate_storage_errors():
            master_keys, db = self._begin_transaction(begin_statement)
            try:
                yield db
                db.execute("COMMIT")
            finally:
                if db.in_transaction:
                    db.execute("ROLLBACK")
                if self._is_closed or master_keys != self.keys.master_keys:
                    db.close()
                else:
                    self._idle_connections.append((master_keys, db))

    def _begin_transaction(self, begin_statement: str) -> tuple[MasterKeys, Db]:
        """Checks the keys after the transaction has begun, and starts again if they changed.

        A rotation holds the old database's write lock until it has committed, so no write can
        reach a database that has been replaced.
        """
        while True:
            master_keys = self.keys.master_keys
            with ExitStack() as cleanup:
                try:
                    db = cleanup.enter_context(closing(self._acquire_connection(master_keys)))
                    db.execute(begin_statement)
                    db.pragma("schema_version")  # A deferred transaction begins at its first read.
                except apsw.Error:
                    if self.keys.refresh_keys() == master_keys:
                        raise
                    continue
                if self.keys.refresh_keys() == master_keys:
                    cleanup.pop_all()
                    return master_keys, db

    def _acquire_connection(self, master_keys: MasterKeys) -> Db:
        with suppress(IndexError):
            while True:
                connection_keys, db = self._idle_connections.pop()
                if connection_keys == master_keys:
                    return db
                db.close()
        path = get_database_path(self.directory, len(master_keys) - 1)
        return connect_database(path, master_keys[-1])

    def _commit_keyring(self, keyring: Keyring, master_keys: MasterKeys) -> None:
        keyring.seal_master_keys(master_keys)
        with self.keys.commit_transaction(keyring, master_keys):
            write_keyring(self.directory, keyring)

    def _delete_previous_databases(self) -> None:
        for generation in range(self.keys.keyring.generation):
            delete_database(get_database_path(self.directory, generation))

    def _recover_from_crash(self) -> None:
        """Skipped while another process has the store open, since it may have a save in flight."""
        with suppress(BlockingIOError):
            fcntl.flock(self._usage_lock_descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
            self.resolve_pending([path.name for path in self.blobs.pending_directory.iterdir()])
            # A corrupt keyring file is left for verification to report.
            if not list_corrupt_keyring_files(self.directory):
                with suppress(OSError):
                    self._finish_keyring_change()
        fcntl.flock(self._usage_lock_descriptor, fcntl.LOCK_SH)

    def _finish_keyring_change(self) -> None:
        keyring = self.keys.keyring
        if keyring.format > 1 and find_keyring(self.directory / KEYRING_COPY_FILENAME) != keyring:
            write_keyring(self.directory, keyring)
        self._delete_previous_databases()
        delete_database(get_database_path(self.directory, keyring.generation + 1))


@contextmanager
def use_bulk_cache(db: Db) -> Iterator[None]:
    """Enlarge the page cache of `db` for an operation on every record.

    Ids are random, so index access is too, and each page evicted from SQLite's default 2 MB cache
    must be decrypted again.
    """
    default_cache_size = db.pragma("cache_size")
    db.pragma("cache_size", -BULK_CACHE_KIB)
    try:
        yield
    finally:
        db.pragma("cache_size", default_cache_size)


@contextmanager
def create_store(
    directory: Path, keyring: Keyring, master_key: bytes, format_version: int
) -> Iterator[tuple[Path, Db]]:
    """Yield a staging directory and its empty database, then rename it to `directory`.

    Foreign keys are not enforced in the block.
    """
    staging_directory = directory.with_name("store.new")
    with translate_storage_errors():
        shutil.rmtree(staging_directory, ignore_errors=True)
        staging_directory.mkdir(mode=0o700)
        try:
            database_path = get_database_path(staging_directory, keyring.generation)
            with closing(connect_database(database_path, master_key, create=True)) as db:
                db.pragma("foreign_keys", 0)
                with use_bulk_cache(db), open_transaction(db):
                    apply_migrations(db, 0, format_version)
                    yield staging_directory, db
                db.pragma("journal_mode", "WAL")
            write_keyring(staging_directory, keyring)
            staging_directory.rename(directory)
        finally:
            shutil.rmtree(staging_directory, ignore_errors=True)
        sync_directory(directory.parent)
