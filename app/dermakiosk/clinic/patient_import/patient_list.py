"""Streams the distinct patients of every sheet of a file."""

from collections import Counter
from collections.abc import Hashable, Iterator
from datetime import date
from pathlib import Path

from dermakiosk.clinic.patient_import.columns import COLUMNS, NAME_COLUMNS
from dermakiosk.clinic.patient_import.parser import ImportOptions, PatientSheet
from dermakiosk.domain.patient import Patient, normalize_record_number
from dermakiosk.tables import Row, TableError, normalize_text
from dermakiosk.tables.reader import create_missing_column_error, open_tables

# Python stores an integer below 2**60 in 32 bytes, and a list may have a million rows.
_DIGEST_BITS = 30
_DIGEST_MASK = 2**_DIGEST_BITS - 1
_KEY_MASK = 2 ** (2 * _DIGEST_BITS) - 1


class PatientList:
    """It holds the file's bytes, so every pass reads what was previewed."""

    def __init__(self, path: Path, options: ImportOptions, today: date) -> None:
        tables = open_tables(path, COLUMNS, options.encoding)
        patient_tables = [
            table for table in tables if table.columns & NAME_COLUMNS and not table.sheet.is_hidden
        ]
        if not patient_tables:
            raise create_missing_column_error(path.name, ["name"])
        patient_tables.sort(key=lambda table: len(table.columns), reverse=True)
        self.sheets = [PatientSheet(table, options, today) for table in patient_tables]
        self.ignored_sheets = [
            table.sheet.title or "" for table in tables if table not in patient_tables
        ]
        self.repeated_row_counts: Counter[str] = Counter()
        """By sheet title, the rows of the last pass that repeated a patient and were skipped."""
        if not any(sheet.row_count for sheet in self.sheets):
            raise TableError(
                "import.no_rows", "{file_name} has a header but no patients.", file_name=path.name
            )

    def __iter__(self) -> Iterator[tuple[Row, Patient]]:
        """Yield each patient's first row. The sheet with the most known columns comes first."""
        self.repeated_row_counts = Counter()
        digests_by_sheet: list[dict[int, int]] = []
        for sheet in self.sheets:
            digests_by_sheet.append(sheet_digests := {})
            for row, patient in sheet:
                key = hash(_get_key(patient)) & _KEY_MASK
                digest = _compute_digest(row, patient)
                first_digests = next((seen for seen in digests_by_sheet if key in seen), None)
                if first_digests is None:
                    sheet_digests[key] = digest
                    yield row, patient
                    continue
                # Another sheet, such as one of visits, may repeat a patient with other columns.
                is_other_view = first_digests is not sheet_digests and patient.consent is None
                difference = first_digests[key] ^ digest
                if difference >> _DIGEST_BITS or (difference and not is_other_view):
                    raise self._create_conflict_error(row, patient)
                self.repeated_row_counts[sheet.title] += 1

    def _create_conflict_error(self, row: Row, patient: Patient) -> TableError:
        key = _get_key(patient)
        first_row, first_patient = next(
            entry for sheet in self.sheets for entry in sheet if _get_key(entry[1]) == key
        )
        other_row = str(first_row.row_number)
        if first_row.file_name != row.file_name:
            other_row += f" ({first_row.file_name})"
        if get_identity(first_patient) != get_identity(patient):
            return row.create_error(
                "import.duplicate_record_number",
                "record number {value} is also in row {other_row}, "
                "with another name or birth date.",
                value=patient.record_number,
                other_row=other_row,
            )
        columns = {f'"{column}"' for column, _ in _get_cells(row) ^ _get_cells(first_row)}
        return row.create_error(
            "import.conflicting_rows",
            "it would become one patient with row {other_row}, but differs in {columns}. "
            'Give each person a record number of their own, in a column named "record number", '
            "or delete one of the rows.",
            other_row=other_row,
            columns=", ".join(sorted(columns)),
        )


def get_name_words(name: str) -> tuple[str, ...]:
    return tuple(sorted(normalize_text(name).split()))


def get_identity(patient: Patient) -> Hashable:
    return get_name_words(patient.name), patient.birth_date


def _get_key(patient: Patient) -> Hashable:
    return normalize_record_number(patient.record_number) or get_identity(patient)


def _get_cells(row: Row) -> frozenset[tuple[str, str]]:
    return frozenset(cell for cell in (*row.cells.items(), *row.ignored_cells) if cell[1])


def _compute_digest(row: Row, patient: Patient) -> int:
    """Return a hash of the identity in the high bits, and one of every cell in the low bits."""
    identity_digest = hash(get_identity(patient)) & _DIGEST_MASK
    return int(identity_digest << _DIGEST_BITS | hash(_get_cells(row)) & _DIGEST_MASK)
