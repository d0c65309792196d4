"""The full export and the training set. Each is audited before it is written."""

from pathlib import Path
from typing import TYPE_CHECKING

from dermakiosk.clinic.authorization import AuthorizedStore, Permission
from dermakiosk.clinic.destinations import reject_system_disk
from dermakiosk.progress import ProgressCallback, ignore_progress
from dermakiosk.records.errors import translate_drive_errors
from dermakiosk.records.store import use_bulk_cache

if TYPE_CHECKING:
    from dermakiosk.exports.full_export import ExportResult
    from dermakiosk.exports.training_set import TrainingSetResult


class ExportService:
    """The writers are imported on first use, because they are slow to load."""

    def __init__(self, store: AuthorizedStore) -> None:
        self._store = store

    def export_all(
        self, path: Path, on_progress: ProgressCallback = ignore_progress, replace: bool = False
    ) -> "ExportResult":
        """Write an .xlsx or a set of CSV files, and a directory of photos: all or none."""
        from dermakiosk.exports.full_export import validate_export_path, write_full_export

        self._store.require_permission(Permission.ADMINISTER)
        reject_system_disk(self._store.context, path.parent)
        validate_export_path(path, replace)
        self._store.log_export(Permission.ADMINISTER, f"everything to {path.resolve()}")
        store = self._store.store
        today = self._store.now().date()
        with store.read_transaction() as db, use_bulk_cache(db), translate_drive_errors():
            return write_full_export(db, store.blobs, path, today, replace, on_progress)

    def export_training_set(
        self, directory: Path, on_progress: ProgressCallback = ignore_progress
    ) -> "TrainingSetResult":
        """Write the biopsy-labeled captures of the patients who consented to research."""
        from dermakiosk.exports.training_set import (
            validate_training_set_directory,
            write_training_set,
        )

        self._store.require_permission(Permission.ADMINISTER)
        reject_system_disk(self._store.context, directory)
        validate_training_set_directory(directory)
        self._store.log_export(
            Permission.ADMINISTER, f"training set, without names, to {directory.resolve()}"
        )
        with translate_drive_errors():
            return write_training_set(self._store.store, directory, on_progress)
