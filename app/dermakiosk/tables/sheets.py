"""Streams the cells of a CSV file or of a workbook's sheets, as text."""

import csv
import io
import re
import warnings
import zipfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime, time
from functools import partial
from pathlib import Path
from typing import Any

from dermakiosk.tables.rows import TableError

MAX_FILE_SIZE_MB = 50
MAX_SHARED_STRINGS_SIZE_MB = 50
"""openpyxl holds a workbook's distinct texts in memory, and streams the rest."""
MAX_SHEET_XML_SIZE_MB = 500
DELIMITERS = ",;\t|"
_ZIP_SIGNATURE = b"PK\x03\x04"
_OLE_SIGNATURE = b"\xd0\xcf\x11\xe0"

type CellReader = Callable[[], Iterator[list[str]]]
"""Starts a new pass over a sheet's rows."""


@dataclass(frozen=True)
class RawSheet:
    """`title` is None for a CSV file. `size_bytes` is the whole file's, uncompressed."""

    title: str | None
    is_hidden: bool
    size_bytes: int
    read_cells: CellReader


def open_sheets(
    path: Path, encoding: str, score_reader: Callable[[CellReader], int]
) -> list[RawSheet]:
    """Read the file's bytes once. A CSV file takes the delimiter with the best `score_reader`."""
    if path.stat().st_size > MAX_FILE_SIZE_MB * 1e6:
        raise _create_size_error(path.name, MAX_FILE_SIZE_MB)
    content = path.read_bytes()
    if content.startswith(_OLE_SIGNATURE):
        raise TableError(
            "table.unsupported_workbook",
            "{file_name} is an old .xls or has a password. Save it as plain .xlsx.",
            file_name=path.name,
        )
    if content.startswith(_ZIP_SIGNATURE):
        return _open_workbook(path.name, content)
    read_csv = partial(_read_csv, path.name, content, encoding)
    delimiter = max(DELIMITERS, key=lambda key: score_reader(partial(read_csv, key, strict=False)))
    # Without strict mode, an unclosed quote would consume all the following rows.
    return [RawSheet(None, False, len(content), partial(read_csv, delimiter, strict=True))]


def _read_csv(
    file_name: str, content: bytes, encoding: str, delimiter: str, *, strict: bool
) -> Iterator[list[str]]:
    row_count = 0
    try:
        lines = (
            line.removeprefix("\ufeff").removesuffix("\x1a")
            for line in io.TextIOWrapper(io.BytesIO(content), encoding)
        )
        for cells in csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=strict):
            row_count += 1
            yield cells
    except LookupError as error:
        raise TableError(
            "table.unknown_encoding",
            '"{encoding}" is not an encoding. Try cp1252 or utf-16.',
            encoding=encoding,
        ) from error
    except UnicodeError as error:
        raise TableError(
            "table.wrong_encoding",
            '{file_name} is not {encoding} text. Save it as "CSV UTF-8", or name its '
            "encoding, such as --encoding cp1252 or --encoding utf-16.",
            file_name=file_name,
            encoding=encoding.upper(),
        ) from error
    except csv.Error as error:
        raise TableError(
            "table.invalid_quote",
            "{file_name}, row {row_number}: a quote is misplaced or left open ({reason}).",
            file_name=file_name,
            row_number=row_count + 1,
            reason=str(error),
        ) from error


def _open_workbook(file_name: str, content: bytes) -> list[RawSheet]:
    from openpyxl import load_workbook  # Slow to import, and CSV does not need it.

    with _translate_workbook_errors(file_name):
        members = zipfile.ZipFile(io.BytesIO(content)).infolist()
    for member in members:
        is_strings = "sharedstrings" in member.filename.lower()
        max_size_mb = MAX_SHARED_STRINGS_SIZE_MB if is_strings else MAX_SHEET_XML_SIZE_MB
        if member.file_size > max_size_mb * 1e6:
            raise _create_size_error(file_name, max_size_mb)
    with _translate_workbook_errors(file_name), warnings.catch_warnings(action="ignore"):
        workbook = load_workbook(io.BytesIO(content), read_only=True, data_only=True)
    size_bytes = sum(member.file_size for member in members)
    return [
        RawSheet(
            sheet.title,
            sheet.sheet_state != "visible",
            size_bytes,
            partial(_read_worksheet, file_name, sheet),
        )
        for sheet in workbook.worksheets
    ]


def _read_worksheet(file_name: str, sheet: Any) -> Iterator[list[str]]:
    """Each row ends at its last value, so a formatted empty cell far to the right costs nothing."""
    sheet.reset_dimensions()  # Some programs write incorrect dimensions.
    rows = sheet.iter_rows()
    while True:
        with _translate_workbook_errors(file_name), warnings.catch_warnings(action="ignore"):
            if (row := next(rows, None)) is None:
                return
            filled_cells = [cell for cell in row if cell.value is not None]
            texts = [""] * (filled_cells[-1].column if filled_cells else 0)
            for cell in filled_cells:
                texts[cell.column - 1] = _format_cell(cell)
        yield texts


def _format_cell(cell: Any) -> str:
    value = cell.value
    if isinstance(value, datetime) and value.time() == time.min:
        value = value.date()
    elif type(value) in (int, float) and value == int(value):
        # The number format "000000" displays 123 as 000123.
        zero_padding = re.fullmatch("0+", cell.number_format or "")
        return str(int(value)).zfill(zero_padding.end() if zero_padding else 0)
    return str(value)


@contextmanager
def _translate_workbook_errors(file_name: str) -> Iterator[None]:
    try:
        yield
    except Exception as error:  # openpyxl propagates any error of its ZIP and XML readers.
        raise TableError(
            "table.corrupt_workbook",
            "{file_name} is damaged or is not an .xlsx. Save it again.",
            file_name=file_name,
        ) from error


def _create_size_error(file_name: str, max_size_mb: int) -> TableError:
    return TableError(
        "table.too_large",
        "{file_name} holds data larger than {max_size_mb} MB. Split it.",
        file_name=file_name,
        max_size_mb=max_size_mb,
    )
