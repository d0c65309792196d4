"""Reads and writes `keys.json` and its copy, which is used if `keys.json` is corrupt."""

import json
from contextlib import suppress
from pathlib import Path

import msgspec

from dermakiosk.atomic_io import open_atomic
from dermakiosk.records.errors import build_corrupt_store_error
from dermakiosk.records.keyring import Keyring

KEYRING_FILENAME, KEYRING_COPY_FILENAME = "keys.json", "keys-copy.json"


def find_keyring(path: Path) -> Keyring | None:
    """Return None if the file is missing, unreadable or corrupt."""
    try:
        return Keyring.from_json(json.loads(path.read_bytes()))
    except PermissionError:
        raise
    except (OSError, ValueError, msgspec.ValidationError):
        return None


def read_keyring(store_directory: Path) -> Keyring:
    for file_name in (KEYRING_FILENAME, KEYRING_COPY_FILENAME):
        if keyring := find_keyring(store_directory / file_name):
            return keyring
    raise build_corrupt_store_error(f"{KEYRING_FILENAME} is missing or invalid")


def write_keyring(store_directory: Path, keyring: Keyring) -> None:
    """The rename of `keys.json` is the commit. If the copy fails, the next start-up rewrites it."""
    content = json.dumps(keyring.to_json(), indent=1).encode()
    with open_atomic(store_directory / KEYRING_FILENAME) as file:
        file.write(content)
    if keyring.format > 1:  # A release of format 1 would not keep the copy up to date.
        with suppress(OSError), open_atomic(store_directory / KEYRING_COPY_FILENAME) as file:
            file.write(content)


def list_corrupt_keyring_files(store_directory: Path) -> list[str]:
    """A missing copy is not listed: format 1 has none, and a kill can precede the first one."""
    file_names = [KEYRING_FILENAME]
    if (store_directory / KEYRING_COPY_FILENAME).exists():
        file_names.append(KEYRING_COPY_FILENAME)
    return [name for name in file_names if not find_keyring(store_directory / name)]
