import json

import pytest
from tests.support.factories import (
    ADMIN_NAME,
    PASSWORD,
    create_biopsy,
    create_close_up,
    create_patient,
    create_plan,
    open_clinic,
)

from dermakiosk.clinic.authorization import Permission
from dermakiosk.clinic.clock import ClockWarning
from dermakiosk.clinic.errors import (
    ClockError,
    LoginThrottledError,
    PermissionDeniedError,
    SignedOutError,
    SignInError,
)
from dermakiosk.domain.account import Role
from dermakiosk.domain.errors import ValidationError

NEW_PASSWORD = "uma senha bem comprida é"


def test_short_password_creates_no_store(clinic):
    with pytest.raises(ValidationError, match="12"):
        clinic.create(ADMIN_NAME, "eleven long")
    assert not clinic.exists


def test_password_change_keeps_records(clinic, admin_session, patient):
    with pytest.raises(ValidationError):
        admin_session.accounts.change_password("not the password", NEW_PASSWORD)
    admin_session.accounts.change_password(PASSWORD, NEW_PASSWORD)
    clinic.close()
    with pytest.raises(SignInError):
        clinic.sign_in(ADMIN_NAME, PASSWORD)
    decomposed_password = NEW_PASSWORD.replace("é", "e\u0301")
    session = clinic.sign_in(ADMIN_NAME.upper(), decomposed_password)
    assert session.patients.search_patients() == [patient]


def test_disabling_account_ends_its_session_and_keeps_its_records(
    clinic, admin_session, clinician_session, patient
):
    clinician_session.visits.save_capture(patient.id, create_close_up())
    admin_session.accounts.disable_account(clinician_session.account.id)
    with pytest.raises(SignedOutError):
        clinician_session.patients.search_patients()
    with pytest.raises(SignInError):
        clinic.sign_in("Clinician", PASSWORD)
    assert len(json.loads((clinic.directory / "store/keys.json").read_text())["accounts"]) == 1
    assert admin_session.patients.open_chart(patient.id).captures[0].clinician == "Clinician"
    admin_session.accounts.reset_password(clinician_session.account.id, NEW_PASSWORD)
    assert clinic.sign_in("Clinician", NEW_PASSWORD).patients.search_patients() == [patient]


def test_administrator_cannot_disable_or_demote_own_account(admin_session):
    with pytest.raises(PermissionDeniedError):
        admin_session.accounts.disable_account(admin_session.account.id)
    with pytest.raises(PermissionDeniedError):
        admin_session.accounts.set_role(admin_session.account.id, Role.CLINICIAN)


def test_account_names_are_unique_ignoring_case(admin_session):
    with pytest.raises(ValidationError):
        admin_session.accounts.add_account(ADMIN_NAME.lower(), PASSWORD)


def test_recovery_code_accepts_typing_variants_until_replaced(clinic, clinic_setup, patient):
    _, code = clinic_setup
    clinic.close()
    input_text = code.lower().replace("-", " ").replace("o", "0").replace("i", "1")
    session = clinic.recover(input_text, "Successor", NEW_PASSWORD)
    assert session.is_administrator
    assert session.patients.search_patients() == [patient]
    new_code = session.accounts.replace_recovery_code()
    with pytest.raises(SignInError):
        clinic.recover(code, ADMIN_NAME, NEW_PASSWORD)
    clinic.recover(new_code, ADMIN_NAME, NEW_PASSWORD)
    assert clinic.sign_in(ADMIN_NAME, NEW_PASSWORD).is_administrator


def test_throttling_survives_reboot_and_date_change(clinic, admin_session, fake_clock):
    for _ in range(3):
        with pytest.raises(SignInError, match="wrong"):
            clinic.sign_in(ADMIN_NAME, "guess")
    fake_clock.uptime_s += 5
    with pytest.raises(SignInError, match="is wrong"):
        clinic.sign_in(ADMIN_NAME, "guess")
    fake_clock.boot, fake_clock.uptime_s = "second", 4
    fake_clock.advance(30)
    with open_clinic(clinic.directory, fake_clock) as reopened_clinic:
        with pytest.raises(LoginThrottledError, match=" 6 s"):
            reopened_clinic.sign_in(ADMIN_NAME, PASSWORD)
        fake_clock.uptime_s = 10
        entry, _ = reopened_clinic.sign_in(ADMIN_NAME, PASSWORD).audit.list_entries()[1]
    assert entry.action == "failed_sign_in"
    assert entry.detail.startswith("4 ")


