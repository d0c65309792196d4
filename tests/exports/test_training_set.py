import csv
from dataclasses import replace

import pytest
from PIL import ExifTags, Image
from tests.support.factories import (
    create_assessment,
    create_biopsy,
    create_close_up,
    create_patient,
    create_photo,
)
from tests.support.thermal_factories import create_sample_thermal_capture

from dermakiosk.datasets.lesion.reader import read_datasets
from dermakiosk.datasets.thermal.cohort import read_labels
from dermakiosk.domain.lesion import Lesion
from dermakiosk.domain.patient import Consent
from dermakiosk.exports.training_set import CLASS_LABELS, TrainingSetResult
from dermakiosk.lesion.answers import Answers, Region
from dermakiosk.lesion.classes import CLASSES, ImageKind
from dermakiosk.progress import OperationCanceledError


def save_biopsied_capture(session, patient, diagnosis, capture):
    lesion = Lesion(patient_id=patient.id, region=Region.BACK)
    session.visits.save_capture(patient.id, capture, lesion)
    session.lesions.save_biopsy(create_biopsy(lesion.id, diagnosis))
    return lesion


@pytest.fixture
def care_only_patient(admin_session):
    return admin_session.patients.register_patient(create_patient("Ann", "2", consent=Consent.CARE))


def test_training_set_is_labeled_by_biopsy_and_anonymous(
    admin_session, patient, care_only_patient, usb_directory, fake_clock
):
    exif = Image.Exif()
    exif[ExifTags.Base.ImageDescription] = "Quintanilha"
    tagged_photo = create_photo(exif=exif, comment="Quintanilha")
    capture = create_close_up(photo=tagged_photo, answers=Answers(itch=True))
    lesion = save_biopsied_capture(admin_session, patient, "melanoma", capture)
    for owner, diagnosis, capture in (
        (patient, "nevus", create_close_up(assessments=(create_assessment(kind=ImageKind.PHOTO),))),
        (patient, "other_malignant", create_close_up()),
        (patient, "inconclusive", create_close_up()),
        (patient, "nevus", create_close_up(assessments=())),
        (care_only_patient, "nevus", create_close_up(photo=create_photo((150, 120)))),
    ):
        save_biopsied_capture(admin_session, owner, diagnosis, capture)
    fake_clock.advance(20)
    admin_session.visits.save_capture(patient.id, create_close_up(), lesion)  # The scar.

    assert admin_session.exports.export_training_set(usb_directory / "set") == TrainingSetResult(
        image_count=2, recording_count=0, no_consent_count=1, rejected_count=1, no_class_count=1
    )
    samples = {sample.scene: sample for sample in read_datasets([usb_directory / "set"])}
    assert samples["dermoscopy"].diagnosis == "mel"
    assert samples["photo"].diagnosis == "nv"
    assert samples["dermoscopy"].answers == Answers(age=64, region=Region.BACK, itch=True)
    with (usb_directory / "set" / "labels.csv").open() as file:
        assert len({row["patient_id"] for row in csv.DictReader(file)}) == 1
    content = b"".join(path.read_bytes() for path in usb_directory.rglob("*.*"))
    for secret in (b"Quintanilha", b"Exif", patient.id.encode()):
        assert secret not in content


def test_recording_needs_consent_and_conclusive_biopsy(
    admin_session, patient, care_only_patient, usb_directory
):
    for owner, diagnosis in (
        (care_only_patient, "melanoma"),
        (patient, "inconclusive"),
        (patient, "nevus"),
    ):
        capture = create_sample_thermal_capture(admin_session.visits.create_attachment())
        capture = replace(capture, is_duplicate_confirmed=True)
        save_biopsied_capture(admin_session, owner, diagnosis, capture)
    assert admin_session.exports.export_training_set(usb_directory).recording_count == 1
    (recording,) = read_labels([usb_directory / "thermal"])
    assert not recording.is_malignant
    expected = b"".join(admin_session.visits.read_chunks(capture.id, "recording.dkt"))
    assert recording.path.read_bytes() == expected


@pytest.mark.parametrize("name", ["set", "."])
def test_canceled_training_set_leaves_nothing(admin_session, patient, usb_directory, name):
    def cancel_after_first(completed_count, total_count):
        if completed_count:
            raise OperationCanceledError

    for _ in range(2):
        save_biopsied_capture(admin_session, patient, "nevus", create_close_up())
    with pytest.raises(OperationCanceledError):
        admin_session.exports.export_training_set(usb_directory / name, cancel_after_first)
    assert list(usb_directory.iterdir()) == []


@pytest.mark.parametrize("kind", ImageKind)
def test_labels_cover_every_class(kind):
    assert set(CLASS_LABELS[kind].values()) == set(CLASSES[kind])
