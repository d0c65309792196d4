"""Normalizes and validates text input. Each function returns the normalized value."""

import re
import unicodedata
from dataclasses import replace
from datetime import date

from dermakiosk.domain.errors import ValidationError
from dermakiosk.domain.patient import Patient
from dermakiosk.lesion.answers import MAX_AGE_YEARS
from dermakiosk.tables.rows import normalize_text

MIN_PASSWORD_LENGTH = 12
MAX_LINE_LENGTH = 200
MAX_RECORD_NUMBER_LENGTH = 64
MAX_NOTES_LENGTH = 10_000
_CONTROL_CHARACTERS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufeff\ufffe\uffff]")


def validate_notes(field: str, text: str, max_length: int = MAX_NOTES_LENGTH) -> str:
    """Return `text` in NFC, without the control characters that barcode scanners add."""
    if len(text) > max_length:
        raise ValidationError(
            "input.too_long",
            "{field} has {length} characters; the maximum is {max_length}.",
            field=field,
            length=len(text),
            max_length=max_length,
        )
    return unicodedata.normalize("NFC", _CONTROL_CHARACTERS.sub("", text)).strip()


def validate_line(field: str, text: str, max_length: int = MAX_LINE_LENGTH) -> str:
    """Like `validate_notes`, with each run of whitespace replaced by one space."""
    return " ".join(validate_notes(field, text, max_length).split())


def validate_name(text: str) -> str:
    name = validate_line("name", text)
    if not normalize_text(name):
        raise ValidationError("input.name_missing", "{field} is empty. Enter a name.", field="name")
    return name


def validate_reason(text: str) -> str:
    if not (reason := validate_notes("reason", text)):
        raise ValidationError("input.reason_missing", "{field} is empty.", field="reason")
    return reason


def validate_password(text: str) -> str:
    if len(unicodedata.normalize("NFC", text)) < MIN_PASSWORD_LENGTH:
        raise ValidationError(
            "input.password_too_short",
            "A {field} needs {min_length} characters or more.",
            field="password",
            min_length=MIN_PASSWORD_LENGTH,
        )
    return text


def validate_patient(patient: Patient, today: date) -> Patient:
    if patient.birth_date and patient.birth_date > today:
        raise ValidationError(
            "patient.birth_in_future", "{field} is in the future.", field="birth_date"
        )
    if patient.birth_date and patient.birth_date.year < today.year - MAX_AGE_YEARS:
        raise ValidationError(
            "patient.birth_too_early",
            "{field} is more than {max_years} years ago.",
            field="birth_date",
            max_years=MAX_AGE_YEARS,
        )
    if patient.skin_type not in (None, 1, 2, 3, 4, 5, 6):
        raise ValidationError(
            "patient.invalid_skin_type", "{field} must be from 1 to 6.", field="skin_type"
        )
    return replace(
        patient,
        name=validate_name(patient.name),
        record_number=validate_line(
            "record_number", patient.record_number, MAX_RECORD_NUMBER_LENGTH
        ),
        contact=validate_notes("contact", patient.contact),
        history=validate_notes("history", patient.history),
    )
