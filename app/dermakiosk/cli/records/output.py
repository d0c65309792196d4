"""Output that several actions of `dermakiosk records` share."""

from collections.abc import Iterable

from dermakiosk.cli.terminal import format_count, print_message, print_table
from dermakiosk.domain.patient import Patient


def print_patients(patients: Iterable[Patient]) -> None:
    rows = (
        (patient.record_number, patient.name, patient.birth_date, patient.sex)
        for patient in patients
    )
    print_table(("Record number", "Name", "Birth date", "Sex"), rows)


def report_corrupt_files(file_count: int, source: str) -> int:
    """Print a message if `file_count` is not zero, and return the exit status."""
    if file_count:
        files = format_count(file_count, "file")
        print_message(f"{files} could not be read from {source}. Run `records verify`.")
    return int(bool(file_count))
