import os
from dataclasses import replace
from datetime import datetime

from PIL import Image

from dermakiosk.domain.patient import Consent


def test_camera_that_is_connected_late_starts_the_preview(kiosk, monkeypatch):
    monkeypatch.setattr("dermakiosk.devices.camera_preview.RETRY_INTERVAL_S", 0.01)
    kiosk.is_camera_connected = False
    kiosk.start_lesion("José")
    kiosk.wait_until(lambda: "No camera was found" in kiosk.text)
    assert not kiosk.find_widget("Take photo").isEnabled()
    kiosk.is_camera_connected = True
    kiosk.tap("Take photo")
    assert "Does it itch?" in kiosk.text


def test_unreadable_file_is_reported_and_the_drive_ejects(kiosk):
    (kiosk.demo.drive.path / "empty.JPG").touch()
    kiosk.start_lesion("José")
    kiosk.tap("From a USB drive", "empty.JPG")
    assert "empty" in kiosk.message
    kiosk.tap("Eject")
    assert kiosk.message == "You can now remove DEMO."


def test_refused_consent_blocks_photos_but_not_a_referral(kiosk):
    patient = kiosk.load_chart("Kwame").patient
    kiosk.session.patients.correct_patient(replace(patient, consent=Consent.REFUSED))
    kiosk.start_lesion("Kwame")
    assert "refused photos" in kiosk.text
    assert not kiosk.find_widget("Take photo").isEnabled()
    assert not kiosk.find_widget("From a USB drive").isEnabled()
    kiosk.tap("Decide without a photo", "Urgent referral", "Save")
    chart = kiosk.load_chart("Kwame")
    assert chart.captures == ()
    assert chart.get_active_referral(chart.lesions[0].id)


def test_each_image_of_a_file_is_assessed(kiosk):
    path = kiosk.demo.drive.path / "pages.tif"
    first, second = (Image.open(path.with_name(f"drawn-{name}.jpg")) for name in ("even", "hairy"))
    first.save(path, save_all=True, append_images=[second])
    kiosk.assessor.script = [{"refer": False}, {}]
    kiosk.start_lesion("José")
    kiosk.tap("From a USB drive", "pages.tif", "Assess")
    assert "Refer: routine priority\nMelanoma" in kiosk.text
    kiosk.tap("Save without a decision")
    captures = kiosk.load_chart("José").captures[1:]
    assert [capture.get_assessment().refer for capture in captures] == [False, True]
    assert kiosk.session.visits.read_photo(captures[0].id) == path.read_bytes()


def copy_saved_photo_to_drive(kiosk):
    data = kiosk.session.visits.read_photo(kiosk.load_chart("Margaret").captures[0].id)
    (kiosk.demo.drive.path / "used.jpg").write_bytes(data)


def test_picker_shows_dates_used_photos_and_unsupported_files(kiosk):
    copy_saved_photo_to_drive(kiosk)
    directory = kiosk.demo.drive.path
    timestamp = datetime(2025, 3, 4, 9, 30).astimezone().timestamp()
    os.utime(directory / "drawn-hairy.jpg", (timestamp, timestamp))
    (directory / "IMG_0001.CR2").write_bytes(b"raw")
    kiosk.start_lesion("Kwame")
    kiosk.tap("From a USB drive")
    assert kiosk.find_widget("drawn-hairy").date_text == "4 Mar 2025, 09:30"
    assert not kiosk.find_widget("drawn-hairy").is_used
    assert kiosk.find_widget("used.jpg").is_used
    assert "cannot be read, such as raw: 1." in kiosk.text


def test_photo_of_another_patient_requires_confirmation(kiosk):
    copy_saved_photo_to_drive(kiosk)
    kiosk.start_lesion("Kwame")
    kiosk.tap("From a USB drive", "used.jpg")
    assert "record of Margaret O'Neill" in kiosk.text
    kiosk.tap("Cancel", "used.jpg", "Use it", "Assess", "Save without a decision")
    assert len(kiosk.load_chart("Kwame").captures) == 1
