"""A lesion and its body site."""

from dataclasses import dataclass, field
from enum import StrEnum

from dermakiosk.domain.ids import generate_id
from dermakiosk.lesion.answers import Region


class Laterality(StrEnum):
    """The patient's own left and right."""

    LEFT = "left"
    RIGHT = "right"


@dataclass(frozen=True, kw_only=True)
class Lesion:
    """`x` and `y` are in [0, 1] on the body diagram named `view`. Saving assigns `number`."""

    patient_id: str
    region: Region | None = None
    side: Laterality | None = None
    view: str = ""
    x: float | None = None
    y: float | None = None
    label: str = ""
    number: int = 0
    id: str = field(default_factory=generate_id)
