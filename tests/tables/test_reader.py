from datetime import date

import pytest
from openpyxl import Workbook

from dermakiosk.tables import Row, TableError, read_table, sheets

COLUMNS = {"id": ("record no",), "name": ("full name",), "age": ()}
EXPECTED_CELLS = [{"id": "007", "name": "Núñez, José"}, {"id": "8", "name": "Лия"}]


def read_content(tmp_path, content, **options):
    path = tmp_path / "table.csv"
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return read_table(path, COLUMNS, ["id"], **options)


@pytest.mark.parametrize(
    "content",
    [
        'id,name\n007,"Núñez, José"\n8,Лия\n',
        "\ufeffID;NAME\r\n007;Núñez, José\r\n8;Лия",
        "sep=;\rid;name;\r007;Núñez, José;\r8;Лия;\r",
        "Patients, by name\n\nRecord No.\tFull_Name (legal)\n\n 007 \tNúñez, José\n\t\n8\tЛия\n",
        'name, other, id\n"Nu\u0301ñez, José", x, ="007"\nname, other, id\nЛия, , \'8\n',
    ],
)
def test_csv_variants_give_the_same_rows(tmp_path, content):
    assert [row.cells for row in read_content(tmp_path, content)] == EXPECTED_CELLS


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", "is empty"),
        ("name\nAna\n", 'no column named "id"'),
        ("id,name\n1,José\n".encode("cp1252"), "--encoding cp1252"),
        ("id,name\n1,Ana\n".encode("utf-16"), "--encoding utf-16"),
        ('id,name\n1,"Ana\n2,Bo\n', "row 2: a quote"),
        ("Title\nid,name\n\n1,Núñez, José\n", "row 4: it has more cells"),
        ("id,name,Name\n1,a,b\n", "Rename one"),
        (b"\xd0\xcf\x11\xe0 and so on", "old .xls"),
        (b"PK\x03\x04 cut off", "damaged"),
    ],
)
def test_malformed_file_error_names_the_cause(tmp_path, content, message):
    with pytest.raises(TableError, match=message):
        read_content(tmp_path, content)


def test_explicit_encoding_is_used(tmp_path):
    assert (
        read_content(tmp_path, "id;name\n1;José".encode("cp1252"), encoding="cp1252")[0]["name"]
        == "José"
    )


def test_file_over_size_limit_is_rejected(tmp_path, monkeypatch):
    monkeypatch.setattr(sheets, "MAX_FILE_SIZE_MB", 0)
    with pytest.raises(TableError, match="larger than"):
        read_content(tmp_path, "id\n1\n")


def test_workbook_cells_are_read_as_displayed(tmp_path):
    workbook = Workbook()
    workbook.active.append(["Read me first"])
    sheet = workbook.create_sheet("List")
    for row in (["Patients"], [], [None, "ID", "Name", "Age"], [None, 7, date(2001, 2, 3), 41.0]):
        sheet.append(row)
    sheet["B4"].number_format = "000"
    workbook.save(path := tmp_path / "list.XLSX")
    assert read_table(path, COLUMNS) == [
        Row("list.XLSX [List]", 4, {"id": "007", "name": "2001-02-03", "age": "41"})
    ]
    workbook.copy_worksheet(sheet)
    workbook.save(path)
    with pytest.raises(TableError, match="both"):
        read_table(path, COLUMNS)


def test_formatted_empty_cell_does_not_widen_the_table(tmp_path):
    workbook = Workbook()
    for row in (["ID", "Name"], [7, "Ana"], [8, "Bo"]):
        workbook.active.append(row)
    workbook.active["XFD2"].number_format = "0.00"
    workbook.save(path := tmp_path / "list.xlsx")
    (sheet,) = sheets.open_sheets(path, "utf-8", lambda _: 0)
    assert list(sheet.read_cells()) == [["ID", "Name"], ["7", "Ana"], ["8", "Bo"]]
