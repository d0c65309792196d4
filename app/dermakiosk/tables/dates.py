"""Parses a column of dates. An ambiguous order of day and month is an error, never a guess."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta, tzinfo
from functools import lru_cache, partial
from typing import Literal

from dermakiosk.tables.rows import UNKNOWN_VALUES, Row, normalize_text

type DateOrder = Literal["dmy", "mdy", "ymd"]
DATE_ORDERS: tuple[DateOrder, ...] = ("dmy", "mdy", "ymd")
_MONTH_NAMES = (
    "january february march april may june july august september october november december",
    "enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre",
    "janeiro fevereiro marco abril maio junho julho agosto setembro outubro novembro dezembro",
)
_MONTH_NUMBERS = {
    name[:length]: month
    for names in _MONTH_NAMES
    for month, name in enumerate(names.split(), 1)
    for length in (3, 4, None)
}
_WEEKDAY = re.compile(r"^(mon|tues?|wed(nes)?|thu(rs)?|fri|sat(ur)?|sun)(day)? ")
_TIME = re.compile(r"[ T]+\d{1,2}:\d\d.*")
_ISO_DATE = re.compile(r"\d{4}-\d\d-\d\d")
_UTC_SUFFIX = re.compile(r" ?(UTC|GMT)$")
_MIN_MIDNIGHT_UTC_HOUR = 10  # Midnight at UTC+14.
_CANDIDATE_CACHE_SIZE = 40_000
_STOP_WORDS = frozenset({"de", "del", "of", "st", "nd", "rd", "th"})


@dataclass(frozen=True)
class DateOptions:
    """Each field settles one ambiguity, which is an error while the field is None."""

    order: DateOrder | None = None
    swap_converted: bool | None = None
    """Whether a spreadsheet swapped day and month in the dates that it converted."""
    time_zone: tzinfo | None = None
    """The zone whose midnights were written in UTC."""


class DateColumnParser:
    """Call `inspect_row` for every row, and then `parse_row`. One order must fit the column.

    A two-digit year resolves to the last such date that is not after `latest_date`.
    """

    def __init__(self, column: str, latest_date: date, options: DateOptions) -> None:
        self._column = column
        self._options = options
        self._valid_orders = (options.order,) if options.order else DATE_ORDERS
        self._get_candidates = lru_cache(_CANDIDATE_CACHE_SIZE)(
            partial(parse_date_candidates, latest_date=latest_date)
        )
        self._has_unconverted_text = False
        self._can_be_half_converted = True
        self._has_only_zone_offsets = True

    def inspect_row(self, row: Row) -> None:
        text, order = row[self._column], self._options.order
        if not (candidates := self._get_candidates(text)):
            if normalize_text(text) in UNKNOWN_VALUES:
                return
            raise row.create_error(
                "table.invalid_date",
                '{column} is "{value}", which is not a date. Write YYYY-MM-DD, '
                "or format the column as dates and save it again.",
                column=self._column,
                value=text,
            )
        self._valid_orders = tuple(key for key in self._valid_orders if key in candidates)
        if not self._valid_orders:
            raise row.create_error(
                "table.inconsistent_date_order",
                '{column} is "{value}", whose order does not fit {constraint}.',
                column=self._column,
                value=text,
                constraint=f"--date-order {order}" if order else "the rows above",
            )
        # A spreadsheet with the other order converts the days up to 12, and leaves the rest.
        if _ISO_DATE.match(text):
            self._can_be_half_converted &= candidates["ymd"].day <= 12
        elif ("dmy" in candidates) != ("mdy" in candidates):
            self._has_unconverted_text = True
        if timestamp := _parse_timestamp(text):
            self._has_only_zone_offsets &= timestamp.minute % 15 == timestamp.second == 0

    def parse_row(self, row: Row) -> date | None:
        """Return None for an empty or unknown value."""
        text = row[self._column]
        if not (candidates := self._get_candidates(text)):
            return None
        day = candidates[self._valid_orders[0]]
        if any(candidates[key] != day for key in self._valid_orders):
            options = (f"--date-order {key} for {candidates[key]}" for key in self._valid_orders)
            raise row.create_error(
                "table.ambiguous_date",
                '{column} "{value}" is ambiguous. Add {options}.',
                column=self._column,
                value=text,
                options=" or ".join(options),
            )
        if (timestamp := _parse_timestamp(text)) and self._can_be_local_midnight(timestamp):
            return self._convert_from_utc(row, timestamp)
        is_half_converted = self._can_be_half_converted and self._has_unconverted_text
        if is_half_converted and _ISO_DATE.match(text) and day.day != day.month:
            return self._undo_conversion(row, day)
        return day

    def _can_be_local_midnight(self, timestamp: datetime) -> bool:
        """Return whether it could be, in UTC, the start of the next day east of Greenwich."""
        if timestamp.tzinfo:
            return not timestamp.utcoffset() and timestamp.hour >= _MIN_MIDNIGHT_UTC_HOUR
        # Without a zone, noon is a common placeholder, and irregular times are times of birth.
        return self._has_only_zone_offsets and timestamp.time() > time(12)

    def _convert_from_utc(self, row: Row, timestamp: datetime) -> date:
        if not (time_zone := self._options.time_zone):
            raise row.create_error(
                "table.ambiguous_utc_date",
                '{column} "{value}" could be a local midnight written in UTC, which is a day '
                "early. Add --time-zone with the list's zone, such as Europe/Madrid or +05:30, "
                "or --time-zone UTC to keep the dates as written.",
                column=self._column,
                value=row[self._column],
            )
        local_time = timestamp.replace(tzinfo=UTC).astimezone(time_zone)
        # The list's writer may have ignored that year's daylight saving, which gives 23:00.
        return (local_time + timedelta(hours=1 if local_time.utcoffset() else 0)).date()

    def _undo_conversion(self, row: Row, day: date) -> date:
        swapped_day = date(day.year, day.day, day.month)
        if self._options.swap_converted is None:
            raise row.create_error(
                "table.half_converted_dates",
                "a spreadsheet seems to have converted only the dates with a day up to 12, "
                "swapping day and month, and left the others as text. For this {column}, add "
                "--converted-dates swap for {swapped_day} or --converted-dates keep for {day}.",
                column=self._column,
                day=day,
                swapped_day=swapped_day,
            )
        return swapped_day if self._options.swap_converted else day


def parse_date_column(
    rows: Sequence[Row], column: str, latest_date: date, order: DateOrder | None = None
) -> list[date | None]:
    """Return each row's date, or None where unknown. ISO dates and times are taken as written."""
    parser = DateColumnParser(column, latest_date, DateOptions(order, False, UTC))
    for row in rows:
        parser.inspect_row(row)
    return [parser.parse_row(row) for row in rows]


