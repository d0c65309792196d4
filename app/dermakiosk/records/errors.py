"""Storage errors, and their translation from `OSError` and SQLite's exceptions."""

import errno
from collections.abc import Iterator
from contextlib import contextmanager

import apsw

from dermakiosk.errors import KioskError

_NO_SPACE_ERRNOS = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
_READ_ONLY_ERRNOS = (errno.EROFS, errno.EACCES, errno.EPERM)


class StorageError(KioskError):
    """The system disk or a drive failed. Previously committed data is unaffected."""


class DiskFullError(StorageError):
    """The system disk or a drive has no free space."""


class ReadOnlyError(StorageError):
    """The system disk or a drive rejects writes."""


class CorruptDataError(StorageError):
    """Stored data is missing, or fails authentication or parsing."""


class StaleKeyError(StorageError):
    """Another process rotated the keys, and no credential in this process opens the new ones."""

    def __init__(self) -> None:
        super().__init__("storage.stale_key", "The store's keys were rotated. Sign in again.")


class MigrationError(KioskError):
    """A migration was rolled back, so the previous release still opens the store."""


class NewerStoreError(KioskError):
    """The store or backup has a format that this release does not support."""

    def __init__(self, stored_format: int, supported_format: int) -> None:
        super().__init__(
            "storage.newer_format",
            "The records have format {stored_format}, but this release supports formats up to "
            "{supported_format}. Update DermaKiosk.",
            stored_format=stored_format,
            supported_format=supported_format,
        )


def build_disk_full_error() -> DiskFullError:
    return DiskFullError(
        "storage.full",
        "The records' disk is full, so nothing was saved. Back up, and restore to a larger disk.",
    )


def build_read_only_error() -> ReadOnlyError:
    return ReadOnlyError(
        "storage.read_only",
        "The records' disk is read-only, so nothing was saved. Check the directory's permissions; "
        "an SD card may be worn out.",
    )


def build_corrupt_store_error(cause: str) -> CorruptDataError:
    return CorruptDataError(
        "storage.corrupt",
        "The records are corrupt ({cause}) and were left unchanged. Restore the latest backup.",
        cause=cause,
    )


@contextmanager
def translate_storage_errors() -> Iterator[None]:
    """Raise a `StorageError` for each I/O or SQLite error on the system disk."""
    try:
        yield
    except (OSError, apsw.Error) as error:
        if translated_error := _translate_storage_error(error):
            raise translated_error from error
        raise


@contextmanager
def translate_drive_errors() -> Iterator[None]:
    """Raise a `StorageError` for each I/O error on a removable drive."""
    try:
        yield
    except OSError as error:
        if error.errno in _NO_SPACE_ERRNOS:
            raise DiskFullError(
                "drive.full", "The drive is full. Free space on it, or use another drive."
            ) from error
        if error.errno in _READ_ONLY_ERRNOS:
            raise ReadOnlyError(
                "drive.read_only", "The drive is read-only. Unlock it, or use another drive."
            ) from error
        raise StorageError(
            "drive.io_error",
            "The drive was removed or failed ({cause}). Plug it in and try again.",
            cause=error.strerror or type(error).__name__,
        ) from error


def _translate_storage_error(error: OSError | apsw.Error) -> StorageError | None:
    error_number = error.errno if isinstance(error, OSError) else None
    # SQLite reports a failure to allocate the WAL index as an I/O error.
    cannot_grow_index = getattr(error, "extendedresult", None) == apsw.SQLITE_IOERR_SHMSIZE
    if isinstance(error, apsw.FullError) or cannot_grow_index or error_number in _NO_SPACE_ERRNOS:
        return build_disk_full_error()
    if (
        isinstance(error, apsw.ReadOnlyError | apsw.PermissionsError)
        or error_number in _READ_ONLY_ERRNOS
    ):
        return build_read_only_error()
    if isinstance(error, apsw.CorruptError | apsw.NotADBError):
        return build_corrupt_store_error("invalid database page")
    if isinstance(error, apsw.BusyError):
        return StorageError("storage.busy", "Another process has locked the database. Try again.")
    if isinstance(error, OSError | apsw.IOError | apsw.CantOpenError):
        return StorageError(
            "storage.io_error",
            "I/O error on the records' disk ({cause}). The disk may be failing.",
            cause=errno.errorcode.get(error_number or 0, type(error).__name__),
        )
    return None
