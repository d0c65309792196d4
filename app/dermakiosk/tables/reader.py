"""Reads CSV and .xlsx files as people save them, by locating the header among the first rows."""

import re
import unicodedata
from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import cached_property
from itertools import islice
from pathlib import Path

from dermakiosk.tables.rows import Row, TableError, normalize_text
from dermakiosk.tables.sheets import CellReader, RawSheet, open_sheets

MAX_HEADER_ROW = 50
MAX_CACHED_SIZE_MB = 5
"""A smaller file's rows are parsed once. A larger one is streamed on each pass."""
_TEXT_PREFIX = re.compile(r"'[-=+@\d]")

type Columns = Mapping[str, Sequence[str]]
"""Maps each column to its aliases. Case, accents and punctuation are ignored."""
type _Aliases = Mapping[str, str]
"""Maps a normalized header to its column."""


class Table:
    """One sheet. Each iteration yields its non-empty rows, with dates as YYYY-MM-DD."""

    def __init__(self, name: str, sheet: RawSheet, aliases: _Aliases) -> None:
        self.name = name
        self.sheet = sheet
        self._aliases = aliases
        self._header_index, self._header = _find_header(sheet.read_cells, aliases)
        self.columns = _find_known_columns(self._header, aliases)
        self._cached_rows: list[Row] | None = None

    @property
    def headers(self) -> dict[str, str]:
        """The file's own header of each recognized column."""
        return {column: self._header[index] for column, index in self._column_indexes.items()}

    def __iter__(self) -> Iterator[Row]:
        if self._cached_rows is None and self.sheet.size_bytes <= MAX_CACHED_SIZE_MB * 1e6:
            self._cached_rows = list(self._read_rows())
        return self._read_rows() if self._cached_rows is None else iter(self._cached_rows)

    @cached_property
    def _column_indexes(self) -> dict[str, int]:
        """A column's own name takes precedence over its aliases. Another duplicate is an error."""
        keys = [_normalize_header(cell) for cell in self._header]
        column_indexes = {}
        for column in dict.fromkeys(self._aliases.values()):
            matches = [index for index, key in enumerate(keys) if self._aliases.get(key) == column]
            exact_matches = [index for index in matches if keys[index] == _normalize_header(column)]
            matches = exact_matches or matches
            if len(matches) > 1:
                raise TableError(
                    "table.duplicate_column",
                    "{file_name} has {headers}, and either could be {column}. Rename one.",
                    file_name=self.name,
                    headers=", ".join(f'"{self._header[index]}"' for index in matches),
                    column=column,
                )
            if matches:
                column_indexes[column] = matches[0]
        return column_indexes

    def _read_rows(self) -> Iterator[Row]:
        header, column_indexes = self._header, self._column_indexes
        known_indexes = set(column_indexes.values())
        numbered_cells = enumerate(self.sheet.read_cells(), 1)
        for row_number, cells in islice(numbered_cells, self._header_index + 1, None):
            if cells == header or not "".join(cells).strip():
                continue
            known_cells = {
                column: _get_cell(cells, index) for column, index in column_indexes.items()
            }
            ignored_cells = tuple(
                (_get_cell(header, index) or f"column {index + 1}", text)
                for index, cell in enumerate(cells)
                if cell and index not in known_indexes and (text := _get_cell(cells, index))
            )
            row = Row(self.name, row_number, known_cells, ignored_cells)
            if self.sheet.title is None and "".join(cells[len(header) :]).strip():
                raise row.create_error(
                    "table.extra_cells",
                    "it has more cells than the header. "
                    "Put quotes around text that holds a separator.",
                )
            yield row


def open_tables(path: Path, columns: Columns, encoding: str = "utf-8") -> list[Table]:
    """Return a table for each sheet that has any content, hidden ones included."""
    aliases = {
        _normalize_header(alias): column
        for column in columns
        for alias in (*columns[column], column)
    }

    def score_reader(read_cells: CellReader) -> int:
        return len(_find_known_columns(_find_header(read_cells, aliases)[1], aliases))

    sheets = open_sheets(path, encoding, score_reader)
    sheets = [sheet for sheet in sheets if any(map(any, sheet.read_cells()))]
    if all(sheet.is_hidden for sheet in sheets):
        raise TableError("table.empty", "{file_name} is empty.", file_name=path.name)
    return [
        Table(f"{path.name} [{sheet.title}]" if len(sheets) > 1 else path.name, sheet, aliases)
        for sheet in sheets
    ]


def read_table(
    path: Path, columns: Columns, required: Collection[str] = (), encoding: str = "utf-8"
) -> list[Row]:
    """Return the rows of the file's one table. A second sheet that could be one is an error."""
    tables = [table for table in open_tables(path, columns, encoding) if not table.sheet.is_hidden]
    table, *other_tables = sorted(tables, key=lambda table: len(table.columns), reverse=True)
    missing_columns = [column for column in required if column not in table.columns]
    if missing_columns or not table.columns:
        raise create_missing_column_error(path.name, missing_columns or list(columns)[:4])
    for other in other_tables:
        has_enough_columns = len(other.columns) >= min(2, len(table.columns))
        if has_enough_columns and other.columns >= set(required):
            raise TableError(
                "table.duplicate_sheet",
                '{file_name} has this table on both "{first_sheet}" and "{second_sheet}". '
                "Save each sheet as a file of its own.",
                file_name=path.name,
                first_sheet=table.sheet.title,
                second_sheet=other.sheet.title,
            )
    return list(table)


def create_missing_column_error(file_name: str, columns: Sequence[str]) -> TableError:
    return TableError(
        "table.missing_column",
        "{file_name} has no column named {columns}. Check its header row.",
        file_name=file_name,
        columns=", ".join(f'"{column}"' for column in columns),
    )


def _find_header(read_cells: CellReader, aliases: _Aliases) -> tuple[int, list[str]]:
    """Return the index and the cells of the first row that has the most known columns."""
    return max(
        enumerate(islice(read_cells(), MAX_HEADER_ROW)),
        key=lambda candidate: len(_find_known_columns(candidate[1], aliases)),
        default=(0, []),
    )


def _find_known_columns(cells: list[str], aliases: _Aliases) -> set[str]:
    return {aliases[key] for cell in cells if cell and (key := _normalize_header(cell)) in aliases}


def _normalize_header(header: str) -> str:
    """Also drops a remark in parentheses, as in "Birth date (dd/mm/yyyy)"."""
    return normalize_text(header.partition("(")[0]).replace(" ", "")


def _get_cell(cells: list[str], index: int) -> str:
    """Return the trimmed text, without a spreadsheet's text escapes: ="007" and '=text."""
    text = unicodedata.normalize("NFC", cells[index]).strip() if index < len(cells) else ""
    if text.startswith('="') and text.endswith('"'):
        return text[2:-1]
    return text[1:] if text.startswith("'") and _TEXT_PREFIX.match(text) else text
