"""The content that the letter and the handout share."""

from dermakiosk.domain.chart import Chart
from dermakiosk.domain.clinic_details import ClinicDetails
from dermakiosk.exports.letter.typesetting import isolate_text
from dermakiosk.presentation.formatting import Translate, format_birth_date, join_labels


def build_page_values(chart: Chart, tr: Translate) -> dict[str, str]:
    """Return the values that `page.typ` reads."""
    patient = chart.patient
    return {
        "footer": join_labels(
            isolate_text(patient.name),
            format_birth_date(patient, tr),
            isolate_text(patient.record_number),
        ),
        "missing_glyph_warning": tr(
            "An empty box stands for a character that cannot be printed. Write it in by hand."
        ),
    }


def format_clinic_details(details: ClinicDetails) -> str:
    """Return up to three lines: the name, the address, and the phone number and email."""
    lines = (
        isolate_text(details.name),
        ", ".join(filter(None, isolate_text(details.address).splitlines())),
        join_labels(isolate_text(details.phone), isolate_text(details.email)),
    )
    return "\n".join(filter(None, lines))


def format_decimal(value: float, decimal_point: str) -> str:
    return f"{value:g}".replace(".", decimal_point)
