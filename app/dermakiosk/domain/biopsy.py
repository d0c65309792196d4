"""Histology results, and which of them is a lesion's ground truth."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import date, timedelta
from enum import StrEnum

from dermakiosk.domain.errors import ValidationError
from dermakiosk.domain.ids import generate_id
from dermakiosk.domain.patient import Patient
from dermakiosk.lesion.answers import MAX_AGE_YEARS

BIOPSY_WINDOW = timedelta(days=180)
"""A photo taken longer than this before a biopsy may not show what the biopsy found."""
MAX_BRESLOW_MM = 50


class Diagnosis(StrEnum):
    MELANOMA = "melanoma"
    MELANOMA_IN_SITU = "melanoma_in_situ"
    BASAL_CELL_CARCINOMA = "basal_cell_carcinoma"
    SQUAMOUS_CELL_CARCINOMA = "squamous_cell_carcinoma"
    BOWEN_DISEASE = "bowen_disease"
    OTHER_MALIGNANT = "other_malignant"
    ACTINIC_KERATOSIS = "actinic_keratosis"
    DYSPLASTIC_NEVUS = "dysplastic_nevus"
    NEVUS = "nevus"
    SEBORRHEIC_KERATOSIS = "seborrheic_keratosis"
    SOLAR_LENTIGO = "solar_lentigo"
    DERMATOFIBROMA = "dermatofibroma"
    VASCULAR_LESION = "vascular_lesion"
    OTHER_NOT_MALIGNANT = "other_not_malignant"
    INCONCLUSIVE = "inconclusive"
    NOT_BIOPSIED = "not_biopsied"
    """A specialist saw the lesion and took no biopsy. It is an outcome, but not a label."""

    @property
    def is_malignant(self) -> bool | None:
        """None for a result that is not conclusive."""
        if self in (Diagnosis.INCONCLUSIVE, Diagnosis.NOT_BIOPSIED):
            return None
        return self in MALIGNANT_DIAGNOSES


MALIGNANT_DIAGNOSES = frozenset(
    {
        Diagnosis.MELANOMA,
        Diagnosis.MELANOMA_IN_SITU,
        Diagnosis.BASAL_CELL_CARCINOMA,
        Diagnosis.SQUAMOUS_CELL_CARCINOMA,
        Diagnosis.BOWEN_DISEASE,
        Diagnosis.OTHER_MALIGNANT,
    }
)
SERIOUS_DIAGNOSES = MALIGNANT_DIAGNOSES | {Diagnosis.INCONCLUSIVE}


class Margins(StrEnum):
    CLEAR = "clear"
    INCOMPLETE = "incomplete"


@dataclass(frozen=True, kw_only=True)
class Biopsy:
    """A result. Saving assigns `recorded_on` and the fields after it."""

    lesion_id: str
    diagnosis: Diagnosis
    taken_on: date
    notes: str = ""
    told_on: date | None = None
    """The day on which the patient was told the result."""
    id: str = field(default_factory=generate_id)
    breslow_mm: float | None = None
    margins: Margins | None = None
    recorded_on: date | None = None
    """None for a result that was entered in format 1."""
    recorded_by: str = ""
    told_by: str = ""
    after_step: int = 0
    """The lesion's step when the result was entered."""
    margins_step: int = 0
    """The lesion's step when `margins` last changed."""

    @property
    def needs_disclosure(self) -> bool:
        """Format 1 tracked only serious results, so its other results are taken as told."""
        return not self.told_on and (bool(self.recorded_on) or self.diagnosis in SERIOUS_DIAGNOSES)

    def follows(self, day: date, step: int) -> bool:
        """True if this can be the outcome of a photo or a referral of that day and step."""
        return self.taken_on >= day and self.after_step >= step


def validate_histology(biopsy: Biopsy) -> None:
    if biopsy.breslow_mm is not None:
        if biopsy.diagnosis is not Diagnosis.MELANOMA:
            raise ValidationError(
                "biopsy.breslow_without_melanoma",
                "{field} requires the diagnosis 'melanoma'.",
                field="breslow_mm",
            )
        if not 0 < biopsy.breslow_mm <= MAX_BRESLOW_MM:
            raise ValidationError(
                "biopsy.invalid_breslow",
                "{field} must be above 0 and at most {max_mm}.",
                field="breslow_mm",
                max_mm=MAX_BRESLOW_MM,
            )
    if biopsy.margins and biopsy.diagnosis is Diagnosis.NOT_BIOPSIED:
        raise ValidationError(
            "biopsy.margins_without_biopsy",
            "{field} must be None when the diagnosis is 'not_biopsied'.",
            field="margins",
        )


def validate_biopsy_date(biopsy: Biopsy, patient: Patient, today: date) -> None:
    """Raise ValidationError unless `biopsy.taken_on` lies within the patient's lifetime."""
    if biopsy.taken_on > today:
        raise ValidationError("biopsy.in_future", "{field} is in the future.", field="taken_on")
    if patient.birth_date and biopsy.taken_on < patient.birth_date:
        raise ValidationError(
            "biopsy.before_birth", "{field} is before the birth date.", field="taken_on"
        )
    if biopsy.taken_on.year < today.year - MAX_AGE_YEARS:
        raise ValidationError(
            "biopsy.too_old",
            "{field} is more than {max_years} years ago.",
            field="taken_on",
            max_years=MAX_AGE_YEARS,
        )


def select_ground_truth_biopsy(biopsies: Iterable[Biopsy]) -> Biopsy | None:
    """Return the first malignant biopsy, else the first non-malignant one, else None.

    A later biopsy of the same lesion is usually a re-excision, which finds only the scar.
    """
    conclusive = [biopsy for biopsy in biopsies if biopsy.diagnosis.is_malignant is not None]
    return min(
        conclusive,
        key=lambda biopsy: (not biopsy.diagnosis.is_malignant, biopsy.taken_on),
        default=None,
    )


def is_within_biopsy_window(capture_day: date, biopsy: Biopsy) -> bool:
    return timedelta() <= biopsy.taken_on - capture_day <= BIOPSY_WINDOW
