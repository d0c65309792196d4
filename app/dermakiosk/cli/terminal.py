"""Terminal input and output: messages, tables, reports, progress bars and prompts.

Results go to standard output, and everything else to standard error.
"""

import argparse
import json
import sys
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any

from dermakiosk.errors import KioskError


def print_message(message: str) -> None:
    print(message, file=sys.stderr)


def format_count(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"


def sanitize_text(value: object) -> str:
    """Return `str(value)` with control characters replaced by spaces, or "" for None."""
    text = "" if value is None else str(value)
    return "".join(" " if unicodedata.category(char) == "Cc" else char for char in text)


def format_table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    """Return left-aligned columns. Cells are not parsed as numbers, so leading zeros remain."""
    from tabulate import tabulate  # Slow to import.

    cells = [[sanitize_text(value) for value in row] for row in (header, *rows) if row]
    return tabulate(cells, tablefmt="plain", disable_numparse=True)


def print_table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    print(format_table(header, rows))


def print_report(arguments: argparse.Namespace, report: Mapping[str, Any], table: str) -> None:
    """Print an evaluation in the format of --format, and save it as JSON under --out."""
    report_json = json.dumps(report, indent=1)
    print(report_json if arguments.output_format == "json" else table)
    if directory := arguments.output_directory:
        directory.mkdir(parents=True, exist_ok=True)
        (directory / f"{arguments.recipe}.json").write_text(report_json + "\n", encoding="utf-8")


@contextmanager
def open_progress_bar(description: str = "") -> Iterator[Callable[[int, int], None]]:
    """Yield `on_progress(completed_count, total_count)`, which draws only on a terminal."""
    if not sys.stderr.isatty():
        yield lambda completed_count, total_count: None
        return
    from tqdm import tqdm  # Slow to import.

    with tqdm(desc=description, leave=False) as bar:

        def on_progress(completed_count: int, total_count: int) -> None:
            bar.total = total_count
            bar.update(completed_count - bar.n)

        yield on_progress


def prompt_confirmation(question: str) -> bool:
    """Return whether the user answers yes; False if standard input is not a terminal."""
    if not sys.stdin.isatty():
        return False
    print(f"{question} [y/N] ", end="", file=sys.stderr, flush=True)
    return sys.stdin.readline().strip().lower() in ("y", "yes")


def read_secret(prompt: str, confirm: bool = False) -> str:
    """Read a secret without echo, or as one line of piped input.

    Secrets are never arguments, which the process list and the shell history would expose.
    """
    import getpass

    try:
        if not sys.stdin.isatty():
            return require_utf8(input().removesuffix("\r"))
        secret = getpass.getpass(f"{prompt}: ")
        if confirm and getpass.getpass("Once more: ") != secret:
            raise KioskError("cli.password_mismatch", "The two passwords differ. Try again.")
    except EOFError as error:
        raise KioskError(
            "cli.missing_secret",
            "{prompt} needed. Type it at a terminal, or pipe it in as one line.",
            prompt=prompt,
        ) from error
    except UnicodeDecodeError as error:
        raise _create_encoding_error() from error
    return require_utf8(secret)


def require_utf8(text: str) -> str:
    """Return `text`, unless it has the lone surrogates that stand for undecodable bytes."""
    try:
        text.encode()
    except UnicodeEncodeError as error:
        raise _create_encoding_error() from error
    return text


def _create_encoding_error() -> KioskError:
    return KioskError(
        "cli.undecodable_input",
        "A name or password is not text in this locale. Set LC_ALL=C.UTF-8, and use UTF-8.",
    )
