"""A lesion's site, the clinician's plan for it, and its biopsy results."""

from dataclasses import dataclass, replace

from dermakiosk.clinic.authorization import AuthorizedStore
from dermakiosk.clinic.lesion_writes import (
    get_or_create_lesion,
    log_lesion_change,
    record_clinical_findings,
    record_plan,
    refresh_derived_data,
    require_step,
)
from dermakiosk.clinic.validation import validate_line, validate_notes
from dermakiosk.domain.audit import describe_changes
from dermakiosk.domain.biopsy import Biopsy, validate_biopsy_date, validate_histology
from dermakiosk.domain.clinical_findings import ClinicalFindings
from dermakiosk.domain.errors import ConcurrentModificationError
from dermakiosk.domain.lesion import Lesion
from dermakiosk.domain.plan import Plan
from dermakiosk.records.repositories.biopsies import (
    delete_biopsy,
    find_biopsy,
    load_biopsy,
    upsert_biopsy,
)
from dermakiosk.records.repositories.captures import list_lesion_captures
from dermakiosk.records.repositories.lesions import allocate_step, load_lesion, upsert_lesion
from dermakiosk.records.repositories.outbox import mark_archive_outdated
from dermakiosk.records.repositories.patients import load_patient
from dermakiosk.records.repositories.visits import get_or_create_visit
from dermakiosk.records.store import Db


@dataclass(frozen=True)
class LesionService:
    _store: AuthorizedStore

    def save_lesion(self, lesion: Lesion) -> Lesion:
        """Add a lesion that has no capture yet, or correct a site or label."""
        with self._store.clinical_transaction() as db:
            old = get_or_create_lesion(db, lesion.patient_id, lesion)
            lesion = replace(lesion, number=old.number, label=validate_line("label", lesion.label))
            upsert_lesion(db, lesion)
            if (old.region, old.side) != (lesion.region, lesion.side) and any(
                capture.archived for capture in list_lesion_captures(db, lesion.id)
            ):
                mark_archive_outdated(db, lesion.patient_id)
            self._record_change(db, lesion.id, describe_changes(old, lesion) or "saved")
        return lesion

    def set_plan(
        self,
        lesion_id: str,
        plan: Plan,
        expected_step: int | None = None,
        findings: ClinicalFindings | None = None,
    ) -> Plan:
        """Save the plan for today's visit. `expected_step` is from `Chart.get_last_step`."""
        with self._store.clinical_transaction() as db:
            lesion = load_lesion(db, lesion_id)
            require_step(db, lesion_id, expected_step)
            visit = get_or_create_visit(db, lesion.patient_id, self._store.now().date())
            if findings and not findings.is_empty:
                record_clinical_findings(self._store, db, visit, lesion, findings)
            plan = record_plan(self._store, db, visit, lesion, plan)
            refresh_derived_data(db, lesion.patient_id)
        return plan

    def save_findings(self, lesion_id: str, findings: ClinicalFindings) -> None:
        """Save the findings for today's visit."""
        with self._store.clinical_transaction() as db:
            lesion = load_lesion(db, lesion_id)
            visit = get_or_create_visit(db, lesion.patient_id, self._store.now().date())
            record_clinical_findings(self._store, db, visit, lesion, findings)
            refresh_derived_data(db, lesion.patient_id)

    def save_biopsy(
        self, biopsy: Biopsy, original: Biopsy | None = None, is_disclosed: bool | None = None
    ) -> Biopsy:
        """Add a result, or correct the one with this id.

        `original` is the result as the form showed it; the save fails if it has changed since.
        A changed diagnosis must be disclosed again. `is_disclosed` says whether the patient has
        been told this diagnosis; None takes `biopsy.told_on`.
        """
        with self._store.clinical_transaction() as db:
            old = find_biopsy(db, biopsy.id)
            if original and old != original:
                raise ConcurrentModificationError
            return self._write_biopsy(db, old, biopsy, is_disclosed)

    def mark_disclosed(self, biopsy_id: str) -> Biopsy:
        with self._store.clinical_transaction() as db:
            biopsy = load_biopsy(db, biopsy_id)
            return self._write_biopsy(db, biopsy, biopsy, is_disclosed=True)

    def remove_biopsy(self, biopsy_id: str, original: Biopsy | None = None) -> None:
        """Delete a result that was entered by mistake. The audit trail retains its values."""
        with self._store.clinical_transaction() as db:
            if original and find_biopsy(db, biopsy_id) != original:
                raise ConcurrentModificationError
            biopsy = load_biopsy(db, biopsy_id)
            delete_biopsy(db, biopsy_id)
            detail = f"biopsy removed, which had {describe_changes(None, biopsy)}"
            self._record_change(db, biopsy.lesion_id, detail)

    def _write_biopsy(
        self, db: Db, old: Biopsy | None, biopsy: Biopsy, is_disclosed: bool | None
    ) -> Biopsy:
        today, clinician = self._store.now().date(), self._store.account.name
        patient = load_patient(db, load_lesion(db, biopsy.lesion_id).patient_id)
        validate_histology(biopsy)
        if not old or old.taken_on != biopsy.taken_on:
            validate_biopsy_date(biopsy, patient, today)
        if old and old.lesion_id == biopsy.lesion_id:
            entry = old
        else:
            step = allocate_step(db, biopsy.lesion_id)
            entry = replace(biopsy, after_step=step, margins_step=step)
        is_new_diagnosis = not old or old.diagnosis != biopsy.diagnosis
        told_on = biopsy.told_on
        if old and is_new_diagnosis and old.told_on == told_on:
            told_on = None
        if is_disclosed is not None:
            told_on = (told_on or today) if is_disclosed else None
        told_by = (
            old.told_by if old and not is_new_diagnosis and old.told_on == told_on else clinician
        )
        has_new_margins = entry.margins != biopsy.margins
        biopsy = replace(
            biopsy,
            notes=validate_notes("notes", biopsy.notes),
            told_on=told_on,
            told_by=told_by if told_on else "",
            recorded_on=today if is_new_diagnosis else entry.recorded_on,
            recorded_by=clinician if is_new_diagnosis else entry.recorded_by,
            after_step=entry.after_step,
            margins_step=allocate_step(db, biopsy.lesion_id)
            if has_new_margins
            else entry.margins_step,
        )
        upsert_biopsy(db, biopsy)
        if old and old.lesion_id != biopsy.lesion_id:
            self._record_change(db, old.lesion_id, "biopsy moved to another lesion")
        self._record_change(db, biopsy.lesion_id, f"biopsy, {describe_changes(old, biopsy)}")
        return biopsy

    def _record_change(self, db: Db, lesion_id: str, detail: str) -> None:
        lesion = load_lesion(db, lesion_id)
        log_lesion_change(self._store, db, lesion, detail)
        refresh_derived_data(db, lesion.patient_id)
