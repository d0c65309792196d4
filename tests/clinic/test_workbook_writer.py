import io
import shutil
import time
from dataclasses import replace
from pathlib import Path

import pytest
from openpyxl import load_workbook
from tests.support.factories import (
    ADMIN_NAME,
    PASSWORD,
    create_biopsy,
    create_close_up,
    create_patient,
    create_photo,
    create_plan,
    open_clinic,
)

from dermakiosk.domain.capture import CaptureFindings
from dermakiosk.domain.errors import ValidationError
from dermakiosk.domain.patient import Consent
from dermakiosk.progress import OperationCanceledError
from dermakiosk.records.repositories.outbox import OutboxTarget


def find_workbook(directory, month="2026-03"):
    (path,) = directory.glob(f"DermaKiosk-{month}-*.xlsx")
    return path


def read_rows(directory, sheet="Visits", month="2026-03"):
    header, *rows = load_workbook(find_workbook(directory, month))[sheet].values
    return [dict(zip(header, row, strict=True)) for row in rows]


def read_all_values(directory):
    workbook = load_workbook(io.BytesIO(find_workbook(directory).read_bytes()))
    return [list(sheet.values) for sheet in workbook]


def test_background_thread_writes_a_save_without_names(tmp_path, usb_directory):
    with open_clinic(tmp_path / "clinic", run_dispatcher=True) as clinic:
        session, _ = clinic.create(ADMIN_NAME, PASSWORD)
        session.destinations.set_workbook_directory(usb_directory)
        patient = session.patients.register_patient(create_patient())
        plan = create_plan("urgent", notes="Zoë's mother")
        session.visits.save_capture(patient.id, create_close_up(), plan=plan)
        deadline = time.monotonic() + 60
        while session.destinations.get_workbook_status().pending_count:
            assert time.monotonic() < deadline
            time.sleep(0.02)
    (row,) = read_rows(usb_directory)
    assert row["Record number"] == "00417"
    assert row["Result"] == "Refer"
    assert row["Decision"] == "urgent"
    content = str(read_all_values(usb_directory))
    assert "Zoë" not in content
    assert "1961" not in content.replace(patient.id, "").replace(row["Capture key"], "")


def test_cached_rows_follow_every_kind_of_change(tmp_path, admin_session, patient, usb_directory):
    session, corrections = admin_session, admin_session.corrections
    other = session.patients.register_patient(create_patient("Otto Brandt", "9"))
    session.destinations.set_workbook_directory(usb_directory, with_names=True)
    first = session.visits.save_capture(patient.id, create_close_up())
    second = session.visits.save_capture(other.id, create_close_up(photo=create_photo((150, 120))))
    lesion = session.patients.open_chart(patient.id).lesions[0]
    changes = (
        lambda: session.visits.save_capture(patient.id, create_close_up(False), lesion),
        lambda: session.lesions.set_plan(lesion.id, create_plan("urgent")),
        lambda: session.lesions.save_lesion(replace(lesion, label="By the scar")),
        lambda: session.lesions.save_biopsy(create_biopsy(lesion.id, "melanoma")),
        lambda: session.patients.correct_patient(replace(patient, name="Zoë Brandt")),
        lambda: session.visits.revise_findings(second.id, CaptureFindings({"Seen": "again"}, {})),
        lambda: corrections.move_capture(first.id, other.id),
        lambda: corrections.merge_patients(other.id, patient.id),
        lambda: corrections.erase_patient(other.id),
    )
    session.destinations.flush_outbox()
    for apply_change in changes:
        previous_values = read_all_values(usb_directory)
        apply_change()
        session.destinations.flush_outbox()
        cached_values = read_all_values(usb_directory)
        assert cached_values != previous_values
        with open_clinic(tmp_path / "clinic") as uncached_clinic:
            destinations = uncached_clinic.sign_in(ADMIN_NAME, PASSWORD).destinations
            destinations.set_workbook_directory(usb_directory, with_names=True)
            destinations.flush_outbox()
        assert cached_values == read_all_values(usb_directory)


def test_names_are_written_only_to_another_disk(tmp_path, admin_session, usb_directory):
    with pytest.raises(ValidationError, match="same card or disk"):
        admin_session.destinations.set_workbook_directory(tmp_path, with_names=True)
    admin_session.patients.register_patient(create_patient("=1+1"))
    admin_session.destinations.set_workbook_directory(usb_directory, with_names=True)
    admin_session.destinations.flush_outbox()
    assert read_rows(usb_directory, "Patients")[0]["Name"] == "=1+1"


