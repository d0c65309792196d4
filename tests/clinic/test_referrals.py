from dataclasses import replace
from datetime import date, timedelta

import pytest
from tests.support.factories import (
    ADMIN_NAME,
    TODAY,
    create_biopsy,
    create_close_up,
    create_plan,
    list_task_names,
)

from dermakiosk.clinic.errors import PermissionDeniedError
from dermakiosk.domain.biopsy import Diagnosis
from dermakiosk.domain.clinic_details import ClinicDetails
from dermakiosk.domain.errors import ValidationError
from dermakiosk.domain.overdue import OverdueLimits
from dermakiosk.domain.referral import ReferralState, Urgency
from dermakiosk.domain.worklist import WorklistSection


@pytest.fixture
def session(admin_session):
    return admin_session


@pytest.fixture
def load_referrals(session, patient):
    return lambda: session.patients.open_chart(patient.id).referrals


@pytest.fixture
def refer(session, patient, load_referrals):
    def open_referral(decision="urgent"):
        session.visits.save_capture(patient.id, create_close_up(), plan=create_plan(decision))
        return load_referrals()[-1]

    return open_referral


def test_each_step_has_its_day_and_clinician(
    session, clinician_session, patient, fake_clock, refer, load_referrals
):
    session.clinic_settings.set_clinic_details(ClinicDetails(default_recipient="Dermatology"))
    referral, referrals = refer(), clinician_session.referrals
    fake_clock.advance(1)
    for _ in range(2):
        referrals.record_state(referral.id, ReferralState.SENT)
    referrals.log_chase(referral.id, "Phoned")
    referrals.record_state(referral.id, ReferralState.BOOKED, appointment_on=TODAY + timedelta(9))
    fake_clock.advance(19)
    referrals.record_state(referral.id, ReferralState.SEEN, TODAY + timedelta(9))
    biopsy = create_biopsy(referral.lesion_id, "dysplastic_nevus", TODAY + timedelta(12))
    session.lesions.save_biopsy(biopsy)
    assert list_task_names(session, patient.id) == ["untold_result"]
    fake_clock.advance(1)
    clinician_session.lesions.mark_disclosed(biopsy.id)
    (referral,) = load_referrals()
    assert [
        (event.state, (event.day - TODAY).days, event.clinician) for event in referral.events
    ] == [
        ("to_send", 0, ADMIN_NAME),
        ("sent", 1, "Clinician"),
        ("sent", 1, "Clinician"),
        ("booked", 1, "Clinician"),
        ("seen", 9, "Clinician"),
        ("outcome_received", 20, ADMIN_NAME),
        ("patient_told", 21, "Clinician"),
    ]
    assert referral.recipient == "Dermatology"
    assert referral.chase_count == 1
    assert referral.days_to_be_seen == 9
    assert list_task_names(session, patient.id) == []


@pytest.mark.parametrize(
    ("decision", "state", "limits", "last_timely_day"),
    [
        ("routine", "to_send", OverdueLimits(), 1),
        ("urgent", "sent", OverdueLimits(), 14),
        ("urgent", "did_not_attend", OverdueLimits(urgent_days=7), 7),
        ("routine", "booked", OverdueLimits(), 90),
        ("routine", "seen", OverdueLimits(), 28),
    ],
)
def test_referral_is_overdue_after_its_limit(
    session, fake_clock, refer, load_referrals, decision, state, limits, last_timely_day
):
    session.clinic_settings.set_overdue_limits(limits)
    referral = session.referrals.record_state(refer(decision).id, ReferralState(state))
    for day_count, expected in ((last_timely_day, False), (1, True)):
        fake_clock.advance(day_count)
        session.referrals.log_chase(referral.id)
        assert load_referrals()[0].is_overdue(fake_clock.now.date(), limits) == expected
        assert session.worklist.list_tasks(WorklistSection.REFERRALS)[0].is_overdue == expected
        assert session.worklist.count_tasks().overdue_total == expected


def test_only_administrator_sets_valid_limits(session, clinician_session):
    with pytest.raises(PermissionDeniedError):
        clinician_session.clinic_settings.set_overdue_limits(OverdueLimits(urgent_days=30))
    for limits in (OverdueLimits(routine_days=900), OverdueLimits(urgent_days=91)):
        with pytest.raises(ValidationError):
            session.clinic_settings.set_overdue_limits(limits)
    assert clinician_session.clinic_settings.get_overdue_limits() == OverdueLimits()


def test_cancellation_needs_reason_and_is_final(session, patient, refer):
    referral = refer()
    with pytest.raises(ValidationError, match="reason"):
        session.referrals.cancel_referral(referral.id, "")
    canceled = session.referrals.cancel_referral(referral.id, "Treated privately")
    assert canceled.events[-1].note == "Treated privately"
    assert list_task_names(session, patient.id) == []
    with pytest.raises(ValidationError, match="canceled"):
        session.referrals.record_state(referral.id, ReferralState.SENT)


@pytest.mark.parametrize(
    "dates",
    [
        {"day": TODAY - timedelta(1)},
        {"day": TODAY + timedelta(1)},
        {"appointment_on": date(2207, 3, 10)},
    ],
)
def test_implausible_event_date_is_rejected(session, refer, dates):
    with pytest.raises(ValidationError) as error:
        session.referrals.record_state(refer().id, ReferralState.BOOKED, **dates)
    assert error.value.field in dates


@pytest.mark.parametrize(
    ("first", "state", "second", "expected_urgency", "expected_state"),
    [
        ("routine", "booked", "urgent", Urgency.URGENT, "to_send"),
        ("urgent", "sent", "routine", Urgency.URGENT, "sent"),
        ("urgent", "to_send", "routine", Urgency.ROUTINE, "to_send"),
        ("routine", "sent", "routine", Urgency.ROUTINE, "sent"),
        ("routine", "did_not_attend", "routine", Urgency.ROUTINE, "to_send"),
        ("urgent", "to_send", "watch", Urgency.URGENT, "to_send"),
        ("urgent", "sent", "discharge", Urgency.URGENT, "canceled"),
    ],
)
def test_later_decision_updates_active_referral(
    session, refer, load_referrals, first, state, second, expected_urgency, expected_state
):
    referral = session.referrals.record_state(refer(first).id, ReferralState(state))
    session.lesions.set_plan(referral.lesion_id, create_plan(second))
    (referral,) = load_referrals()
    assert referral.urgency is expected_urgency
    assert referral.state == expected_state


def test_correcting_or_removing_result_reopens_referral(session, refer, load_referrals):
    biopsy = create_biopsy(refer().lesion_id, "nevus")
    biopsy = session.lesions.save_biopsy(biopsy, is_disclosed=True)
    assert load_referrals()[0].state is ReferralState.PATIENT_TOLD
    session.lesions.save_biopsy(replace(biopsy, diagnosis=Diagnosis.MELANOMA))
    assert load_referrals()[0].state is ReferralState.OUTCOME_RECEIVED
    session.lesions.remove_biopsy(biopsy.id)
    assert load_referrals()[0].state is ReferralState.TO_SEND


def test_result_from_before_referral_is_not_its_outcome(session, refer, load_referrals):
    session.lesions.save_biopsy(create_biopsy(refer().lesion_id, "nevus", TODAY - timedelta(30)))
    assert load_referrals()[0].is_active
