"""Shared by the readers of labelled thermal recordings, thermograms and wide photos."""

import re
import unicodedata
from collections.abc import Iterable
from pathlib import Path

from dermakiosk.errors import KioskError
from dermakiosk.tables.rows import UNKNOWN_VALUES, Row, normalize_text

LABEL_TABLE_NAMES = ("labels.csv", "labels.tsv", "labels.xlsx")
_SPREADSHEET_ERROR = re.compile(r"#[A-Z/0]+[!?]")


def find_label_table(directory: Path) -> Path | None:
    paths = sorted(path for path in directory.iterdir() if path.name.lower() in LABEL_TABLE_NAMES)
    if len(paths) > 1:
        raise KioskError(
            "dataset.multiple_label_tables",
            "{directory} has both {first} and {second}. Keep one.",
            directory=directory,
            first=paths[0].name,
            second=paths[1].name,
        )
    return paths[0] if paths else None


def parse_patient_id(row: Row) -> str:
    """Return the normalized `patient` cell.

    A placeholder is an error: all "n/a" rows would count as one patient and defeat the split.
    """
    patient_id = normalize_text(row["patient"])
    if patient_id in UNKNOWN_VALUES or _SPREADSHEET_ERROR.fullmatch(row["patient"]):
        raise row.create_error("dataset.missing_patient", "the patient is missing.")
    return patient_id


def normalize_file_name(name: str) -> str:
    """Return a key that is equal for names that Windows or macOS treat as one file."""
    return unicodedata.normalize("NFC", name).casefold()


def find_file(candidates: Iterable[Path]) -> Path | None:
    """Return the first candidate that exists, exactly or else by `normalize_file_name`."""
    for path in candidates:
        if path.is_file():
            return path
        key = normalize_file_name(path.name)
        matches = [
            other for other in path.parent.glob("*") if normalize_file_name(other.name) == key
        ]
        if len(matches) == 1 and matches[0].is_file():
            return matches[0]
    return None
