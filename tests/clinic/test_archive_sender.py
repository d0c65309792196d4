import io
import json
import shutil
import socket
import subprocess
import time
from contextlib import closing, contextmanager
from dataclasses import replace
from http.client import HTTPConnection

import pydicom
import pytest
from tests.support.factories import (
    ADMIN_NAME,
    PASSWORD,
    create_close_up,
    create_patient,
    create_photo,
)
from tests.support.mock_http import STORED_RESPONSE, serve_responses

from dermakiosk.domain.lesion import Laterality
from dermakiosk.domain.patient import Consent
from dermakiosk.exports.dicom.stow_client import ArchiveConfig
from dermakiosk.records.repositories.outbox import OutboxTarget


def fetch_from_orthanc(port, path):
    with closing(HTTPConnection("127.0.0.1", port, timeout=10)) as connection:
        connection.request("GET", path)
        return connection.getresponse().read()


@contextmanager
def run_orthanc(directory, port):
    settings = {
        "StorageDirectory": str(directory),
        "IndexDirectory": str(directory),
        "HttpPort": port,
        "RemoteAccessAllowed": False,
        "AuthenticationEnabled": False,
        "DicomServerEnabled": False,
        "Plugins": ["/usr/share/orthanc/plugins/libOrthancDicomWeb.so"],
    }
    directory.mkdir()
    (directory / "orthanc.json").write_text(json.dumps(settings))
    command = [shutil.which("Orthanc") or "/usr/sbin/Orthanc", directory / "orthanc.json"]
    with subprocess.Popen(command, stderr=subprocess.DEVNULL) as server:
        try:
            while server.poll() is None:
                try:
                    fetch_from_orthanc(port, "/system")
                    break
                except ConnectionError:
                    time.sleep(0.05)
            yield
        finally:
            server.kill()


def flush_archive(session):
    session.destinations.flush_outbox(OutboxTarget.ARCHIVE)
    return session.destinations.get_archive_status()


@pytest.fixture
def archived_capture(admin_session, patient):
    with serve_responses(STORED_RESPONSE) as server:
        admin_session.destinations.set_archive(ArchiveConfig(server.url))
        capture = admin_session.visits.save_capture(patient.id, create_close_up())
        flush_archive(admin_session)
    return capture


def test_queue_survives_outage_restart_and_merge_without_duplicates(
    tmp_path, clinic, admin_session, patient
):
    admin_session.visits.save_capture(patient.id, create_close_up())
    assert admin_session.destinations.get_archive_status().pending_count == 0
    with socket.socket() as non_listening_socket:
        non_listening_socket.bind(("127.0.0.1", 0))
        port = non_listening_socket.getsockname()[1]
        config = ArchiveConfig(f"http://127.0.0.1:{port}/dicom-web/")
        admin_session.destinations.set_archive(config)
        admin_session.visits.save_capture(patient.id, create_close_up())
        duplicate = admin_session.patients.register_patient(create_patient(record_number="B-9"))
        capture = create_close_up(photo=create_photo((150, 120)), assessments=())
        admin_session.visits.save_capture(duplicate.id, capture)
        assert flush_archive(admin_session).error.message_id == "archive.unreachable"
    clinic.close()
    session = clinic.sign_in(ADMIN_NAME, PASSWORD)
    with run_orthanc(tmp_path / "orthanc", port):
        flush_archive(session)
        assert json.loads(fetch_from_orthanc(port, "/statistics"))["CountInstances"] == 2
        session.corrections.merge_patients(patient.id, duplicate.id)
        session.destinations.set_archive(config, send_earlier=True)
        assert flush_archive(session).pending_count == 0
        statistics = json.loads(fetch_from_orthanc(port, "/statistics"))
        instance_id = json.loads(fetch_from_orthanc(port, "/instances"))[0]
        instance = fetch_from_orthanc(port, f"/instances/{instance_id}/file")
    assert statistics["CountPatients"] == 2
    assert statistics["CountStudies"] == 2
    assert statistics["CountInstances"] == 3
    assert pydicom.dcmread(io.BytesIO(instance)).PatientName.family_name == patient.name
    assert session.corrections.erase_patient(patient.id).archived_photo_count == 3


