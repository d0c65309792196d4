import io
import tempfile
from datetime import UTC, date, datetime, timedelta, timezone
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from openpyxl import load_workbook

from dermakiosk.tables import read_table, writer
from dermakiosk.tables.writer import Sheet, write_csv, write_workbook

FORMULA_LIKE_TEXTS = ["=1+1", "+55 11 5555", "-2", "@x", "#N/A", "007"]


def round_trip_sheets(*sheets):
    write_workbook(buffer := io.BytesIO(), sheets)
    return load_workbook(buffer)


def round_trip_cells(*values):
    header = [f"column {index}" for index in range(len(values))]
    return round_trip_sheets(Sheet("S", header, [values]))["S"][2]


@pytest.mark.parametrize("text", FORMULA_LIKE_TEXTS)
def test_workbook_text_stays_text(text):
    (cell,) = round_trip_cells(text)
    assert cell.value == text
    assert cell.data_type == "s"


@given(st.text(min_size=1, max_size=20))
def test_workbook_accepts_any_character(text):
    assert round_trip_cells(f"={text}")[0].data_type == "s"


def test_workbook_values_keep_their_column_and_type():
    cells = round_trip_cells(
        None, " <a> & ü\n", "", 0, 1234567890, 0.1, False, float("nan"), "\x1d"
    )
    expected = [None, " <a> & ü\n", None, 0, 1234567890, 0.1, False, None, " "]
    assert [cell.value for cell in cells] == expected
    assert cells[3].data_type == "n"
    assert cells[6].data_type == "b"


def test_workbook_dates_are_local_date_cells():
    timestamp = datetime(2026, 3, 9, 14, 30, 5, tzinfo=UTC)
    local_timestamp = timestamp.astimezone(timezone(timedelta(hours=-3)))
    cells = round_trip_cells(timestamp.date(), timestamp, local_timestamp, date(1899, 5, 1))
    assert cells[0].number_format == "yyyy-mm-dd"
    assert cells[0].value.date() == date(2026, 3, 9)
    assert cells[1].value.replace(tzinfo=UTC) == timestamp
    assert cells[2].value.hour == 11
    assert cells[3].value == "1899-05-01"


def test_rows_never_reach_a_temporary_file(tmp_path, monkeypatch):
    deleted_contents = []

    def record_and_delete(path):
        deleted_contents.append(Path(path).read_bytes())
        Path(path).unlink()

    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    monkeypatch.setattr("os.remove", record_and_delete)
    sheet = Sheet("S", ["Name", "Count"], [["Quintanilha", 1]], chart_columns=["Count"])
    write_workbook(io.BytesIO(), [sheet])
    assert b"Name" in b"".join(deleted_contents)
    assert b"Quintanilha" not in b"".join(deleted_contents)
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(("row_count", "part_sizes"), [(3, [3]), (4, [3, 1]), (7, [3, 3, 1])])
def test_sheet_over_row_limit_is_split(monkeypatch, row_count, part_sizes):
    monkeypatch.setattr(writer, "MAX_SHEET_ROW_COUNT", 4)
    rows = [(index,) for index in range(row_count)]
    chart_sheet = Sheet("Chart", ["Name", "Count"], [["a", 1]], chart_columns=["Count"])
    *parts, last_sheet = round_trip_sheets(Sheet("S", ["Index"], iter(rows)), chart_sheet)
    assert [part.title for part in parts] == ["S", "S (2)", "S (3)"][: len(part_sizes)]
    assert [part.max_row - 1 for part in parts] == part_sizes
    assert {part["A1"].value for part in parts} == {"Index"}
    assert [row for part in parts for row in list(part.values)[1:]] == rows
    assert len(last_sheet._charts) == 1


def test_filter_covers_every_row():
    sheet = Sheet("S", ["a", "b"], iter([[1, 2], [3, 4]]), has_filter=True)
    worksheet = round_trip_sheets(sheet)["S"]
    assert worksheet.auto_filter.ref == "A1:B3"
    assert worksheet.freeze_panes == "A2"


def test_csv_has_no_formula_and_round_trips(tmp_path):
    with (path := tmp_path / "t.csv").open("wb") as file:
        write_csv(file, Sheet("S", ["text"], [[text] for text in FORMULA_LIKE_TEXTS]))
    assert not any(line.startswith(tuple("=+-@")) for line in path.read_text().splitlines())
    assert [row["text"] for row in read_table(path, {"text": ()})] == FORMULA_LIKE_TEXTS