def parse_date_candidates(text: str, latest_date: date) -> dict[DateOrder, date]:
    """Return the date that `text` denotes in each order for which it is valid."""
    if _ISO_DATE.fullmatch(text):
        with suppress(ValueError):
            return dict.fromkeys(DATE_ORDERS, date.fromisoformat(text))
    normalized = _WEEKDAY.sub("", normalize_text(_TIME.sub("", text)))
    tokens = re.findall(r"[0-9]+|[^0-9 ]+", normalized)
    tokens = [token for token in tokens if token not in _STOP_WORDS]
    if len(tokens) == 1 and len(tokens[0]) == 8:
        tokens = [normalized[:4], normalized[4:6], normalized[6:]]
    if len(tokens) != 3:
        return {}
    candidates = {}
    for order in DATE_ORDERS:
        day, month, year = (tokens[order.index(letter)] for letter in "dmy")
        with suppress(ValueError):
            if len(year) in (2, 4) and len(day) <= 2:
                month_number = _MONTH_NUMBERS.get(month) or int(month)
                candidates[order] = _build_date(year, month_number, int(day), latest_date)
    if candidates and (len(tokens[0]) == 4 or not all(map(str.isdigit, tokens))):
        # A leading year or a month name has one conventional reading, in any column order.
        return dict.fromkeys(DATE_ORDERS, next(iter(candidates.values())))
    return candidates


def _build_date(year: str, month: int, day: int, latest_date: date) -> date:
    if len(year) == 4:
        return date(int(year), month, day)
    full_year = latest_date.year // 100 * 100 + int(year)
    is_future = (full_year, month, day) > latest_date.timetuple()[:3]
    return date(full_year - 100 * is_future, month, day)


def _parse_timestamp(text: str) -> datetime | None:
    """Return an ISO date with a time of day, or None for any other text."""
    if ":" not in text:
        return None
    try:
        return datetime.fromisoformat(_UTC_SUFFIX.sub("Z", text.upper()))
    except ValueError:
        return None
