"""`dermakiosk records workbook|archive|printer`."""

from argparse import Namespace

from dermakiosk.cli.records.output import print_patients
from dermakiosk.cli.terminal import open_progress_bar, print_message, read_secret, require_utf8
from dermakiosk.clinic import Session
from dermakiosk.errors import KioskError
from dermakiosk.exports.dicom.stow_client import ArchiveConfig, read_certificate
from dermakiosk.exports.letter.typesetting import PaperSize
from dermakiosk.records.repositories.outbox import OutboxTarget


def run_workbook(session: Session, arguments: Namespace) -> int:
    destinations = session.destinations
    if arguments.directory or arguments.off:
        destinations.set_workbook_directory(arguments.directory, arguments.with_names)
    with open_progress_bar("Workbooks") as on_progress:
        destinations.flush_outbox(OutboxTarget.WORKBOOK, on_progress)
    status = destinations.get_workbook_status()
    if not status.directory:
        return _print_status("Workbooks", None)
    destination = f"{status.directory}, {'with' if status.with_names else 'without'} names"
    error = status.error or (None if status.is_mounted else "The drive is not plugged in.")
    return _print_status("Workbooks", destination, status.pending_count, error)


def run_archive(session: Session, arguments: Namespace) -> int:
    destinations = session.destinations
    if arguments.url:
        destinations.set_archive(_read_archive_config(arguments), arguments.send_earlier)
    elif arguments.off:
        destinations.set_archive(None)
    with open_progress_bar("Archive") as on_progress:
        destinations.flush_outbox(OutboxTarget.ARCHIVE, on_progress)
    status = destinations.get_archive_status()
    if arguments.corrected:
        destinations.mark_archive_corrected(patient.id for patient in status.outdated_patients)
        if status.outdated_patients:
            print_message("These patients are now marked as corrected in the archive:")
            print_patients(status.outdated_patients)
    elif status.outdated_patients:
        print_message(
            "These patients' photos were sent before a correction, a merge, a move or a refusal "
            "of consent:"
        )
        print_patients(status.outdated_patients)
        print_message(
            "`records audit` has the changes. Make them in the archive, then add --corrected."
        )
    url = status.config.url if status.config else None
    return _print_status("Archive", url, status.pending_count, status.error)


def run_printer(session: Session, arguments: Namespace) -> int:
    destinations = session.destinations
    if arguments.url or arguments.off:
        destinations.set_printer(arguments.url)
    if arguments.paper_size:
        destinations.set_paper_size(PaperSize(arguments.paper_size))
    settings = destinations.get_print_settings()
    url = settings.printer.url if settings.printer else "off"
    print(f"Printer: {url}. Paper: {settings.paper_size.capitalize()}.")
    return 0


def _read_archive_config(arguments: Namespace) -> ArchiveConfig:
    return ArchiveConfig(
        arguments.url,
        require_utf8(arguments.login or ""),
        read_secret("Password at the archive") if arguments.login else "",
        read_certificate(arguments.certificate) if arguments.certificate else "",
        token_url=arguments.token_url or "",
        scope=require_utf8(arguments.scope or ""),
        issuer=require_utf8(arguments.issuer or ""),
    )


def _print_status(
    label: str,
    destination: str | None,
    pending_count: int = 0,
    error: KioskError | str | None = None,
) -> int:
    """Return the exit status."""
    print(f"{label}: {destination}; {pending_count} waiting." if destination else f"{label}: off.")
    if error:
        print_message(str(error))
    return int(bool(error))
