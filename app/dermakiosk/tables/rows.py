"""A table row, with parsers for the numbers, Booleans and choices that people type."""

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, field

from dermakiosk.errors import KioskError

UNKNOWN_VALUES = frozenset(
    {"", "unk", "unknown", "na", "n a", "nan", "null", "none", "desconocido", "desconhecido"}
)
_TRUE_VALUES = ("yes", "y", "true", "t", "1", "1 0", "si", "sim", "s", "verdadero", "verdadeiro")
_FALSE_VALUES = ("no", "n", "false", "f", "0", "0 0", "nao", "falso")
_BOOLEANS = dict.fromkeys(_TRUE_VALUES, True) | dict.fromkeys(_FALSE_VALUES, False)
_CHECK_MARKS = frozenset("+✓✔☑✅√🗸")
_EMOJI_VARIATION_SELECTOR = "\ufe0f"
_UNKNOWN_MARKS = "-\u2013\u2014\u2212? "
_NUMBER = re.compile(r"[-+]?(\d+[.,]?\d*|[.,]\d+)(e[-+]?\d+)?", re.IGNORECASE)
_AMBIGUOUS_COMMA = re.compile(r"[-+]?[1-9]\d{0,2},\d{3}")
_ACCENTS = re.compile("[\u0300-\u036f\u200b-\u200d\u2060\ufeff'’]")
_SEPARATORS = re.compile(r"[\s\x00-\x2f\x3a-\x40\x5b-\x60\x7b-\xbf\u2010-\u205e]+")
_UNDECOMPOSABLE_LETTERS = str.maketrans(
    {"ø": "o", "ł": "l", "đ": "d", "ð": "d", "\u0131": "i", "æ": "ae", "œ": "oe"}
)


class TableError(KioskError):
    """The table is malformed or ambiguous."""


def normalize_text(text: str) -> str:
    """Return case-folded words without accents or punctuation, as a key for comparison."""
    unaccented = _ACCENTS.sub("", unicodedata.normalize("NFKD", text).casefold())
    return _SEPARATORS.sub(" ", unaccented.translate(_UNDECOMPOSABLE_LETTERS)).strip()


def _is_unknown(text: str) -> bool:
    """Punctuation outside `_UNKNOWN_MARKS` also normalizes to "", but counts as a value."""
    if normalized := normalize_text(text):
        return normalized in UNKNOWN_VALUES
    return not text.strip(_UNKNOWN_MARKS)


@dataclass(frozen=True)
class Row:
    """`row_number` is 1-based, as in a spreadsheet. `cells` maps the recognized columns to their
    text. `ignored_cells` has (header, text) for every other non-empty cell."""

    file_name: str
    row_number: int
    cells: dict[str, str]
    ignored_cells: tuple[tuple[str, str], ...] = field(default=(), compare=False)

    def __getitem__(self, column: str) -> str:
        """Return the cell's text, or "" if the table has no such column."""
        return self.cells.get(column, "")

    def create_error(self, message_id: str, template: str, /, **parameters: object) -> TableError:
        """Return an error that also has the parameters `file_name` and `row_number`."""
        return TableError(
            message_id,
            "{file_name}, row {row_number}: " + template,
            file_name=self.file_name,
            row_number=self.row_number,
            **parameters,
        )

    def parse_number(self, column: str) -> float | None:
        """Parse a number with a decimal point or comma. Return None if empty or unknown."""
        text = self[column].replace("\u2212", "-")
        if _is_unknown(text):
            return None
        if not _NUMBER.fullmatch(text):
            raise self.create_error(
                "table.invalid_number",
                '{column} is "{value}", which is not a number.',
                column=column,
                value=text,
            )
        if _AMBIGUOUS_COMMA.fullmatch(text):
            raise self.create_error(
                "table.ambiguous_number",
                '{column} is "{value}", where the comma could mark thousands or decimals. '
                "Remove it, or write a decimal point.",
                column=column,
                value=text,
            )
        return float(text.replace(",", "."))

    def parse_bool(self, column: str) -> bool | None:
        is_checked = self[column].removesuffix(_EMOJI_VARIATION_SELECTOR) in _CHECK_MARKS
        return is_checked or self.parse_choice(column, _BOOLEANS)

    def parse_choice[Choice](self, column: str, spellings: Mapping[str, Choice]) -> Choice | None:
        """Look the cell up in `spellings`, whose keys are normalized. Return None if unknown."""
        normalized = normalize_text(self[column])
        if normalized in spellings:
            return spellings[normalized]
        if _is_unknown(self[column]):
            return None
        first_spellings: dict[Choice, str] = {}
        for spelling, choice in spellings.items():
            first_spellings.setdefault(choice, spelling)
        raise self.create_error(
            "table.invalid_choice",
            '{column} is "{value}". Use one of: {choices}.',
            column=column,
            value=self[column],
            choices=", ".join(first_spellings.values()),
        )
