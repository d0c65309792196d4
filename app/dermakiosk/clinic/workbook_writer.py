"""Writes the queued monthly workbooks to the directory that an administrator chose."""

from collections.abc import Callable
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from dermakiosk.atomic_io import acquire_directory_lock, open_atomic, sync_directory
from dermakiosk.clinic.context import ClinicContext
from dermakiosk.clinic.drive_markers import read_marker
from dermakiosk.errors import KioskError
from dermakiosk.progress import ProgressCallback
from dermakiosk.records.errors import translate_drive_errors
from dermakiosk.records.repositories.exports import list_active_referral_months
from dermakiosk.records.repositories.outbox import (
    OutboxTarget,
    acknowledge,
    enqueue,
    enqueue_workbooks,
    list_pending,
)
from dermakiosk.records.repositories.settings import get_setting, set_setting
from dermakiosk.records.store import Db

if TYPE_CHECKING:
    from dermakiosk.exports.workbooks import MonthlyWorkbookCache

REFRESHED_ON_SETTING = "workbooks_refreshed_on"


@dataclass(frozen=True, kw_only=True)
class WorkbookSetting:
    """The field names are stored. `within_drive` is `folder` relative to its mount point, and
    `token` is the content of the marker file in it."""

    folder: str
    within_drive: str
    token: str
    with_names: bool


def load_workbook_setting(db: Db) -> WorkbookSetting | None:
    stored = get_setting(db, OutboxTarget.WORKBOOK)
    return WorkbookSetting(**stored) if stored else None


def save_workbook_setting(db: Db, setting: WorkbookSetting | None) -> None:
    set_setting(db, OutboxTarget.WORKBOOK, setting and asdict(setting))


def find_workbook_directory(context: ClinicContext, setting: WorkbookSetting) -> Path | None:
    """Identify the directory by its marker, because mount points change and are reused."""
    if read_marker(directory := Path(setting.folder), context.clinic_id) == setting.token:
        return directory
    for drive in context.drives.list_mounted():
        directory = drive / setting.within_drive
        if read_marker(directory, context.clinic_id) == setting.token:
            return directory
    return None


def delete_workbooks_on_system_disk(context: ClinicContext, setting: WorkbookSetting) -> bool:
    """Delete the workbooks if `setting` puts them on an appliance's system disk; return whether.

    Format 1 allowed such a setting.
    """
    directory = find_workbook_directory(context, setting) if context.is_appliance else None
    if not directory or not context.is_on_system_disk(directory):
        return False
    with translate_drive_errors():
        # The wildcards also match the partial file of an interrupted write.
        for path in directory.glob(f"*{_get_file_name(context, '*')}*"):
            path.unlink(missing_ok=True)
        sync_directory(directory)
    return True


class WorkbookWriter:
    def __init__(self, context: ClinicContext, is_stopping: Callable[[], bool]) -> None:
        self._context = context
        self._is_stopping = is_stopping
        self._current_month_cache: MonthlyWorkbookCache | None = None
        self._validated_setting: WorkbookSetting | None = None

    def flush(self, on_progress: ProgressCallback) -> None:
        """Write each queued month, newest first. Return early if the drive is not mounted."""
        context = self._context
        with context.store.read_transaction() as db:
            if not (setting := load_workbook_setting(db)):
                return
            refreshed_on = get_setting(db, REFRESHED_ON_SETTING)
            entries = list_pending(db, OutboxTarget.WORKBOOK)
        if entries or setting != self._validated_setting:
            if delete_workbooks_on_system_disk(context, setting):
                raise KioskError(
                    "workbook.on_system_disk",
                    "The workbooks in {directory} were on the system disk, unencrypted, and were "
                    "deleted. Choose a directory on a USB drive.",
                    directory=setting.folder,
                )
            self._validated_setting = setting
        if refreshed_on != (today := str(context.clock.now().date())):
            with context.store.write_transaction() as db:
                _enqueue_stale_workbooks(db, refreshed_on)
                set_setting(db, REFRESHED_ON_SETTING, today)
                entries = list_pending(db, OutboxTarget.WORKBOOK)
        entries.sort(key=lambda entry: entry.subject, reverse=True)
        for index, entry in enumerate(entries):
            on_progress(index, len(entries))
            if self._is_stopping() or not self._write_month(setting, entry.subject):
                return
            with context.store.write_transaction() as db:
                acknowledge(db, entry)

    def _write_month(self, setting: WorkbookSetting, month: str) -> bool:
        """Return False if the drive is not mounted, or `setting` is no longer current."""
        from dermakiosk.tables.writer import write_workbook

        context = self._context
        if not (directory := find_workbook_directory(context, setting)):
            return False
        with (
            translate_drive_errors(),
            acquire_directory_lock(directory),
            context.store.read_transaction() as db,
        ):
            if load_workbook_setting(db) != setting:
                return False
            with_names = setting.with_names and not context.is_on_system_disk(directory)
            path = directory / _get_file_name(context, month)
            sheets = self._get_cache(month).build_sheets(db, with_names, context.clock.now().date())
            with translate_drive_errors(), open_atomic(path) as file:
                write_workbook(file, sheets)
        return True

    def _get_cache(self, month: str) -> "MonthlyWorkbookCache":
        """Only the current month's cache is retained."""
        from dermakiosk.exports.workbooks import MonthlyWorkbookCache  # Not needed for sign-in.

        if month != f"{self._context.clock.now():%Y-%m}":
            return MonthlyWorkbookCache(month)
        if not self._current_month_cache or self._current_month_cache.month != month:
            self._current_month_cache = MonthlyWorkbookCache(month)
        return self._current_month_cache


def _enqueue_stale_workbooks(db: Db, refreshed_on: str | None) -> None:
    """Referrals become overdue without any save, so their months are rewritten once a day."""
    if refreshed_on is None:
        # Workbooks from format 1 have no summary, and list patients who refused consent.
        enqueue_workbooks(db)
    for month in list_active_referral_months(db):
        enqueue(db, OutboxTarget.WORKBOOK, month)


def _get_file_name(context: ClinicContext, month: str) -> str:
    return f"DermaKiosk-{month}-{context.clinic_id[:8]}.xlsx"
