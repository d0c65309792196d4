"""`dermakiosk thermal ACTION`, and the options that the thermal commands share."""

import argparse
from collections.abc import Callable

from dermakiosk.cli.lazy_parser import Command, add_commands
from dermakiosk.cli.options import add_encoding_option, parse_positive_int

ACTIONS = {
    "inspect": Command(
        "thermal.inspect", "Print a thermogram's or recording's size and temperatures"
    ),
    "simulate": Command("thermal.simulate", "Write simulated recordings of cooled skin"),
    "record": Command(
        "thermal.record", "Record cooled skin as it rewarms, with a USB thermal camera"
    ),
    "analyze": Command("thermal.analyze", "Compare how a lesion and the skin around it rewarm"),
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_commands(parser, ACTIONS, "ACTION")


def add_outline_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--outline",
        dest="outline_kind",
        choices=("automatic", "corrected"),
        help="which stored outline to use; default: the corrected one, where there is one",
    )


def add_cohort_options(parser: argparse.ArgumentParser) -> None:
    add_outline_option(parser)
    add_encoding_option(parser)
    parser.add_argument(
        "--resamples",
        dest="resample_count",
        type=parse_positive_int,
        default=500,
        metavar="N",
        help="default: %(default)s",
    )


def create_range_parser(low: float, high: float) -> Callable[[str], float]:
    """Return an argument type for a number from `low` to `high`, inclusive."""

    def parse_number(text: str) -> float:
        try:
            if low <= (value := float(text)) <= high:
                return value
        except ValueError:
            pass
        raise argparse.ArgumentTypeError(f"{text} is not a number between {low} and {high}")

    return parse_number
