"""A visit, which groups what was saved for one patient on one day."""

from dataclasses import dataclass, field
from datetime import date

from dermakiosk.domain.ids import generate_id


@dataclass(frozen=True)
class Visit:
    patient_id: str
    day: date
    id: str = field(default_factory=generate_id)
