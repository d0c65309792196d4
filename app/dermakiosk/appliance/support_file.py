"""The support file. Its content is an allowlist, so that it holds no patient data."""

import platform
import re
import subprocess
from collections.abc import Sequence
from importlib import metadata
from pathlib import Path

from dermakiosk.appliance.check_results import CheckResult, format_check_results
from dermakiosk.appliance.health_checks import HealthCheckContext
from dermakiosk.appliance.service import UNEXPECTED_ERROR_PREFIX
from dermakiosk.appliance.updater.update import KIOSK_UNIT, UPDATE_UNIT
from dermakiosk.atomic_io import open_atomic

JOURNAL_LINE_COUNT = 2000
# An exception's text can quote a record, so only its type and traceback locations match.
_ALLOWED_LINE_PATTERN = re.compile(
    r'(\S+) \S+ (?:systemd\[1\]: (.*)|\S+ +(File "[^"]+\.py", line \d+,? in \S+$'
    rf"|(?:{UNEXPECTED_ERROR_PREFIX})?[\w.]+(?:Error|Exception)\b))"
)


def write_support_file(
    path: Path, context: HealthCheckContext, results: Sequence[CheckResult]
) -> None:
    flags = context.board.get_throttle_flags()
    system_lines = [
        context.board.get_model_name() or "Not a Raspberry Pi",
        platform.platform(),
        f"Python {platform.python_version()}",
        f"get_throttled: {'not measured' if flags is None else hex(flags)}",
    ]
    journal_lines: list[str] = []
    if appliance := context.appliance:
        releases = appliance.releases
        system_lines += map(str, (appliance.settings, releases.current, releases.previous))
        journal_lines = redact_journal(_read_journal())
    packages = {f"{package.name} {package.version}" for package in metadata.distributions()}
    sections = {
        "DermaKiosk support file": [format_check_results(results)],
        "System": system_lines,
        "Packages": sorted(packages, key=str.lower),
        "Starts, stops and errors": journal_lines,
    }
    text = "\n\n".join("\n".join([f"# {title}", *lines]) for title, lines in sections.items())
    with open_atomic(path) as file:
        file.write(f"{text}\n".encode())


def redact_journal(journal: str) -> list[str]:
    """Return systemd's own messages, traceback locations and exception types, with timestamps."""
    matches = map(_ALLOWED_LINE_PATTERN.match, journal.splitlines())
    return [f"{match[1]} {match[2] or match[3]}" for match in matches if match]


def _read_journal() -> str:
    command = ["journalctl", "--quiet", "--output=short-iso", f"--lines={JOURNAL_LINE_COUNT}"]
    command += [f"--unit={KIOSK_UNIT}", f"--unit={UPDATE_UNIT}"]
    try:
        return subprocess.run(command, capture_output=True, text=True, errors="replace").stdout
    except OSError:
        return ""
