import os
import signal
import subprocess
import sys

from tests.support.factories import PASSWORD, create_photo, run_python

from dermakiosk.records.keyring import DEFAULT_ARGON2

KILLED_EXPORT_SCRIPT = """
    import os, zipfile
    from dermakiosk.clinic.letters import DocumentRequest

    system_disk, usb_directory = paths
    clinic = open_clinic(system_disk / "clinic", run_dispatcher=True)
    session, _ = clinic.create(ADMIN_NAME, PASSWORD)
    session.destinations.set_workbook_directory(usb_directory, with_names=True)
    patient = session.patients.register_patient(create_patient())
    plan = create_plan(None, notes="Quintanilha's sister")
    capture = session.visits.save_capture(patient.id, create_close_up(), plan=plan)
    session.destinations.flush_outbox()
    request = DocumentRequest(patient_id=patient.id, lesion_ids=(capture.lesion_id,))
    session.letters.save_document(request, usb_directory)
    session.backups.create_backup(system_disk)
    session.exports.export_all(usb_directory / "all.csv")
    session.destinations.flush_outbox()

    close_archive = zipfile.ZipFile.close

    def kill_before_closing_workbook(archive):
        if str(usb_directory) in str(archive.filename):
            os.kill(os.getpid(), 9)
        close_archive(archive)

    zipfile.ZipFile.close = kill_before_closing_workbook
    session.exports.export_all(usb_directory / "second.xlsx")
"""


def test_killed_export_leaves_no_plaintext_on_system_disk_or_network(tmp_path, usb_directory):
    (system_disk := tmp_path / "system_disk").mkdir()
    trace_path = tmp_path / "trace"
    process = run_python(
        KILLED_EXPORT_SCRIPT,
        *(system_disk, usb_directory),
        command_prefix=("strace", "--seccomp-bpf", "-fo", trace_path, "-e", "trace=network,openat"),
        env=os.environ | {"TMPDIR": str(system_disk), "PYTHONDONTWRITEBYTECODE": "1"},
    )
    assert process.returncode == -signal.SIGKILL, process.stderr
    assert "Quintanilha" in (usb_directory / "all.csv").read_text()
    assert not (usb_directory / "second.xlsx").exists()

    secrets = [b"Quintanilha", b"quintanilha", b"1961-07-23", PASSWORD.encode()]
    secrets += [create_photo()[:32], create_photo()[-64:], b"SQLite format"]
    contents = [
        os.fsencode(path) + path.read_bytes() for path in system_disk.rglob("*") if path.is_file()
    ]
    assert len(contents) > 10
    contents.append((process.stdout + process.stderr).encode())
    assert [secret for secret in secrets if any(secret in content for content in contents)] == []

    syscalls = trace_path.read_text().splitlines()
    assert [syscall for syscall in syscalls if "AF_INET" in syscall] == []
    creations = [syscall for syscall in syscalls if "O_CREAT" in syscall or "O_TMPFILE" in syscall]
    assert creations
    for syscall in creations:
        assert str(system_disk) in syscall or str(usb_directory) in syscall


def test_argon2_cost_meets_second_recommendation_of_rfc_9106():
    assert DEFAULT_ARGON2.memory_kib >= 64 * 1024
    assert DEFAULT_ARGON2.passes >= 3


def test_importing_clinic_loads_no_slow_library():
    script = """
import sys, dermakiosk.clinic
print({"cv2", "numpy", "openpyxl", "pydicom", "typst"} & set(sys.modules))
"""
    process = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert process.stdout == "set()\n", process.stderr
