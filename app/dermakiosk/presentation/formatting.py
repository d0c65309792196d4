"""Formats values for screens, letters and the command line."""

from collections.abc import Callable, Mapping
from datetime import date, datetime

from dermakiosk.domain.lesion import Lesion
from dermakiosk.domain.patient import Patient
from dermakiosk.domain.plan import Plan
from dermakiosk.i18n import QT_TRANSLATE_NOOP
from dermakiosk.presentation.labels import DECISION_LABELS, LATERALITY_LABELS, REGION_LABELS

type Translate = Callable[[str], str]
"""Maps English source text to the reader's language. `str` leaves it in English."""

_MONTH_NAMES = QT_TRANSLATE_NOOP("kiosk", "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec")
_UNKNOWN_SITE = QT_TRANSLATE_NOOP("kiosk", "Site not given")
_UNKNOWN_BIRTH_DATE = QT_TRANSLATE_NOOP("kiosk", "birth date unknown")
_FOLLOW_UP = QT_TRANSLATE_NOOP("kiosk", "follow-up {date}")


def translate_labels[Code](labels: Mapping[Code, str], tr: Translate) -> dict[Code, str]:
    return {code: tr(label) for code, label in labels.items()}


def join_labels(*labels: str | None) -> str:
    """Join the labels that are not empty with a middle dot."""
    return " · ".join(filter(None, labels))


def format_probability(probability: float) -> str:
    """Return a whole percentage, but never 0% or 100%, which would read as certainty."""
    if probability < 0.01:
        return "<1%"
    return ">99%" if probability > 0.99 else f"{probability:.0%}"


def format_percent(fraction: float) -> str:
    """Return a whole percentage, which is 0% or 100% only if `fraction` is exactly 0 or 1."""
    return format_probability(fraction) if 0 < fraction < 1 else f"{fraction:.0%}"


def format_date(day: date, tr: Translate) -> str:
    """Return, for example, "3 Apr 2026". A numeric month is ambiguous between locales."""
    if isinstance(day, datetime):
        day = day.astimezone().date()
    return f"{day.day} {tr(_MONTH_NAMES).split()[day.month - 1]} {day.year:04}"


def format_site(lesion: Lesion, tr: Translate) -> str:
    """Return, for example, "2. Forearm, left side · Near the wrist"."""
    site = tr(REGION_LABELS[lesion.region] if lesion.region else _UNKNOWN_SITE)
    if lesion.side:
        site = f"{site}, {tr(LATERALITY_LABELS[lesion.side])}"
    return join_labels(f"{lesion.number}. {site}" if lesion.number else site, lesion.label)


def format_birth_date(patient: Patient, tr: Translate) -> str:
    return format_date(patient.birth_date, tr) if patient.birth_date else tr(_UNKNOWN_BIRTH_DATE)


def format_identity(patient: Patient, tr: Translate) -> str:
    """Return the birth date and the record number."""
    return join_labels(format_birth_date(patient, tr), patient.record_number)


def format_plan(plan: Plan | None, tr: Translate) -> str:
    """Return the decision and the follow-up date."""
    if plan is None:
        return ""
    follow_up = None
    if plan.follow_up:
        follow_up = tr(_FOLLOW_UP).format(date=format_date(plan.follow_up, tr))
    return join_labels(plan.decision and tr(DECISION_LABELS[plan.decision]), follow_up)
