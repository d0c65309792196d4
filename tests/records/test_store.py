import errno
import os
import re
import shutil
import subprocess
from concurrent.futures import ThreadPoolExecutor
from itertools import groupby

import pytest
from tests.support.factories import (
    ADMIN_NAME,
    PASSWORD,
    create_close_up,
    flip_byte,
    open_clinic,
    run_python,
)

from dermakiosk.domain.capture import CaptureKind, NewCapture
from dermakiosk.errors import KioskError
from dermakiosk.records import blob_store
from dermakiosk.records.errors import CorruptDataError, DiskFullError, ReadOnlyError, StorageError

MOUNT_NAMESPACE = ("unshare", "--map-root-user", "--mount")


def test_kill_loses_no_acknowledged_save_and_leaves_no_partial_one(tmp_path):
    script = "from tests.records.crash_recovery import main; main(paths[0], 10)"
    process = run_python(script, tmp_path / "clinic")
    assert "No save is partial" in process.stdout, process.stderr


def test_save_syncs_photo_then_directory_then_commit(tmp_path):
    trace_path = tmp_path / "trace"
    process = run_python(
        """
        import os
        session, _ = open_clinic(paths[0]).create(ADMIN_NAME, PASSWORD)
        patient = session.patients.register_patient(create_patient())
        os.write(1, b"SAVING")
        session.visits.save_capture(patient.id, create_close_up())
        os.write(1, b"SAVED")
        """,
        tmp_path / "clinic",
        command_prefix=("strace", "-yo", trace_path, "-e", "trace=fsync,fdatasync,write,pwrite64"),
    )
    assert process.returncode == 0, process.stderr
    save_trace = trace_path.read_text().partition("SAVING")[2].partition("SAVED")[0]
    operations = [
        ("sync" if "sync" in syscall else "write", re.sub("[0-9a-f]{32}", "photo", path))
        for syscall, path in re.findall(r"^(\w+)\(\d+<[^>]*/store/([^>]+)>", save_trace, re.M)
    ]
    assert [operation for operation, _ in groupby(operations)] == [
        ("write", "pending/photo"),
        ("sync", "pending/photo"),
        ("sync", "pending"),
        ("write", "records.db-wal"),
        ("sync", "records.db-wal"),
    ]


def require_mount_namespace(directory):
    mount_command = [*MOUNT_NAMESPACE, "mount", "-t", "tmpfs", "tmpfs", directory]
    if subprocess.run(mount_command, capture_output=True).returncode:
        pytest.skip("Mount namespaces are unavailable.")


def test_backup_verify_and_export_work_on_full_filesystem(tmp_path, usb_directory):
    require_mount_namespace(tmp_path)
    (tmp_path / "disk").mkdir()
    process = run_python(
        """
        from contextlib import suppress
        from dermakiosk.records import blob_store

        disk, usb_directory = paths
        subprocess.run(["mount", "-t", "tmpfs", "-o", "size=6m", "tmpfs", disk], check=True)
        blob_store.RESERVE_BYTES = -10**9

        def fill_disk():
            with suppress(OSError), (disk / "filler").open("ab") as file:
                file.write(bytes(7_000_000))

        def copy_records_out(session, name):
            session.backups.create_backup(usb_directory)
            assert session.storage.verify_records(usb_directory).errors == ()
            assert session.exports.export_all(usb_directory / f"{name}.csv").visit_count == 1

        with open_clinic(disk / "clinic") as clinic:
            session, _ = clinic.create(ADMIN_NAME, PASSWORD)
            patient = session.patients.register_patient(create_patient())
            session.visits.save_capture(patient.id, create_close_up())
        for name in ("first", "second"):
            fill_disk()
            with open_clinic(disk / "clinic") as clinic:
                session = clinic.sign_in(ADMIN_NAME, PASSWORD)
                copy_records_out(session, name)
                assert session.audit.list_entries()[0][0].action == "exported"
                fill_disk()  # Takes the space that the reserve gave up.
                copy_records_out(clinic.sign_in(ADMIN_NAME, PASSWORD), f"{name}-without-reserve")
                if name == "first":
                    (disk / "filler").unlink()
        fill_disk()
        with open_clinic(disk / "clinic") as clinic:
            copy_records_out(clinic.sign_in(ADMIN_NAME, PASSWORD), "after-restart")
        """,
        *(tmp_path / "disk", usb_directory),
        command_prefix=MOUNT_NAMESPACE,
    )
    assert process.returncode == 0, process.stderr


def test_full_or_read_only_filesystem_corrupts_nothing(tmp_path):
    require_mount_namespace(tmp_path)
    process = run_python(
        """
        from contextlib import suppress
        import pytest
        from dermakiosk.records import blob_store
        from dermakiosk.records.errors import DiskFullError, ReadOnlyError

        def mount_tmpfs(options):
            subprocess.run(["mount", "-t", "tmpfs", "-o", options, "tmpfs", paths[0]], check=True)

        mount_tmpfs("size=4m")
        blob_store.RESERVE_BYTES = -10**9
        clinic = open_clinic(paths[0] / "clinic")
        session, _ = clinic.create(ADMIN_NAME, PASSWORD)
        patient = session.patients.register_patient(create_patient())
        session.visits.save_capture(patient.id, create_close_up())
        with suppress(OSError):
            (paths[0] / "filler").write_bytes(bytes(5_000_000))
        with pytest.raises(DiskFullError):
            session.visits.save_capture(patient.id, create_close_up())
        with pytest.raises(DiskFullError):
            session.patients.register_patient(create_patient("Other", "2"))
        (paths[0] / "filler").unlink()
        session.visits.save_capture(patient.id, create_close_up())
        clinic.close()
        mount_tmpfs("remount,ro")
        with pytest.raises(ReadOnlyError):
            clinic.sign_in(ADMIN_NAME, PASSWORD)
        mount_tmpfs("remount,rw")
        print(clinic.sign_in(ADMIN_NAME, PASSWORD).storage.verify_records())
        """,
        tmp_path,
        command_prefix=MOUNT_NAMESPACE,
    )
    expected = "patient_count=1, visit_count=1, capture_count=2, file_count=2, errors=()"
    assert expected in process.stdout, process.stderr


