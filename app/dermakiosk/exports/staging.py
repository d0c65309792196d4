"""Publishes a set of files and directories completely or not at all."""

import fcntl
import os
import shutil
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path
from uuid import uuid4

from dermakiosk.atomic_io import acquire_directory_lock, sync_directory, sync_filesystem_on_exit
from dermakiosk.errors import KioskError

STAGING_NAME = ".dermakiosk-staging"


def require_absent(directory: Path, names: Sequence[str]) -> None:
    for name in names:
        if (directory / name).exists(follow_symlinks=False):
            raise KioskError(
                "export.target_exists",
                "{name} exists already, and was not changed. "
                "Choose another name, or add --replace.",
                name=name,
            )


@contextmanager
def open_staging_directory(
    directory: Path, names: Sequence[str], replace: bool = False
) -> Iterator[Path]:
    """Yield an empty directory, whose entries called `names` move to `directory` on success.

    They are synced first and moved in order, so the last name marks a complete set. With
    `replace`, every existing entry called one of `names` is deleted; otherwise one is an error.
    A failure deletes everything staged, and the next call deletes what a killed process left.
    """
    with _acquire_staging_root(directory) as root:
        (staged_directory := root / "new").mkdir()
        (replaced_directory := root / "replaced").mkdir()
        with sync_filesystem_on_exit(directory):
            yield staged_directory
        if not replace:
            require_absent(directory, names)
        moves = [(directory / name, replaced_directory / name) for name in reversed(names)]
        moves += [(staged_directory / name, directory / name) for name in names]
        _move_all(moves)
        sync_directory(directory)


@contextmanager
def _acquire_staging_root(directory: Path) -> Iterator[Path]:
    """Yield a new directory, which is locked while in use and deleted afterward."""
    # The lock on `directory` is brief, so that a long export does not block the live workbooks.
    with ExitStack() as stack:
        with acquire_directory_lock(directory):
            for stale_root in directory.glob(f"{STAGING_NAME}*"):
                if not _is_locked(stale_root):
                    shutil.rmtree(stale_root, ignore_errors=True)
            (root := directory / f"{STAGING_NAME}-{uuid4().hex[:8]}").mkdir()
            stack.enter_context(acquire_directory_lock(root))
        stack.callback(shutil.rmtree, root, ignore_errors=True)
        yield root


def _is_locked(directory: Path) -> bool:
    try:
        descriptor = os.open(directory, os.O_RDONLY)
    except FileNotFoundError:
        return False
    try:
        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        return True
    finally:
        os.close(descriptor)
    return False


def _move_all(moves: Sequence[tuple[Path, Path]]) -> None:
    """Rename each source that exists to its target, and undo every rename on failure."""
    with ExitStack() as rollback:
        for source, target in moves:
            if source.exists(follow_symlinks=False):
                source.rename(target)
                rollback.callback(target.rename, source)
        rollback.pop_all()
