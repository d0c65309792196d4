"""Argument types and options that several commands share."""

import argparse
from collections.abc import Callable
from pathlib import Path

from dermakiosk.errors import KioskError


def parse_directory(text: str) -> Path:
    if not Path(text).is_dir():
        raise argparse.ArgumentTypeError(f"{text} is not a directory")
    return Path(text)


def parse_positive_int(text: str) -> int:
    if not text.isdecimal() or not int(text):
        raise argparse.ArgumentTypeError(f"{text} is not a positive integer")
    return int(text)


def parse_duration_s(text: str) -> float:
    error = argparse.ArgumentTypeError(f"{text} is not a duration in seconds")
    try:
        duration_s = float(text)
    except ValueError:
        raise error from None
    if not 0 <= duration_s < float("inf"):
        raise error
    return duration_s


def create_path_parser(*suffixes: str) -> Callable[[str], Path]:
    """Return an argument type for an output path, which must end in one of `suffixes`."""

    def parse_path(text: str) -> Path:
        if Path(text).suffix.lower() not in suffixes:
            raise argparse.ArgumentTypeError(f"{text} must end in {', '.join(suffixes)}")
        return Path(text)

    return parse_path


def add_models_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--models",
        dest="models_directory",
        type=parse_directory,
        metavar="DIR",
        help="a directory of model directories, searched before the bundled models",
    )


def add_format_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--format", dest="output_format", choices=("table", "json"), default="table"
    )


def add_encoding_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--encoding", default="utf-8", help="of CSV tables, such as cp1252 (default: utf-8)"
    )


def add_training_options(parser: argparse.ArgumentParser) -> None:
    _add_data_option(parser)
    parser.add_argument(
        "--out",
        dest="output_directory",
        type=Path,
        required=True,
        metavar="DIR",
        help="the output directory; pass it to --models",
    )


def add_evaluation_options(parser: argparse.ArgumentParser) -> None:
    _add_data_option(parser)
    add_models_option(parser)
    parser.add_argument("--split", default="test", metavar="NAME", help="default: test")
    parser.add_argument(
        "--out",
        dest="output_directory",
        type=Path,
        metavar="DIR",
        help="the output directory for metrics and plots",
    )
    add_format_option(parser)


def reject_split_option(arguments: argparse.Namespace) -> None:
    if arguments.split != "test":
        raise KioskError(
            "cli.split_not_supported",
            "This recipe splits the patients itself. Leave out --split {split}.",
            split=arguments.split,
        )


def _add_data_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--data",
        dest="data_directories",
        type=parse_directory,
        nargs="+",
        action="extend",
        required=True,
        metavar="DIR",
        help="data sets, or a directory of them",
    )
