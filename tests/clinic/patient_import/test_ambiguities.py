from datetime import UTC, date, timedelta, timezone
from zoneinfo import ZoneInfo

import pytest
from openpyxl import Workbook

from dermakiosk.clinic.patient_import.columns import COLUMNS
from dermakiosk.clinic.patient_import.parser import ImportOptions
from dermakiosk.clinic.patient_import.patient_list import PatientList
from dermakiosk.lesion.answers import Sex
from dermakiosk.tables import TableError, read_table
from dermakiosk.tables.dates import DateOptions

TODAY = date(2026, 3, 10)


@pytest.fixture
def read_csv(tmp_path):
    def read(text, **options):
        (path := tmp_path / "list.csv").write_text(text)
        return [patient for _, patient in PatientList(path, ImportOptions(**options), TODAY)]

    return read


@pytest.fixture
def write_workbook(tmp_path):
    def write(**sheets):
        workbook = Workbook()
        for title, rows in sheets.items():
            sheet = workbook.create_sheet(title)
            sheet.sheet_state = "hidden" if title == "Hidden" else "visible"
            for row in rows:
                sheet.append(row)
        workbook.save(path := tmp_path / "list.xlsx")
        return path

    return write


def test_every_sheet_is_read_or_named(write_workbook):
    path = write_workbook(
        Adults=[["MRN", "Name", "Sex"], [1, "Ana Ruiz", "F"]],
        Children=[["First", "Last"], ["Bo", "Lind"]],
        Visits=[["MRN", "Name", "Room"], [1, "Ana Ruiz", 4], [1, "Ana Ruiz", 5]],
        Help=[["Ask at the desk"]],
        Hidden=[["Name"], ["Cy Old"]],
    )
    patient_list = PatientList(path, ImportOptions(), TODAY)
    assert [patient.name for _, patient in patient_list] == ["Ana Ruiz", "Bo Lind"]
    assert patient_list.ignored_sheets == ["Help", "Hidden"]
    assert patient_list.repeated_row_counts == {"Visits": 2}


def test_consent_on_another_sheet_is_not_skipped(write_workbook):
    path = write_workbook(
        All=[["MRN", "Name", "Sex", "Phone"], [1, "Ana Ruiz", "F", ""]],
        Refusals=[["MRN", "Name", "Consent"], [1, "Ana Ruiz", "refused"]],
    )
    with pytest.raises(TableError, match=r'\[Refusals\], row 2: .*\[All\].*"consent"'):
        list(PatientList(path, ImportOptions(), TODAY))


def test_single_table_reader_rejects_second_sheet_with_other_columns(write_workbook):
    path = write_workbook(A=[["MRN", "Name", "Sex"], [1, "Ana", "F"]], B=[["Name", "DOB"], ["Bo"]])
    with pytest.raises(TableError, match='both "A" and "B"'):
        read_table(path, COLUMNS, ["name"])


def test_half_converted_dates_need_an_option(write_workbook):
    rows = [["Name", "DOB"], ["Ana", date(1980, 2, 5)], ["Bo", "25/12/1951"]]
    path = write_workbook(List=rows)

    def read_birth_dates(**options):
        patient_list = PatientList(path, ImportOptions(dates=DateOptions(**options)), TODAY)
        return [str(patient.birth_date) for _, patient in patient_list]

    with pytest.raises(TableError, match=r"row 2: .*--converted-dates swap for 1980-05-02"):
        read_birth_dates(order="dmy")
    assert read_birth_dates(swap_converted=True) == ["1980-05-02", "1951-12-25"]
    assert read_birth_dates(swap_converted=False) == ["1980-02-05", "1951-12-25"]


def test_converted_day_above_12_shows_that_nothing_was_swapped(read_csv):
    patients = read_csv("Name,DOB\nAna,1980-02-05\nBo,25/12/1951\nCy,1990-01-13\n")
    assert patients[0].birth_date == date(1980, 2, 5)


@pytest.mark.parametrize(
    "text",
    ["1980-01-31T18:30:00.000Z", "1980-01-31 18:30:00+00:00", "1980-01-31 18:30 UTC",
     "1980-01-31 18:30:00"],
)  # fmt: skip
def test_local_midnight_in_utc_needs_a_time_zone(read_csv, text):
    content = f"Name,DOB\nAna,{text}\n"
    with pytest.raises(TableError, match="--time-zone"):
        read_csv(content)
    (patient,) = read_csv(content, dates=DateOptions(time_zone=ZoneInfo("Asia/Kolkata")))
    assert patient.birth_date == date(1980, 2, 1)
    (patient,) = read_csv(content, dates=DateOptions(time_zone=UTC))
    assert patient.birth_date == date(1980, 1, 31)


