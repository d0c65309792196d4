"""The kiosk's system operations, run under a copy of its unit inside the virtual machine."""

import os
import sys
import time
from datetime import UTC, datetime, timedelta
from pathlib import Path

from dermakiosk.appliance.updater.errors import UpdateError
from dermakiosk.appliance.updater.update import request_update
from dermakiosk.clinic import Clinic
from dermakiosk.devices.drives import eject_drive, list_mounted_drives
from dermakiosk.devices.systemd import Systemd, run_command
from dermakiosk.domain.capture import NewCapture
from dermakiosk.domain.patient import Patient
from dermakiosk.records.keyring import INSECURE_ARGON2

ACCOUNT_NAME, PASSWORD = "Admin", "qwertyuiopqw"
CLINIC_DIRECTORY = Path("/var/lib/dermakiosk")


def get_drive_path(file_name):
    return list_mounted_drives()[0].path / file_name


def read_sample_photo():
    return get_drive_path("lesion.jpg").read_bytes()


def check_devices():
    from dermakiosk.devices import cameras

    cameras.REQUESTED_SIDE_PX = 640
    assert cameras.UsbCamera(Path("/dev/video0"), "vivid").capture_still()
    get_drive_path("written.txt").write_text("from the kiosk")
    tomorrow = datetime.now(UTC) + timedelta(1)
    Systemd().set_clock(tomorrow)
    assert abs(time.time() - tomorrow.timestamp()) < 300
    assert not os.access("/opt/dermakiosk", os.W_OK)
    assert not run_command("systemctl", "--no-ask-password", "restart", "systemd-udevd.service")


def run_doctor():
    from dermakiosk.appliance import health_checks
    from dermakiosk.cli.main import main

    del health_checks.CHECKS["Models"]  # The installer has run it, and it is slow under emulation.
    path = get_drive_path("support.txt")
    assert main(["doctor", "--clinic", str(CLINIC_DIRECTORY), "--support-file", str(path)]) == 0
    assert "Watchdog timeout" in path.read_text()


def save_visit():
    from dermakiosk.imaging.photos import read_photo
    from dermakiosk.lesion.assessor import Assessor

    assessment = Assessor().assess(read_photo(read_sample_photo()))
    assert assessment.probabilities
    clinic = Clinic(CLINIC_DIRECTORY, argon2_parameters=INSECURE_ARGON2, run_dispatcher=False)
    session, _ = clinic.create(ACCOUNT_NAME, PASSWORD)
    session.patients.register_patient(patient := Patient(name="Li Wei"))
    capture = NewCapture(photo=read_sample_photo(), assessments=(assessment,))
    session.visits.save_capture(patient.id, capture)
    print("CUT THE POWER", file=sys.stderr, flush=True)
    time.sleep(600)


def check_visit():
    with Clinic(CLINIC_DIRECTORY, run_dispatcher=False) as clinic:
        session = clinic.sign_in(ACCOUNT_NAME, PASSWORD)
        (patient,) = session.patients.search_patients("li")
        (capture,) = session.patients.open_chart(patient.id).captures
        assert session.visits.read_photo(capture.id) == read_sample_photo()


def install_update(version):
    try:
        request_update(get_drive_path(f"dermakiosk-{version}.tar"))
    except UpdateError as error:
        print(error)


def shut_down():
    eject_drive(list_mounted_drives()[0])
    assert not list_mounted_drives()
    print("PASSED drive is ejected", file=sys.stderr, flush=True)
    Systemd().shut_down()


if __name__ == "__main__":
    globals()[sys.argv[1]](*sys.argv[2:])
