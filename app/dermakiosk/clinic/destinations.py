"""The destinations of unencrypted data. Only an administrator configures them."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from pathlib import Path

from dermakiosk.clinic.archive_sender import load_archive_config, save_archive_config
from dermakiosk.clinic.authorization import AuthorizedStore, Permission
from dermakiosk.clinic.context import ClinicContext
from dermakiosk.clinic.drive_markers import ensure_marker, find_mount_point, read_marker
from dermakiosk.clinic.outbox_dispatcher import OutboxDispatcher
from dermakiosk.clinic.print_settings import (
    PrintSettings,
    load_print_settings,
    save_paper_size,
    save_printer,
)
from dermakiosk.clinic.workbook_writer import (
    REFRESHED_ON_SETTING,
    WorkbookSetting,
    delete_workbooks_on_system_disk,
    find_workbook_directory,
    load_workbook_setting,
    save_workbook_setting,
)
from dermakiosk.domain.audit import AuditAction
from dermakiosk.domain.errors import ValidationError
from dermakiosk.domain.patient import Patient
from dermakiosk.errors import KioskError
from dermakiosk.exports.dicom.stow_client import ArchiveConfig, validate_archive_config
from dermakiosk.exports.letter.typesetting import PaperSize
from dermakiosk.exports.printing.ipp_client import probe_printer
from dermakiosk.progress import ProgressCallback, ignore_progress
from dermakiosk.records.repositories.exports import clear_outbox, list_unarchived_capture_ids
from dermakiosk.records.repositories.outbox import (
    OutboxTarget,
    clear_archive_outdated,
    count_pending,
    enqueue,
    enqueue_workbooks,
    list_archive_outdated_patients,
)
from dermakiosk.records.repositories.settings import get_setting, set_setting
from dermakiosk.records.store import Db

APPROVED_DRIVES_SETTING = "approved_drives"


@dataclass(frozen=True, kw_only=True)
class WorkbookStatus:
    directory: Path | None = None
    with_names: bool = False
    is_mounted: bool = False
    pending_count: int = 0
    error: KioskError | None = None


@dataclass(frozen=True)
class ArchiveStatus:
    """`config` has no password. `outdated_patients` must be corrected in the archive manually."""

    config: ArchiveConfig | None
    pending_count: int
    error: KioskError | None
    outdated_patients: tuple[Patient, ...]


def is_approved(context: ClinicContext, db: Db, directory: Path) -> bool:
    """A marker approves its own directory and every subdirectory on the same drive."""
    directory, tokens = directory.resolve(), get_setting(db, APPROVED_DRIVES_SETTING, [])
    mount_point = find_mount_point(directory)
    return any(
        read_marker(ancestor, context.clinic_id) in tokens
        for ancestor in (directory, *directory.parents)
        if ancestor.is_relative_to(mount_point)
    )


def reject_system_disk(context: ClinicContext, path: Path, has_names: bool = False) -> None:
    """Raise if `path` is on the records' disk, and this is an appliance or `has_names` is set."""
    if not (context.is_appliance or has_names):
        return
    path = path.resolve()
    existing_path = next(ancestor for ancestor in (path, *path.parents) if ancestor.exists())
    if context.is_on_system_disk(existing_path):
        raise ValidationError(
            "destination.on_system_disk",
            "{path} is on the same card or disk as the records, where unencrypted patient data "
            "is not allowed. Choose a USB drive.",
            field="directory",
            path=str(path),
        )


