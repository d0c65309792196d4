from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dermakiosk.tables import Row, TableError
from dermakiosk.tables.dates import parse_date_column

TODAY = date(2026, 3, 10)


def parse_dates(*texts, order=None):
    rows = [Row("t.csv", number, {"born": text}) for number, text in enumerate(texts, 2)]
    return parse_date_column(rows, "born", TODAY, order)


@pytest.mark.parametrize(
    "text",
    [
        *("1980-02-03", "1980/2/3", "19800203", "1980-02-03T00:00:00Z", "1980-02-03 00:00"),
        *("3 Feb 1980", "03-FEB-80", "February 3rd, 1980", "Sunday, 3 February 1980"),
        *("3 de febrero de 1980", "3/fev/1980", "03FEB1980"),
    ],
)
def test_unambiguous_spellings_are_parsed(text):
    assert parse_dates(text, "") == [date(1980, 2, 3), None]


def test_one_row_determines_the_order_of_the_column():
    assert parse_dates("03/02/1980", "25.12.51") == [date(1980, 2, 3), date(1951, 12, 25)]
    assert parse_dates("03/02/1980", "12/25/2001")[0] == date(1980, 3, 2)


def test_ambiguous_date_error_names_row_and_option():
    with pytest.raises(TableError, match=r"row 3.*--date-order dmy.*--date-order mdy"):
        parse_dates("1990-12-25", "03/02/1980")


@pytest.mark.parametrize(
    ("texts", "order"),
    [
        (["25/12/1980", "12/25/1980"], None),
        (["25/12/1980"], "mdy"),
        (["31/02/1980"], None),
        (["29254"], None),
    ],
)
def test_dates_that_fit_no_order_are_rejected(texts, order):
    with pytest.raises(TableError, match="row"):
        parse_dates(*texts, order=order)


@given(st.dates(date(1926, 3, 11), TODAY))
def test_two_digit_years_never_resolve_to_the_future(day):
    assert parse_dates(f"{day:%m/%d/%y}", order="mdy") == [day]
