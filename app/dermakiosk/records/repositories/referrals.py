"""Referrals and their logged events."""

from datetime import date

from dermakiosk.domain.referral import (
    Referral,
    ReferralEvent,
    ReferralState,
    Urgency,
    attach_outcome,
)
from dermakiosk.records.repositories.biopsies import list_lesion_biopsies
from dermakiosk.records.row_mapping import require_one, select_rows, upsert_row
from dermakiosk.records.store import Db

_COLUMNS = (
    "id",
    "lesion_id",
    "urgency",
    "recipient",
    "clinician",
    "opened_on",
    "requested_on",
    "step",
)


def load_referral(db: Db, referral_id: str) -> Referral:
    return require_one(select_referrals(db, "id = ?", referral_id))


def list_lesion_referrals(db: Db, lesion_id: str) -> list[Referral]:
    return select_referrals(db, "lesion_id = ?", lesion_id)


def list_patient_referrals(db: Db, patient_id: str) -> list[Referral]:
    condition = "lesion_id IN (SELECT id FROM lesions WHERE patient_id = ?)"
    return select_referrals(db, condition, patient_id)


def list_referrals_opened_between(db: Db, first_day: date, last_day: date) -> list[Referral]:
    """Both days are included."""
    return select_referrals(db, "opened_on BETWEEN ? AND ?", str(first_day), str(last_day))


def upsert_referral(db: Db, referral: Referral) -> None:
    upsert_row(db, "referrals", **{name: getattr(referral, name) for name in _COLUMNS})
    for position, event in enumerate(referral.logged_events):
        upsert_row(db, "referral_events", referral_id=referral.id, position=position, **vars(event))


def select_referrals(db: Db, condition: str, *values: str) -> list[Referral]:
    """Return the oldest first, each with its outcome."""
    query = (
        f"SELECT {', '.join(_COLUMNS)} FROM referrals WHERE {condition} ORDER BY opened_on, rowid"
    )
    events_source = "referral_events WHERE referral_id = ? ORDER BY position"
    referrals = []
    for row in db.execute(query, values):
        referral_id, lesion_id, urgency, recipient, clinician, opened_on, requested_on, step = row
        # A salvaged backup can lack the events. The referral then returns to the worklist unsent.
        events = tuple(select_rows(db, ReferralEvent, events_source, referral_id)) or (
            ReferralEvent(
                state=ReferralState.TO_SEND, day=date.fromisoformat(opened_on), clinician=clinician
            ),
        )
        referral = Referral(
            id=referral_id,
            lesion_id=lesion_id,
            urgency=Urgency(urgency),
            recipient=recipient,
            clinician=clinician,
            opened_on=date.fromisoformat(opened_on),
            requested_on=date.fromisoformat(requested_on),
            step=step,
            logged_events=events,
        )
        referrals.append(attach_outcome(referral, list_lesion_biopsies(db, lesion_id)))
    return referrals