@pytest.mark.parametrize(
    ("error_number", "error_type"),
    [(errno.ENOSPC, DiskFullError), (errno.EROFS, ReadOnlyError), (errno.EIO, StorageError)],
)
def test_failed_save_reports_cause_and_can_be_retried(
    admin_session, patient, monkeypatch, error_number, error_type
):
    def fail_sync(_):
        raise OSError(error_number, os.strerror(error_number))

    capture, visits = create_close_up(), admin_session.visits
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", fail_sync)
        with pytest.raises(error_type, match="records' disk"):
            visits.save_capture(patient.id, capture)
    assert admin_session.patients.open_chart(patient.id).visits == ()
    assert visits.read_photo(visits.save_capture(patient.id, capture).id) == capture.photo


def test_photos_are_rejected_while_space_remains_for_backup(
    clinic, admin_session, patient, usb_directory, monkeypatch
):
    usage = shutil.disk_usage(usb_directory)._replace(free=blob_store.RESERVE_BYTES)
    monkeypatch.setattr(shutil, "disk_usage", lambda _: usage)
    assert admin_session.storage.get_usage().is_low
    with pytest.raises(DiskFullError):
        admin_session.visits.save_capture(patient.id, create_close_up())
    assert clinic.sign_in(ADMIN_NAME, PASSWORD).backups.create_backup(usb_directory).copied_bytes


@pytest.mark.parametrize(
    ("pattern", "corrupt_file"),
    [
        ("records.db", lambda path: path.unlink()),
        ("records.db", lambda path: path.write_bytes(b"")),
        ("records.db", lambda path: path.write_bytes(path.read_bytes()[:9000])),
        ("records.db", lambda path: flip_byte(path, 200)),
        ("keys*.json", lambda path: path.unlink()),
        ("keys*.json", lambda path: path.write_bytes(b"{")),
    ],
)
def test_corrupt_store_is_reported_and_never_replaced(clinic, patient, pattern, corrupt_file):
    def read_files():
        return {path: path.read_bytes() for path in clinic.directory.glob(f"store/{pattern}")}

    clinic.close()
    for path in read_files():
        corrupt_file(path)
    expected_contents = read_files()
    with pytest.raises(CorruptDataError):
        clinic.sign_in(ADMIN_NAME, PASSWORD)
    with pytest.raises(KioskError, match="already holds"):
        clinic.create(ADMIN_NAME, PASSWORD)
    assert read_files() == expected_contents


def test_verify_reports_corrupt_and_missing_photos(clinic, admin_session, patient):
    admin_session.visits.save_captures(patient.id, [create_close_up() for _ in range(3)])
    corrupt_path, missing_path, _ = clinic.directory.glob("store/files/*/*")
    flip_byte(corrupt_path, 40)
    missing_path.unlink()
    errors = " ".join(admin_session.storage.verify_records().errors)
    assert set(re.findall(r"File (\w+)", errors)) == {corrupt_path.name, missing_path.name}


def test_verify_reports_corrupt_database_page(clinic, patient):
    clinic.close()
    flip_byte(clinic.directory / "store" / "records.db", 4096 * 20 + 100)
    try:
        assert clinic.sign_in(ADMIN_NAME, PASSWORD).storage.verify_records().errors
    except CorruptDataError:
        assert clinic.exists


def test_second_process_keeps_recording_in_progress(clinic, admin_session, patient, usb_directory):
    attachment = admin_session.visits.create_attachment()
    attachment.write(b"first")
    process = run_python(
        """
        session = open_clinic(paths[0]).sign_in(ADMIN_NAME, PASSWORD)
        session.patients.register_patient(create_patient("Other", "2"))
        session.backups.create_backup(paths[1])
        """,
        *(clinic.directory, usb_directory),
    )
    assert process.returncode == 0, process.stderr
    attachment.write(b"second")
    capture = NewCapture(kind=CaptureKind.THERMAL, attachments={"frames": attachment})
    admin_session.visits.save_capture(patient.id, capture)
    attachment.discard()
    assert list(admin_session.visits.read_chunks(capture.id, "frames")) == [b"first", b"second"]
    assert len(admin_session.patients.search_patients()) == 2


def test_unsaved_chunks_are_deleted_at_next_start(clinic, admin_session):
    admin_session.visits.create_attachment().write(b"abandoned")
    clinic.close()
    assert len(list(clinic.directory.glob("store/pending/*"))) == 1
    with open_clinic(clinic.directory) as reopened_clinic:
        reopened_clinic.sign_in(ADMIN_NAME, PASSWORD)
    assert list(clinic.directory.glob("store/pending/*")) == []


def test_threads_save_and_read_concurrently(admin_session, patient):
    def save_and_read(_):
        admin_session.visits.save_capture(patient.id, create_close_up())
        return admin_session.patients.open_chart(patient.id)

    with ThreadPoolExecutor(4) as executor:
        list(executor.map(save_and_read, range(12)))
    lesions = admin_session.patients.open_chart(patient.id).lesions
    assert [lesion.number for lesion in lesions] == list(range(1, 13))
