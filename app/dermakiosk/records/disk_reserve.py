"""A preallocated file that is given up when the disk is full, so that sign-in and backup work.

Opening the database needs space for its WAL index, and each audit entry needs a few WAL frames.
"""

import os
import shutil
from contextlib import suppress
from pathlib import Path

RESERVE_FILENAME = "reserve.bin"
RESERVE_FILE_BYTES = 1 << 20


def release_reserve_if_full(clinic_directory: Path) -> None:
    with suppress(OSError):
        if shutil.disk_usage(clinic_directory).free < RESERVE_FILE_BYTES // 4:
            (clinic_directory / RESERVE_FILENAME).unlink()


def allocate_reserve(clinic_directory: Path, min_free_bytes: int = 0) -> None:
    """Grow the reserve as far as leaves `min_free_bytes` free. Errors are ignored."""
    with suppress(OSError), (clinic_directory / RESERVE_FILENAME).open("ab") as file:
        available_bytes = shutil.disk_usage(clinic_directory).free - min_free_bytes
        if (size := min(RESERVE_FILE_BYTES - file.tell(), available_bytes)) > 0:
            file.write(os.urandom(size))  # Zeros would take no space on a compressing filesystem.
