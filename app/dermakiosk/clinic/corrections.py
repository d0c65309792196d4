"""Corrects filing errors: moves or withdraws a capture, merges records, or erases one."""

from dataclasses import dataclass, replace

from dermakiosk.clinic.authorization import AuthorizedStore, Permission
from dermakiosk.clinic.capture_writes import (
    load_current_capture,
    record_dismissals,
    record_revision,
)
from dermakiosk.clinic.lesion_writes import get_or_create_lesion, refresh_derived_data, write_plan
from dermakiosk.clinic.outbox_dispatcher import OutboxDispatcher
from dermakiosk.clinic.referral_writes import list_active_referrals, request_referral
from dermakiosk.clinic.validation import validate_reason
from dermakiosk.domain.audit import AuditAction, AuditEntry, describe_changes
from dermakiosk.domain.capture import PHOTO_FILE_NAME, Capture, CaptureKind, Withdrawal
from dermakiosk.domain.errors import ValidationError
from dermakiosk.domain.ids import generate_id
from dermakiosk.domain.lesion import Lesion
from dermakiosk.domain.patient import Patient, merge_patient_fields
from dermakiosk.domain.plan import Plan
from dermakiosk.domain.referral import Urgency
from dermakiosk.domain.spot_map import SpotMap
from dermakiosk.domain.visit import Visit
from dermakiosk.records.repositories import audit, captures, lesions, outbox, patients, visits
from dermakiosk.records.repositories.outbox import OutboxTarget
from dermakiosk.records.repositories.plans import find_plan
from dermakiosk.records.repositories.settings import get_setting
from dermakiosk.records.repositories.spot_flags import list_spot_flags
from dermakiosk.records.store import Db


@dataclass(frozen=True)
class ErasureReport:
    """Where an erased patient's data may remain."""

    copies: tuple[AuditEntry, ...]
    """The audit entries of exports and backups. Each detail has the path."""
    archived_photo_count: int
    has_pending_workbooks: bool
    """The workbooks' drive is not mounted. They are rewritten when it is."""


