import csv
import errno
import gc
import json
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
    create_wide_capture,
    flip_byte,
    open_clinic,
)

from dermakiosk import atomic_io
from dermakiosk.domain.capture import CaptureKind, NewCapture
from dermakiosk.domain.clinical_findings import ChecklistItem, ClinicalFindings
from dermakiosk.domain.patient import Consent
from dermakiosk.errors import KioskError
from dermakiosk.exports import full_export
from dermakiosk.exports.staging import STAGING_NAME
from dermakiosk.progress import OperationCanceledError


def save_recording(session, patient):
    recording = session.visits.create_attachment()
    recording.write(b"first ")
    recording.write(b"second")
    capture = NewCapture(kind=CaptureKind.THERMAL, attachments={"frames": recording})
    session.visits.save_capture(patient.id, capture)
    return recording


def read_tree(directory):
    return {path: path.is_file() and path.read_bytes() for path in directory.rglob("*")}


@pytest.mark.parametrize("name", ["all.csv", "all.xlsx"])
def test_export_imports_into_another_clinic(tmp_path, admin_session, usb_directory, name):
    fields = {"contact": "+55 11 5555\nRua 1", "history": '"a", b', "skin_type": 4}
    original = admin_session.patients.register_patient(create_patient("=Zoë", **fields))
    admin_session.visits.save_capture(original.id, create_close_up())
    admin_session.exports.export_all(usb_directory / name)
    with open_clinic(tmp_path / "other") as other_clinic:
        session, _ = other_clinic.create(ADMIN_NAME, PASSWORD)
        session.imports.commit_import(session.imports.preview_import(usb_directory / name))
        (imported,) = session.patients.search_patients()
    assert replace(imported, id=original.id) == original


def test_export_has_original_photos_and_recordings(admin_session, patient, usb_directory):
    capture = create_close_up(photo=create_photo(format="PNG"))
    admin_session.visits.save_capture(patient.id, capture)
    save_recording(admin_session, patient)
    admin_session.exports.export_all(usb_directory / "all.xlsx")
    workbook = load_workbook(usb_directory / "all.xlsx")
    assert workbook.sheetnames[:5] == ["Patients", "Visits", "Lesions", "Biopsies", "Audit"]
    header, *rows = workbook["Visits"].values
    photo_path, recording_path = (usb_directory / row[header.index("Files")] for row in rows)
    assert photo_path.suffix == ".png"
    assert photo_path.read_bytes() == capture.photo
    assert recording_path.read_bytes() == b"first second"
    assert json.loads(photo_path.with_suffix(".json").read_text())["assessments"][0]["risk"] == 0.62


def test_patient_who_refused_consent_is_omitted_and_counted(admin_session, patient, usb_directory):
    plan = create_plan("urgent")
    capture = admin_session.visits.save_capture(patient.id, create_close_up(), plan=plan)
    admin_session.lesions.save_biopsy(create_biopsy(capture.lesion_id, "melanoma"))
    admin_session.patients.correct_patient(
        replace(patient, name="Zoë Lee", consent=Consent.REFUSED)
    )
    duplicate = admin_session.patients.register_patient(create_patient("Zoë Q", "2"))
    admin_session.patients.correct_patient(replace(duplicate, name="Zoë Qu"))
    admin_session.corrections.merge_patients(patient.id, duplicate.id)
    admin_session.patients.register_patient(create_patient("Otto Brandt", "9", consent=None))
    result = admin_session.exports.export_all(usb_directory / "all.csv")
    assert result.patient_count == 1
    assert result.no_consent_count == 1
    content = "".join(path.read_text() for path in usb_directory.iterdir())
    assert "Otto Brandt" in content
    for secret in ("Zoë", ",melanoma", ",Melanoma,", "urgent", ",00417", capture.id):
        assert secret not in content


@pytest.mark.parametrize("existing_name", ["all.csv", "all-visits.csv", "all-photos"])
def test_existing_file_is_not_replaced_by_default(admin_session, usb_directory, existing_name):
    (path := usb_directory / existing_name).write_bytes(b"unrelated")
    with pytest.raises(KioskError, match=f"{existing_name} exists already.*--replace"):
        admin_session.exports.export_all(usb_directory / "all.csv")
    assert read_tree(usb_directory) == {path: b"unrelated"}


def test_replace_removes_photos_of_erased_patient(admin_session, patient, usb_directory):
    admin_session.visits.save_capture(patient.id, create_close_up())
    admin_session.exports.export_all(usb_directory / "all.xlsx")
    admin_session.corrections.erase_patient(patient.id)
    admin_session.exports.export_all(usb_directory / "all.xlsx", replace=True)
    assert [path.name for path in usb_directory.iterdir()] == ["all.xlsx"]


@pytest.mark.parametrize("name", ["all.csv", "all.xlsx"])
def test_nothing_is_published_before_sync(admin_session, patient, usb_directory, monkeypatch, name):
    def record_sync(_):
        published_names.append([path.name for path in usb_directory.glob("all*")])
        photo_counts.append(len(list(usb_directory.rglob("*.jpg"))))

    published_names, photo_counts = [], []
    admin_session.visits.save_capture(patient.id, create_close_up())
    monkeypatch.setattr(atomic_io, "_sync_filesystem", record_sync)
    admin_session.exports.export_all(usb_directory / name)
    assert published_names == [[]]
    assert photo_counts == [1]
    assert (usb_directory / name).exists()


