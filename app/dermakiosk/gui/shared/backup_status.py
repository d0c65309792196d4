"""The last backup's time, which the home screen and the storage screen both show."""

from dermakiosk.clinic.backups import BackupStatus
from dermakiosk.gui.i18n import format_datetime, tr


def format_last_backup(status: BackupStatus) -> str:
    if status.last_backup_at is None:
        return tr("There is no backup yet.")
    return tr("Last backup: {time}", time=format_datetime(status.last_backup_at))
