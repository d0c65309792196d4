from dataclasses import replace
from datetime import date

import pytest
from tests.support.factories import create_patient

from dermakiosk.domain.patient import Consent
from dermakiosk.lesion.answers import Sex
from dermakiosk.tables import TableError

HEADER = "Record number,Name,Birth date,Sex\n"


@pytest.fixture
def import_csv(admin_session, tmp_path):
    def import_csv(text):
        (path := tmp_path / "list.csv").write_text(text)
        imports = admin_session.imports
        return imports.commit_import(imports.preview_import(path)).added_count

    return import_csv


@pytest.mark.parametrize(
    "text",
    [
        HEADER + "007,Ana Ruiz,1980-02-13,F\n007,Ana Ruiz,1980-02-13,F\n",
        "Lista\n\nNHC;Nombre;Apellidos;Fecha de nacimiento;Sexo\n007;Ana;Ruiz;13/2/80;Mujer\n",
        "MRN\tSurname\tFirst name\tD.O.B.\tGender\n007\tRuiz\tAna\t02/13/1980\tfemale\n",
        "ID,Name,Last name,DOB,Sex\n007,Ana Ruiz,Ruiz,13 Feb 1980,f\n",
        "ID,Name,First name,DOB,Sex\n007,Ruiz,Ana,13 Feb 1980,f\n",
        "ID,Name,First name,DOB,Sex\n007,Ana Ruiz,Ana,13 Feb 1980,f\n",
        "Chart No.,Patient Name,Patient DOB,Sex\n007,Ana Ruiz,1980-02-13,F\n",
    ],
)
def test_list_variants_import_the_same_patient_once(admin_session, import_csv, text):
    assert import_csv(text) == 1
    assert import_csv(text) == 0
    (patient,) = admin_session.patients.search_patients()
    assert patient.record_number == "007"
    assert patient.name == "Ana Ruiz"
    assert patient.birth_date == date(1980, 2, 13)
    assert patient.sex == Sex.FEMALE


def test_both_surnames_are_read(admin_session, import_csv):
    header = "No. Expediente;Nombre;Apellido paterno;Apellido materno;F. Nacimiento\n"
    import_csv(f"{header}1;María;García;López;15/03/1980\n2;María Paz;Paz;Ruiz;20/07/2015\n")
    patients = admin_session.patients.search_patients()
    names = {patient.record_number: patient.name for patient in patients}
    assert names == {"1": "María García López", "2": "María Paz Paz Ruiz"}
    assert {patient.birth_date.year for patient in patients} == {1980, 2015}


@pytest.mark.parametrize(
    ("header", "column"), [("Name,Ficha", "Ficha"), ("Name,", "column 2"), ("Name,Phone", "phone")]
)
def test_differing_rows_are_never_merged(admin_session, import_csv, header, column):
    with pytest.raises(TableError, match=f'row 3: .*row 2, but differs in "{column}"'):
        import_csv(f"{header}\nJohn Smith,1\nJohn Smith,2\n")
    assert admin_session.patients.search_patients() == []


def test_float_formatted_integers_are_normalized(admin_session, import_csv):
    import_csv("ID,Name,Skin type\n12.0,Ana,3.0\n,Luis,\n")
    (patient,) = admin_session.patients.search_patients("ana")
    assert patient.record_number == "12"
    assert patient.skin_type == 3


def test_m_beside_h_is_female_and_yes_is_consent_to_care(admin_session, import_csv):
    import_csv("Nombre,Sexo,Consentimiento,Fototipo\nAna,M,Sí,IV\nLuis,H,,\n")
    (ana,), (luis,) = map(admin_session.patients.search_patients, ("ana", "luis"))
    assert ana.sex == Sex.FEMALE
    assert ana.consent == Consent.CARE
    assert ana.skin_type == 4
    assert luis.sex == Sex.MALE


@pytest.mark.parametrize(
    ("row", "message"),
    [
        ("2,Bo,01/02/1990,M", "--date-order"),
        ("2,Bo,2090-01-02,M", "future"),
        (",Total: 1,,", "a total"),
        ("2,,1990-01-02,M", "name"),
        ("2,Bo,1990-01-02,2", "female, male"),
        ("1,Bo,1990-01-02,M", "also in row 2"),
        ("00417,Bo,1990-01-02,M", "another patient"),
        ("1.23457E+11,Bo,1990-01-02,M", "rounded"),
    ],
)
def test_invalid_row_aborts_the_import(admin_session, patient, import_csv, row, message):
    with pytest.raises(TableError, match=f"row 3: .*{message}"):
        import_csv(f"{HEADER}1,Ana,1980-02-13,F\n{row}\n")
    assert admin_session.patients.search_patients() == [patient]


def test_reimport_adds_nothing_after_correction_and_merge(admin_session, import_csv):
    text = f"{HEADER}01,Ana Ruiz,1980-02-13,F\n02,Anna Ruiz,1980-02-13,F\n,Bo Lind,,M\n"
    assert import_csv(text) == 3
    (first,), (second,) = map(admin_session.patients.search_patients, ("01", "02"))
    merged = admin_session.corrections.merge_patients(first.id, second.id)
    admin_session.patients.correct_patient(replace(merged, name="Ana Sol"))
    assert import_csv(text) == 0


@pytest.mark.usefixtures("patient")
def test_number_without_leading_zeros_matches_but_namesake_is_new(import_csv):
    assert import_csv(f"{HEADER}417,Zoe Quintanilha,1961-07-23,F\n") == 0
    assert import_csv(f"{HEADER}500,Zoe Quintanilha,1961-07-23,F\n") == 1


def test_patient_registered_after_preview_is_not_duplicated(admin_session, tmp_path):
    (path := tmp_path / "list.csv").write_text(f"{HEADER}00417,Zoë Quintanilha,1961-07-23,F\n")
    preview = admin_session.imports.preview_import(path)
    admin_session.patients.register_patient(create_patient())
    assert len(preview.new_patients) == 1
    assert admin_session.imports.commit_import(preview).added_count == 0
