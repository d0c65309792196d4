from dataclasses import replace
from datetime import date

from dermakiosk.domain.patient import Consent, Sex
from dermakiosk.gui.widgets.list_items import ListItem


def test_patient_is_registered_with_the_on_screen_keyboard(kiosk):
    kiosk.tap("New patient")
    kiosk.type_text("Name", "Inês Sá")
    kiosk.type_text("Record number", "A-07")
    kiosk.type_text("Birth date", "31021980")
    kiosk.tap("Enter", "Save")
    assert "not a date" in kiosk.message
    kiosk.type_text("Month", "03")
    kiosk.tap("Female", "IV", "Care only", "Save")
    patient = kiosk.load_chart("ines sa").patient
    assert patient.name == "Inês Sá"
    assert patient.record_number == "A-07"
    assert patient.birth_date == date(1980, 3, 31)
    assert patient.sex is Sex.FEMALE
    assert patient.skin_type == 4
    assert patient.consent is Consent.CARE


def test_search_filters_while_typing_and_ignores_accents(kiosk):
    kiosk.type_text("Search", "CONCEIC")
    assert [item.label for item in kiosk.find_visible(ListItem)] == ["Ana Conceição"]


def test_scanner_opens_only_an_exact_record_number(kiosk):
    kiosk.send_keys("00398\n")
    assert kiosk.screen.patient is None
    kiosk.send_keys("003981\n")
    assert kiosk.screen.patient.name == "José Muñoz"
    assert not kiosk.window.keyboard.isVisible()


def test_likely_duplicate_is_offered_and_can_be_merged_later(kiosk):
    kiosk.tap("New patient")
    kiosk.fill_fields({"Name": "Jose Munoz", "Birth date": "02111951"})
    kiosk.tap("Save")
    assert "003981" in kiosk.text
    kiosk.tap("Register as a new patient", "More", "Merge two records", "José Muñoz", "Merge")
    assert "1. Chest" in kiosk.text
    assert len(kiosk.session.patients.search_patients("munoz")) == 1


def test_correction_is_displayed_and_markup_stays_text(kiosk):
    kiosk.tap("Ana", "More", "Correct the record")
    kiosk.fill_fields({"Name": "<b>Ana</b> & Co", "History": "<img src=x>"})
    kiosk.tap("Refused", "Save")
    assert "<b>Ana</b> & Co  ·  14 Mar 1968" in kiosk.text
    assert "<img src=x>" in kiosk.text
    assert "refused photos" in kiosk.text


def test_open_form_keeps_a_concurrent_correction_of_other_fields(kiosk, other_session, run_locked):
    corrected = replace(kiosk.load_chart("José").patient, skin_type=5, consent=Consent.REFUSED)
    kiosk.tap("José", "More", "Correct the record")
    kiosk.fill_fields({"Contact": "555 0100"})
    run_locked(other_session.patients.correct_patient, corrected)
    kiosk.tap("Save")
    assert kiosk.load_chart("José").patient == replace(corrected, contact="555 0100")
