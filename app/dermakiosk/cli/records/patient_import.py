"""`dermakiosk records import`."""

from argparse import Namespace

from dermakiosk.cli.records.output import print_patients
from dermakiosk.cli.terminal import (
    format_count,
    print_message,
    print_table,
    prompt_confirmation,
    sanitize_text,
)
from dermakiosk.clinic import Session
from dermakiosk.clinic.patient_import.parser import ImportOptions
from dermakiosk.clinic.patient_import.preview import ImportPreview
from dermakiosk.errors import KioskError
from dermakiosk.lesion.answers import Sex
from dermakiosk.tables.dates import DateOptions


def run_import(session: Session, arguments: Namespace) -> int:
    preview = session.imports.preview_import(arguments.table_path, _build_options(arguments))
    _print_sources(preview)
    _print_new_patients(preview)
    _print_differences(preview)
    update, add_namesakes = arguments.update, arguments.add_namesakes
    added_namesake_count = preview.namesake_count if add_namesakes else 0
    update_count = preview.difference_count - added_namesake_count
    if update_count and not update:
        update = not arguments.yes and prompt_confirmation("Apply the differences?")
        if not update:
            _warn_unapplied(preview, update_count)
    has_changes = preview.new_count or added_namesake_count or (update and update_count)
    if has_changes and not (arguments.yes or prompt_confirmation("Import them?")):
        print_message("Nothing was imported. Add --yes to import without being asked.")
        return 0
    if arguments.confirm_date:
        session.clock.confirm_date()
    if has_changes and session.clock.get_warning():
        raise KioskError(
            "cli.clock_unconfirmed",
            "The clock is earlier than the last record. Set it, or add --confirm-date.",
        )
    added_count = updated_count = 0
    if has_changes:
        added_count, updated_count = session.imports.commit_import(
            preview, update=update, add_namesakes=add_namesakes
        )
    print(f"Imported {format_count(added_count, 'patient')}.")
    if update:
        print(f"Updated {format_count(updated_count, 'patient')}.")
    session.destinations.flush_outbox()
    return 0


def _build_options(arguments: Namespace) -> ImportOptions:
    swap_converted = arguments.converted_dates and arguments.converted_dates == "swap"
    return ImportOptions(
        encoding=arguments.encoding,
        dates=DateOptions(arguments.date_order, swap_converted, arguments.time_zone),
        sex_of_m=arguments.m_means and Sex(arguments.m_means),
    )


def _print_sources(preview: ImportPreview) -> None:
    patient_list = preview.patient_list
    sheet_titles = [sheet.title for sheet in patient_list.sheets]
    for label, names in (
        ("Sheets read", sheet_titles if len(sheet_titles) > 1 else []),
        ("Sheets ignored (hidden, or without a name column)", patient_list.ignored_sheets),
        ("Columns read", preview.columns),
        ("Columns ignored", preview.ignored_columns),
    ):
        if names:
            print_message(f"{label}: {sanitize_text(', '.join(names))}.")
    for title, count in patient_list.repeated_row_counts.items():
        sheet = f' of "{sanitize_text(title)}"' if len(sheet_titles) > 1 else ""
        print_message(f"Skipped {format_count(count, 'row')}{sheet} that repeated a patient.")


def _print_new_patients(preview: ImportPreview) -> None:
    if preview.new_patients:
        print_patients(preview.new_patients)
    if unlisted_count := preview.new_count - len(preview.new_patients):
        print(f"and {unlisted_count} more")
    new_patients = format_count(preview.new_count, "new patient")
    print(f"{new_patients}, {preview.existing_count} already known.")


def _print_differences(preview: ImportPreview) -> None:
    if not preview.differences:
        return
    print(f"Differences in {format_count(preview.difference_count, 'known patient')}:")
    rows = (
        (
            match.row.row_number,
            match.record.record_number,
            match.record.name + " (namesake?)" * match.is_namesake,
            name.replace("_", " "),
            getattr(match.record, name),
            value,
        )
        for match in preview.differences
        for name, value in match.changes.items()
    )
    print_table(("Row", "Record number", "Name", "Field", "In the kiosk", "After updating"), rows)
    if unlisted_count := preview.difference_count - len(preview.differences):
        print(f"and {unlisted_count} more")


def _warn_unapplied(preview: ImportPreview, update_count: int) -> None:
    print_message(
        f"The differences in {format_count(update_count, 'patient')} are not applied. "
        "Add --update to apply them."
    )
    if preview.withdrawal_count:
        count = format_count(preview.withdrawal_count, "patient")
        print_message(f"The list withdraws the consent of {count}.")
    if preview.namesake_count:
        print_message(
            "A namesake matches only by name and birth date. "
            "If these are other people, add --add-namesakes."
        )
