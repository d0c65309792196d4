"""Patients, and the rules for comparing and merging their records."""

from dataclasses import dataclass, field, replace
from datetime import date, datetime
from difflib import SequenceMatcher
from enum import StrEnum

from dermakiosk.domain.ids import generate_id
from dermakiosk.lesion.answers import Sex
from dermakiosk.tables.rows import normalize_text

MIN_NAME_SIMILARITY = 0.8
RISK_FACTORS = ("is_immunosuppressed", "has_melanoma_history", "has_family_melanoma_history")
"""The names of the `Patient` fields that are True, False, or None if nobody asked."""


class Consent(StrEnum):
    """The permitted use of the patient's photos, from the most restrictive to the least."""

    REFUSED = "refused"
    CARE = "care"
    RESEARCH = "research"


@dataclass(frozen=True, kw_only=True)
class Patient:
    name: str
    record_number: str = ""
    birth_date: date | None = None
    sex: Sex | None = None
    skin_type: int | None = None
    contact: str = ""
    history: str = ""
    consent: Consent | None = None
    registered_at: datetime | None = None
    id: str = field(default_factory=generate_id)
    is_immunosuppressed: bool | None = None
    has_melanoma_history: bool | None = None
    has_family_melanoma_history: bool | None = None
    language: str | None = None
    """The ISO 639-1 code of the handout's language. None means the kiosk's."""

    @property
    def can_be_photographed(self) -> bool:
        return self.consent is not Consent.REFUSED

    def compute_age(self, day: date) -> int | None:
        """Return the age on `day` in completed years, or None without a birth date."""
        if (birth_date := self.birth_date) is None:
            return None
        is_before_birthday = (day.month, day.day) < (birth_date.month, birth_date.day)
        return day.year - birth_date.year - is_before_birthday


def apply_patient_edits(current: Patient, original: Patient, edited: Patient) -> Patient:
    """Return `current` with the fields in which `edited` differs from `original`."""
    edits = {
        name: value for name, value in vars(edited).items() if value != getattr(original, name)
    }
    return replace(current, **edits)


def merge_patient_fields(retained: Patient, duplicate: Patient) -> Patient:
    """Return `retained` with its empty fields filled, both texts, and the stricter consent.

    A risk factor that either record has is kept.
    """
    fields = {name: value or getattr(duplicate, name) for name, value in vars(retained).items()}
    for name in RISK_FACTORS:
        answers = {getattr(retained, name), getattr(duplicate, name)} - {None}
        fields[name] = max(answers, default=None)
    consents = (retained.consent, duplicate.consent)
    return replace(
        Patient(**fields),
        contact=_join_distinct(retained.contact, duplicate.contact),
        history=_join_distinct(retained.history, duplicate.history),
        consent=next((consent for consent in Consent if consent in consents), None),
    )


def normalize_record_number(record_number: str) -> str:
    """Remove case and whitespace. Zeros and dashes stay, since they can distinguish numbers."""
    return "".join(record_number.casefold().split())


def has_similar_name(first: Patient, second: Patient) -> bool:
    """True if the names share a word of three letters or more, or are spelled almost alike."""
    first_words = sorted(normalize_text(first.name).split())
    second_words = sorted(normalize_text(second.name).split())
    if any(len(word) > 2 and word in second_words for word in first_words):
        return True
    matcher = SequenceMatcher(None, " ".join(first_words), " ".join(second_words))
    return matcher.ratio() >= MIN_NAME_SIMILARITY


def has_similar_birth_date(first: Patient, second: Patient) -> bool:
    """True if a date is unknown, at most one component differs, or day and month are swapped."""
    left, right = first.birth_date, second.birth_date
    if left is None or right is None:
        return True
    equal_count = (left.year == right.year) + (left.month == right.month) + (left.day == right.day)
    is_swapped = (left.year, left.month, left.day) == (right.year, right.day, right.month)
    return equal_count >= 2 or is_swapped


def _join_distinct(*texts: str) -> str:
    return "\n".join(dict.fromkeys(filter(None, texts)))
