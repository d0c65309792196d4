"""The clinician's structured findings, with the weighted 7-point checklist."""

from dataclasses import dataclass
from enum import StrEnum

from dermakiosk.domain.biopsy import Diagnosis
from dermakiosk.domain.errors import ValidationError

CHECKLIST_THRESHOLD = 3
LARGE_DIAMETER_MM = 7
MAX_SIZE_MM = 500


class ChecklistItem(StrEnum):
    CHANGE_IN_SIZE = "change_in_size"
    IRREGULAR_SHAPE = "irregular_shape"
    IRREGULAR_COLOR = "irregular_color"
    LARGE_DIAMETER = "large_diameter"
    INFLAMMATION = "inflammation"
    OOZING = "oozing"
    CHANGE_IN_SENSATION = "change_in_sensation"

    @property
    def points(self) -> int:
        return 2 if self in _MAJOR_ITEMS else 1


_MAJOR_ITEMS = (
    ChecklistItem.CHANGE_IN_SIZE,
    ChecklistItem.IRREGULAR_SHAPE,
    ChecklistItem.IRREGULAR_COLOR,
)


class LesionDuration(StrEnum):
    UNDER_1_MONTH = "under_1_month"
    UNDER_6_MONTHS = "under_6_months"
    UNDER_1_YEAR = "under_1_year"
    OVER_1_YEAR = "over_1_year"
    SINCE_CHILDHOOD = "since_childhood"


@dataclass(frozen=True, kw_only=True)
class ClinicalFindings:
    """One lesion at one visit. Saving assigns `clinician` and the fields after it."""

    size_mm: float | None = None
    duration: LesionDuration | None = None
    diagnosis: Diagnosis | None = None
    checklist: frozenset[ChecklistItem] | None = None
    """The items that are present, or None if the checklist was not done."""
    clinician: str = ""
    visit_id: str = ""
    lesion_id: str = ""
    step: int = 0

    @property
    def is_empty(self) -> bool:
        return (self.size_mm, self.duration, self.diagnosis, self.checklist) == (None,) * 4

    @property
    def positive_items(self) -> tuple[ChecklistItem, ...]:
        """The items that score, in checklist order. `size_mm` implies LARGE_DIAMETER."""
        if self.checklist is None:
            return ()
        is_large = self.size_mm is not None and self.size_mm >= LARGE_DIAMETER_MM
        return tuple(
            item
            for item in ChecklistItem
            if item in self.checklist or (is_large and item is ChecklistItem.LARGE_DIAMETER)
        )

    @property
    def checklist_score(self) -> int | None:
        """From 0 to 10, or None if the checklist was not done."""
        return None if self.checklist is None else sum(item.points for item in self.positive_items)

    @property
    def warrants_review(self) -> bool:
        return (self.checklist_score or 0) >= CHECKLIST_THRESHOLD


def validate_findings(findings: ClinicalFindings) -> None:
    if findings.size_mm is not None and not 0 < findings.size_mm <= MAX_SIZE_MM:
        raise ValidationError(
            "findings.invalid_size",
            "{field} must be above 0 and at most {max_mm}.",
            field="size_mm",
            max_mm=MAX_SIZE_MM,
        )
