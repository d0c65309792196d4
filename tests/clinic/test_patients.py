from dataclasses import replace
from datetime import date

import pytest
from tests.support.factories import create_close_up, create_patient

from dermakiosk.domain.errors import ValidationError


@pytest.fixture
def patients(admin_session):
    return admin_session.patients


@pytest.mark.parametrize(
    "text",
    ["zoe", "QUINT", "quin zo", "Zoë", "417", "00417", "00417\r", "23/07/1961", "1961-07-23"],
)
def test_search_ignores_case_accents_and_word_order(patients, patient, text):
    patients.register_patient(create_patient("Łukasz O'Neill", "AB-12", birth_date=None))
    assert patients.search_patients(text) == [patient]


def test_search_accepts_any_script_and_symbol(patients):
    names = ("Łukasz O'Neill", "Ελένη Παππά", "Ирина Ёлкина", "李 明")
    for index, name in enumerate(names):
        patients.register_patient(create_patient(name, f"AB-1{index}"))
    queries = ("lukasz oneill", "ΕΛΕΝΗ", "елкина", "李", "ab13")
    for query, expected_name in zip(queries, (*names, names[3]), strict=True):
        assert [match.name for match in patients.search_patients(query)] == [expected_name]
    assert patients.search_patients("x' OR 1 -- %") == []


def test_search_ranks_exact_number_then_most_recently_seen(admin_session, patients, fake_clock):
    first = patients.register_patient(create_patient("Zed", "12"))
    patients.register_patient(create_patient("Abe", "123"))
    assert patients.search_patients("12")[0] == first
    fake_clock.advance(1)
    admin_session.visits.save_capture(first.id, create_close_up())
    assert patients.search_patients()[0] == first


@pytest.mark.parametrize(
    ("name", "record_number", "birth_date", "is_duplicate"),
    [
        ("Someone Else", "00417", None, True),
        ("Quintanilha, Zoe", "", None, True),
        ("Zoey Quintanila", "", date(1961, 7, 23), True),
        ("Zoe Quintanilha", "", date(1967, 7, 23), True),
        ("Zoe Quintanilha", "", date(1990, 1, 2), False),
        ("Someone Else", "", date(1961, 7, 23), False),
    ],
)
def test_find_likely_duplicates(patients, patient, name, record_number, birth_date, is_duplicate):
    candidate = create_patient(name, record_number, birth_date=birth_date)
    assert patients.find_likely_duplicates(candidate) == ([patient] if is_duplicate else [])


@pytest.mark.parametrize(
    ("field", "value"),
    [
        ("name", " \x1d"),
        ("name", "x" * 201),
        ("record_number", " 00417"),
        ("birth_date", date(2030, 1, 1)),
        ("birth_date", date(1061, 1, 1)),
        ("skin_type", 7),
    ],
)
def test_validation_error_names_its_field(patients, patient, field, value):
    with pytest.raises(ValidationError) as error:
        patients.register_patient(replace(create_patient("Other", "2"), **{field: value}))
    assert error.value.field == field


def test_registration_is_idempotent(patients):
    new_patient = create_patient(record_number="\x02004\x1d17")
    assert patients.register_patient(new_patient) == patients.register_patient(new_patient)
    assert [match.record_number for match in patients.search_patients()] == ["00417"]


def test_correction_is_indexed_and_audited(admin_session, clinician_session, patients, patient):
    clinician_session.patients.open_chart(patient.id)
    clinician_session.patients.open_chart(patient.id)
    corrected = replace(patient, name="Zoë Marsh", record_number="9")
    clinician_session.patients.correct_patient(corrected)
    for query, match_count in {"marsh": 1, "9": 1, "quint": 0, "00417": 0}.items():
        assert len(patients.search_patients(query)) == match_count
    entries = [entry for entry, _ in admin_session.audit.list_entries(patient.id)]
    assert [entry.action for entry in entries] == ["changed", "viewed", "registered"]
    assert entries[0].who == "Clinician"
    assert "Zoë Quintanilha → Zoë Marsh" in entries[0].detail


def test_concurrent_corrections_of_different_fields_both_apply(patients, patient):
    patients.correct_patient(replace(patient, skin_type=2), original=patient)
    result = patients.correct_patient(replace(patient, contact="555 0100"), original=patient)
    assert result == replace(patient, skin_type=2, contact="555 0100")