class DestinationService:
    def __init__(self, store: AuthorizedStore, dispatcher: OutboxDispatcher) -> None:
        self._store = store
        self._dispatcher = dispatcher

    def set_workbook_directory(self, directory: Path | None, with_names: bool = False) -> None:
        """Queue every month for `directory`, and approve it for letters. None stops workbooks."""
        context, setting = self._store.context, None
        with self._store.write_transaction(Permission.ADMINISTER) as db:
            if directory:
                directory = _resolve_directory(directory)
                reject_system_disk(context, directory, with_names)
                setting = WorkbookSetting(
                    folder=str(directory),
                    within_drive=str(directory.relative_to(find_mount_point(directory))),
                    token=self._approve_directory(db, directory),
                    with_names=with_names,
                )
            previous = load_workbook_setting(db)
            if (
                previous
                and previous.token != (setting and setting.token)
                and not delete_workbooks_on_system_disk(context, previous)
            ):
                detail = f"workbooks left in {previous.folder}"
                self._store.log_action(db, AuditAction.EXPORTED, detail=detail)
            save_workbook_setting(db, setting)
            enqueue_workbooks(db)
            set_setting(db, REFRESHED_ON_SETTING, str(self._store.now().date()))
            detail = f"workbooks to {directory}, {'with' if with_names else 'without'} names"
            self._log_setting_change(db, detail if directory else "workbooks off")
        self._dispatcher.errors[OutboxTarget.WORKBOOK] = None

    def get_workbook_status(self) -> WorkbookStatus:
        with self._store.read_transaction(Permission.CAPTURE) as db:
            setting = load_workbook_setting(db)
            pending_count = count_pending(db, OutboxTarget.WORKBOOK)
        if not setting:
            return WorkbookStatus()
        directory = find_workbook_directory(self._store.context, setting)
        return WorkbookStatus(
            directory=directory or Path(setting.folder),
            with_names=setting.with_names,
            is_mounted=directory is not None,
            pending_count=pending_count,
            error=self._dispatcher.errors.get(OutboxTarget.WORKBOOK),
        )

    def approve_directory(self, directory: Path) -> None:
        """Permit clinicians to save letters in `directory`."""
        with self._store.write_transaction(Permission.ADMINISTER) as db:
            self._approve_directory(db, _resolve_directory(directory))
            self._log_setting_change(db, f"letters allowed in {directory}")

    def is_on_system_disk(self, path: Path) -> bool:
        return self._store.context.is_on_system_disk(path)

    def set_archive(self, config: ArchiveConfig | None, send_earlier: bool = False) -> None:
        """A `config` of None stops sending and clears the queue.

        `send_earlier` skips the photos that this archive has confirmed, because it would store
        them again under a corrected or merged record number.
        """
        with self._store.write_transaction(Permission.ADMINISTER) as db:
            if config:
                validate_archive_config(config)
            else:
                clear_outbox(db, OutboxTarget.ARCHIVE)
            save_archive_config(db, config)
            if config and send_earlier:
                for capture_id in list_unarchived_capture_ids(db, config.normalized_url):
                    enqueue(db, OutboxTarget.ARCHIVE, capture_id)
            self._log_setting_change(db, f"archive at {config.url}" if config else "archive off")

    def get_archive_status(self) -> ArchiveStatus:
        with self._store.read_transaction(Permission.CAPTURE) as db:
            config = load_archive_config(db)
            return ArchiveStatus(
                config and replace(config, password=""),
                count_pending(db, OutboxTarget.ARCHIVE),
                self._dispatcher.errors.get(OutboxTarget.ARCHIVE),
                tuple(list_archive_outdated_patients(db)),
            )

    def mark_archive_corrected(self, patient_ids: Iterable[str]) -> None:
        with self._store.write_transaction(Permission.ADMINISTER) as db:
            for patient_id in patient_ids:
                clear_archive_outdated(db, patient_id)
                detail = "corrected in the archive"
                self._store.log_action(db, AuditAction.CHANGED, patient_id, detail)

    def get_print_settings(self) -> PrintSettings:
        with self._store.read_transaction() as db:
            return load_print_settings(db)

    def set_printer(self, url: str | None) -> None:
        """Connect to the printer at `url`, and pin its certificate. None stops printing."""
        self._store.require_permission(Permission.ADMINISTER)
        printer = probe_printer(url) if url else None
        with self._store.write_transaction(Permission.ADMINISTER) as db:
            save_printer(db, printer)
            self._log_setting_change(db, f"printer at {printer.url}" if printer else "printer off")

    def set_paper_size(self, paper_size: PaperSize) -> None:
        with self._store.write_transaction(Permission.ADMINISTER) as db:
            if load_print_settings(db).paper_size != paper_size:
                save_paper_size(db, paper_size)
                self._log_setting_change(db, f"paper size {paper_size}")

    def flush_outbox(
        self,
        target: OutboxTarget = OutboxTarget.WORKBOOK,
        on_progress: ProgressCallback = ignore_progress,
    ) -> None:
        """Deliver the pending entries now, for example before ejecting the drive."""
        self._store.require_permission(Permission.CAPTURE)
        self._dispatcher.flush(target, on_progress)

    def _approve_directory(self, db: Db, directory: Path) -> str:
        """Return the token of the directory's marker."""
        token = ensure_marker(directory, self._store.context.clinic_id)
        tokens = {*get_setting(db, APPROVED_DRIVES_SETTING, []), token}
        set_setting(db, APPROVED_DRIVES_SETTING, sorted(tokens))
        return token

    def _log_setting_change(self, db: Db, detail: str) -> None:
        self._store.log_action(db, AuditAction.SETTING_CHANGED, detail=detail)


def _resolve_directory(directory: Path) -> Path:
    if not directory.is_dir():
        raise ValidationError(
            "destination.missing_directory",
            "The directory {directory} does not exist. Mount the drive.",
            field="directory",
            directory=str(directory),
        )
    return directory.resolve()
