"""Errors in a patient list that is imported on the kiosk."""

from dermakiosk.i18n import QT_TRANSLATE_NOOP

MESSAGES = {
    "import.ambiguous_sex": QT_TRANSLATE_NOOP(
        "kiosk",
        "{file_name}, row {row_number}: M could mean masculino or mujer. Choose under Meaning "
        "of M.",
    ),
    "import.conflicting_rows": QT_TRANSLATE_NOOP(
        "kiosk",
        "{file_name}, row {row_number}: it is the same patient as row {other_row}, but differs "
        "in {columns}. Give each person a record number, or delete one row.",
    ),
    "import.duplicate_record_number": QT_TRANSLATE_NOOP(
        "kiosk",
        "{file_name}, row {row_number}: record number {value} is also in row {other_row}, with "
        "another name or birth date.",
    ),
    "import.invalid_value": QT_TRANSLATE_NOOP("kiosk", "{file_name}, row {row_number}: {cause}"),
    "import.no_rows": QT_TRANSLATE_NOOP("kiosk", "{file_name} has a header but no patients."),
    "import.record_number_taken": QT_TRANSLATE_NOOP(
        "kiosk",
        "{file_name}, row {row_number}: record number {value} belongs to another patient in the"
        " kiosk.",
    ),
    "import.rounded_number": QT_TRANSLATE_NOOP(
        "kiosk",
        "{file_name}, row {row_number}: a spreadsheet has rounded a number to {value}. Format "
        "that column as text.",
    ),
    "import.total_row": QT_TRANSLATE_NOOP(
        "kiosk",
        "{file_name}, row {row_number}: this looks like a total and not a patient. Delete the row.",
    ),
    "table.ambiguous_date": QT_TRANSLATE_NOOP(
        "kiosk",
        "{file_name}, row {row_number}: {value} could be more than one date. Choose under Date "
        "order.",
    ),
    "table.ambiguous_utc_date": QT_TRANSLATE_NOOP(
        "kiosk",
        "{file_name}, row {row_number}: {value} could be a local midnight written in UTC, which"
        " is a day early. Choose under Dates in UTC.",
    ),
    "table.corrupt_workbook": QT_TRANSLATE_NOOP(
        "kiosk", "{file_name} is damaged or is not an .xlsx. Save it again."
    ),
    "table.duplicate_column": QT_TRANSLATE_NOOP(
        "kiosk", "{file_name} has the same column twice: {headers}. Rename one."
    ),
    "table.empty": QT_TRANSLATE_NOOP("kiosk", "{file_name} is empty."),
    "table.extra_cells": QT_TRANSLATE_NOOP(
        "kiosk",
        "{file_name}, row {row_number}: it has more cells than the header. Put quotes around "
        "text that holds a separator.",
    ),
    "table.half_converted_dates": QT_TRANSLATE_NOOP(
        "kiosk",
        "{file_name}, row {row_number}: a spreadsheet converted only some dates, so {day} may "
        "have been {swapped_day}. Choose under Converted dates.",
    ),
    "table.inconsistent_date_order": QT_TRANSLATE_NOOP(
        "kiosk",
        "{file_name}, row {row_number}: the order of day and month in {value} does not fit the "
        "other rows, or the chosen order.",
    ),
    "table.invalid_choice": QT_TRANSLATE_NOOP(
        "kiosk", "{file_name}, row {row_number}: {value} is not one of: {choices}."
    ),
    "table.invalid_date": QT_TRANSLATE_NOOP(
        "kiosk", "{file_name}, row {row_number}: {value} is not a date."
    ),
    "table.invalid_quote": QT_TRANSLATE_NOOP(
        "kiosk", "{file_name}, row {row_number}: a quote is misplaced or left open."
    ),
    "table.missing_column": QT_TRANSLATE_NOOP(
        "kiosk", "{file_name} has no column named {columns}. Check its header row."
    ),
    "table.too_large": QT_TRANSLATE_NOOP(
        "kiosk", "{file_name} holds more than {max_size_mb} MB. Split it."
    ),
    "table.unsupported_workbook": QT_TRANSLATE_NOOP(
        "kiosk", "{file_name} is an old .xls or has a password. Save it as plain .xlsx."
    ),
    "table.wrong_encoding": QT_TRANSLATE_NOOP(
        "kiosk", "{file_name} is not {encoding} text. Choose another under Encoding."
    ),
}