def test_appliance_deletes_and_rejects_workbooks_on_system_disk(
    tmp_path, clinic, admin_session, patient, usb_directory, monkeypatch
):
    (directory := tmp_path / "workbooks").mkdir()
    (directory / "other.xlsx").touch()
    admin_session.destinations.set_workbook_directory(directory)
    admin_session.destinations.flush_outbox()
    assert find_workbook(directory).exists()
    clinic.close()
    monkeypatch.setenv("DERMAKIOSK_SETTINGS", str(tmp_path / "dermakiosk.txt"))
    with open_clinic(tmp_path / "clinic") as appliance_clinic:
        destinations = appliance_clinic.sign_in(ADMIN_NAME, PASSWORD).destinations
        destinations.flush_outbox()
        assert [path.name for path in directory.glob("*.xlsx")] == ["other.xlsx"]
        assert destinations.get_workbook_status().error.message_id == "workbook.on_system_disk"
        with pytest.raises(ValidationError, match="USB drive"):
            destinations.set_workbook_directory(directory)
        destinations.set_workbook_directory(usb_directory)
        destinations.flush_outbox()
        assert destinations.get_workbook_status().error is None
    assert read_rows(usb_directory, "Patients")[0]["Patient key"] == patient.id


def test_refused_consent_removes_the_patient(admin_session, patient, usb_directory):
    admin_session.destinations.set_workbook_directory(usb_directory, with_names=True)
    admin_session.visits.save_capture(patient.id, create_close_up(), plan=create_plan("urgent"))
    admin_session.destinations.flush_outbox()
    assert len(read_rows(usb_directory)) == 1
    admin_session.patients.correct_patient(replace(patient, consent=Consent.REFUSED))
    admin_session.destinations.flush_outbox()
    content = str(read_all_values(usb_directory))
    assert patient.name not in content
    assert patient.record_number not in content


def test_only_the_marked_drive_is_written(
    tmp_path, admin_session, patient, usb_directory, fake_clock
):
    admin_session.destinations.set_workbook_directory(usb_directory)
    unmounted_directory = usb_directory.rename(tmp_path / "unmounted")
    usb_directory.mkdir()
    admin_session.visits.save_capture(patient.id, create_close_up())
    fake_clock.advance(30)
    admin_session.visits.save_capture(patient.id, create_close_up())
    admin_session.destinations.flush_outbox()
    status = admin_session.destinations.get_workbook_status()
    assert list(usb_directory.iterdir()) == []
    assert not status.is_mounted
    assert status.pending_count == 2
    shutil.rmtree(usb_directory)
    unmounted_directory.rename(usb_directory)
    admin_session.destinations.flush_outbox()
    assert len(read_rows(usb_directory, month="2026-03")) == 1
    assert len(read_rows(usb_directory, month="2026-04")) == 1


@pytest.mark.usefixtures("patient")
def test_drive_is_found_at_new_mount_point(tmp_path, admin_session, usb_directory, monkeypatch):
    monkeypatch.setattr(Path, "is_mount", lambda path: path.name.startswith("usb") or not path.name)
    (usb_directory / "books").mkdir()
    admin_session.destinations.set_workbook_directory(usb_directory / "books")
    mount_point = usb_directory.rename(tmp_path / "usb2")
    admin_session.destinations.flush_outbox()
    assert len(read_rows(mount_point / "books", "Patients")) == 1


def test_erasure_updates_every_month(tmp_path, admin_session, patient, usb_directory, fake_clock):
    admin_session.destinations.set_workbook_directory(usb_directory, with_names=True)
    fake_clock.advance(30)
    admin_session.visits.save_capture(patient.id, create_close_up())
    admin_session.destinations.flush_outbox()
    assert not admin_session.corrections.erase_patient(patient.id).has_pending_workbooks
    assert read_rows(usb_directory, "Patients") == []
    assert read_rows(usb_directory, month="2026-04") == []
    other = admin_session.patients.register_patient(create_patient())
    usb_directory.rename(tmp_path / "unmounted")
    assert admin_session.corrections.erase_patient(other.id).has_pending_workbooks


def test_canceled_flush_keeps_remaining_months_queued(
    admin_session, patient, usb_directory, fake_clock
):
    def cancel_after_first(completed_count, total_count):
        if completed_count:
            raise OperationCanceledError

    fake_clock.advance(30)
    admin_session.visits.save_capture(patient.id, create_close_up())
    admin_session.destinations.set_workbook_directory(usb_directory)
    with pytest.raises(OperationCanceledError):
        admin_session.destinations.flush_outbox(OutboxTarget.WORKBOOK, cancel_after_first)
    status = admin_session.destinations.get_workbook_status()
    assert status.pending_count == 1
    assert status.error is None
