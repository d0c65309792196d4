"""The output of `dermakiosk bench --format json`, which the kiosk parses."""

import re
from dataclasses import dataclass
from enum import StrEnum

from dermakiosk.i18n import QT_TRANSLATE_NOOP

_PROGRESS_TEMPLATE = "Measuring {} of {}"
_PROGRESS_PATTERN = re.compile(_PROGRESS_TEMPLATE.format(r"(\d+)", r"(\d+)"))


class MethodName(StrEnum):
    DERMOSCOPY = QT_TRANSLATE_NOOP("kiosk", "Dermoscopy")
    PHONE_PHOTO = QT_TRANSLATE_NOOP("kiosk", "Phone photo")
    SECOND_OPINION = QT_TRANSLATE_NOOP("kiosk", "Second opinion")
    HASCC = QT_TRANSLATE_NOOP("kiosk", "HASCC alone")
    WIDE_PHOTO = QT_TRANSLATE_NOOP("kiosk", "Wide photo")


@dataclass(frozen=True, kw_only=True)
class BenchmarkSummary:
    """One method's measurements. None means not measured.

    `joules` is per prediction, above idle power. `cpu_percent` is relative to all cores.
    """

    cold_s: float
    median_ms: float
    p95_ms: float
    ram_mb: float
    ram_percent: float
    cpu_percent: float
    cpu_ms: float
    watts: float | None
    joules: float | None
    celsius: float | None
    throttling: tuple[str, ...] | None
    retakes: int


def format_progress_line(completed_count: int, total_count: int) -> str:
    return _PROGRESS_TEMPLATE.format(completed_count + 1, total_count)


def parse_progress_line(line: str) -> tuple[int, int] | None:
    """Return (completed_count, total_count), or None if `line` is any other message."""
    match = _PROGRESS_PATTERN.fullmatch(line.strip())
    return (int(match[1]) - 1, int(match[2])) if match else None
