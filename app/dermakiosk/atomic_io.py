"""Atomic, durable file writes and directory locks. Standard library only: the updater uses it."""

import ctypes
import fcntl
import os
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

type BatchWriter = Callable[[Path, bytes], int]
"""Writes the content to the path, and returns its size in bytes."""

FILES_PER_SYNC = 1000


def sync_directory(directory: Path) -> None:
    with _open_directory(directory) as descriptor:
        os.fsync(descriptor)


def write_synced(path: Path, content: bytes) -> None:
    """Write and fsync `path`. The caller syncs the parent directory, once for many files."""
    with path.open("wb") as file:
        file.write(content)
        file.flush()
        os.fsync(file.fileno())


def write_unsynced(path: Path, chunks: Iterable[bytes]) -> None:
    """Write `path` inside `sync_filesystem_on_exit`. A failure deletes the partial file."""
    with _unlink_on_error(path), path.open("wb") as file:
        file.writelines(chunks)


@contextmanager
def open_atomic(path: Path) -> Iterator[BinaryIO]:
    """Yield a temporary file that is synced and renamed to `path` if the block succeeds."""
    with _unlink_on_error(partial_path := _get_partial_path(path)):
        with partial_path.open("wb") as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        partial_path.replace(path)
    sync_directory(path.parent)


@contextmanager
def sync_filesystem_on_exit(directory: Path) -> Iterator[None]:
    """Sync the filesystem of `directory` once after the block, instead of twice for each file."""
    with _open_directory(directory) as descriptor:
        yield
        _sync_filesystem(descriptor)


@contextmanager
def open_batch_writer(directory: Path) -> Iterator[BatchWriter]:
    """Yield an atomic writer for files under `directory`, with two syncs per `FILES_PER_SYNC`.

    A file is renamed to its final path only after it is synced. If the block raises, the files
    written before the exception are still committed.
    """
    partial_paths: dict[Path, Path] = {}

    def write_file(path: Path, content: bytes) -> int:
        if len(partial_paths) >= FILES_PER_SYNC:
            commit_batch()
        write_unsynced(partial_path := _get_partial_path(path), [content])
        partial_paths[path] = partial_path
        return len(content)

    def commit_batch() -> None:
        batch = list(partial_paths.items())
        partial_paths.clear()  # After a failed sync the files may be corrupt: never rename them.
        if batch:
            _sync_filesystem(descriptor)
            for path, partial_path in batch:
                partial_path.replace(path)
            _sync_filesystem(descriptor)

    with _open_directory(directory) as descriptor:
        try:
            yield write_file
        except BaseException:
            with suppress(OSError):
                commit_batch()
            raise
        commit_batch()


@contextmanager
def acquire_directory_lock(directory: Path) -> Iterator[None]:
    """Hold an exclusive, non-reentrant flock on `directory`, across threads and processes."""
    with _open_directory(directory) as descriptor:
        fcntl.flock(descriptor, fcntl.LOCK_EX)
        yield


@contextmanager
def _unlink_on_error(path: Path) -> Iterator[None]:
    try:
        yield
    except BaseException:
        with suppress(OSError):
            path.unlink()
        raise


def _get_partial_path(path: Path) -> Path:
    return path.with_name(f".{path.name}.part")


def _sync_filesystem(descriptor: int) -> None:
    """Unlike `os.sync`, Linux's syncfs reports writes that failed since `descriptor` was opened."""
    if not (syncfs := getattr(ctypes.CDLL(None, use_errno=True), "syncfs", None)):
        os.sync()
    elif syncfs(descriptor):
        raise OSError(ctypes.get_errno(), os.strerror(ctypes.get_errno()))


@contextmanager
def _open_directory(directory: Path) -> Iterator[int]:
    descriptor = os.open(directory, os.O_RDONLY | os.O_DIRECTORY)
    try:
        yield descriptor
    finally:
        os.close(descriptor)
