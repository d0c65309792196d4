"""A new or changed spot of a wide photo, which needs a close-up or a dismissal."""

from dataclasses import dataclass
from datetime import date

from dermakiosk.bodymap.spots import Change


@dataclass(frozen=True, kw_only=True)
class SpotFlag:
    """It is stored apart from the photo's findings, so that no later comparison removes it."""

    capture_id: str
    spot_number: int
    change: Change
    dismissed_on: date | None = None
    dismissed_by: str = ""
    dismissal_reason: str = ""
