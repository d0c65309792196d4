"""Times single record operations through `Session`: `python -m benchmarks.records`."""

import argparse
import random
import statistics
from collections.abc import Callable
from datetime import timedelta
from pathlib import Path

from benchmarks import inputs
from benchmarks.measurement import measure_duration_s
from benchmarks.synthetic_clinic import (
    ACCOUNT_NAME,
    PASSWORD,
    VISITS_PER_PATIENT,
    copy_clinic,
    create_capture,
    get_store,
    open_clinic,
    render_photo,
)

from dermakiosk.bench.report import format_markdown_table
from dermakiosk.cli.options import parse_positive_int
from dermakiosk.clinic.clock import TRUSTED_CLOCK
from dermakiosk.domain.patient import Patient
from dermakiosk.domain.plan import DEFAULT_WATCH_WEEKS, Decision, Plan
from dermakiosk.domain.worklist import WorklistSection
from dermakiosk.records.repositories.patients import list_patients
from dermakiosk.records.row_mapping import select_rows

REPEAT_COUNT = 40
SAVE_COUNT = 200
"""Enough to include several SQLite checkpoints."""


def measure_operations(clinic_directory: Path) -> dict[str, str]:
    """Return each operation's median and maximum duration in ms, and the database's size."""

    def time_operation(
        operation: Callable[[Patient], object], repeat_count: int = REPEAT_COUNT
    ) -> str:
        sample = random.sample(patients, repeat_count)
        durations_ms = [1000 * measure_duration_s(operation, patient) for patient in sample]
        return f"{statistics.median(durations_ms):.1f} / {max(durations_ms):.1f}"

    def open_and_list_patients(_: Patient) -> None:
        with open_clinic(clinic_directory) as clinic:
            clinic.sign_in(ACCOUNT_NAME, PASSWORD).patients.search_patients()

    def search_with_like(patient: Patient) -> None:
        with get_store(session).read_transaction() as db:
            source = "patients WHERE name LIKE ? LIMIT 50"
            select_rows(db, Patient, source, f"%{patient.name[:-2]}%")

    def save_visit(patient: Patient) -> None:
        session.visits.save_capture(patient.id, create_capture(), plan=plan)

    def save_and_flush_outbox(patient: Patient) -> None:
        session.visits.save_capture(patient.id, create_capture())
        session.destinations.flush_outbox()

    with (
        open_clinic(clinic_directory) as clinic,
        get_store(clinic.sign_in(ACCOUNT_NAME, PASSWORD)).read_transaction() as db,
    ):
        patients = list_patients(db)
    database_kb = (clinic_directory / "store/records.db").stat().st_size / 1000
    follow_up = TRUSTED_CLOCK.now().date() + timedelta(weeks=DEFAULT_WATCH_WEEKS)
    plan = Plan(decision=Decision.WATCH, follow_up=follow_up)
    results = {
        "Open the store and list patients, without Argon2": time_operation(
            open_and_list_patients, 10
        )
    }
    with open_clinic(clinic_directory) as clinic:
        session = clinic.sign_in(ACCOUNT_NAME, PASSWORD)
        search, worklist = session.patients.search_patients, session.worklist
        operations: dict[str, Callable[[Patient], object]] = {
            "Search, one letter": lambda patient: search(patient.name[0]),
            "Search, three short words": lambda patient: search(
                " ".join(word[:2] for word in patient.name.split())
            ),
            "Search, record number": lambda patient: search(patient.record_number),
            "Search, most of a name": lambda patient: search(patient.name[:-2]),
            "The same by SQL `LIKE`, for comparison": search_with_like,
            "Check for duplicates": session.patients.find_likely_duplicates,
            "Open a patient": lambda patient: session.patients.open_chart(patient.id),
            "Worklist: count the tasks": lambda _: worklist.count_tasks(),
        }
        for section in WorklistSection:
            name = f"Worklist: one page of {section.replace('_', '-')}"
            operations[name] = lambda _, section=section: worklist.list_tasks(section)
        results |= {name: time_operation(operation) for name, operation in operations.items()}
        results["Save a visit"] = time_operation(save_visit, SAVE_COUNT)
        session.destinations.set_workbook_directory(clinic_directory.parent)
        with get_store(session).write_transaction() as db:
            db.execute("DELETE FROM outbox")  # Only the current month's workbook is timed.
        results["Save, and rewrite the month's workbook"] = time_operation(save_and_flush_outbox, 5)
    visit_kb = database_kb / len(patients) / VISITS_PER_PATIENT
    return results | {"Database for each visit, in kB": f"{visit_kb:.1f}"}


def main() -> None:
    parser = argparse.ArgumentParser("python -m benchmarks.records", description=__doc__)
    parser.add_argument(
        "--sizes",
        dest="size_count",
        type=parse_positive_int,
        metavar="N",
        help="run only the N smallest sizes",
    )
    patient_counts = inputs.PATIENT_COUNTS[: parser.parse_args().size_count]
    random.seed(0)
    render_photo()  # Fills its cache, so that the first save excludes the rendering.
    rows: dict[str, dict[str, str]] = {}
    for patient_count in patient_counts:
        with inputs.open_temporary_directory() as directory:
            copy_clinic(inputs.ensure_clinic(patient_count), directory / "clinic")
            for name, result in measure_operations(directory / "clinic").items():
                row = rows.setdefault(name, {"Median / slowest, in ms": name})
                row[f"{patient_count:,} patients"] = result
    print(format_markdown_table(list(rows.values())))


if __name__ == "__main__":
    main()