@pytest.mark.filterwarnings("error")
def test_canceled_export_leaves_nothing(admin_session, patient, usb_directory):
    def cancel_after_first(completed_count, total_count):
        if completed_count:
            raise OperationCanceledError

    admin_session.visits.save_capture(patient.id, create_close_up())
    admin_session.patients.register_patient(create_patient("Otto Brandt", "9"))
    with pytest.raises(OperationCanceledError):
        admin_session.exports.export_all(usb_directory / "all.xlsx", cancel_after_first)
    gc.collect()
    assert list(usb_directory.iterdir()) == []


@pytest.mark.parametrize("failing_step", ["write", "rename"])
def test_full_drive_keeps_the_previous_export(
    admin_session, patient, usb_directory, monkeypatch, failing_step
):
    def raise_disk_full(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    def rename_except_last(source, target):
        is_last = source.parent.name == "new" and source.name == "all.csv"
        return raise_disk_full() if is_last else source.replace(target)

    admin_session.visits.save_capture(patient.id, create_close_up())
    admin_session.exports.export_all(usb_directory / "all.csv")
    previous_tree = read_tree(usb_directory)
    admin_session.visits.save_capture(patient.id, create_close_up())
    if failing_step == "write":
        monkeypatch.setattr(full_export, "write_csv", raise_disk_full)
    else:
        monkeypatch.setattr(Path, "rename", rename_except_last)
    with pytest.raises(KioskError, match="full"):
        admin_session.exports.export_all(usb_directory / "all.csv", replace=True)
    assert read_tree(usb_directory) == previous_tree


def test_staging_directory_is_deleted_unless_in_use(admin_session, usb_directory):
    (stale_directory := usb_directory / f"{STAGING_NAME}-stale").mkdir()
    (stale_directory / "photo.jpg").touch()
    (active_directory := usb_directory / f"{STAGING_NAME}-active").mkdir()
    with atomic_io.acquire_directory_lock(active_directory):
        admin_session.exports.export_all(usb_directory / "all.xlsx")
    assert set(usb_directory.iterdir()) == {active_directory, usb_directory / "all.xlsx"}


def test_recording_with_corrupt_chunk_is_counted_and_omitted(
    clinic, admin_session, patient, usb_directory
):
    recording = save_recording(admin_session, patient)
    flip_byte(next(clinic.directory.rglob(list(recording.chunk_sizes)[1])), 20)
    assert admin_session.exports.export_all(usb_directory / "all.csv").corrupt_file_count == 1
    assert [path.suffix for path in usb_directory.glob("all-photos/*/*")] == [".json"]


def test_export_has_findings_referrals_spots_and_withdrawals(admin_session, patient, usb_directory):
    def read_rows(table):
        with (usb_directory / f"all{table}.csv").open(encoding="utf-8-sig") as file:
            return list(csv.DictReader(file))

    session, photo, withdrawn_photo = admin_session, create_close_up(), create_close_up()
    session.patients.correct_patient(replace(patient, is_immunosuppressed=True))
    findings = ClinicalFindings(size_mm=8, checklist=frozenset({ChecklistItem.OOZING}))
    plan = create_plan("urgent")
    session.visits.save_captures(
        patient.id, [photo, withdrawn_photo], None, plan, findings=findings
    )
    session.visits.revise_capture(photo.id, mm_per_px=0.1)
    session.corrections.withdraw_capture(withdrawn_photo.id, "Wrong patient")
    session.visits.save_capture(patient.id, create_wide_capture({}))
    (referral,) = session.patients.open_chart(patient.id).referrals
    session.referrals.log_chase(referral.id, "Phoned")
    session.lesions.save_biopsy(create_biopsy(referral.lesion_id, "melanoma", breslow_mm=1.2))
    session.exports.export_all(usb_directory / "all.csv")

    assert read_rows("")[0]["Immunosuppressed"] == "yes"
    assert read_rows("-visits")[0]["Checklist"] == "large_diameter; oozing"
    assert read_rows("-biopsies")[0]["Breslow (mm)"] == "1.2"
    assert read_rows("-referrals")[0]["Outcome"] == "Melanoma"
    steps = [row["Step"] for row in read_rows("-referral-steps")]
    assert steps == ["To send", "Chased", "Outcome received"]
    assert [row["Change"] for row in read_rows("-spots")] == ["changed", "new"]
    assert read_rows("-withdrawn")[0]["Capture key"] == withdrawn_photo.id
    assert not list(usb_directory.rglob(f"{withdrawn_photo.id}*"))
    fields = json.loads(next(usb_directory.rglob(f"{photo.id}.json")).read_text())
    assert fields["taken_at"] == "2026-03-10 09:30:00-03:00"
    assert fields["previous_values"][0]["mm_per_px"] is None
