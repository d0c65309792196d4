"""The options of `dermakiosk records import` that settle ambiguities and differences."""

import argparse
from contextlib import suppress
from datetime import datetime, tzinfo
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError


def add_import_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--update", action="store_true", help="apply the differences to known patients"
    )
    parser.add_argument(
        "--add-namesakes",
        action="store_true",
        help="add a differing row as a new patient if only its name and birth date match",
    )
    parser.add_argument(
        "--converted-dates",
        type=str.lower,
        choices=("swap", "keep"),
        help="for dates in which a spreadsheet may have swapped day and month",
    )
    parser.add_argument(
        "--time-zone",
        type=_parse_time_zone,
        metavar="ZONE",
        help="for local midnights written in UTC, such as Europe/Madrid or +05:30",
    )
    parser.add_argument(
        "--m-means", type=str.lower, choices=("female", "male"), help="for M in the sex column"
    )


def _parse_time_zone(text: str) -> tzinfo:
    with suppress(ValueError):
        return datetime.strptime(text, "%z").tzinfo  # type: ignore[return-value]
    try:
        return ZoneInfo(text)
    except (ZoneInfoNotFoundError, ValueError, OSError):
        raise argparse.ArgumentTypeError(
            f"{text} is not a time zone such as Europe/Madrid, or an offset such as +05:30"
        ) from None
