"""Subcommands whose modules are imported only when selected, to keep start-up fast."""

import argparse
import importlib
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from typing import Any

from dermakiosk.errors import KioskError


@dataclass(frozen=True)
class Command:
    """`module`, relative to `dermakiosk.cli`, defines `add_arguments(parser)` and `run(arguments)`.

    `run` returns the exit status; a module that only adds subcommands omits it. `extra` names the
    optional dependency group that provides the command's imports.
    """

    module: str
    summary: str
    extra: str | None = None


class LazyParser(argparse.ArgumentParser):
    def __init__(self, *args: Any, command: Command | None = None, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self._pending_command = command

    def parse_known_args(self, args: Sequence[str] | None = None, namespace: Any = None) -> Any:  # type: ignore[override]
        if command := self._pending_command:
            self._pending_command = None
            with _translate_import_errors(command.extra):
                module = importlib.import_module(f"dermakiosk.cli.{command.module}")
            module.add_arguments(self)
            if run := getattr(module, "run", None):
                self.set_defaults(run=partial(_run_command, run, command.extra))
        return super().parse_known_args(args, namespace)


def add_commands(
    parser: argparse.ArgumentParser, commands: Mapping[str, Command], metavar: str
) -> None:
    """Add a subparser for each command. The selected name is stored as `metavar.lower()`."""
    subparsers = parser.add_subparsers(
        dest=metavar.lower(), metavar=metavar, required=True, parser_class=LazyParser
    )
    for name, command in commands.items():
        subparsers.add_parser(
            name, command=command, help=command.summary, description=command.summary
        )


def _run_command(
    run: Callable[[argparse.Namespace], int], extra: str | None, arguments: argparse.Namespace
) -> int:
    with _translate_import_errors(extra):
        return run(arguments)


@contextmanager
def _translate_import_errors(extra: str | None) -> Iterator[None]:
    try:
        yield
    except ModuleNotFoundError as error:
        if extra is None or (error.name or "").startswith("dermakiosk"):
            raise
        raise KioskError(
            "cli.missing_extra",
            "This command needs {module}, which comes with the {extra} extra. "
            "In a clone, run: pip install '.[{extra}]'",
            module=error.name,
            extra=extra,
        ) from error
