import errno
import itertools
import json
import multiprocessing
import os
import shutil
from pathlib import Path

import pytest
from tests.support.factories import (
    ADMIN_NAME,
    PASSWORD,
    START_TIME,
    create_close_up,
    create_patient,
    create_plan,
    flip_byte,
    open_clinic,
)

from dermakiosk import atomic_io
from dermakiosk.clinic.errors import SignInError
from dermakiosk.clinic.restore import list_generations
from dermakiosk.errors import KioskError
from dermakiosk.progress import OperationCanceledError
from dermakiosk.records import backup, task_pool
from dermakiosk.records.backup_directory import require_single_backup
from dermakiosk.records.crypto import OVERHEAD_BYTES
from dermakiosk.records.errors import StorageError
from dermakiosk.records.repositories.maintenance import count_rows, list_table_names

NEW_PASSWORD = "another long password"


@pytest.fixture
def capture(admin_session, patient):
    return admin_session.visits.save_capture(patient.id, create_close_up(photo=os.urandom(100_000)))


@pytest.fixture
def back_up(admin_session, usb_directory):
    return lambda drive=usb_directory: admin_session.backups.create_backup(drive)


@pytest.fixture
def new_clinic(tmp_path):
    with open_clinic(tmp_path / "new") as clinic:
        yield clinic


def list_files(directory):
    return sorted(path for path in directory.rglob("*") if path.is_file())


def find_row_pieces(admin_session, drive, table):
    """Return both copies of the newest generation's pieces of `table`."""
    backup = require_single_backup(drive)
    master_keys = admin_session._access.store.keys.master_keys
    generation = backup.open_generation(backup.list_generation_numbers()[0], master_keys)
    piece_ids = generation.manifest.tables[table].pieces
    return [path for piece_id in piece_ids for path in backup.get_row_piece_paths(piece_id)]


def restore_and_verify(directory, drive):
    with open_clinic(directory) as clinic:
        clinic.restore(drive, ADMIN_NAME, PASSWORD)
        return clinic.sign_in(ADMIN_NAME, PASSWORD).storage.verify_records()


def test_restore_needs_password_from_time_of_backup(
    admin_session, patient, capture, back_up, usb_directory, new_clinic
):
    back_up()
    admin_session.accounts.change_password(PASSWORD, NEW_PASSWORD)
    with pytest.raises(SignInError, match="day it was made"):
        new_clinic.restore(usb_directory, ADMIN_NAME, NEW_PASSWORD)
    assert new_clinic.restore(usb_directory, ADMIN_NAME, PASSWORD).created_at == START_TIME
    session = new_clinic.sign_in(ADMIN_NAME, PASSWORD)
    assert session.patients.open_chart(patient.id) == admin_session.patients.open_chart(patient.id)
    assert session.visits.read_photo(capture.id) == admin_session.visits.read_photo(capture.id)
    assert session.patients.search_patients("quint") == [patient]
    assert session.backups.create_backup(usb_directory).copied_bytes < 10_000


def test_recovery_code_restores(clinic_setup, capture, back_up, usb_directory, new_clinic):
    _, code = clinic_setup
    back_up()
    assert new_clinic.restore(usb_directory, "", code).used_recovery_code
    session = new_clinic.recover(code, ADMIN_NAME, NEW_PASSWORD)
    assert session.storage.verify_records().file_count == 1


def test_backup_is_incremental(admin_session, patient, capture, back_up):
    assert back_up().copied_bytes > 100_000
    admin_session.visits.save_capture(patient.id, create_close_up())
    assert back_up().copied_bytes < 10_000


def test_backup_deletes_erased_patient(admin_session, patient, capture, back_up, usb_directory):
    back_up()
    admin_session.corrections.erase_patient(patient.id)
    back_up()
    assert list(list_generations(usb_directory)) == [2]
    assert max(path.stat().st_size for path in list_files(usb_directory)) < 10_000


