import pytest

from dermakiosk.tables import Row, TableError


def create_row(text):
    return Row("t.csv", 2, {"x": text})


@pytest.mark.parametrize(
    ("text", "expected"),
    [("4,5", 4.5), ("4.5", 4.5), ("0,125", 0.125), ("\u22123", -3), ("UNK", None)],
)
def test_parse_number(text, expected):
    assert create_row(text).parse_number("x") == expected


@pytest.mark.parametrize("text", ["1,234", "inf", "4 years", "+/-", "*", "!", "✗", "{x}"])
def test_ambiguous_or_invalid_number_is_rejected(text):
    with pytest.raises(TableError, match="row 2"):
        create_row(text).parse_number("x")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        *((text, True) for text in ("TRUE", "Sí", "+", "✓", "✔\ufe0f", "✅")),
        *((text, False) for text in ("não", "0")),
        *((text, None) for text in ("", "N/A", "-", "\u2013", "?", "--")),
    ],
)
def test_parse_bool(text, expected):
    assert create_row(text).parse_bool("x") is expected


@pytest.mark.parametrize("text", ["maybe", "+/-", "*", "!", "✗"])
def test_invalid_bool_error_lists_the_choices(text):
    with pytest.raises(TableError, match=r"row 2.*yes, no"):
        create_row(text).parse_bool("x")
