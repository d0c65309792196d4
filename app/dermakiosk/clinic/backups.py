"""Creates backups, and tracks when the next one is due."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from pathlib import Path

from dermakiosk.clinic.authorization import AuthorizedStore, Permission
from dermakiosk.domain.audit import AuditAction
from dermakiosk.progress import ProgressCallback, ignore_progress
from dermakiosk.records.backup import BackupReport, write_backup
from dermakiosk.records.errors import translate_drive_errors
from dermakiosk.records.repositories.maintenance import find_first_registration_time
from dermakiosk.records.repositories.settings import get_setting, set_setting

LAST_BACKUP_SETTING = "last_backup_at"
BACKUP_INTERVAL = timedelta(days=7)


@dataclass(frozen=True)
class BackupStatus:
    last_backup_at: datetime | None
    is_overdue: bool


@dataclass(frozen=True)
class BackupService:
    _access: AuthorizedStore

    def get_status(self) -> BackupStatus:
        """Before the first backup, `BACKUP_INTERVAL` is counted from the first registration."""
        with self._access.read_transaction(Permission.CAPTURE) as db:
            timestamp = get_setting(db, LAST_BACKUP_SETTING)
            last_backup_at = datetime.fromisoformat(timestamp) if timestamp else None
            interval_start = last_backup_at or find_first_registration_time(db)
        age = self._access.now() - interval_start if interval_start else timedelta()
        return BackupStatus(last_backup_at, abs(age) > BACKUP_INTERVAL)

    def create_backup(
        self, drive: Path, on_progress: ProgressCallback = ignore_progress
    ) -> BackupReport:
        """Any account may back up to any drive, since backups are encrypted.

        The backup completes even if the session signs out meanwhile.
        """
        access = self._access
        access.require_permission(Permission.CAPTURE)
        report = write_backup(access.store, drive, timestamp := access.now(), on_progress)
        with translate_drive_errors():
            is_on_system_disk = access.context.is_on_system_disk(drive)
        with access.audit_transaction() as db:
            access.log_action(db, AuditAction.BACKED_UP, detail=str(report.directory))
            # A backup on the system disk is lost with that disk, so it stays overdue.
            if not is_on_system_disk:
                set_setting(db, LAST_BACKUP_SETTING, timestamp.isoformat())
        return report