def test_unplugging_at_any_sync_leaves_complete_backup(
    tmp_path, admin_session, patient, capture, back_up, usb_directory
):
    back_up()
    admin_session.visits.save_capture(patient.id, create_close_up())
    outcomes = set()
    for sync_count in itertools.count():
        drive = shutil.copytree(usb_directory, tmp_path / f"drive{sync_count}")

        def sync_or_fail(_, remaining_syncs=iter(range(sync_count))):  # noqa: B008
            if next(remaining_syncs, None) is None:
                raise OSError(errno.EIO, "unplugged")

        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(os, "fsync", sync_or_fail)
            try:
                back_up(drive)
                break
            except StorageError:
                pass
        report = restore_and_verify(tmp_path / f"restored{sync_count}", drive)
        outcomes.add((report.capture_count, report.errors))
    assert outcomes == {(1, ()), (2, ())}


def test_truncated_manifest_falls_back_to_previous_one(tmp_path, capture, back_up, usb_directory):
    (back_up().directory / "manifest-000002.json").write_bytes(b'{"keys": {')
    assert restore_and_verify(tmp_path / "new", usb_directory).file_count == 1


def test_corrupt_photo_in_backup_is_reported_and_copied_again(
    clinic, admin_session, capture, back_up, usb_directory, new_clinic
):
    back_up()
    (blob_path,) = clinic.directory.glob("store/files/*/*")
    flip_byte(next(usb_directory.rglob(blob_path.name)), 50)
    assert new_clinic.restore(usb_directory, ADMIN_NAME, PASSWORD).lost_file_count == 1
    assert len(admin_session.storage.verify_records(usb_directory).errors) == 1
    back_up()
    assert admin_session.storage.verify_records(usb_directory).errors == ()


def test_corrupt_photo_in_store_never_reaches_backup(
    tmp_path, clinic, capture, back_up, usb_directory
):
    back_up()
    flip_byte(next(clinic.directory.glob("store/files/*/*")), 50)
    back_up()
    assert restore_and_verify(tmp_path / "new", usb_directory).errors == ()
    assert back_up(tmp_path).corrupt_file_count == 1


def test_restore_rejects_intact_store_and_quarantines_corrupt_one(
    clinic, capture, back_up, usb_directory
):
    back_up()
    with pytest.raises(KioskError, match="already has records"):
        clinic.restore(usb_directory, ADMIN_NAME, PASSWORD)
    flip_byte(clinic.directory / "store" / "records.db", 200)
    report = clinic.restore(usb_directory, ADMIN_NAME, PASSWORD)
    assert (report.quarantine_directory / "records.db").exists()
    assert clinic.sign_in(ADMIN_NAME, PASSWORD).storage.verify_records().file_count == 1


def test_restoring_lost_keyring_keeps_newer_records(
    clinic, admin_session, patient, back_up, usb_directory
):
    back_up()
    admin_session.patients.register_patient(create_patient("Newer", "2"))
    for path in clinic.directory.glob("store/keys*.json"):
        path.unlink()
    assert clinic.restore(usb_directory, ADMIN_NAME, PASSWORD).patient_count == 2
    assert len(clinic.sign_in(ADMIN_NAME, PASSWORD).patients.search_patients()) == 2


def test_store_restored_from_older_drive_does_not_overwrite_newer_backup(
    tmp_path, admin_session, patient, back_up, usb_directory, new_clinic
):
    back_up(tmp_path)
    admin_session.patients.register_patient(create_patient("Newer", "2"))
    back_up()
    new_clinic.restore(tmp_path, ADMIN_NAME, PASSWORD)
    with pytest.raises(KioskError, match="records that this kiosk lacks"):
        new_clinic.sign_in(ADMIN_NAME, PASSWORD).backups.create_backup(usb_directory)


