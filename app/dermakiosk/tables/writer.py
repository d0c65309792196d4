"""Streams rows to workbooks and CSV files. Text stays text, and no row reaches a temporary file."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import KW_ONLY, dataclass, replace
from itertools import batched, chain, count, islice
from typing import IO, TYPE_CHECKING
from zipfile import ZIP_DEFLATED, ZipFile

from dermakiosk.tables.row_xml import ILLEGAL_XML_CHARACTERS, Cell, create_row_serializer

if TYPE_CHECKING:
    from dermakiosk.tables.workbook_template import WorkbookTemplate

__all__ = ["Cell", "RowChart", "Sheet", "write_csv", "write_workbook"]
MAX_SHEET_ROW_COUNT = 1_048_576
# A larger part would need ZIP64, whose streamed form not every spreadsheet program reads.
MAX_SHEET_BYTES = 1_800_000_000
_ROWS_PER_WRITE = 200
_FORMULA_PREFIX = re.compile(r"\s*[-=+@]")


@dataclass(frozen=True)
class RowChart:
    """A bar chart of the second column, for the data rows at the 0-based `row_indexes`."""

    title: str
    row_indexes: range


@dataclass(frozen=True)
class Sheet:
    """Each of `chart_columns` gets a bar chart below the table, and `row_charts` go beside it.
    The first column labels the bars. Column widths are in characters."""

    title: str
    header: Sequence[str]
    rows: Iterable[Sequence[Cell]]
    _: KW_ONLY
    chart_columns: Sequence[str] = ()
    row_charts: Sequence[RowChart] = ()
    first_column_width: int | None = None
    column_widths: Sequence[int] = ()
    has_filter: bool = False


def write_workbook(file: IO[bytes], sheets: Iterable[Sheet]) -> None:
    """Write an .xlsx in constant memory, except for sheets with charts or a filter.

    A sheet past Excel's row limit continues in sheets titled "Title (2)", "Title (3)" and so on.
    """
    from dermakiosk.tables.workbook_template import build_template  # Imports openpyxl.

    sheets = [
        replace(sheet, rows=list(sheet.rows)) if sheet.chart_columns or sheet.has_filter else sheet
        for sheet in sheets
    ]
    template = build_template(sheets)
    written_sheets: list[Sheet] = []
    with ZipFile(file, "w", ZIP_DEFLATED, compresslevel=1) as archive:
        for sheet_index, sheet in enumerate(sheets):
            rows = iter(sheet.rows)
            for part_number in count(1):
                if part_number == 1:
                    written_sheets.append(sheet)
                    part_template, part_index = template, sheet_index
                else:
                    title = f"{sheet.title} ({part_number})"
                    written_sheets.append(Sheet(title, sheet.header, ()))
                    part_template = build_template(written_sheets)
                    part_index = len(written_sheets) - 1
                with archive.open(template.get_sheet_path(len(written_sheets) - 1), "w") as part:
                    _write_sheet_part(part, part_template, part_index, len(sheet.header), rows)
                if (next_row := next(rows, None)) is None:
                    break
                rows = chain([next_row], rows)
        if len(written_sheets) > len(sheets):
            template = build_template(written_sheets)
        written_paths = set(archive.namelist())
        for path, content in template.parts.items():
            if path not in written_paths:
                archive.writestr(path, content)


def _write_sheet_part(
    part: IO[bytes],
    template: "WorkbookTemplate",
    sheet_index: int,
    column_count: int,
    rows: Iterator[Sequence[Cell]],
) -> None:
    """Write as many of `rows` as one sheet holds into the template's header-only sheet."""
    serialize_row = create_row_serializer(
        template.get_column_letters(column_count),
        template.date_style_id,
        template.datetime_style_id,
    )
    sheet_xml = template.parts[template.get_sheet_path(sheet_index)]
    prefix, closing_tag, suffix = sheet_xml.partition(b"</sheetData>")
    byte_count = part.write(prefix)
    xml_rows = map(serialize_row, count(2), islice(rows, MAX_SHEET_ROW_COUNT - 1))
    for batch in batched(xml_rows, _ROWS_PER_WRITE, strict=False):
        byte_count += part.write("".join(batch).encode())
        if byte_count > MAX_SHEET_BYTES:
            break
    part.write(closing_tag + suffix)


def write_csv(file: IO[bytes], sheet: Sheet, byte_order_mark: bool = True) -> None:
    """Write UTF-8 CSV. Excel needs `byte_order_mark` to detect that encoding."""
    text_file = io.TextIOWrapper(file, "utf-8-sig" if byte_order_mark else "utf-8", newline="")
    writer = csv.writer(text_file)
    writer.writerow(sheet.header)
    writer.writerows(map(_escape_csv_cell, row) for row in sheet.rows)
    text_file.detach()


def _escape_csv_cell(value: Cell) -> Cell:
    if not isinstance(value, str):
        return value
    if not value.isprintable():
        value = ILLEGAL_XML_CHARACTERS.sub(" ", value)
    return f"'{value}" if _FORMULA_PREFIX.match(value) else value
