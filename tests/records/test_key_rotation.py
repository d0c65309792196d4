import errno
import json
import shutil
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import apsw
import pytest
from tests.support.factories import (
    ADMIN_NAME,
    PASSWORD,
    FakeClock,
    create_close_up,
    create_patient,
    flip_byte,
    open_clinic,
    run_python,
)

from dermakiosk.clinic.errors import SignInError
from dermakiosk.errors import KioskError
from dermakiosk.records import store as store_module
from dermakiosk.records.backup_directory import require_single_backup
from dermakiosk.records.crypto import derive_subkey, unseal
from dermakiosk.records.database import connect_database
from dermakiosk.records.errors import CorruptDataError, DiskFullError, StaleKeyError
from dermakiosk.records.keyring import INSECURE_ARGON2, derive_recovery_credential
from dermakiosk.records.keyring_file import read_keyring, write_keyring

NEW_PASSWORD = "another long password"


@pytest.fixture
def format_1_directory(tmp_path):
    return shutil.copytree(Path(__file__).parent / "formats/1", tmp_path / "sample")


@pytest.fixture
def format_1_clinic(format_1_directory):
    fake_clock = FakeClock()
    fake_clock.advance(100)
    with open_clinic(format_1_directory / "clinic", fake_clock) as clinic:
        yield clinic


@pytest.mark.parametrize("change", ["disable", "reset", "change", "recover", "replace_code"])
def test_retired_secret_with_old_keyring_opens_nothing_saved_later(
    tmp_path, clinic, clinic_setup, clinician_session, patient, usb_directory, change
):
    (admin_session, code), account_id = clinic_setup, clinician_session.account.id
    old_capture = admin_session.visits.save_capture(patient.id, create_close_up())
    (old_drive := tmp_path / "usb-old").mkdir()
    admin_session.backups.create_backup(old_drive)
    old_keyring = read_keyring(clinic.directory / "store")
    old_blob_paths = set(clinic.directory.glob("store/files/*/*"))
    retired_credential = old_keyring.derive_password_credential(account_id, PASSWORD)
    if change == "replace_code":
        retired_credential = derive_recovery_credential(code)
    (old_key,) = old_keyring.unlock(retired_credential)

    {
        "disable": lambda: admin_session.accounts.disable_account(account_id),
        "reset": lambda: admin_session.accounts.reset_password(account_id, NEW_PASSWORD),
        "change": lambda: clinician_session.accounts.change_password(PASSWORD, NEW_PASSWORD),
        "recover": lambda: clinic.recover(code, "Clinician", NEW_PASSWORD),
        "replace_code": admin_session.accounts.replace_recovery_code,
    }[change]()
    admin_session.visits.save_capture(patient.id, create_close_up())
    admin_session.backups.create_backup(usb_directory)
    clinic.close()

    assert not read_keyring(clinic.directory / "store").is_valid(retired_credential)
    (database_path,) = clinic.directory.glob("store/*.db")
    with pytest.raises(apsw.NotADBError):
        connect_database(database_path, old_key).execute("SELECT * FROM patients")
    (blob_path,) = set(clinic.directory.glob("store/files/*/*")) - old_blob_paths
    assert unseal(derive_subkey(old_key, "files"), blob_path.read_bytes(), blob_path.name) is None
    envelope, _ = require_single_backup(usb_directory).read_envelopes(1)
    assert envelope.open_manifest(old_key) is None
    assert not envelope.keyring.is_valid(retired_credential)

    session = clinic.sign_in(ADMIN_NAME, PASSWORD)
    assert session.visits.read_photo(old_capture.id)
    assert session.storage.verify_records(usb_directory).errors == ()
    for drive, file_count in ((old_drive, 1), (usb_directory, 2)):
        with open_clinic(tmp_path / f"restored{file_count}") as restored_clinic:
            restored_clinic.restore(drive, ADMIN_NAME, PASSWORD)
            report = restored_clinic.sign_in(ADMIN_NAME, PASSWORD).storage.verify_records()
        assert report.file_count == file_count
        assert report.errors == ()


