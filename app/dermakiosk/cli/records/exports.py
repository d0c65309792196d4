"""`dermakiosk records export|training-set`."""

from argparse import Namespace

from dermakiosk.cli.records.output import report_corrupt_files
from dermakiosk.cli.terminal import format_count, open_progress_bar, print_message
from dermakiosk.clinic import Session


def run_export(session: Session, arguments: Namespace) -> int:
    with open_progress_bar("Export") as on_progress:
        result = session.exports.export_all(arguments.output_path, on_progress, arguments.replace)
    print(
        f"Exported {format_count(result.patient_count, 'patient')} and "
        f"{format_count(result.visit_count, 'visit')}:"
    )
    print(*result.paths, sep="\n")
    if result.no_consent_count:
        patients = format_count(result.no_consent_count, "patient")
        print_message(f"Left out: {patients} who refused consent.")
    print_message("These files are not encrypted.")
    return report_corrupt_files(result.corrupt_file_count, "the card")


def run_training_set(session: Session, arguments: Namespace) -> int:
    with open_progress_bar("Training set") as on_progress:
        result = session.exports.export_training_set(arguments.directory, on_progress)
    print(
        f"Wrote {format_count(result.image_count, 'photo')}. Left out: "
        f"{result.no_consent_count} without consent to research, {result.rejected_count} unfit, "
        f"{result.no_class_count} of a diagnosis that has no class."
    )
    if result.recording_count:
        recordings = format_count(result.recording_count, "recording")
        print(f"Wrote {recordings} to {arguments.directory / 'thermal'}.")
    return 0
