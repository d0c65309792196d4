"""`presentation.formatting` in the kiosk's current language."""

from dermakiosk.domain.lesion import Lesion
from dermakiosk.domain.patient import Patient
from dermakiosk.domain.plan import Plan
from dermakiosk.gui.i18n import tr
from dermakiosk.presentation import formatting


def format_site(lesion: Lesion) -> str:
    return formatting.format_site(lesion, tr)


def format_birth_date(patient: Patient) -> str:
    return formatting.format_birth_date(patient, tr)


def format_identity(patient: Patient) -> str:
    return formatting.format_identity(patient, tr)


def format_plan(plan: Plan | None) -> str:
    return formatting.format_plan(plan, tr)
