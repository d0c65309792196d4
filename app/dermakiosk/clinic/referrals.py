"""Tracks a referral's progress. A plan opens a referral, and a biopsy result is its outcome."""

from dataclasses import dataclass, replace
from datetime import date

from dermakiosk.clinic.authorization import AuthorizedStore
from dermakiosk.clinic.lesion_writes import refresh_derived_data
from dermakiosk.clinic.referral_writes import write_referral
from dermakiosk.clinic.validation import validate_notes, validate_reason
from dermakiosk.domain.referral import (
    ACTIVE_STATES,
    Referral,
    ReferralEvent,
    ReferralState,
    append_event,
    require_active,
    validate_event_dates,
)
from dermakiosk.records.repositories.lesions import load_lesion
from dermakiosk.records.repositories.referrals import load_referral
from dermakiosk.records.store import Db

MAX_RECIPIENT_LENGTH = 400


@dataclass(frozen=True)
class ReferralService:
    _store: AuthorizedStore

    def record_state(
        self,
        referral_id: str,
        state: ReferralState,
        day: date | None = None,
        note: str = "",
        appointment_on: date | None = None,
        recipient: str | None = None,
    ) -> Referral:
        """Log one of `ACTIVE_STATES`. `day` defaults to today; `recipient` to the current one."""
        if state not in ACTIVE_STATES:
            raise ValueError(f"state is {state!r}; it must be one of ACTIVE_STATES.")
        with self._store.clinical_transaction() as db:
            old = load_referral(db, referral_id)
            event = self._create_event(state, note)
            event = replace(event, day=day or event.day, appointment_on=appointment_on)
            new = old if recipient is None else _replace_recipient(old, recipient)
            return self._save(db, old, self._append_valid_event(new, event))

    def log_chase(self, referral_id: str, note: str = "") -> Referral:
        """A chase changes neither the state nor whether the referral is overdue."""
        with self._store.clinical_transaction() as db:
            old = load_referral(db, referral_id)
            event = replace(self._create_event(old.state, note), is_chase=True)
            return self._save(db, old, self._append_valid_event(old, event))

    def cancel_referral(self, referral_id: str, reason: str) -> Referral:
        with self._store.clinical_transaction() as db:
            old = load_referral(db, referral_id)
            event = self._create_event(ReferralState.CANCELED, validate_reason(reason))
            return self._save(db, old, self._append_valid_event(old, event))

    def set_recipient(self, referral_id: str, recipient: str) -> Referral:
        with self._store.clinical_transaction() as db:
            old = load_referral(db, referral_id)
            return self._save(db, old, _replace_recipient(old, recipient))

    def _create_event(self, state: ReferralState, note: str) -> ReferralEvent:
        return ReferralEvent(
            state=state,
            day=self._store.now().date(),
            clinician=self._store.account.name,
            note=validate_notes("note", note),
        )

    def _append_valid_event(self, referral: Referral, event: ReferralEvent) -> Referral:
        """An exact repeat of the last event, as from a double tap, is ignored."""
        if event == referral.logged_events[-1]:
            return referral
        require_active(referral)
        validate_event_dates(referral, event, self._store.now().date())
        return append_event(referral, event)

    def _save(self, db: Db, old: Referral, new: Referral) -> Referral:
        lesion = load_lesion(db, new.lesion_id)
        write_referral(self._store, db, lesion, old, new)
        refresh_derived_data(db, lesion.patient_id)
        return new


def _replace_recipient(referral: Referral, recipient: str) -> Referral:
    return replace(referral, recipient=validate_notes("recipient", recipient, MAX_RECIPIENT_LENGTH))