@dataclass(frozen=True)
class CorrectionService:
    _store: AuthorizedStore
    _dispatcher: OutboxDispatcher

    def move_capture(
        self, capture_id: str, patient_id: str, lesion: Lesion | None = None
    ) -> Capture:
        """Move to another patient or lesion. Without `lesion`, create one at the same site."""
        with self._store.clinical_transaction() as db:
            capture = load_current_capture(db, capture_id)
            source_visit = visits.load_visit(db, capture.visit_id)
            source_patient_id = source_visit.patient_id
            visit = visits.get_or_create_visit(db, patient_id, source_visit.day)
            if capture.lesion_id and not lesion:
                source_lesion = lesions.load_lesion(db, capture.lesion_id)
                lesion = replace(source_lesion, patient_id=patient_id, id=generate_id())
            lesion = lesion and get_or_create_lesion(db, patient_id, lesion)
            lesion_id = lesion.id if lesion else None
            if (visit.id, lesion_id) == (capture.visit_id, capture.lesion_id):
                return capture
            if capture.archived:
                outbox.mark_archive_outdated(db, source_patient_id)
            captures.reassign_capture(db, capture_id, visit.id, lesion_id)
            if lesion and (plan := find_plan(db, capture.visit_id, capture.lesion_id)):
                self._copy_plan(db, plan, visit, lesion)
            if lesion_id != capture.lesion_id:
                self._remove_growth_measurements(db, capture_id, source_patient_id)
            if patient_id != source_patient_id:
                captures.clear_patient_references(db, capture_id)
                _remove_comparisons(db, capture_id, source_patient_id)
                if PHOTO_FILE_NAME in capture.files:
                    outbox.enqueue_for_archive(db, capture_id)
            detail = audit.encode_move_detail(capture_id, source_patient_id, patient_id)
            for affected_id in dict.fromkeys((source_patient_id, patient_id)):
                refresh_derived_data(db, affected_id)
                self._store.log_action(db, AuditAction.MOVED, affected_id, detail)
            visits.delete_visit_if_empty(db, source_visit.id)
            lesions.delete_lesion_if_unused(db, capture.lesion_id)
            return captures.load_capture(db, capture_id)

    def withdraw_capture(self, capture_id: str, reason: str) -> None:
        """Exclude a capture from the chart, results and exports. Its lesion's tasks stay open.

        A wide photo's spots can no longer be shown, so they are dismissed for the same reason.
        """
        store = self._store
        with store.clinical_transaction() as db:
            capture = load_current_capture(db, capture_id)
            patient_id = visits.load_visit(db, capture.visit_id).patient_id
            withdrawal = Withdrawal(store.now().date(), store.account.name, validate_reason(reason))
            captures.set_withdrawal(db, capture_id, withdrawal)
            self._remove_growth_measurements(db, capture_id, patient_id)
            _remove_comparisons(db, capture_id, patient_id)
            spot_numbers = {flag.spot_number for flag in list_spot_flags(db, capture_id)}
            record_dismissals(store, db, capture, spot_numbers, withdrawal.reason)
            outbox.dequeue_captures(db, [capture_id])
            if capture.archived:
                outbox.mark_archive_outdated(db, patient_id)
            detail = f"{capture.kind} {capture_id}: {withdrawal.reason}"
            store.log_action(db, AuditAction.WITHDRAWN, patient_id, detail)
            refresh_derived_data(db, patient_id)

    def merge_patients(self, retained_id: str, duplicate_id: str) -> Patient:
        """Move all of the duplicate's data to the retained record. Both numbers then find it."""
        if retained_id == duplicate_id:
            raise ValidationError(
                "patient.merge_with_self", "retained_id equals duplicate_id.", field="patient"
            )
        with self._store.clinical_transaction() as db:
            retained = patients.load_patient(db, retained_id)
            duplicate = patients.load_patient(db, duplicate_id)
            merged = merge_patient_fields(retained, duplicate)
            for patient in (retained, duplicate):
                outbox.mark_archive_outdated_if_corrected(db, patient, merged)
            outbox.transfer_archive_outdated(db, duplicate_id, retained_id)
            outbox.enqueue_workbooks(db, duplicate_id)
            lesions.transfer_lesions(db, duplicate_id, retained_id)
            visits.transfer_visits(db, duplicate_id, retained_id)
            patients.redirect_patient(db, duplicate_id, retained_id)
            patients.upsert_patient(db, merged)
            detail = f"with {duplicate_id}, which had {describe_changes(None, duplicate)}"
            self._store.log_action(db, AuditAction.MERGED, retained_id, detail)
            refresh_derived_data(db, retained_id)
        return merged

    def erase_patient(self, patient_id: str) -> ErasureReport:
        """Delete permanently. The audit entries remain, without their details."""
        store = self._store.store
        with self._store.clinical_transaction(Permission.ADMINISTER) as db:
            patients.load_patient(db, patient_id)
            capture_ids = [capture.id for capture in captures.list_patient_captures(db, patient_id)]
            blob_ids = captures.list_patient_blob_ids(db, patient_id)
            copies = tuple(audit.list_copies_of_patient(db, patient_id))
            archived_photo_count = _count_archived_photos(db, patient_id, capture_ids)
            outbox.enqueue_workbooks(db, patient_id)
            outbox.dequeue_captures(db, capture_ids)
            outbox.clear_archive_outdated(db, patient_id)
            patients.delete_patient(db, patient_id)
            audit.clear_audit_details(db, patient_id)
            self._store.log_action(db, AuditAction.ERASED, patient_id)
            store.blobs.stage_deletion(blob_ids)
        store.resolve_pending(blob_ids)
        store.purge_deleted_rows()
        self._dispatcher.flush(OutboxTarget.WORKBOOK)
        with store.read_transaction() as db:
            has_pending_workbooks = bool(
                get_setting(db, OutboxTarget.WORKBOOK)
                and outbox.count_pending(db, OutboxTarget.WORKBOOK)
            )
        return ErasureReport(copies, archived_photo_count, has_pending_workbooks)

    def _copy_plan(self, db: Db, source: Plan, visit: Visit, lesion: Lesion) -> None:
        """Copy a referral and a follow-up date to a moved photo's lesion.

        Either the patient or the photo may have been wrong, so the source keeps both. The copy is
        not a new decision: it bears the original clinician's name, closes no task, and replaces
        no decision.
        """
        empty_plan = Plan(clinician=source.clinician, visit_id=visit.id, lesion_id=lesion.id)
        plan = find_plan(db, visit.id, lesion.id) or empty_plan
        if source.decision and source.decision.is_referral:
            urgency = Urgency(source.decision)
            active_urgencies = {active.urgency for active in list_active_referrals(db, lesion.id)}
            if urgency is Urgency.URGENT or Urgency.URGENT not in active_urgencies:
                request_referral(self._store, db, lesion, urgency, visit.day, source.clinician)
            if not plan.decision:
                plan = replace(plan, decision=source.decision, clinician=source.clinician, step=0)
        if source.follow_up:
            plan = replace(
                plan,
                follow_up=min(source.follow_up, plan.follow_up or source.follow_up),
                follow_up_step=lesions.allocate_step(db, lesion.id),
            )
        if plan != empty_plan:
            write_plan(self._store, db, lesion, plan)

    def _remove_growth_measurements(self, db: Db, capture_id: str, source_patient_id: str) -> None:
        """Remove each measurement that involves a capture that was moved or withdrawn."""
        for capture in _list_related_captures(db, capture_id, source_patient_id):
            if capture.growth and capture_id in (capture.id, capture.growth.baseline_capture_id):
                record_revision(self._store, db, source_patient_id, capture, {"growth": None})


def _remove_comparisons(db: Db, capture_id: str, source_patient_id: str) -> None:
    """Remove each wide-photo comparison that involves a capture that was moved or withdrawn."""
    for capture in _list_related_captures(db, capture_id, source_patient_id):
        if capture.kind is CaptureKind.WIDE and capture.findings:
            spot_map = SpotMap.from_findings(capture.findings)
            if spot_map.baseline and capture_id in (capture.id, spot_map.baseline.capture_id):
                findings = replace(spot_map, baseline=None).to_findings()
                captures.append_findings(db, capture.id, findings)


def _list_related_captures(db: Db, capture_id: str, source_patient_id: str) -> list[Capture]:
    """Return the capture, and the others of the patient to whom it belonged."""
    others = captures.list_patient_captures(db, source_patient_id)
    return [
        captures.load_capture(db, capture_id),
        *(other for other in others if other.id != capture_id),
    ]


def _count_archived_photos(db: Db, patient_id: str, capture_ids: list[str]) -> int:
    """Until the archive is corrected, it also has the photos that were moved to another patient."""
    if any(patient.id == patient_id for patient in outbox.list_archive_outdated_patients(db)):
        capture_ids = [*capture_ids, *audit.list_moved_capture_ids(db, patient_id)]
    return captures.count_archived_captures(db, capture_ids)