def test_midnight_in_summer_time_rounds_to_its_day(read_csv):
    options = DateOptions(time_zone=timezone(timedelta(hours=1)))
    (patient,) = read_csv("Name,DOB\nAna,1980-06-30T22:00:00Z\n", dates=options)
    assert patient.birth_date == date(1980, 7, 1)


@pytest.mark.parametrize(
    "time_of_day", ["00:00:00Z", "05:00:00Z", "00:00:00+05:30", "23:00:00+01:00", "14:37:00"]
)
def test_time_that_cannot_shift_the_day_needs_no_option(read_csv, time_of_day):
    (patient,) = read_csv(f"Name,DOB\nAna,1980-01-31T{time_of_day}\n")
    assert patient.birth_date == date(1980, 1, 31)


@pytest.mark.parametrize(
    "text",
    ["Nombre,Sexo\nAna,M\n", "Nome,Sex\nAna,M\n", "Name,Sex\nAna,M\nBo,Hombre\n",
     "Name,Sex\nAna,M\nBo,H\nCy,F\n"],
)  # fmt: skip
def test_ambiguous_m_needs_an_option(read_csv, text):
    with pytest.raises(TableError, match=r"row 2: .*--m-means"):
        read_csv(text)
    assert read_csv(text, sex_of_m=Sex.FEMALE)[0].sex is Sex.FEMALE


@pytest.mark.parametrize("text", ["Name,Sex\nBo,M\n", "Nombre,Sexo\nBo,M\nAna,F\n"])
def test_m_is_male_in_english_or_beside_f(read_csv, text):
    assert read_csv(text)[0].sex is Sex.MALE


@pytest.mark.parametrize(
    "text",
    [
        "FIRST,MIDDLE,LAST\nRobert,Lee,Hart",
        "Full name,First name\nRobert Lee Hart,Bob",
        "Patient name,First name\nRobert Lee Hart,Bob",
        "Name,First name\nRobert Lee Hart,Bob\nAna Ruiz,Ana",
        "Nombre,Nombre completo\nRobert,Robert Lee Hart",
        "First name,Last name\nRobert,Robert Lee Hart",
        "Name,First name,Middle name,Last name\nRobert,Robert,Lee,Hart",
        "Name,First name,Middle name\nHart,Robert,Lee",
    ],
)
def test_name_parts_are_joined_once(read_csv, text):
    assert read_csv(text)[0].name == "Robert Lee Hart"


@pytest.mark.parametrize(
    "text",
    [
        "identifier,Name\n100-8,Ana",
        "patient_id,identifier,Name\n7,100-8,Ana",
        "MRN,Identifier,Name\n100-8,X1,Ana",
    ],
)
def test_identifier_is_the_record_number_unless_there_is_a_better_one(read_csv, text):
    assert read_csv(text)[0].record_number == "100-8"


def test_phone_number_loses_float_suffix(read_csv):
    (patient,) = read_csv("Name,Phone,Mobile\nAna,600123456.0,555.123.4560\n")
    assert patient.contact == "600123456\n555.123.4560"


def test_rounded_phone_number_is_rejected(read_csv):
    with pytest.raises(TableError, match="rounded the phone"):
        read_csv("Name,Phone\nAna,3.46001E+10\n")


def test_risk_factors_and_language_are_read(read_csv):
    (patient,) = read_csv("Name,Immunosuppressed,Previous melanoma,Language\nAna,yes,no,Español\n")
    assert patient.is_immunosuppressed is True
    assert patient.has_melanoma_history is False
    assert patient.language == "es"


def test_optional_column_with_unknown_value_is_named_as_ignored(write_workbook):
    path = write_workbook(List=[["Name", "Language"], ["Ana", "es"], ["Bo", "Swedish"]])
    patient_list = PatientList(path, ImportOptions(), TODAY)
    assert [patient.language for _, patient in patient_list] == [None, None]
    assert list(patient_list.sheets[0].ignored_headers) == ["Language"]
