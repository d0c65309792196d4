"""Builds a workbook's headers, styles, filters and charts with openpyxl, without any data row.

openpyxl spools each sheet to a temporary file, so it must never receive patient data.
"""

import io
from collections.abc import Sequence, Sized
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, cast
from zipfile import ZipFile

from openpyxl import Workbook
from openpyxl.cell import WriteOnlyCell
from openpyxl.chart import BarChart, Reference, Series
from openpyxl.chart.label import DataLabelList
from openpyxl.styles import Font
from openpyxl.utils import get_column_letter

if TYPE_CHECKING:
    from dermakiosk.tables.writer import Sheet

BAR_COLOR = "5B8DB8"
CHART_WIDTH_CM = 19
ROW_HEIGHT_CM = 0.5
MIN_COLUMN_WIDTH = 18


@dataclass(frozen=True)
class WorkbookTemplate:
    """`parts` maps each path in the .xlsx archive to its content."""

    parts: dict[str, bytes]
    date_style_id: int
    datetime_style_id: int

    @staticmethod
    def get_sheet_path(sheet_index: int) -> str:
        return f"xl/worksheets/sheet{sheet_index + 1}.xml"

    @staticmethod
    def get_column_letters(column_count: int) -> list[str]:
        return [get_column_letter(index + 1) for index in range(column_count)]


def build_template(sheets: "Sequence[Sheet]") -> WorkbookTemplate:
    """The rows of a sheet with charts or a filter must have a length. They are not read."""
    workbook = Workbook(write_only=True)
    worksheets: list[Any] = [workbook.create_sheet(sheet.title) for sheet in sheets]
    date_style_id = _register_number_format(worksheets[0], "yyyy-mm-dd")
    datetime_style_id = _register_number_format(worksheets[0], "yyyy-mm-dd h:mm:ss")
    for worksheet, sheet in zip(worksheets, sheets, strict=True):
        _add_header(worksheet, sheet)
        if sheet.has_filter:
            last_row_number = len(cast("Sized", sheet.rows)) + 1
            worksheet.auto_filter.ref = (
                f"A1:{get_column_letter(len(sheet.header))}{last_row_number}"
            )
        _add_charts(worksheet, sheet)
    workbook.save(buffer := io.BytesIO())
    with ZipFile(buffer) as archive:
        parts = {path: archive.read(path) for path in archive.namelist()}
    return WorkbookTemplate(parts, date_style_id, datetime_style_id)


def _register_number_format(worksheet: Any, number_format: str) -> int:
    cell = WriteOnlyCell(worksheet)
    cell.number_format = number_format
    return cell.style_id


def _add_header(worksheet: Any, sheet: "Sheet") -> None:
    worksheet.freeze_panes = "A2"
    widths = sheet.column_widths or [max(len(name) + 3, MIN_COLUMN_WIDTH) for name in sheet.header]
    for column_number, width in enumerate(widths, 1):
        worksheet.column_dimensions[get_column_letter(column_number)].width = width
    if sheet.first_column_width:
        worksheet.column_dimensions["A"].width = sheet.first_column_width
    cells = [WriteOnlyCell(worksheet, name) for name in sheet.header]
    for cell in cells:
        cell.data_type, cell.font = "s", Font("Calibri", 11, bold=True)
    worksheet.append(cells)


def _add_charts(worksheet: Any, sheet: "Sheet") -> None:
    for index, title in enumerate(sheet.chart_columns):
        row_count = len(cast("Sized", sheet.rows))
        chart = _build_bar_chart(worksheet, title, sheet.header.index(title) + 1, range(row_count))
        grid_row, grid_column = divmod(index, 2)
        row_number = row_count + 3 + grid_row * (_get_chart_height_in_rows(row_count) + 1)
        worksheet.add_chart(chart, f"{'AE'[grid_column]}{row_number}")
    row_number = 2
    for row_chart in sheet.row_charts:
        chart = _build_bar_chart(worksheet, row_chart.title, 2, row_chart.row_indexes)
        worksheet.add_chart(chart, f"{get_column_letter(len(sheet.header) + 1)}{row_number}")
        row_number += _get_chart_height_in_rows(len(row_chart.row_indexes)) + 1


def _get_chart_height_in_rows(bar_count: int) -> int:
    """With less than two rows for each bar, every second category label is hidden."""
    return 6 + 2 * bar_count


def _build_bar_chart(worksheet: Any, title: str, column_number: int, row_indexes: range) -> Any:
    first_row_number, last_row_number = row_indexes.start + 2, row_indexes.stop + 1
    chart: Any = BarChart(barDir="bar", varyColors=False, gapWidth=50)
    chart.title, chart.legend = title, None
    chart.title.overlay = False
    chart.width = CHART_WIDTH_CM
    chart.height = _get_chart_height_in_rows(len(row_indexes)) * ROW_HEIGHT_CM
    values = Reference(worksheet, column_number, first_row_number, column_number, last_row_number)
    chart.series.append(Series(values, title=title))
    chart.set_categories(Reference(worksheet, 1, first_row_number, 1, last_row_number))
    chart.series[0].graphicalProperties.solidFill = BAR_COLOR
    hidden_labels = ("showLegendKey", "showCatName", "showSerName", "showPercent")
    chart.dataLabels = DataLabelList(showVal=True, **dict.fromkeys(hidden_labels, False))
    # Categories run top to bottom, in row order. Data labels replace the value axis.
    chart.x_axis.delete, chart.x_axis.scaling.orientation = False, "maxMin"
    chart.x_axis.tickLblSkip = 1
    chart.y_axis.delete, chart.y_axis.majorGridlines, chart.y_axis.scaling.min = True, None, 0
    return chart
