from datetime import date

import pytest

from dermakiosk.gui.widgets.fields import DateField


@pytest.mark.parametrize(
    "keys", ["02111951", "02\t11\t1951", "2\t11\t1951", "2\t111951", "02\n11\n1951"]
)
def test_date_field_accepts_keys_with_or_without_separators(kiosk, keys):
    kiosk.tap("Menu", "Date and time")
    kiosk.fill_fields({"Date": keys})
    assert kiosk.find_visible(DateField)[0].value == date(1951, 11, 2)


def test_second_tab_leaves_automatically_focused_field(kiosk):
    kiosk.tap("Menu", "Date and time")
    kiosk.fill_fields({"Date": "02\t\t"})
    assert kiosk.window.focusWidget().accessibleName() == "Year"
