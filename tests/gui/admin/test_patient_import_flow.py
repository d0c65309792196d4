import pytest

from dermakiosk.domain.patient import Consent


def test_import_applies_selected_encoding_and_date_order(kiosk):
    path = kiosk.demo.drive.path / "list.CSV"
    path.write_text("Name;Birth date\nZoë Brandt;03/04/1990\n", encoding="cp1252")
    kiosk.tap("Menu", "Administration", "Import patients", "list.CSV", "Preview")
    assert "UTF-8" in kiosk.message
    kiosk.tap("Windows", "Day first", "Preview")
    assert "3 Apr 1990" in kiosk.text
    kiosk.tap("Import")
    assert kiosk.load_chart("Brandt").patient.name == "Zoë Brandt"


def test_preview_names_ignored_columns(kiosk):
    (kiosk.demo.drive.path / "list.csv").write_text("Name,Allergies\nBo Lind,Latex\n")
    kiosk.tap("Menu", "Administration", "Import patients", "list.csv", "Preview")
    assert "not imported: Allergies." in kiosk.text


@pytest.mark.parametrize(
    ("text", "option_name", "choice", "expected_text"),
    [
        ("Name,DOB\nBo Lind,1980-01-31T18:30:00Z", "Dates in UTC", "Local midnight", "1 Feb 1980"),
        ("Name,DOB\nBo,1980-02-05\nCy,25/12/1951", "Converted dates", "Swap day", "2 May 1980"),
        ("Nombre,Sexo\nBo Lind,M", "Meaning of M", "Female", "New: 1."),
    ],
)
def test_ambiguity_names_the_option_that_settles_it(
    kiosk, text, option_name, choice, expected_text
):
    (kiosk.demo.drive.path / "list.csv").write_text(text)
    kiosk.tap("Menu", "Administration", "Import patients", "list.csv", "Preview")
    assert f"Choose under {option_name}." in kiosk.message
    kiosk.tap(choice, "Preview")
    assert expected_text in kiosk.text


def test_withdrawn_consent_is_shown_and_applied(kiosk):
    patient = kiosk.load_chart("José").patient
    text = f"MRN,Name,Consent\n{patient.record_number},{patient.name},refused\n"
    (kiosk.demo.drive.path / "list.csv").write_text(text)
    kiosk.tap("Menu", "Administration", "Import patients", "list.csv", "Preview")
    assert "→ Refused" in kiosk.text
    kiosk.tap("Import")
    assert "Ignore the withdrawn consent?" in kiosk.text
    kiosk.tap("Cancel", "Apply the differences", "Import")
    assert kiosk.message == "Added: 0. Updated: 1."
    assert kiosk.load_chart("José").patient.consent is Consent.REFUSED
