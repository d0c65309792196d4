"""The result of a health check, and its English and JSON forms."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum

from dermakiosk.errors import KioskError


class CheckStatus(StrEnum):
    """In order of decreasing severity."""

    ERROR = "fault"
    WARNING = "warning"
    UNKNOWN = "unknown"
    OK = "ok"


class CheckMessage:
    """A translatable template and its parameters. A float is displayed with one decimal."""

    def __init__(self, source_text: str, /, **parameters: str | float) -> None:
        self.source_text = source_text
        self.parameters = parameters

    def __str__(self) -> str:
        return self.source_text.format_map(
            {
                name: f"{value:.1f}" if isinstance(value, float) else value
                for name, value in self.parameters.items()
            }
        )


@dataclass(frozen=True)
class CheckResult:
    """`details` is the observation, followed by advice if there is any."""

    subject: str
    status: CheckStatus
    details: tuple[CheckMessage | KioskError, ...]

    def to_json(self) -> dict[str, str]:
        observation, *advice = map(str, self.details)
        return {
            "subject": self.subject,
            "verdict": self.status,
            "found": observation,
            "advice": " ".join(advice),
        }


def format_check_results(results: Iterable[CheckResult]) -> str:
    lines = []
    for result in results:
        observation, *advice = result.details
        lines.append(f"{result.status:<8}{result.subject:<16}{observation}")
        lines += [f"{'':<24}{message}" for message in advice]
    return "\n".join(lines)
