import io
import subprocess

import numpy as np
import pydicom
import pytest
from PIL import ExifTags, Image
from tests.support.factories import create_assessment, create_close_up, create_patient, create_photo

from dermakiosk.domain.lesion import Laterality, Lesion
from dermakiosk.exports.dicom.encoder import encode_dicom
from dermakiosk.imaging.photos import read_photo
from dermakiosk.lesion.answers import Region
from dermakiosk.lesion.classes import ImageKind


def encode_and_read(session, patient, capture, issuer=""):
    chart = session.patients.open_chart(patient.id)
    content = encode_dicom(chart, capture.id, capture.photo, "clinic", issuer)
    return pydicom.dcmread(io.BytesIO(content))


@pytest.mark.parametrize(
    ("kind", "modality", "name"),
    [(ImageKind.DERMOSCOPY, "DMS", "Zoë Ёлкина"), (ImageKind.PHOTO, "XC", "a\\b^c=" + "e" * 90)],
)
def test_file_passes_dciodvfy_and_is_upright(tmp_path, admin_session, kind, modality, name):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    capture = create_close_up(
        photo=create_photo(exif=exif), assessments=(create_assessment(kind=kind),), mm_per_px=0.05
    )
    patient = admin_session.patients.register_patient(create_patient(name))
    lesion = Lesion(patient_id=patient.id, region=Region.HAND, side=Laterality.LEFT)
    admin_session.visits.save_capture(patient.id, capture, lesion)
    chart = admin_session.patients.open_chart(patient.id)
    (path := tmp_path / "image.dcm").write_bytes(
        encode_dicom(chart, capture.id, capture.photo, "c")
    )
    report = subprocess.run(["dciodvfy", path], capture_output=True, text=True, errors="replace")
    assert "Error" not in report.stderr
    assert report.returncode == 0
    dataset = pydicom.dcmread(path)
    assert dataset.Modality == modality
    assert dataset.PatientID == "00417"
    assert dataset.Laterality == "L"
    assert dataset.PatientName.family_name[0] == name[0]
    assert dataset.pixel_array.shape == (160, 120, 3)
    assert dataset.PixelSpacing[0] == 0.05
    assert np.abs(dataset.pixel_array.astype(int) - read_photo(capture.photo).pixels).mean() < 2


def test_name_limit_is_in_characters(admin_session):
    name = "Александра Константиновна Преображенская-Ли"
    patient = admin_session.patients.register_patient(create_patient(name))
    admin_session.visits.save_capture(patient.id, capture := create_close_up())
    assert encode_and_read(admin_session, patient, capture).PatientName.family_name == name


@pytest.mark.parametrize(
    ("record_number", "issuer", "expected"),
    [("1", "", "DermaKiosk-clinic"), ("1", "North", "North"), ("", "North", "DermaKiosk-clinic")],
)
def test_patient_id_has_an_issuer(admin_session, record_number, issuer, expected):
    patient = admin_session.patients.register_patient(create_patient("Ana", record_number))
    admin_session.visits.save_capture(patient.id, capture := create_close_up())
    assert encode_and_read(admin_session, patient, capture, issuer).IssuerOfPatientID == expected


def test_uids_survive_a_merge_but_not_a_move(admin_session, patient):
    duplicate, other = (
        admin_session.patients.register_patient(create_patient("Zoe Q", number)) for number in "12"
    )
    admin_session.visits.save_capture(patient.id, create_close_up())
    capture = create_close_up(photo=create_photo((150, 120)))
    admin_session.visits.save_capture(duplicate.id, capture)

    def get_uids(owner):
        dataset = encode_and_read(admin_session, owner, capture)
        return {dataset.StudyInstanceUID, dataset.SeriesInstanceUID, dataset.SOPInstanceUID}

    original_uids = get_uids(duplicate)
    admin_session.corrections.merge_patients(patient.id, duplicate.id)
    assert get_uids(patient) == original_uids
    admin_session.corrections.move_capture(capture.id, other.id)
    assert not get_uids(other) & original_uids
