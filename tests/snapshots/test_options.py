import re

import pytest
from tests.snapshots.commands import assert_matches_snapshot, run_command

SUBCOMMANDS = {
    "assess": (),
    "bench": (),
    "breast": (),
    "demo": (),
    "doctor": (),
    "evaluate": ("dermoscopy", "photo", "hascc", "outline", "check", "spots", "thermal", "breast"),
    "kiosk": (),
    "map": (),
    "records": (
        *("init", "import", "export", "training-set", "backup", "restore", "verify", "recover"),
        *("audit", "workbook", "archive"),
    ),
    "thermal": ("inspect", "simulate", "record", "analyze"),
    "train": ("dermoscopy", "photo", "hascc", "spots", "thermal", "breast"),
}


def list_options(command):
    """Returns each option in the usage line, and each of its choices as `--option=choice`."""
    usage = run_command(*command.split(), "--help").split("\n\n")[0]
    options = set()
    for option, choices in re.findall(r"(--[\w-]+)(?:\s+\{(.*?)\})?", usage):
        options |= {option, *(f"{option}={choice}" for choice in choices.split(",") if choice)}
    return sorted(options)


@pytest.mark.parametrize("command", SUBCOMMANDS)
def test_command_keeps_its_options_and_choices(command):
    commands = [f"{command} {subcommand}" for subcommand in SUBCOMMANDS[command]] or [command]
    assert_matches_snapshot(f"options-{command}", {name: list_options(name) for name in commands})