def test_clinician_is_denied_administrative_actions(
    admin_session, clinician_session, patient, usb_directory
):
    session, admin_id = clinician_session, admin_session.account.id
    for action in (
        session.accounts.list_accounts,
        session.accounts.replace_recovery_code,
        session.audit.list_entries,
        lambda: session.accounts.add_account("Friend", PASSWORD),
        lambda: session.accounts.disable_account(admin_id),
        lambda: session.accounts.set_role(admin_id, Role.CLINICIAN),
        lambda: session.accounts.reset_password(admin_id, PASSWORD),
        lambda: session.corrections.erase_patient(patient.id),
        lambda: session.destinations.set_workbook_directory(usb_directory),
        lambda: session.destinations.approve_directory(usb_directory),
        lambda: session.destinations.set_archive(None),
        lambda: session.exports.export_all(usb_directory / "all.csv"),
        lambda: session.exports.export_training_set(usb_directory / "set"),
        lambda: session.imports.preview_import(usb_directory / "list.csv"),
        lambda: session.preferences.set_idle_minutes(60),
    ):
        with pytest.raises(PermissionDeniedError):
            action()
    assert list(usb_directory.iterdir()) == []


def test_sign_out_ends_only_that_session(admin_session, clinician_session, patient):
    clinician_session.sign_out()
    with pytest.raises(SignedOutError):
        clinician_session.visits.save_capture(patient.id, create_close_up())
    assert admin_session.storage.verify_records().file_count == 0


def test_clock_warning_blocks_saves_until_date_is_confirmed(fake_clock, clinician_session, patient):
    session = clinician_session
    fake_clock.advance(-1)
    assert session.clock.get_warning() == ClockWarning.EARLIER_THAN_LAST_RECORD
    with pytest.raises(ClockError):
        session.visits.save_capture(patient.id, create_close_up())
    session.clock.confirm_date()
    session.visits.save_capture(patient.id, create_close_up())
    fake_clock.boot, fake_clock.was_set = "second", False
    assert session.clock.get_warning() == ClockWarning.NOT_SET_SINCE_POWER_UP
    with pytest.raises(ClockError):
        session.patients.register_patient(create_patient("Other", "2"))
    session.clock.confirm_date()
    assert session.clock.get_warning() is None


def test_preferences_persist(clinic, admin_session, clinician_session, fake_clock):
    clinic.set_language("pt")
    admin_session.preferences.set_idle_minutes(2)
    clinician_session.preferences.set_mm_per_px("Dermatoscope", 0.01)
    clinician_session.sign_out()
    with open_clinic(clinic.directory) as reopened_clinic:
        assert reopened_clinic.language == "pt"
        assert reopened_clinic.last_known_time == fake_clock.now
        preferences = reopened_clinic.sign_in(ADMIN_NAME, PASSWORD).preferences
        assert preferences.get_idle_minutes() == 2
        assert preferences.get_mm_per_px("Dermatoscope") == 0.01
        assert preferences.get_mm_per_px("Other") is None


def test_capture_only_account_saves_photos_and_is_denied_clinical_actions(
    clinic, admin_session, patient, usb_directory
):
    account = admin_session.accounts.add_account("Nurse", PASSWORD, Role.CAPTURE_ONLY)
    session = clinic.sign_in("Nurse", PASSWORD)
    other_patient = session.patients.register_patient(create_patient("Other", "2"))
    capture = session.visits.save_capture(patient.id, create_close_up())
    session.backups.create_backup(usb_directory)
    assert not session.has_permission(Permission.REVIEW)
    plan = create_plan("discharge")
    for action in (
        lambda: session.visits.save_capture(patient.id, create_close_up(), plan=plan),
        lambda: session.lesions.set_plan(capture.lesion_id, plan),
        lambda: session.lesions.save_biopsy(create_biopsy(capture.lesion_id, "melanoma")),
        lambda: session.corrections.withdraw_capture(capture.id, "Wrong patient"),
        lambda: session.corrections.merge_patients(patient.id, other_patient.id),
        session.accounts.list_accounts,
    ):
        with pytest.raises(PermissionDeniedError):
            action()
    admin_session.accounts.set_role(account.id, Role.CLINICIAN)
    session.lesions.set_plan(capture.lesion_id, plan)
    assert session.has_permission(Permission.REVIEW)
