"""Photos and recording chunks, each sealed in its own immutable file (a blob).

A blob stays in `pending/` while the row that references it is being inserted or deleted. Crash
recovery therefore scans only that directory: it keeps a blob that has a row and deletes the rest.
"""

import os
import shutil
from collections.abc import Callable, Iterable
from contextlib import suppress
from io import FileIO
from pathlib import Path
from uuid import uuid4

from dermakiosk.atomic_io import sync_directory, write_synced
from dermakiosk.records.crypto import MasterKeys, derive_subkey, seal, unseal
from dermakiosk.records.errors import (
    CorruptDataError,
    build_disk_full_error,
    translate_storage_errors,
)

RESERVE_BYTES = 64_000_000
"""Free space below which blobs are rejected, so that sign-in, backup and erasure still work."""


def format_shard_path(directory: Path | str, blob_id: str) -> str:
    """256 shard directories keep each far below FAT32's limit on directory entries.

    Loops over every blob use this string, since building a `Path` costs more than a small read.
    """
    return f"{directory}/{blob_id[:2]}/{blob_id}"


def get_shard_path(directory: Path, blob_id: str) -> Path:
    return Path(format_shard_path(directory, blob_id))


def read_sealed_file(path: Path | str, bypass_cache: bool = False) -> bytes:
    """Return b"" for a missing or unreadable file. `bypass_cache` works only on synced files."""
    try:
        with FileIO(path) as file:
            if bypass_cache and hasattr(os, "posix_fadvise"):
                os.posix_fadvise(file.fileno(), 0, 0, os.POSIX_FADV_DONTNEED)
            return file.readall()
    except OSError:
        return b""


class BlobStore:
    """A blob's id ends in "-N" if it is sealed under key generation N, for N above 0."""

    def __init__(self, store_directory: Path, get_master_keys: Callable[[], MasterKeys]) -> None:
        self.directory = store_directory / "files"
        self.pending_directory = store_directory / "pending"
        self._get_master_keys = get_master_keys
        self._keys: dict[int, bytes] = {}

    def add(self, content: bytes) -> str:
        """Return the id of a new blob in `pending/`. It is synced, so a row may reference it."""
        generation = len(self._get_master_keys()) - 1
        blob_id = f"{uuid4().hex}-{generation}" if generation else uuid4().hex
        with translate_storage_errors():
            if shutil.disk_usage(self.pending_directory).free < RESERVE_BYTES + len(content):
                raise build_disk_full_error()
            try:
                write_synced(self.pending_directory / blob_id, self.seal(blob_id, content))
                sync_directory(self.pending_directory)
            except OSError:
                self.resolve_pending([blob_id], lambda _: False)
                raise
        return blob_id

    def read(self, blob_id: str) -> bytes:
        """Return the plaintext. Raise `CorruptDataError` if the blob is missing or corrupt."""
        content = self.unseal(blob_id, self.read_sealed(blob_id))
        if content is None:
            raise CorruptDataError(
                "storage.corrupt_blob",
                "The stored file {blob_id} is missing or corrupt. A backup may have a copy.",
                blob_id=blob_id,
            )
        return content

    def read_sealed(self, blob_id: str) -> bytes:
        """Return the ciphertext, or b"" if the file is missing or unreadable."""
        shard_path = format_shard_path(self.directory, blob_id)
        # Another thread may move the blob from `pending/` to its shard between two reads.
        return (
            read_sealed_file(shard_path)
            or read_sealed_file(self.pending_directory / blob_id)
            or read_sealed_file(shard_path)
        )

    def seal(self, blob_id: str, content: bytes) -> bytes:
        return seal(self._get_key(blob_id), content, blob_id)

    def unseal(self, blob_id: str, sealed: bytes) -> bytes | None:
        return unseal(self._get_key(blob_id), sealed, blob_id)

    def stage_deletion(self, blob_ids: Iterable[str]) -> None:
        """Move the blobs to `pending/`. Call it before committing the deletion of their rows."""
        for blob_id in blob_ids:
            with suppress(FileNotFoundError):
                get_shard_path(self.directory, blob_id).rename(self.pending_directory / blob_id)
        sync_directory(self.pending_directory)

    def resolve_pending(self, blob_ids: Iterable[str], has_row: Callable[[str], bool]) -> None:
        """Move each pending blob that has a row to its shard, and delete the others.

        I/O errors are ignored: a pending blob is readable, and the next start-up retries.
        """
        for blob_id in blob_ids:
            with suppress(OSError):
                if has_row(blob_id):
                    shard_path = get_shard_path(self.directory, blob_id)
                    shard_path.parent.mkdir(exist_ok=True)
                    (self.pending_directory / blob_id).rename(shard_path)
                else:
                    (self.pending_directory / blob_id).unlink()

    def _get_key(self, blob_id: str) -> bytes:
        generation = int(blob_id.partition("-")[2] or 0)
        if generation not in self._keys:
            self._keys[generation] = derive_subkey(self._get_master_keys()[generation], "files")
        return self._keys[generation]


class Attachment:
    """Streams a recording into blobs. Each `write` stores one chunk, ideally of 1 to 8 MB.

    Chunks that no saved capture references are deleted by `discard`, or at the next start-up.
    `chunk_sizes` maps each chunk's blob id to its size in bytes, in write order.
    """

    def __init__(self, blobs: BlobStore, resolve_pending: Callable[[Iterable[str]], None]) -> None:
        self._blobs = blobs
        self._resolve_pending = resolve_pending
        self.chunk_sizes: dict[str, int] = {}

    def write(self, chunk: bytes) -> None:
        self.chunk_sizes[self._blobs.add(chunk)] = len(chunk)

    def discard(self) -> None:
        """Delete the chunks that no row references. It has no effect on a saved recording."""
        self._resolve_pending(self.chunk_sizes)
        self.chunk_sizes = {}
