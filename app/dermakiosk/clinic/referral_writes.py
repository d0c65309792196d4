"""Opens, renews and cancels referrals within the caller's transaction."""

from datetime import date

from dermakiosk.clinic.authorization import AuthorizedStore
from dermakiosk.domain.audit import AuditAction
from dermakiosk.domain.lesion import Lesion
from dermakiosk.domain.referral import (
    Referral,
    ReferralEvent,
    ReferralState,
    Urgency,
    append_event,
    renew_referral,
)
from dermakiosk.records.repositories.lesions import allocate_step
from dermakiosk.records.repositories.referrals import list_lesion_referrals, upsert_referral
from dermakiosk.records.repositories.settings import load_clinic_details
from dermakiosk.records.store import Db


def list_active_referrals(db: Db, lesion_id: str) -> list[Referral]:
    return [referral for referral in list_lesion_referrals(db, lesion_id) if referral.is_active]


def request_referral(
    store: AuthorizedStore, db: Db, lesion: Lesion, urgency: Urgency, day: date, clinician: str
) -> None:
    """Open a referral for `clinician`'s decision of `day`, or renew the lesion's active one."""
    request = Referral(
        lesion_id=lesion.id,
        urgency=urgency,
        recipient=load_clinic_details(db).default_recipient,
        clinician=clinician,
        opened_on=day,
        requested_on=day,
        step=allocate_step(db, lesion.id),
        logged_events=(ReferralEvent(state=ReferralState.TO_SEND, day=day, clinician=clinician),),
    )
    active = next(reversed(list_active_referrals(db, lesion.id)), None)
    write_referral(
        store, db, lesion, active, renew_referral(active, request) if active else request
    )


def cancel_active_referrals(store: AuthorizedStore, db: Db, lesion: Lesion, reason: str) -> None:
    event = ReferralEvent(
        state=ReferralState.CANCELED,
        day=store.now().date(),
        clinician=store.account.name,
        note=reason,
    )
    for referral in list_active_referrals(db, lesion.id):
        write_referral(store, db, lesion, referral, append_event(referral, event))


def write_referral(
    store: AuthorizedStore, db: Db, lesion: Lesion, old: Referral | None, new: Referral
) -> None:
    """Save and audit `new`, unless it equals `old`."""
    if new == old:
        return
    upsert_referral(db, new)
    changes = [
        "chased" if event.is_chase else f"{event.state} on {event.day}"
        for event in new.logged_events[len(old.logged_events) if old else 0 :]
    ]
    if old and old.recipient != new.recipient:
        changes.append(f"recipient: {old.recipient or 'none'} → {new.recipient or 'none'}")
    detail = f"lesion {lesion.number}, {new.urgency} referral, {'; '.join(changes)}"
    store.log_action(db, AuditAction.CHANGED, lesion.patient_id, detail)