def test_backup_is_overdue_after_one_week(fake_clock, clinician_session, patient, usb_directory):
    backups = clinician_session.backups
    assert not backups.get_status().is_overdue
    fake_clock.advance(8)
    backups.create_backup(usb_directory.parent)  # On the system disk.
    assert backups.get_status().is_overdue
    backups.create_backup(usb_directory)
    fake_clock.advance(7)
    assert not backups.get_status().is_overdue
    fake_clock.advance(1)
    assert backups.get_status().is_overdue


def test_restored_store_appears_only_after_photos_are_synced(
    capture, back_up, usb_directory, new_clinic, monkeypatch
):
    def record_state(_):
        sizes = [path.stat().st_size for path in new_clinic.directory.glob("store.new/files/*/*")]
        states_at_sync.append((new_clinic.exists, sizes))

    back_up()
    states_at_sync = []
    monkeypatch.setattr(atomic_io, "_sync_filesystem", record_state)
    new_clinic.restore(usb_directory, ADMIN_NAME, PASSWORD)
    assert states_at_sync == [(False, [100_000 + OVERHEAD_BYTES])]


def test_failed_sync_during_restore_leaves_no_store(
    capture, back_up, usb_directory, new_clinic, monkeypatch
):
    def fail_sync(_):
        raise OSError(errno.EIO, "failing")

    back_up()
    with monkeypatch.context() as patch:
        patch.setattr(atomic_io, "_sync_filesystem", fail_sync)
        with pytest.raises(StorageError, match="records' disk"):
            new_clinic.restore(usb_directory, ADMIN_NAME, PASSWORD)
    assert list(new_clinic.directory.glob("store*")) == []
    assert restore_and_verify(new_clinic.directory, usb_directory).file_count == 1