def test_absent_accounts_and_recovery_code_survive_repeated_rotations(
    clinic, clinic_setup, clinician_session, patient
):
    admin_session, code = clinic_setup
    stable_key = admin_session._access.store.derive_stable_key("pseudonym")
    for name in ("First", "Second"):
        account = admin_session.accounts.add_account(name, PASSWORD)
        assert admin_session.accounts.disable_account(account.id) is None
    clinic.close()
    assert clinic.sign_in("Clinician", PASSWORD).patients.search_patients() == [patient]
    clinic.close()
    session = clinic.recover(code, ADMIN_NAME, NEW_PASSWORD)
    assert session._access.store.derive_stable_key("pseudonym") == stable_key


def test_kill_at_any_step_leaves_rotation_complete_or_absent(tmp_path):
    process = run_python("from tests.records.rotation_kills import main; main(paths[0])", tmp_path)
    assert process.returncode == 0, process.stderr
    absent_count, complete_count = map(int, process.stdout.split())
    assert absent_count > 15
    assert complete_count > 5


def test_failed_rotation_changes_nothing(clinic, admin_session, clinician_session, monkeypatch):
    def fail_copy(source, path, master_key):
        path.write_bytes(b"partial")
        raise OSError(errno.ENOSPC, "full")

    monkeypatch.setattr(store_module, "copy_database", fail_copy)
    with pytest.raises(DiskFullError):
        admin_session.accounts.disable_account(clinician_session.account.id)
    assert clinician_session.patients.search_patients() == []
    assert not (clinic.directory / "store/records-1.db").exists()


def test_saves_during_rotations_by_another_instance_are_kept(clinic, admin_session):
    def register_patients(prefix):
        for index in range(30):
            patient = create_patient(f"{prefix} {index}", f"{prefix}{index}")
            admin_session.patients.register_patient(patient)
            admin_session.visits.save_capture(patient.id, create_close_up())

    with open_clinic(clinic.directory) as other_clinic, ThreadPoolExecutor(2) as executor:
        accounts = other_clinic.sign_in(ADMIN_NAME, PASSWORD).accounts
        futures = [executor.submit(register_patients, prefix) for prefix in "AB"]
        accounts.replace_recovery_code()
        while not all(future.done() for future in futures):
            accounts.replace_recovery_code()
            time.sleep(0.05)
        for future in futures:
            future.result()
    clinic.close()
    report = clinic.sign_in(ADMIN_NAME, PASSWORD).storage.verify_records()
    assert report.file_count == 60
    assert report.errors == ()


def test_instance_without_valid_credential_stops_until_next_sign_in(clinic, clinic_setup, patient):
    session, code = clinic_setup
    with open_clinic(clinic.directory) as other_clinic:
        other_clinic.recover(code, ADMIN_NAME, NEW_PASSWORD)
    with pytest.raises(StaleKeyError):
        session.visits.save_capture(patient.id, create_close_up())
    assert clinic.sign_in(ADMIN_NAME, NEW_PASSWORD).patients.search_patients() == [patient]


def test_altered_keyring_fails_authentication(clinic, admin_session):
    clinic.close()
    keyring = read_keyring(clinic.directory / "store")
    keyring.set_password("added", "Added", NEW_PASSWORD, INSECURE_ARGON2)
    write_keyring(clinic.directory / "store", keyring)
    with pytest.raises(CorruptDataError, match="fails authentication"):
        clinic.sign_in(ADMIN_NAME, PASSWORD)


