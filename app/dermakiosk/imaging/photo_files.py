"""Finds photo files in a directory tree."""

import os
from collections.abc import Callable, Collection, Iterator
from pathlib import Path

PHOTO_SUFFIXES = frozenset(
    {".jpg", ".jpeg", ".jpe", ".jfif", ".mpo", ".png", ".webp", ".bmp", ".tif", ".tiff"}
    | {".heic", ".heif", ".hif", ".avif", ".dcm", ".dicom"}
)
UNSUPPORTED_SUFFIXES = frozenset(
    {".gif", ".jxl", ".jp2", ".j2k", ".jxr", ".psd", ".exr", ".tga", ".ppm", ".pgm", ".pnm"}
    | {".dng", ".raw", ".cr2", ".cr3", ".nef", ".nrw", ".arw", ".orf", ".rw2", ".raf", ".pef"}
)
"""Images that cannot be read. Many raw formats would open as a TIFF of their thumbnail."""
_SYSTEM_DIRECTORIES = frozenset(
    {"system volume information", "$recycle.bin", "recycler", "__macosx", "lost+found"}
)


def find_photos(
    directory: Path,
    on_error: Callable[[OSError], object] | None = None,
    on_skipped: Callable[[Path], object] | None = None,
    suffixes: Collection[str] = PHOTO_SUFFIXES,
) -> Iterator[Path]:
    """Yield the photos under `directory` in name order, without hidden or system entries.

    `on_error` receives each unreadable directory's error, and `on_skipped` each file without
    one of `suffixes` and each link to a directory, which is not followed.
    """
    for parent, directory_names, file_names in os.walk(directory, onerror=on_error):
        directory_names[:] = sorted(
            name for name in directory_names if not is_hidden_or_system_file(name)
        )
        links = [name for name in directory_names if Path(parent, name).is_symlink()]
        for name in sorted([*file_names, *links]):
            if is_hidden_or_system_file(name):
                continue
            path = Path(parent, name)
            if path.suffix.lower() in suffixes and name not in links:
                yield path
            elif on_skipped:
                on_skipped(path)


def is_hidden_or_system_file(name: str) -> bool:
    return name.startswith(".") or name.lower() in _SYSTEM_DIRECTORIES