def test_loss_of_any_single_file_leaves_every_row_intact(
    tmp_path, admin_session, patient, capture, back_up, usb_directory
):
    back_up()
    expected_chart = admin_session.patients.open_chart(patient.id)
    lost_photo_counts = []
    for index, path in enumerate(list_files(usb_directory)):
        content = path.read_bytes()
        if index % 2:
            path.unlink()
        else:
            flip_byte(path, len(content) // 2)
        with open_clinic(tmp_path / f"restored{index}") as clinic:
            report = clinic.restore(usb_directory, ADMIN_NAME, PASSWORD)
            session = clinic.sign_in(ADMIN_NAME, PASSWORD)
            assert session.patients.open_chart(patient.id) == expected_chart
        assert report.losses.rows == []
        lost_photo_counts.append(report.lost_file_count)
        path.write_bytes(content)
    assert len(lost_photo_counts) > 20
    assert sum(lost_photo_counts) == 1


def test_five_generations_are_kept_and_restorable(
    admin_session, back_up, usb_directory, new_clinic, fake_clock
):
    for index in range(7):
        admin_session.patients.register_patient(create_patient(f"Patient {index}", str(index)))
        back_up()
        fake_clock.advance(1)
    generations = list_generations(usb_directory)
    assert list(generations) == [7, 6, 5, 4, 3]
    report = new_clinic.restore(usb_directory, ADMIN_NAME, PASSWORD, generation_number=3)
    assert report.patient_count == 3
    assert report.created_at == generations[3]
    assert report.losses.rows == []


def test_wrong_password_does_not_fall_back_to_older_generation(
    admin_session, patient, back_up, usb_directory, new_clinic
):
    back_up()
    admin_session.accounts.change_password(PASSWORD, NEW_PASSWORD)
    back_up()
    with pytest.raises(SignInError):
        new_clinic.restore(usb_directory, ADMIN_NAME, PASSWORD)
    report = new_clinic.restore(usb_directory, ADMIN_NAME, PASSWORD, generation_number=1)
    assert report.patient_count == 1


def test_lost_manifests_fall_back_to_older_generation_and_are_listed(
    patient, back_up, usb_directory, new_clinic
):
    back_up()
    for path in back_up().directory.rglob("manifest-000002.json"):
        path.write_bytes(b"")
    (loss,) = new_clinic.restore(usb_directory, ADMIN_NAME, PASSWORD).losses.rows
    assert "Generation 2" in loss


def test_lost_patient_rows_keep_their_photos_under_placeholder(
    admin_session, patient, capture, back_up, usb_directory, new_clinic
):
    back_up()
    for path in find_row_pieces(admin_session, usb_directory, "patients"):
        path.unlink()
    report = new_clinic.restore(usb_directory, ADMIN_NAME, PASSWORD)
    assert patient.id in " ".join(report.losses.rows)
    session = new_clinic.sign_in(ADMIN_NAME, PASSWORD)
    assert [match.id for match in session.patients.search_patients("unidentified")] == [patient.id]
    assert session.visits.read_photo(capture.id) == admin_session.visits.read_photo(capture.id)


def test_lost_rows_are_taken_from_older_generation(
    admin_session, patient, back_up, usb_directory, new_clinic
):
    back_up()
    admin_session.patients.register_patient(create_patient("Newer", "2"))
    back_up()
    for path in find_row_pieces(admin_session, usb_directory, "patients"):
        flip_byte(path, 20)
    report = new_clinic.restore(usb_directory, ADMIN_NAME, PASSWORD)
    assert "restored as they were at" in " ".join(report.losses.rows)
    assert new_clinic.sign_in(ADMIN_NAME, PASSWORD).patients.search_patients() == [patient]


def test_salvage_of_any_table_gives_consistent_store(
    tmp_path, clinic_setup, admin_session, patient, back_up, usb_directory
):
    admin_session.visits.save_capture(patient.id, create_close_up(), plan=create_plan("urgent"))
    back_up()
    with admin_session._access.store.read_transaction() as db:
        tables = [table for table in list_table_names(db) if count_rows(db, table)]
    for table in tables:
        drive = shutil.copytree(usb_directory, tmp_path / f"drive-{table}")
        for path in find_row_pieces(admin_session, drive, table):
            path.unlink()
        with open_clinic(tmp_path / f"restored-{table}") as clinic:
            report = clinic.restore(drive, ADMIN_NAME, PASSWORD)
            assert report.losses.rows[0].startswith(f"Table {table}:")
            verification = clinic.sign_in(ADMIN_NAME, PASSWORD).storage.verify_records()
            assert verification.errors == (), table
            assert len(list(clinic.directory.glob("store/files/*/*"))) == verification.file_count


def test_verify_reports_and_backup_repairs_any_corrupt_file(
    admin_session, capture, back_up, usb_directory
):
    directory = back_up().directory
    paths = [
        directory / "mirror/manifest-000001.json",
        *find_row_pieces(admin_session, usb_directory, "visits"),
        max(list_files(directory), key=lambda path: path.stat().st_size),
    ]
    for path in paths:
        flip_byte(path, 30)
    assert len(admin_session.storage.verify_records(usb_directory).errors) == 4
    assert back_up().repaired_file_count == 3
    assert admin_session.storage.verify_records(usb_directory).errors == ()


def test_successive_backups_recheck_every_older_photo(
    clinic, admin_session, patient, back_up, usb_directory, monkeypatch
):
    monkeypatch.setattr(backup, "MIN_RECHECK_BYTES", 0)
    admin_session.visits.save_captures(patient.id, [create_close_up() for _ in range(20)])
    back_up()
    for blob_path in clinic.directory.glob("store/files/*/*"):
        flip_byte(next(usb_directory.rglob(blob_path.name)), 50)
    assert [back_up().repaired_file_count for _ in range(11)] == [2] * 10 + [0]


def test_photo_corrupt_on_card_and_drive_is_reported_by_every_backup(
    clinic, capture, back_up, usb_directory
):
    back_up()
    (blob_path,) = clinic.directory.glob("store/files/*/*")
    flip_byte(blob_path, 50)
    flip_byte(next(usb_directory.rglob(blob_path.name)), 50)
    assert [back_up().corrupt_file_count for _ in range(2)] == [1, 1]


def test_drive_that_corrupts_writes_fails_backup_and_keeps_previous_one(
    tmp_path, admin_session, patient, back_up, usb_directory, monkeypatch
):
    def write_corrupted(path, chunks):
        content = b"".join(chunks)
        path.write_bytes(bytes(len(content)) if len(content) > 100_000 else content)

    back_up()
    admin_session.visits.save_capture(patient.id, create_close_up(photo=os.urandom(100_000)))
    with monkeypatch.context() as patch:
        patch.setattr(atomic_io, "write_unsynced", write_corrupted)
        with pytest.raises(StorageError, match="did not read back"):
            back_up()
    assert list(list_generations(usb_directory)) == [1]
    back_up()
    report = restore_and_verify(tmp_path / "new", usb_directory)
    assert report.file_count == 1
    assert report.errors == ()


def corrupt_recovery_entry(path):
    document = json.loads(path.read_text())
    entry = document["recovery"]
    document["recovery"] = entry[:40] + ("1" if entry[40] == "0" else "0") + entry[41:]
    path.write_text(json.dumps(document))


def test_corrupt_recovery_entry_is_reported_and_never_backed_up(
    clinic, clinic_setup, patient, usb_directory, new_clinic
):
    clinic.close()
    corrupt_recovery_entry(clinic.directory / "store/keys.json")
    session = clinic.sign_in(ADMIN_NAME, PASSWORD)
    session.backups.create_backup(usb_directory)
    assert new_clinic.restore(usb_directory, "", clinic_setup[1]).patient_count == 1
    (error,) = session.storage.verify_records().errors
    assert "keys.json was damaged" in error
    assert session.storage.verify_records().errors == ()


def test_corrupt_format_1_recovery_entry_is_detected_against_backup(tmp_path):
    sample_directory = shutil.copytree(Path(__file__).parent / "formats/1", tmp_path / "sample")
    corrupt_recovery_entry(sample_directory / "clinic/store/keys.json")
    with open_clinic(sample_directory / "clinic") as clinic:
        session = clinic.sign_in(ADMIN_NAME, PASSWORD)
        (error,) = session.storage.verify_records(sample_directory).errors
        assert "recovery entry" in error
        with pytest.raises(KioskError, match="recovery entry"):
            session.backups.create_backup(sample_directory)
        session.accounts.replace_recovery_code()
        assert session.backups.create_backup(sample_directory).repaired_file_count == 0
    assert list(list_generations(sample_directory)) == [2, 1]


def cancel_operation(completed_count, total_count):
    raise OperationCanceledError


def test_canceled_backup_keeps_previous_generation(
    tmp_path, admin_session, capture, back_up, usb_directory
):
    back_up()
    with pytest.raises(OperationCanceledError):
        admin_session.backups.create_backup(usb_directory, cancel_operation)
    assert list(list_generations(usb_directory)) == [1]
    assert restore_and_verify(tmp_path / "new", usb_directory).errors == ()


def test_worker_processes_restore_verify_and_cancel(
    admin_session, capture, back_up, usb_directory, new_clinic, monkeypatch
):
    monkeypatch.setattr(task_pool, "MIN_ITEM_COUNT_FOR_PROCESSES", 0)
    back_up()
    with pytest.raises(OperationCanceledError):
        new_clinic.restore(usb_directory, ADMIN_NAME, PASSWORD, cancel_operation)
    assert multiprocessing.active_children() == []
    assert list(new_clinic.directory.glob("store*")) == []
    new_clinic.restore(usb_directory, ADMIN_NAME, PASSWORD)
    flip_byte(next(new_clinic.directory.glob("store/files/*/*")), 50)
    progress = []
    storage = new_clinic.sign_in(ADMIN_NAME, PASSWORD).storage
    report = storage.verify_records(usb_directory, lambda *counts: progress.append(counts))
    assert len(report.errors) == 1
    assert progress == sorted(progress)
    assert progress[-1][0] == progress[-1][1]
