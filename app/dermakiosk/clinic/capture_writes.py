"""Validated, audited writes of captures. Each runs in the caller's transaction."""

from collections.abc import Mapping
from dataclasses import replace

from dermakiosk.clinic.authorization import AuthorizedStore
from dermakiosk.clinic.lesion_writes import require_lesion_owner
from dermakiosk.domain.audit import AuditAction
from dermakiosk.domain.capture import (
    Capture,
    CaptureFindings,
    CaptureKind,
    CaptureRevision,
    ChunkedFile,
    NewCapture,
)
from dermakiosk.domain.errors import ConsentRefusedError, ValidationError
from dermakiosk.domain.spot_flag import SpotFlag
from dermakiosk.domain.spot_map import SpotMap
from dermakiosk.domain.visit import Visit
from dermakiosk.records.repositories import captures
from dermakiosk.records.repositories.lesions import allocate_step, load_lesion
from dermakiosk.records.repositories.outbox import enqueue_for_archive
from dermakiosk.records.repositories.patients import load_patient
from dermakiosk.records.repositories.spot_flags import list_spot_flags, upsert_spot_flag
from dermakiosk.records.repositories.visits import load_visit
from dermakiosk.records.store import Db


def record_capture(
    store: AuthorizedStore,
    db: Db,
    visit: Visit,
    lesion_id: str | None,
    capture: NewCapture,
    files: Mapping[str, ChunkedFile],
) -> None:
    if not load_patient(db, visit.patient_id).can_be_photographed:
        raise ConsentRefusedError
    captures.insert_capture(db, capture, visit.id, lesion_id, store.now(), store.account.name)
    if capture.findings:
        record_findings(db, visit.patient_id, capture, capture.findings)
    for name, file in files.items():
        if not file.chunk_sizes:
            raise ValidationError(
                "capture.empty_recording", "{name} is empty.", field="photo", name=name
            )
        captures.insert_file(db, capture.id, name, file.chunk_sizes)
    store.log_action(db, AuditAction.SAVED, visit.patient_id, f"{capture.kind} {capture.id}")
    if capture.photo:
        enqueue_for_archive(db, capture.id)


def record_findings(
    db: Db, patient_id: str, capture: Capture | NewCapture, findings: CaptureFindings
) -> None:
    """Append `findings`, and flag a wide photo's new or changed spots. No flag is removed."""
    for lesion_id in findings.links.values():
        require_lesion_owner(db, load_lesion(db, lesion_id), patient_id)
    captures.append_findings(db, capture.id, findings)
    if capture.kind is CaptureKind.WIDE:
        spot_map = SpotMap.from_findings(findings)
        flagged_numbers = {flag.spot_number for flag in list_spot_flags(db, capture.id)}
        for spot in spot_map.flagged_spots:
            if spot.number not in flagged_numbers and (change := spot_map.get_change(spot)):
                flag = SpotFlag(capture_id=capture.id, spot_number=spot.number, change=change)
                upsert_spot_flag(db, flag)


def record_dismissals(
    store: AuthorizedStore, db: Db, capture: Capture, spot_numbers: set[int], reason: str
) -> None:
    patient_id = load_visit(db, capture.visit_id).patient_id
    for flag in list_spot_flags(db, capture.id):
        if flag.spot_number in spot_numbers and not flag.dismissed_on:
            dismissed_flag = replace(
                flag,
                dismissed_on=store.now().date(),
                dismissed_by=store.account.name,
                dismissal_reason=reason,
            )
            upsert_spot_flag(db, dismissed_flag)
            detail = f"spot {flag.spot_number} of {capture.id} dismissed"
            store.log_action(db, AuditAction.CHANGED, patient_id, detail)


def record_revision(
    store: AuthorizedStore, db: Db, patient_id: str, old: Capture, revision: CaptureRevision
) -> None:
    """A revision that adds "Refer" or a caution takes a new step, which reopens the review."""
    new = replace(old, **revision)
    if not (
        changed_names := [name for name in revision if getattr(old, name) != getattr(new, name)]
    ):
        return
    is_newly_referred = new.suggests_referral and not old.suggests_referral
    if is_newly_referred or new.caution_reasons - old.caution_reasons:
        new = replace(new, step=allocate_step(db, old.lesion_id), needs_review=True)
    captures.update_capture(db, old, new, store.now(), store.account.name)
    detail = f"{', '.join(changed_names)} of {old.id}"
    store.log_action(db, AuditAction.CHANGED, patient_id, detail)


def load_current_capture(db: Db, capture_id: str) -> Capture:
    """Raise ValidationError if the capture is withdrawn."""
    capture = captures.load_capture(db, capture_id)
    if capture.withdrawal:
        raise ValidationError("capture.withdrawn", "The {field} is withdrawn.", field="photo")
    return capture