def test_rejected_photo_stays_queued_without_blocking_the_next(admin_session, patient):
    with serve_responses((409, b""), STORED_RESPONSE) as server:
        admin_session.destinations.set_archive(ArchiveConfig(server.url))
        admin_session.visits.save_captures(patient.id, [create_close_up(), create_close_up()])
        assert flush_archive(admin_session).pending_count == 1
    captures = admin_session.patients.open_chart(patient.id).captures
    assert [capture.archived for capture in captures] == [False, True]
    admin_session.corrections.erase_patient(patient.id)
    assert admin_session.destinations.get_archive_status().pending_count == 0


@pytest.mark.parametrize("is_queued_first", [False, True])
def test_photo_is_not_sent_after_consent_is_refused(admin_session, patient, is_queued_first):
    with serve_responses(STORED_RESPONSE) as server:
        if is_queued_first:
            admin_session.destinations.set_archive(ArchiveConfig(server.url))
        admin_session.visits.save_capture(patient.id, create_close_up())
        admin_session.patients.correct_patient(replace(patient, consent=Consent.REFUSED))
        admin_session.destinations.set_archive(ArchiveConfig(server.url), not is_queued_first)
        status = flush_archive(admin_session)
    assert server.bodies == []
    assert status.pending_count == 0
    assert status.error is None


@pytest.mark.parametrize(
    ("changes", "outdated_count"),
    [({"name": "Zoe Lee"}, 1), ({"consent": Consent.REFUSED}, 1), ({"contact": "1"}, 0)],
)
def test_correction_during_upload_is_flagged(admin_session, patient, changes, outdated_count):
    def correct_patient():
        admin_session.patients.correct_patient(replace(patient, **changes))

    with serve_responses(STORED_RESPONSE, on_request=correct_patient) as server:
        admin_session.destinations.set_archive(ArchiveConfig(server.url))
        admin_session.visits.save_capture(patient.id, create_close_up())
        status = flush_archive(admin_session)
    assert status.pending_count == 0
    assert len(status.outdated_patients) == outdated_count


def test_outdated_patient_is_listed_until_marked_corrected(
    admin_session, patient, archived_capture
):
    def pop_outdated_ids():
        status = admin_session.destinations.get_archive_status()
        patient_ids = [outdated.id for outdated in status.outdated_patients]
        admin_session.destinations.mark_archive_corrected(patient_ids)
        return patient_ids

    patients, corrections = admin_session.patients, admin_session.corrections
    other, third = (patients.register_patient(create_patient("Otto Brandt", n)) for n in "12")
    patients.correct_patient(replace(patient, contact="555 0100"))
    patients.correct_patient(replace(other, name="Otto Brand"))
    assert pop_outdated_ids() == []
    patients.correct_patient(replace(patient, record_number="00418"))
    assert pop_outdated_ids() == [patient.id]
    lesion = patients.open_chart(patient.id).lesions[0]
    admin_session.lesions.save_lesion(replace(lesion, side=Laterality.LEFT))
    assert pop_outdated_ids() == [patient.id]
    corrections.merge_patients(other.id, patient.id)
    assert pop_outdated_ids() == [other.id]
    corrections.move_capture(archived_capture.id, third.id)
    corrections.merge_patients(third.id, other.id)
    assert pop_outdated_ids() == [third.id]
    assert pop_outdated_ids() == []


@pytest.mark.usefixtures("archived_capture")
def test_refusal_after_upload_lists_the_patient(admin_session, patient):
    admin_session.patients.correct_patient(replace(patient, consent=Consent.REFUSED))
    (outdated,) = admin_session.destinations.get_archive_status().outdated_patients
    assert outdated.id == patient.id


@pytest.mark.parametrize(("is_corrected", "expected_count"), [(False, 1), (True, 0)])
def test_erasure_counts_moved_photo_archived_under_that_name(
    admin_session, patient, archived_capture, is_corrected, expected_count
):
    corrections = admin_session.corrections
    other = admin_session.patients.register_patient(create_patient("Otto Brandt", "1"))
    corrections.move_capture(archived_capture.id, other.id)
    admin_session.destinations.mark_archive_corrected([patient.id] if is_corrected else [])
    assert corrections.erase_patient(patient.id).archived_photo_count == expected_count
    assert corrections.erase_patient(other.id).archived_photo_count == 1
