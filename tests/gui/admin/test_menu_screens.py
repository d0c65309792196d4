import re
from datetime import timedelta

from dermakiosk.demo.clinic import ADMINISTRATOR_NAME, CLINICIAN_NAME


def test_clock_earlier_than_last_record_blocks_saving_until_set(kiosk):
    system = kiosk.demo.system
    tomorrow = system.now() + timedelta(days=1)
    kiosk.tap("New patient")
    kiosk.fill_fields({"Name": "Bo Lind"})
    system.set_clock(system.now() - timedelta(days=400))
    kiosk.tap("Save")
    assert "earlier than the last record" in kiosk.text
    kiosk.tap("Set the clock")
    assert kiosk.message == "Enter today's date."
    kiosk.fill_fields({"Date": f"{tomorrow:%d%m%Y}", "Hour": "0930\n"})
    assert kiosk.message == "The date is confirmed. Now save again."
    kiosk.tap("Save")
    assert kiosk.screen.patient.name == "Bo Lind"
    assert f"{system.now():%F %H}" == f"{tomorrow:%F} 09"


def test_shutdown_requires_confirmation(kiosk):
    kiosk.tap("Menu", "Shut down")
    assert kiosk.demo.system.is_on
    kiosk.tap("Shut down")
    assert not kiosk.demo.system.is_on


def test_language_applies_to_screens_results_and_errors(kiosk):
    kiosk.tap("Menu", "Administration", "Language", "Español", "Save")
    assert kiosk.demo.clinic.language == "es"
    assert "Nuevo paciente" in kiosk.text
    kiosk.reach_result()
    assert "Derivar" in kiosk.text
    kiosk.tap("Lock", CLINICIAN_NAME)
    for _ in range(8):
        kiosk.fill_fields({"Password": "guess\n"})
    assert re.fullmatch(r"Demasiadas .* \d+ s\.", kiosk.message)


def test_audit_trail_shows_who_viewed_a_patient(kiosk):
    kiosk.tap("Kwame", "Go back", "Menu", "Administration", "Audit trail")
    assert re.search(f"Viewed · Kwame Mensah\n.* · {ADMINISTRATOR_NAME}", kiosk.text)
    kiosk.tap("Older")
    assert "Viewed · Kwame" not in kiosk.text
