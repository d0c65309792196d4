from datetime import timedelta

from dermakiosk.demo.clinic import ADMINISTRATOR_NAME
from dermakiosk.domain.biopsy import Margins
from dermakiosk.domain.referral import ReferralState


def skip_days(kiosk, day_count):
    kiosk.demo.system.set_clock(kiosk.demo.system.now() + timedelta(day_count))
    kiosk.go_home()


def test_referral_proceeds_from_decision_to_patient_told(kiosk):
    kiosk.reach_result("Kwame")
    kiosk.tap("Decide", "Urgent referral", "Save")
    kiosk.go_home()
    kiosk.tap("Worklist", "Referrals", "Kwame", "Record as sent", "Save", "Record booking")
    kiosk.fill_fields({"Appointment, if known": f"{kiosk.context.today + timedelta(10):%d%m%Y}"})
    kiosk.tap("Save")
    skip_days(kiosk, 15)
    kiosk.tap("See what is overdue", "Kwame")
    assert "Overdue: the patient has not been seen." in kiosk.text
    assert "Waiting\n15 days" in kiosk.text
    kiosk.tap("Chase")
    kiosk.fill_fields({"Whom did you contact, and what did they say?": "Seen last week"})
    kiosk.tap("Save", "Record attendance", "Save", "Enter the outcome", "Melanoma", "Clear margins")
    day = f"{kiosk.context.today:%d%m%Y}"
    kiosk.fill_fields({"Date of the biopsy": day, "Breslow depth (mm)": "1,2"})
    kiosk.tap("Save", "Go back", "Results", "Kwame")
    assert "Melanoma · Breslow 1.2 mm · Clear margins" in kiosk.text
    kiosk.tap("The patient has been told", "Go back")
    assert "Kwame" not in kiosk.text
    (referral,) = kiosk.load_chart("Kwame").referrals
    states = [event.state for event in referral.events if not event.is_chase]
    assert states == ["to_send", "sent", "booked", "seen", "outcome_received", "patient_told"]
    assert {event.clinician for event in referral.events} == {ADMINISTRATOR_NAME}
    assert referral.days_to_be_seen == 10
    assert referral.chase_count == 1


def test_missed_appointment_and_cancellation_are_logged(kiosk):
    kiosk.tap(
        "Worklist", "Referrals", "José", "More", "Record another step", "Did not attend", "Save"
    )
    assert kiosk.screen.referral.state is ReferralState.DID_NOT_ATTEND
    kiosk.tap("More", "Cancel the referral", "Cancel the referral")
    assert kiosk.message == "Enter the reason."
    kiosk.fill_fields({"Why is it cancelled?": "Moved abroad"})
    kiosk.tap("Cancel the referral")
    assert "Moved abroad" in kiosk.text
    kiosk.go_home()
    kiosk.tap("José")
    assert kiosk.find_widget("1.").badge[0] == "Referral cancelled"


def test_incomplete_margins_stay_listed_after_disclosure(kiosk):
    kiosk.tap("Worklist", "Referrals", "José", "More", "Enter the outcome", "Melanoma in situ")
    kiosk.fill_fields({"Date of the biopsy": f"{kiosk.context.today:%d%m%Y}"})
    kiosk.tap("Incomplete margins", "The patient has been told", "Save", "Go back", "Results")
    assert kiosk.find_widget("José").badge[0] == "Incomplete margins"
    assert kiosk.load_chart("José").biopsies[0].margins is Margins.INCOMPLETE
    kiosk.tap("Go back", "Menu", "Referrals and biopsies")
    assert "The kiosk said Refer\n2\n0" in kiosk.text


def test_clinic_details_are_saved(kiosk):
    kiosk.tap("Menu", "Administration", "Clinic details")
    kiosk.fill_fields(
        {"Name of the clinic": "Posto São João", "Usual recipient of referrals": "Derm"}
    )
    kiosk.tap("Save")
    details = kiosk.session.clinic_settings.get_clinic_details()
    assert details.name == "Posto São João"
    assert details.default_recipient == "Derm"
