"""Identifies approved drives by a marker file, and distinguishes drives from the system disk."""

import os
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from dermakiosk.atomic_io import open_atomic
from dermakiosk.domain.ids import generate_id
from dermakiosk.records.errors import translate_drive_errors


def is_same_disk(first_path: Path, second_path: Path) -> bool:
    """Partitions of one block device count as the same disk."""
    return _find_block_device(first_path) == _find_block_device(second_path)


def find_mount_point(directory: Path) -> Path:
    return next(path for path in (directory, *directory.parents) if path.is_mount())


@dataclass(frozen=True)
class DriveLocator:
    """`list_mounted` returns the mount points of the USB drives that are plugged in."""

    list_mounted: Callable[[], Iterable[Path]] = tuple
    is_same_disk: Callable[[Path, Path], bool] = is_same_disk


def ensure_marker(directory: Path, clinic_id: str) -> str:
    """Return the random token of the marker in `directory`, creating the marker if necessary."""
    if not (token := read_marker(directory, clinic_id)):
        token = generate_id()
        with translate_drive_errors(), open_atomic(_get_marker_path(directory, clinic_id)) as file:
            file.write(token.encode())
    return token


def read_marker(directory: Path, clinic_id: str) -> str | None:
    with suppress(OSError, ValueError):
        return _get_marker_path(directory, clinic_id).read_text("ascii")
    return None


def _get_marker_path(directory: Path, clinic_id: str) -> Path:
    return directory / f".dermakiosk-{clinic_id[:8]}"


def _find_block_device(path: Path) -> Path:
    device = path.stat().st_dev
    sysfs_path = Path(f"/sys/dev/block/{os.major(device)}:{os.minor(device)}").resolve()
    return sysfs_path.parent if (sysfs_path / "partition").exists() else sysfs_path
