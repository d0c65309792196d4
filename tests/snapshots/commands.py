"""Runs the command line, and compares the structure of its output with `expected/*.json`.

A snapshot maps a section name to a list of names: options, JSON key paths or column headers.
A release may add names. It may not remove or rename one, nor reorder the columns of a table.
With DERMAKIOSK_RECORD_SNAPSHOTS=1, the tests write the snapshots instead of checking them.
"""

import csv
import json
import os
import subprocess
import sys
from pathlib import Path

import openpyxl

INPUTS = Path(__file__).parent / "inputs"
EXPECTED = Path(__file__).parent / "expected"


def run_python(*arguments, stdin="", cwd=None, exit_statuses=(0,)):
    process = subprocess.run(
        [sys.executable, *map(str, arguments)],
        input=stdin,
        cwd=cwd,
        capture_output=True,
        encoding="utf-8",
        env=os.environ | {"COLUMNS": "10000", "NO_COLOR": "1"},
    )
    assert process.returncode in exit_statuses, process.stderr
    return process.stdout


def run_command(*arguments, **options):
    return run_python("-m", "dermakiosk", *arguments, **options)


def list_key_paths(value, prefix=""):
    """Returns the sorted paths of all keys in a JSON value, such as `.spots[].x`."""
    paths = set()
    if isinstance(value, dict):
        for key, child in value.items():
            paths |= {f"{prefix}.{key}", *list_key_paths(child, f"{prefix}.{key}")}
    elif isinstance(value, list):
        for child in value:
            paths.update(list_key_paths(child, f"{prefix}[]"))
    return sorted(paths)


def parse_csv_header(text):
    return next(csv.reader(text.removeprefix("\ufeff").splitlines()))


def read_workbook_headers(path):
    """Returns the first row of each sheet, by the sheet's title."""
    return {
        sheet.title: [cell.value for cell in sheet[1] if cell.value is not None]
        for sheet in openpyxl.load_workbook(path)
    }


def assert_matches_snapshot(name, sections):
    path = EXPECTED / f"{name}.json"
    if os.environ.get("DERMAKIOSK_RECORD_SNAPSHOTS"):
        path.write_text(json.dumps(sections, indent=1, ensure_ascii=False) + "\n", "utf-8")
    for section, expected in json.loads(path.read_bytes()).items():
        assert section in sections
        assert [entry for entry in sections[section] if entry in expected] == expected, section
