"""Staff accounts and their roles."""

from dataclasses import dataclass, field
from enum import StrEnum

from dermakiosk.domain.ids import generate_id


class Role(StrEnum):
    ADMINISTRATOR = "administrator"
    CLINICIAN = "clinician"
    CAPTURE_ONLY = "capture_only"
    """Takes photos for a clinician to review, and records no decision."""


@dataclass(frozen=True)
class Account:
    """`name` is the sign-in name, which letters and the audit trail also print."""

    name: str
    role: Role
    disabled: bool = False
    id: str = field(default_factory=generate_id)