def test_restore_with_older_keys_replaces_only_store_known_to_be_corrupt(
    clinic, admin_session, patient, usb_directory
):
    admin_session.backups.create_backup(usb_directory)
    admin_session.accounts.change_password(PASSWORD, NEW_PASSWORD)
    with pytest.raises(KioskError, match="already has records"):
        clinic.restore(usb_directory, ADMIN_NAME, PASSWORD)
    flip_byte(clinic.directory / "store/records-1.db", 200)
    with pytest.raises(CorruptDataError):
        clinic.sign_in(ADMIN_NAME, NEW_PASSWORD)
    assert clinic.restore(usb_directory, ADMIN_NAME, PASSWORD).quarantine_directory
    assert clinic.sign_in(ADMIN_NAME, PASSWORD).patients.search_patients() == [patient]


def test_store_restored_from_before_rotation_does_not_overwrite_later_backup(
    tmp_path, admin_session, patient, usb_directory
):
    admin_session.backups.create_backup(tmp_path)
    admin_session.accounts.replace_recovery_code()
    admin_session.backups.create_backup(usb_directory)
    with open_clinic(tmp_path / "new") as new_clinic:
        new_clinic.restore(tmp_path, ADMIN_NAME, PASSWORD)
        with pytest.raises(KioskError, match="records that this kiosk lacks"):
            new_clinic.sign_in(ADMIN_NAME, PASSWORD).backups.create_backup(usb_directory)


def test_format_1_account_that_has_signed_in_survives_rotation(format_1_clinic):
    format_1_clinic.sign_in("Clinician", PASSWORD)
    accounts = format_1_clinic.sign_in(ADMIN_NAME, PASSWORD).accounts
    assert accounts.list_legacy_account_ids() == set()
    accounts.replace_recovery_code()
    format_1_clinic.close()
    assert len(format_1_clinic.sign_in("Clinician", PASSWORD).patients.search_patients()) == 2


def test_format_1_account_skipped_by_rotation_signs_in_once_store_is_open(format_1_clinic):
    clinic = format_1_clinic
    clinic.sign_in(ADMIN_NAME, PASSWORD).accounts.replace_recovery_code()
    clinic.close()
    with pytest.raises(SignInError, match="after another account has"):
        clinic.sign_in("Clinician", PASSWORD)
    clinic.sign_in(ADMIN_NAME, PASSWORD).sign_out()
    with pytest.raises(SignInError, match="is wrong"):
        clinic.sign_in("Clinician", NEW_PASSWORD)
    clinic.sign_in("Clinician", PASSWORD)
    clinic.close()
    assert clinic.sign_in("Clinician", PASSWORD).storage.verify_records().errors == ()


def test_first_rotation_replaces_format_1_recovery_code(format_1_clinic, format_1_directory):
    old_code = (format_1_directory / "recovery-code.txt").read_text()
    accounts = format_1_clinic.sign_in(ADMIN_NAME, PASSWORD).accounts
    assert accounts.has_legacy_recovery_code()
    (account_id,) = accounts.list_legacy_account_ids()
    new_code = accounts.disable_account(account_id)
    format_1_clinic.close()
    with pytest.raises(SignInError):
        format_1_clinic.recover(old_code, ADMIN_NAME, NEW_PASSWORD)
    session = format_1_clinic.recover(new_code, ADMIN_NAME, NEW_PASSWORD)
    assert session.storage.verify_records(format_1_directory).errors == ()


def test_format_1_recovery_code_stays_valid_after_it_is_used(format_1_clinic, format_1_directory):
    code = (format_1_directory / "recovery-code.txt").read_text()
    for _ in range(2):
        session = format_1_clinic.recover(code, ADMIN_NAME, NEW_PASSWORD)
        assert session.storage.verify_records().errors == ()
        format_1_clinic.close()
    keyring = json.loads((format_1_clinic.directory / "store/keys.json").read_text())
    assert keyring["generation"] == 2


def test_own_password_change_keeps_format_1_slots_valid(format_1_clinic):
    accounts = format_1_clinic.sign_in("Clinician", PASSWORD).accounts
    accounts.change_password(PASSWORD, NEW_PASSWORD)
    format_1_clinic.close()
    assert format_1_clinic.sign_in(ADMIN_NAME, PASSWORD).is_administrator
