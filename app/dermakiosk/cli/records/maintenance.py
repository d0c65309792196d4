"""`dermakiosk records init|recover|restore|backup|verify|audit`."""

from argparse import Namespace

from dermakiosk.cli.records.output import report_corrupt_files
from dermakiosk.cli.terminal import (
    format_count,
    open_progress_bar,
    print_message,
    print_table,
    read_secret,
)
from dermakiosk.clinic import Clinic, Session
from dermakiosk.clinic.restore import BACKUP_CREDENTIALS_NOTE, list_generations


def run_init(clinic: Clinic, arguments: Namespace) -> int:
    _, recovery_code = clinic.create(arguments.user, read_secret("Password", confirm=True))
    print(f"Recovery code: {recovery_code}")
    print_message(
        "Write it down and lock it away. It is shown only now, and it opens every record."
    )
    return 0


def run_recover(clinic: Clinic, arguments: Namespace) -> int:
    recovery_code = read_secret("Recovery code")
    password = read_secret("New password", confirm=True)
    session = clinic.recover(recovery_code, arguments.user, password)
    print(f"{session.account.name} ({session.account.role}) has a new password.")
    if legacy_count := len(session.accounts.list_legacy_account_ids()):
        print_message(
            f"{format_count(legacy_count, 'account')} last signed in before the upgrade. Each must "
            "next sign in at the kiosk, after another account has."
        )
    return 0


def run_restore(clinic: Clinic, arguments: Namespace) -> int:
    if arguments.list_generations:
        generations = list_generations(arguments.directory).items()
        rows = [(number, f"{created_at:%Y-%m-%d %H:%M}") for number, created_at in generations]
        print_table(("Generation", "Made"), rows)
        return 0
    secret = read_secret("Password or recovery code")
    with open_progress_bar("Restore") as on_progress:
        report = clinic.restore(
            arguments.directory,
            arguments.user,
            secret,
            on_progress,
            arguments.generation_number,
        )
    print(
        f"Restored {format_count(report.patient_count, 'patient')} and "
        f"{format_count(report.visit_count, 'visit')}, as of {report.created_at:%Y-%m-%d %H:%M}."
    )
    print_message("Accounts and passwords are as they were then.")
    if report.used_recovery_code:
        print_message("To set a new password, run: dermakiosk records recover")
    if report.quarantine_directory:
        print_message(f"The damaged records were kept in {report.quarantine_directory}.")
    for loss in (*report.losses.rows, *report.losses.files):
        print(loss)
    if report.losses.rows:
        print_message("Some records could not be restored. Another backup drive may have them.")
    return report_corrupt_files(report.lost_file_count, "the backup") or int(
        bool(report.losses.rows)
    )


def run_backup(session: Session, arguments: Namespace) -> int:
    # A missing parent usually means an unmounted drive, so it is not created.
    arguments.directory.mkdir(exist_ok=True)
    with open_progress_bar("Backup") as on_progress:
        report = session.backups.create_backup(arguments.directory, on_progress=on_progress)
    print(f"Backed up to {report.directory}: {report.copied_bytes / 1e6:.1f} MB written.")
    if report.repaired_file_count:
        files = format_count(report.repaired_file_count, "missing or damaged file")
        print_message(f"Replaced {files} on the drive. If this recurs, replace the drive.")
    print_message(BACKUP_CREDENTIALS_NOTE)
    if session.destinations.is_on_system_disk(arguments.directory):
        print_message(
            "That directory is on the same card or disk as the records. Move it to a drive."
        )
    return report_corrupt_files(report.corrupt_file_count, "the card")


def run_verify(session: Session, arguments: Namespace) -> int:
    with open_progress_bar("Verify") as on_progress:
        report = session.storage.verify_records(arguments.backup_directory, on_progress=on_progress)
    outcome = format_count(len(report.errors), "problem") if report.errors else "all whole"
    print(
        *report.errors,
        f"Checked {format_count(report.patient_count, 'patient')}, "
        f"{format_count(report.visit_count, 'visit')} and "
        f"{format_count(report.file_count, 'file')}: {outcome}.",
        sep="\n",
    )
    if session.backups.get_status().is_overdue:
        print_message("There has been no backup for over a week.")
    if (usage := session.storage.get_usage()).is_low:
        visits = format_count(usage.remaining_visit_count, "more visit")
        print_message(f"The card has room for only about {visits}.")
    return int(bool(report.errors))


def run_audit(session: Session, arguments: Namespace) -> int:
    rows = [
        (
            entry.at,
            entry.who,
            entry.action,
            patient.name if patient else entry.patient_id,
            entry.detail,
        )
        for entry, patient in session.audit.list_entries(limit=arguments.limit)
    ]
    print_table(("Time", "Who", "Action", "Patient", "Detail"), rows)
    return 0
