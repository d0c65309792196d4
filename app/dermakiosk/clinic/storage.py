"""Free space on the system disk, and verification of the store and its backup."""

import shutil
from dataclasses import dataclass
from pathlib import Path

from dermakiosk.clinic.authorization import AuthorizedStore, Permission
from dermakiosk.errors import KioskError
from dermakiosk.progress import ProgressCallback, ignore_progress
from dermakiosk.records.backup_directory import (
    DIRECTORY_PREFIX,
    BackupDirectory,
    require_single_backup,
)
from dermakiosk.records.blob_store import RESERVE_BYTES
from dermakiosk.records.integrity import VerificationReport, verify_store
from dermakiosk.records.repositories.maintenance import measure_recent_visits

DEFAULT_VISIT_BYTES = 8_000_000
"""Two 12-megapixel JPEGs: the estimate until the clinic has `MIN_SAMPLED_VISIT_COUNT` visits."""
MIN_SAMPLED_VISIT_COUNT = 10
DATABASE_BYTES_PER_VISIT = 10_000
LOW_VISIT_COUNT = 300
LOW_FREE_BYTES = 1_000_000_000


@dataclass(frozen=True)
class StorageUsage:
    free_bytes: int
    total_bytes: int
    remaining_visit_count: int

    @property
    def is_low(self) -> bool:
        return self.remaining_visit_count < LOW_VISIT_COUNT or self.free_bytes < LOW_FREE_BYTES


@dataclass(frozen=True)
class StorageService:
    _access: AuthorizedStore

    def get_usage(self) -> StorageUsage:
        with self._access.read_transaction(Permission.CAPTURE) as db:
            visit_count, blob_bytes = measure_recent_visits(db)
            disk_usage = shutil.disk_usage(self._access.store.directory)
        has_sample = visit_count >= MIN_SAMPLED_VISIT_COUNT
        visit_bytes = blob_bytes / visit_count if has_sample else DEFAULT_VISIT_BYTES
        usable_bytes = max(0, disk_usage.free - RESERVE_BYTES)
        remaining_visit_count = int(usable_bytes / (visit_bytes + DATABASE_BYTES_PER_VISIT))
        return StorageUsage(disk_usage.free, disk_usage.total, remaining_visit_count)

    def verify_records(
        self, drive: Path | None = None, on_progress: ProgressCallback = ignore_progress
    ) -> VerificationReport:
        """Check the store and, if `drive` is given, the latest backup on it."""
        self._access.require_permission(Permission.CAPTURE)
        backup = self._find_own_backup(drive) if drive else None
        state_file = self._access.context.state_file
        with state_file.record_corruption():
            report = verify_store(self._access.store, backup, on_progress)
        state_file.set_database_corrupt(report.is_database_corrupt)
        return report

    def _find_own_backup(self, drive: Path) -> BackupDirectory:
        clinic_id = self._access.context.clinic_id
        own_directory = drive / f"{DIRECTORY_PREFIX}{clinic_id[:8]}"
        backup = require_single_backup(own_directory if own_directory.is_dir() else drive)
        envelopes = backup.read_envelopes(backup.list_generation_numbers()[0])
        if any(envelope.keyring.clinic_id != clinic_id for envelope in envelopes):
            raise KioskError(
                "backup.other_clinic",
                "The backup in {directory} is of another kiosk. Choose this kiosk's backup drive.",
                directory=backup.path,
            )
        return backup
