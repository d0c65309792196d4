"""Saves photos and recordings, and reads them back."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Unpack

from dermakiosk.clinic.authorization import AuthorizedStore, Permission
from dermakiosk.clinic.capture_files import stage_files
from dermakiosk.clinic.capture_writes import (
    load_current_capture,
    record_capture,
    record_dismissals,
    record_findings,
    record_revision,
)
from dermakiosk.clinic.duplicate_photos import find_photo_owners
from dermakiosk.clinic.lesion_writes import (
    get_or_create_lesion,
    record_clinical_findings,
    record_plan,
    refresh_derived_data,
    require_step,
)
from dermakiosk.clinic.validation import validate_notes
from dermakiosk.domain.audit import AuditAction
from dermakiosk.domain.capture import (
    PHOTO_FILE_NAME,
    Capture,
    CaptureFindings,
    CaptureKind,
    CaptureRevision,
    ChunkedFile,
    NewCapture,
)
from dermakiosk.domain.clinical_findings import ClinicalFindings
from dermakiosk.domain.errors import DuplicatePhotoError, NotFoundError, ValidationError
from dermakiosk.domain.lesion import Lesion
from dermakiosk.domain.patient import Patient
from dermakiosk.domain.plan import Plan
from dermakiosk.records.blob_store import Attachment
from dermakiosk.records.repositories.captures import (
    find_capture,
    find_capture_owner,
    list_blob_ids,
    load_capture,
)
from dermakiosk.records.repositories.lesions import find_lesion
from dermakiosk.records.repositories.outbox import OutboxTarget, enqueue
from dermakiosk.records.repositories.patients import resolve_patient_id, set_last_seen
from dermakiosk.records.repositories.photo_hashes import has_photo_of_size
from dermakiosk.records.repositories.referrals import list_lesion_referrals
from dermakiosk.records.repositories.tasks import refresh_tasks
from dermakiosk.records.repositories.visits import get_or_create_visit, load_visit
from dermakiosk.records.store import Db


@dataclass(frozen=True)
class VisitService:
    _store: AuthorizedStore

    def save_capture(
        self,
        patient_id: str,
        capture: NewCapture,
        lesion: Lesion | None = None,
        plan: Plan | None = None,
    ) -> Capture:
        return self.save_captures(patient_id, [capture], lesion, plan)[0]

    def save_captures(
        self,
        patient_id: str,
        captures: Sequence[NewCapture],
        lesion: Lesion | None = None,
        plan: Plan | None = None,
        expected_step: int | None = None,
        findings: ClinicalFindings | None = None,
    ) -> list[Capture]:
        """Add to today's visit in one transaction. A capture that is already saved is skipped.

        `captures` may be empty if there is a plan or findings. `lesion` may be new; without it,
        anything but a wide photo or a recording creates one. `expected_step` is
        `Chart.get_last_step` as the clinician saw it when making `plan`.
        """
        store = self._store
        # An untouched form must not replace what was saved earlier today.
        plan = None if plan is None or plan.is_empty else plan
        findings = None if findings is None or findings.is_empty else findings
        if not (captures or plan or findings) or not all(map(_has_image, captures)):
            raise ValidationError("capture.no_photo", "There is no {field} to save.", field="photo")
        self._reject_duplicate_photos(patient_id, captures)
        with ExitStack() as stack:
            files = {
                capture.id: stack.enter_context(stage_files(store.store, _list_contents(capture)))
                for capture in captures
            }
            permission = Permission.REVIEW if plan or findings else Permission.CAPTURE
            with store.clinical_transaction(permission) as db:
                patient_id = resolve_patient_id(db, patient_id)
                unsaved_captures = []
                for capture in captures:
                    if saved_capture := _find_saved_capture(db, patient_id, capture.id):
                        lesion = lesion or find_lesion(db, saved_capture.lesion_id)
                    else:
                        unsaved_captures.append(capture)
                if not lesion and (plan or findings or captures[0].kind == CaptureKind.CLOSE_UP):
                    region = captures[0].answers.region if captures else None
                    lesion = Lesion(patient_id=patient_id, region=region)
                if lesion and plan:
                    require_step(db, lesion.id, expected_step)
                if unsaved_captures or plan or findings:
                    visit = get_or_create_visit(db, patient_id, store.now().date())
                    lesion = lesion and get_or_create_lesion(db, patient_id, lesion)
                    lesion_id = lesion.id if lesion else None
                    for capture in unsaved_captures:
                        record_capture(store, db, visit, lesion_id, capture, files[capture.id])
                    if lesion and findings:
                        record_clinical_findings(store, db, visit, lesion, findings)
                    days = {visit.day}
                    if lesion and plan:
                        record_plan(store, db, visit, lesion, plan)
                        # The plan may have changed a referral that an earlier workbook lists.
                        referrals = list_lesion_referrals(db, lesion.id)
                        days.update(referral.opened_on for referral in referrals)
                    for day in days:
                        enqueue(db, OutboxTarget.WORKBOOK, f"{day:%Y-%m}")
                    refresh_tasks(db, patient_id)
                    set_last_seen(db, patient_id, store.now())
                return [load_capture(db, capture.id) for capture in captures]

    def revise_capture(self, capture_id: str, **revision: Unpack[CaptureRevision]) -> Capture:
        """Replace the given fields. Their earlier values are retained, and files never change."""
        with self._store.clinical_transaction() as db:
            capture = load_current_capture(db, capture_id)
            patient_id = load_visit(db, capture.visit_id).patient_id
            record_revision(self._store, db, patient_id, capture, revision)
            refresh_derived_data(db, patient_id)
            return load_capture(db, capture_id)

    def revise_findings(self, capture_id: str, findings: CaptureFindings) -> Capture:
        """Add a revision of a wide photo's or a recording's findings, and retain the earlier."""
        with self._store.clinical_transaction(Permission.CAPTURE) as db:
            capture = load_current_capture(db, capture_id)
            visit = load_visit(db, capture.visit_id)
            record_findings(db, visit.patient_id, capture, findings)
            detail = f"findings of {capture_id}"
            self._store.log_action(db, AuditAction.CHANGED, visit.patient_id, detail)
            refresh_tasks(db, visit.patient_id)
            enqueue(db, OutboxTarget.WORKBOOK, f"{visit.day:%Y-%m}")
            return load_capture(db, capture_id)

    def dismiss_spots(self, capture_id: str, spot_numbers: Iterable[int], reason: str = "") -> None:
        """Close these spots' tasks. A number that has no open flag is ignored."""
        with self._store.clinical_transaction() as db:
            capture = load_capture(db, capture_id)
            reason = validate_notes("reason", reason)
            record_dismissals(self._store, db, capture, set(spot_numbers), reason)
            refresh_tasks(db, load_visit(db, capture.visit_id).patient_id)

    def find_photo_owners(self, photo: bytes) -> list[Patient]:
        """Return the patients who have a photo with exactly these bytes."""
        self._store.require_permission(Permission.CAPTURE)
        return find_photo_owners(self._store.store, photo)

    def find_used_photos(self, paths: Iterable[Path]) -> set[Path]:
        """Return the files that any patient has. A file is read only if its size matches."""
        used_paths = set()
        for path in paths:
            with suppress(OSError):  # Opening the file reports the error.
                size_bytes = path.stat().st_size
                with self._store.read_transaction(Permission.CAPTURE) as db:
                    is_candidate = has_photo_of_size(db, size_bytes)
                if is_candidate and self.find_photo_owners(path.read_bytes()):
                    used_paths.add(path)
        return used_paths

    def create_attachment(self) -> Attachment:
        """Return a writer for a recording. It stays usable while the screen is locked."""
        self._store.require_permission(Permission.CAPTURE)
        return self._store.store.create_attachment()

    def read_photo(self, capture_id: str) -> bytes:
        """Return the original file, byte for byte."""
        return b"".join(self.read_chunks(capture_id, PHOTO_FILE_NAME))

    def read_chunks(self, capture_id: str, name: str) -> Iterator[bytes]:
        """Return the file `name` in the chunks in which it was written."""
        with self._store.read_transaction(Permission.CAPTURE) as db:
            blob_ids = list_blob_ids(db, capture_id, name)
        if not blob_ids:
            raise NotFoundError
        return map(self._store.store.blobs.read, blob_ids)

    def _reject_duplicate_photos(self, patient_id: str, captures: Iterable[NewCapture]) -> None:
        """A photo that this patient already has was confirmed when it was first saved."""
        for capture in captures:
            if capture.photo and not capture.is_duplicate_confirmed:
                owner_ids = {owner.id for owner in self.find_photo_owners(capture.photo)}
                with self._store.read_transaction(Permission.CAPTURE) as db:
                    if owner_ids and resolve_patient_id(db, patient_id) not in owner_ids:
                        raise DuplicatePhotoError


def _find_saved_capture(db: Db, patient_id: str, capture_id: str) -> Capture | None:
    if find_capture_owner(db, capture_id) not in (None, patient_id):
        raise ValidationError(
            "capture.other_patient", "This {field} is saved for another patient.", field="photo"
        )
    return find_capture(db, capture_id)


def _has_image(capture: NewCapture) -> bool:
    return bool(capture.photo or (capture.kind == CaptureKind.THERMAL and capture.attachments))


def _list_contents(capture: NewCapture) -> dict[str, bytes | ChunkedFile]:
    return {**capture.attachments, **({PHOTO_FILE_NAME: capture.photo} if capture.photo else {})}
