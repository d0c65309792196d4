"""The Referrals sheet: one row for each referral, with readable labels."""

from datetime import date

from dermakiosk.domain.chart import Chart
from dermakiosk.domain.overdue import OverdueLimits
from dermakiosk.domain.referral import Referral, ReferralState
from dermakiosk.exports.sheet_rows import IDENTITY_COLUMNS, SheetRow, build_identity_cells
from dermakiosk.presentation import labels

_STATE_COLUMNS = {
    "Sent": ReferralState.SENT,
    "Booked": ReferralState.BOOKED,
    "Did not attend": ReferralState.DID_NOT_ATTEND,
    "Outcome received": ReferralState.OUTCOME_RECEIVED,
    "Patient told": ReferralState.PATIENT_TOLD,
    "Cancelled": ReferralState.CANCELED,
}
REFERRAL_COLUMNS = (
    *("Referred", *IDENTITY_COLUMNS, "Lesion", "Site", "Urgency", "State", "Overdue"),
    *("Days waiting", "Clinician", "Recipient", "Sent", "Booked", "Appointment", "Did not attend"),
    *("Seen", "Days to be seen", "Chases", "Outcome received", "Outcome", "Breslow (mm)"),
    *("Margins", "Patient told", "Cancelled", "Patient key", "Referral key"),
)
REFERRAL_STEP_COLUMNS = (
    *("Date", *IDENTITY_COLUMNS, "Lesion", "Step", "Clinician", "Appointment", "Notes"),
    *("Patient key", "Referral key"),
)


def build_referral_row(
    chart: Chart, referral: Referral, today: date, limits: OverdueLimits
) -> SheetRow:
    """The days waiting and the overdue flag are as of `today`."""
    lesion, outcome = chart.get_lesion(referral.lesion_id), referral.outcome
    site = (
        lesion.region and labels.REGION_LABELS[lesion.region],
        lesion.side and labels.LATERALITY_LABELS[lesion.side],
    )
    row = build_identity_cells(chart.patient) | {
        "Referred": referral.opened_on,
        "Lesion": lesion.number,
        "Site": ", ".join(filter(None, site)),
        "Urgency": referral.urgency.capitalize(),
        "State": labels.REFERRAL_STATE_LABELS[referral.state],
        "Overdue": labels.ANSWER_LABELS[referral.is_overdue(today, limits)],
        "Days waiting": referral.count_days_waiting(today),
        "Clinician": referral.clinician,
        "Recipient": ", ".join(referral.recipient.splitlines()),
        "Appointment": referral.appointment_on,
        "Seen": referral.seen_on,
        "Days to be seen": referral.days_to_be_seen,
        "Chases": referral.chase_count,
        "Referral key": referral.id,
    }
    row |= {column: referral.get_state_day(state) for column, state in _STATE_COLUMNS.items()}
    if outcome:
        row["Outcome"] = labels.DIAGNOSIS_LABELS[outcome.diagnosis]
        row["Breslow (mm)"] = outcome.breslow_mm
        row["Margins"] = outcome.margins and labels.MARGIN_LABELS[outcome.margins]
    return row


def build_referral_step_rows(chart: Chart, referral: Referral) -> list[SheetRow]:
    return [
        build_identity_cells(chart.patient)
        | {
            "Date": event.day,
            "Lesion": chart.get_lesion(referral.lesion_id).number,
            "Step": "Chased" if event.is_chase else labels.REFERRAL_STATE_LABELS[event.state],
            "Clinician": event.clinician,
            "Appointment": event.appointment_on,
            "Notes": event.note,
            "Referral key": referral.id,
        }
        for event in referral.events
    ]
