"""Parses the rows of one sheet of a patient list into validated `Patient`s."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import date
from typing import Any

from dermakiosk.clinic.patient_import.columns import (
    CONSENT_ALIASES,
    INTERNAL_ID_HEADERS,
    LANGUAGE_ALIASES,
    OPTIONAL_FIELDS,
    SPANISH_OR_PORTUGUESE_WORDS,
)
from dermakiosk.clinic.validation import validate_patient
from dermakiosk.domain.errors import ValidationError
from dermakiosk.domain.patient import Patient
from dermakiosk.lesion.answer_aliases import SEX_ALIASES, SKIN_TYPE_ALIASES
from dermakiosk.lesion.answers import Sex
from dermakiosk.tables import Row, TableError, normalize_text
from dermakiosk.tables.dates import DateColumnParser, DateOptions
from dermakiosk.tables.reader import Table

_FLOAT_FORMATTED_INTEGER = re.compile(r"(\d+\.0)?")
_FLOAT_FORMATTED_PHONE = re.compile(r"^(\+?\d{5,})[.,]0$")
_TOTAL_LABEL = re.compile(r"(grand |sub)?total\b")
_SCIENTIFIC_NOTATION = re.compile(r"\d([.,]\d+)?E\+\d+", re.IGNORECASE)
_PHONE_COLUMNS = ("contact", "phone", "mobile")
_SURNAME_COLUMNS = ("last name", "second surname")
_MAX_SEX_SPELLING_COUNT = 100


@dataclass(frozen=True, kw_only=True)
class ImportOptions:
    encoding: str = "utf-8"
    dates: DateOptions = field(default_factory=DateOptions)
    sex_of_m: Sex | None = None
    """What M means: male or masculino, or mujer or mulher. None infers it where that is safe."""


class PatientSheet:
    """Yields each row with its patient. The constructor reads the rows once, for conventions that
    only a whole column shows."""

    def __init__(self, table: Table, options: ImportOptions, today: date) -> None:
        self._table = table
        self._today = today
        self._number_column, unused_column = _select_number_column(table)
        self._dates = DateColumnParser("birth date", today, options.dates)
        self._has_float_numbers = True
        self._full_name_balance = 0
        self._surnames_include_first_names = {"first name", "last name"} <= table.columns
        self.row_count = 0
        self.columns = [column for column in table.headers if column != unused_column]
        self.ignored_headers = dict.fromkeys(
            [table.headers[unused_column]] if unused_column else []
        )
        self._optional_columns = table.columns & OPTIONAL_FIELDS.keys()
        sex_spellings: set[str] = set()
        for row in table:
            self._inspect_row(row)
            if len(sex_spellings) < _MAX_SEX_SPELLING_COUNT:
                sex_spellings.add(row["sex"])
        # Beside a first name, "Name" may hold surnames, but "Patient name" does not.
        name_header = normalize_text(table.headers.get("name", ""))
        self._has_full_names = "first name" in table.columns and (
            len(name_header.split()) > 1 or self._full_name_balance >= 0
        )
        self._sex_of_m = options.sex_of_m or _infer_sex_of_m(table, sex_spellings)

    @property
    def title(self) -> str:
        return self._table.sheet.title or ""

    def __iter__(self) -> Iterator[tuple[Row, Patient]]:
        return ((row, self._parse_patient(row)) for row in self._table)

    def _inspect_row(self, row: Row) -> None:
        self.row_count += 1
        self.ignored_headers.update((header, None) for header, _ in row.ignored_cells)
        self._dates.inspect_row(row)
        for column in tuple(self._optional_columns):
            try:
                _parse_optional_cell(row, column)
            except TableError:
                self._optional_columns.remove(column)
                self.columns.remove(column)
                self.ignored_headers[self._table.headers[column]] = None
        if self._has_float_numbers:
            number = row[self._number_column]
            self._has_float_numbers = bool(_FLOAT_FORMATTED_INTEGER.fullmatch(number))
        if first_name := row["first name"]:
            if row["name"]:
                is_included = _get_words(first_name) < _get_words(row["name"])
                self._full_name_balance += 1 if is_included else -1
            if row["last name"] and self._surnames_include_first_names:
                is_included = _get_words(first_name) < _get_words(row["last name"])
                self._surnames_include_first_names = is_included

    def _parse_patient(self, row: Row) -> Patient:
        birth_date, name = self._dates.parse_row(row), self._parse_name(row)
        number = row[self._number_column]
        if not birth_date and any(
            _TOTAL_LABEL.match(normalize_text(label)) for label in (number, name)
        ):
            raise row.create_error(
                "import.total_row", "this looks like a total and not a patient. Delete the row."
            )
        for column in (self._number_column, *_PHONE_COLUMNS):
            if _SCIENTIFIC_NOTATION.fullmatch(row[column]):
                raise row.create_error(
                    "import.rounded_number",
                    "a spreadsheet has rounded the {column} to {value}. "
                    "Format that column as text, and save it again.",
                    column=column,
                    value=row[column],
                )
        phones = [_FLOAT_FORMATTED_PHONE.sub(r"\1", row[key]) for key in _PHONE_COLUMNS if row[key]]
        patient = Patient(
            name=name,
            record_number=number.removesuffix(".0") if self._has_float_numbers else number,
            birth_date=birth_date,
            sex=self._parse_sex(row),
            skin_type=row.parse_choice("skin type", SKIN_TYPE_ALIASES),
            contact="\n".join(filter(None, (*phones, row["email"], row["address"]))),
            history=_join_cells(row, "\n", "history", "notes"),
            consent=row.parse_choice("consent", CONSENT_ALIASES),
            id="",  # Generated only for the patients that are added.
            **{
                OPTIONAL_FIELDS[column]: _parse_optional_cell(row, column)
                for column in self._optional_columns
            },
        )
        try:
            return validate_patient(patient, self._today)
        except ValidationError as error:
            raise row.create_error(
                "import.invalid_value",
                "{column}: {cause}",
                column=error.field.replace("_", " "),
                cause=error,
            ) from error

    def _parse_sex(self, row: Row) -> Sex | None:
        if normalize_text(row["sex"]) != "m":
            return row.parse_choice("sex", SEX_ALIASES)
        if self._sex_of_m is None:
            raise row.create_error(
                "import.ambiguous_sex",
                "sex M is ambiguous in this list: it could be masculino, or mujer or mulher. "
                "Add --m-means male or --m-means female.",
            )
        return self._sex_of_m

    def _parse_name(self, row: Row) -> str:
        """The "name" column has the full name, or else the part that the other columns lack."""
        name, first_name = row["name"], row["first name"]
        if row["full name"]:
            return row["full name"]
        surnames = _join_cells(row, " ", *_SURNAME_COLUMNS)
        if not name or (first_name and _get_words(name) <= _get_words(first_name)):
            if surnames and self._surnames_include_first_names:
                return surnames
            return _join_cells(row, " ", "first name", "middle name", *_SURNAME_COLUMNS)
        if self._has_full_names or not (first_name or surnames):
            return name
        if first_name and not surnames and not _get_words(first_name) & _get_words(name):
            return _join_cells(row, " ", "first name", "middle name", "name")
        if first_name or _get_words(surnames) <= _get_words(name):
            return name
        return _join_cells(row, " ", "name", "middle name", *_SURNAME_COLUMNS)


def _select_number_column(table: Table) -> tuple[str, str | None]:
    """Return the column of the record number, and the other candidate if there is one."""
    if "identifier" not in table.columns:
        return "record number", None
    if "record number" not in table.columns:
        return "identifier", None
    if normalize_text(table.headers["record number"]) in INTERNAL_ID_HEADERS:
        return "identifier", "record number"
    return "record number", "identifier"


def _infer_sex_of_m(table: Table, spellings: set[str]) -> Sex | None:
    """M is female beside H (hombre, homem), and male beside F or in an English list."""
    values = set(map(normalize_text, spellings))
    has_h, has_f = "h" in values, not values.isdisjoint({"f", "femenino", "feminino"})
    if has_h != has_f:
        return Sex.FEMALE if has_h else Sex.MALE
    words = values | _get_words(" ".join(table.headers.values()))
    return None if has_h or words & SPANISH_OR_PORTUGUESE_WORDS else Sex.MALE


def _parse_optional_cell(row: Row, column: str) -> Any:
    if column == "language":
        return row.parse_choice(column, LANGUAGE_ALIASES)
    return row.parse_bool(column)


def _get_words(text: str) -> set[str]:
    return set(normalize_text(text).split())


def _join_cells(row: Row, separator: str, *columns: str) -> str:
    return separator.join(filter(None, (row[column] for column in columns)))
