"""Validated, audited writes that several services share. Each runs in the caller's transaction."""

from dataclasses import replace

from dermakiosk.clinic.authorization import AuthorizedStore
from dermakiosk.clinic.referral_writes import cancel_active_referrals, request_referral
from dermakiosk.clinic.validation import validate_line, validate_notes
from dermakiosk.domain.audit import AuditAction, describe_changes
from dermakiosk.domain.clinical_findings import ClinicalFindings, validate_findings
from dermakiosk.domain.errors import ConcurrentModificationError, ValidationError
from dermakiosk.domain.lesion import Lesion
from dermakiosk.domain.lesion_status import is_discharge_reason_required
from dermakiosk.domain.plan import Decision, Plan, validate_plan
from dermakiosk.domain.referral import Urgency
from dermakiosk.domain.visit import Visit
from dermakiosk.records.repositories.charts import load_chart
from dermakiosk.records.repositories.clinical_findings import (
    find_clinical_findings,
    upsert_clinical_findings,
)
from dermakiosk.records.repositories.lesions import (
    allocate_step,
    find_lesion,
    get_last_lesion_number,
    get_last_step,
    upsert_lesion,
)
from dermakiosk.records.repositories.outbox import enqueue_workbooks
from dermakiosk.records.repositories.patients import load_patient, resolve_patient_id
from dermakiosk.records.repositories.plans import find_plan, upsert_plan
from dermakiosk.records.repositories.tasks import refresh_tasks
from dermakiosk.records.store import Db


def get_or_create_lesion(db: Db, patient_id: str, lesion: Lesion) -> Lesion:
    """Return the stored lesion with this id. A new one is numbered and inserted."""
    load_patient(db, patient_id)
    stored_lesion = find_lesion(db, lesion.id)
    require_lesion_owner(db, stored_lesion or lesion, patient_id)
    if stored_lesion:
        return stored_lesion
    lesion = replace(
        lesion,
        patient_id=patient_id,
        number=get_last_lesion_number(db, patient_id) + 1,
        label=validate_line("label", lesion.label),
    )
    upsert_lesion(db, lesion)
    return lesion


def require_lesion_owner(db: Db, lesion: Lesion, patient_id: str) -> None:
    if resolve_patient_id(db, lesion.patient_id) != patient_id:
        raise ValidationError(
            "lesion.other_patient", "The {field} belongs to another patient.", field="lesion"
        )


def require_step(db: Db, lesion_id: str, expected_step: int | None) -> None:
    """`expected_step` is the lesion's last step when the form opened. None skips the check."""
    if expected_step not in (None, get_last_step(db, lesion_id)):
        raise ConcurrentModificationError


def record_clinical_findings(
    store: AuthorizedStore, db: Db, visit: Visit, lesion: Lesion, findings: ClinicalFindings
) -> None:
    """First findings, and an edit that reaches the checklist threshold, take a new step."""
    validate_findings(findings)
    old = find_clinical_findings(db, visit.id, lesion.id)
    findings = replace(findings, visit_id=visit.id, lesion_id=lesion.id)
    if old and replace(findings, clinician=old.clinician, step=old.step) == old:
        return
    if old and (old.warrants_review or not findings.warrants_review):
        step = old.step
    else:
        step = allocate_step(db, lesion.id)
    findings = replace(findings, clinician=store.account.name, step=step)
    upsert_clinical_findings(db, findings)
    log_lesion_change(store, db, lesion, f"findings, {describe_changes(old, findings)}")


def record_plan(store: AuthorizedStore, db: Db, visit: Visit, lesion: Lesion, plan: Plan) -> Plan:
    """Save `plan` at the lesion's next step, and open or cancel the referral that it implies.

    A plan without a decision only adds to the visit's existing plan, whose author stays.
    """
    validate_plan(plan, visit.day)
    step = allocate_step(db, lesion.id)
    plan = replace(
        plan,
        notes=validate_notes("notes", plan.notes),
        discharge_reason=_validate_discharge_reason(db, lesion, plan),
        clinician=store.account.name,
        visit_id=visit.id,
        lesion_id=lesion.id,
        step=step,
        follow_up_step=step,
    )
    if not plan.decision and (old := find_plan(db, visit.id, lesion.id)):
        follow_up_source = plan if plan.follow_up else old
        plan = replace(
            old,
            notes=plan.notes or old.notes,
            follow_up=follow_up_source.follow_up,
            follow_up_step=follow_up_source.follow_up_step,
        )
    elif plan.decision is Decision.DISCHARGE:
        cancel_active_referrals(store, db, lesion, plan.discharge_reason)
    elif plan.decision and plan.decision.is_referral:
        request_referral(store, db, lesion, Urgency(plan.decision), visit.day, plan.clinician)
    write_plan(store, db, lesion, plan)
    return plan


def write_plan(store: AuthorizedStore, db: Db, lesion: Lesion, plan: Plan) -> None:
    """Save `plan` unchanged, and audit how it differs from the plan that it replaces."""
    changes = describe_changes(find_plan(db, plan.visit_id, lesion.id), plan)
    upsert_plan(db, plan)
    if changes:
        log_lesion_change(store, db, lesion, changes)


def log_lesion_change(store: AuthorizedStore, db: Db, lesion: Lesion, detail: str) -> None:
    detail = f"lesion {lesion.number}, {detail}"
    store.log_action(db, AuditAction.CHANGED, lesion.patient_id, detail)


def refresh_derived_data(db: Db, patient_id: str) -> None:
    """Update the patient's tasks and enqueue their workbooks. Call after any change."""
    refresh_tasks(db, patient_id)
    enqueue_workbooks(db, patient_id)


def _validate_discharge_reason(db: Db, lesion: Lesion, plan: Plan) -> str:
    if plan.decision is not Decision.DISCHARGE:
        return ""
    reason = validate_notes("discharge_reason", plan.discharge_reason)
    if not reason and is_discharge_reason_required(load_chart(db, lesion.patient_id), lesion.id):
        raise ValidationError(
            "plan.discharge_reason_missing",
            "{field} is required when the lesion has a 'Refer' result or an active referral.",
            field="discharge_reason",
        )
    return reason
