"""Sends the queued photos to the image archive."""

from collections.abc import Callable
from dataclasses import asdict

from dermakiosk.clinic.context import ClinicContext
from dermakiosk.domain.capture import PHOTO_FILE_NAME
from dermakiosk.domain.chart import Chart
from dermakiosk.domain.consent import DataUse, is_use_permitted
from dermakiosk.errors import KioskError
from dermakiosk.exports.dicom.stow_client import ArchiveConfig, InstanceRejectedError, StowClient
from dermakiosk.progress import ProgressCallback
from dermakiosk.records.errors import CorruptDataError
from dermakiosk.records.repositories.captures import find_capture_owner, list_blob_ids
from dermakiosk.records.repositories.charts import load_chart
from dermakiosk.records.repositories.exports import mark_capture_archived
from dermakiosk.records.repositories.outbox import (
    OutboxEntry,
    OutboxTarget,
    acknowledge,
    get_archived_identity,
    list_pending,
    mark_archive_outdated,
)
from dermakiosk.records.repositories.patients import find_patient
from dermakiosk.records.repositories.settings import get_setting, set_setting
from dermakiosk.records.store import Db


def load_archive_config(db: Db) -> ArchiveConfig | None:
    stored = get_setting(db, OutboxTarget.ARCHIVE)
    return ArchiveConfig(**stored) if stored else None


def save_archive_config(db: Db, config: ArchiveConfig | None) -> None:
    set_setting(db, OutboxTarget.ARCHIVE, config and asdict(config))


class ArchiveSender:
    def __init__(self, context: ClinicContext, is_stopping: Callable[[], bool]) -> None:
        self._context = context
        self._is_stopping = is_stopping

    def flush(self, on_progress: ProgressCallback) -> None:
        """A photo that cannot be sent stays queued. Its error is raised at the end."""
        with self._context.store.read_transaction() as db:
            config = load_archive_config(db)
            entries = list_pending(db, OutboxTarget.ARCHIVE) if config else []
        if not config or not entries:
            return
        from dermakiosk.imaging.photos import PhotoError  # Imports OpenCV.

        client = StowClient(config)
        last_error: KioskError | None = None
        for index, entry in enumerate(entries):
            on_progress(index, len(entries))
            try:
                if self._is_stopping() or not self._send_entry(client, config, entry):
                    return
            except (InstanceRejectedError, PhotoError, CorruptDataError) as error:
                last_error = error
        if last_error:
            raise last_error

    def _send_entry(self, client: StowClient, config: ArchiveConfig, entry: OutboxEntry) -> bool:
        """Send or discard `entry`. Return False if `config` is no longer current."""
        from dermakiosk.exports.dicom.encoder import encode_dicom  # Imports pydicom.

        context, capture_id = self._context, entry.subject
        with context.store.read_transaction() as db:
            if load_archive_config(db) != config:
                return False
            chart = _load_owner_chart(db, capture_id)
            blob_ids = list_blob_ids(db, capture_id, PHOTO_FILE_NAME)
        # Consent is checked here, because it can change while the entry is queued.
        if not chart or not _can_archive(chart, capture_id):
            with context.store.write_transaction() as db:
                acknowledge(db, entry)
            return True
        photo = b"".join(map(context.store.blobs.read, blob_ids))
        client.store_instance(
            encode_dicom(chart, capture_id, photo, context.clinic_id, config.issuer)
        )
        with context.store.write_transaction() as db:
            mark_capture_archived(db, capture_id, context.clock.now(), config.normalized_url)
            _mark_if_changed_during_upload(db, chart, capture_id)
            acknowledge(db, entry)
        return True


def _load_owner_chart(db: Db, capture_id: str) -> Chart | None:
    patient_id = find_capture_owner(db, capture_id)
    return load_chart(db, patient_id) if patient_id else None


def _can_archive(chart: Chart, capture_id: str) -> bool:
    is_in_chart = any(capture.id == capture_id for capture in chart.captures)
    return is_in_chart and is_use_permitted(chart.patient.consent, DataUse.ARCHIVE)


def _mark_if_changed_during_upload(db: Db, sent_chart: Chart, capture_id: str) -> None:
    """A correction flags only archived photos, and this one was not yet recorded as archived."""

    def get_sent_attributes(chart: Chart) -> object:
        if not _can_archive(chart, capture_id):
            return None
        lesion_id = chart.get_capture(capture_id).lesion_id
        lesion = chart.get_lesion(lesion_id) if lesion_id else None
        site = lesion and (lesion.id, lesion.region, lesion.side)
        return get_archived_identity(chart.patient), site

    current_chart = _load_owner_chart(db, capture_id)
    if current_chart and get_sent_attributes(current_chart) != get_sent_attributes(sent_chart):
        # After a merge, the patient that was sent no longer exists.
        patient = find_patient(db, sent_chart.patient.id) or current_chart.patient
        mark_archive_outdated(db, patient.id)
