from dataclasses import replace
from datetime import timedelta

import pytest
from openpyxl import load_workbook
from tests.support.factories import (
    TODAY,
    create_biopsy,
    create_close_up,
    create_patient,
    create_plan,
)

from dermakiosk.domain.lesion import Lesion
from dermakiosk.domain.patient import Consent
from dermakiosk.domain.referral import ReferralState
from dermakiosk.lesion.answers import Region


@pytest.fixture
def read_workbook(admin_session, usb_directory):
    def read_workbook():
        admin_session.destinations.flush_outbox()
        return load_workbook(next(usb_directory.glob("DermaKiosk-2026-03-*.xlsx")))

    admin_session.destinations.set_workbook_directory(usb_directory)
    return read_workbook


def get_summary(workbook):
    return {measure: value for measure, value, _ in workbook["Summary"].values}


def get_referral_rows(workbook):
    header, *rows = workbook["Referrals"].values
    return [dict(zip(header, row, strict=True)) for row in rows]


def save_lesion(session, patient, decision, *suggestions):
    lesion = Lesion(patient_id=patient.id, region=Region.SHIN)
    captures = [create_close_up(refer) for refer in suggestions]
    session.visits.save_captures(patient.id, captures, lesion, create_plan(decision))
    return lesion.id


def test_summary_counts_each_lesion_and_referral_once(
    admin_session, patient, fake_clock, read_workbook
):
    session = admin_session
    melanoma_id = save_lesion(session, patient, "urgent", True, False, True)
    missed_id = save_lesion(session, patient, "routine", False)
    save_lesion(session, patient, "urgent")
    save_lesion(session, patient, "watch", False)
    other = session.patients.register_patient(create_patient("Otto Brandt", "9"))
    save_lesion(session, other, "urgent")
    session.patients.correct_patient(replace(other, consent=Consent.REFUSED))
    referral = session.patients.open_chart(patient.id).get_active_referral(melanoma_id)
    session.referrals.record_state(referral.id, ReferralState.SENT, recipient="Dr Lee")
    fake_clock.advance(200)
    session.lesions.save_biopsy(create_biopsy(melanoma_id, "melanoma", TODAY + timedelta(10)))
    session.lesions.save_biopsy(create_biopsy(missed_id, "bowen_disease", TODAY + timedelta(190)))

    workbook = read_workbook()
    assert workbook.sheetnames == ["Visits", "Patients", "Summary", "Referrals"]
    expected = {
        "Patients seen": 1,
        "Patients left out": 1,
        "Lesions seen": 4,
        "Urgent referral": 2,
        "Routine referral": 1,
        "Watch": 1,
        "Referrals opened": 3,
        "Referrals overdue": 1,
        "Days to be seen, urgent": 10,
        "Days to be seen, routine": 190,
        "Cancers found": 2,
        "Melanomas among them": 1,
        "Cancer, and the kiosk said refer": 1,
        "Cancer, and the kiosk did not say refer": 1,
        "Not cancer, and the kiosk said refer": 0,
    }
    summary = get_summary(workbook)
    assert {measure: summary[measure] for measure in expected} == expected
    assert len(workbook["Summary"]._charts) == 2
    rows = get_referral_rows(workbook)
    assert [row["Outcome"] for row in rows] == ["Melanoma", "Bowen's disease", None]
    assert rows[0]["Site"] == "Lower leg"
    assert rows[0]["Sent"].date() == TODAY
    assert not {"Name", "Birth date", "Recipient"} & rows[0].keys()
    assert workbook["Referrals"].auto_filter.ref.endswith("4")


def test_referral_becomes_overdue_without_a_save(admin_session, patient, fake_clock, read_workbook):
    save_lesion(admin_session, patient, "urgent")
    assert get_referral_rows(read_workbook())[0]["Overdue"] == "No"
    assert get_summary(read_workbook())["Days to be seen, urgent"] == "not measured"
    fake_clock.advance(40)
    (row,) = get_referral_rows(read_workbook())
    assert row["Overdue"] == "Yes"
    assert row["Days waiting"] == 40
