from tests.gui.tours.destinations import mark_outdated


def test_archive_url_without_tls_is_rejected(kiosk):
    kiosk.tap("Menu", "Administration", "Image archive")
    kiosk.fill_fields({"DICOMweb address": "http://archive.invalid/dicom-web"})
    kiosk.tap("Save")
    assert "https" in kiosk.message
    assert kiosk.session.destinations.get_archive_status().config is None


def test_outdated_archive_reminder_stays_until_marked_corrected(kiosk):
    mark_outdated(kiosk, "José")
    kiosk.tap("Menu", "Go back")
    assert "to correct there: 1" in kiosk.text
    kiosk.tap("Image archive")
    assert "José Muñoz" in kiosk.text
    kiosk.tap("Corrected there", "Go back")
    assert "Image archive" not in kiosk.text


def test_export_writes_records_to_drive(kiosk):
    kiosk.tap("Menu", "Administration", "Export", "Everything, as CSV with photos", "Export")
    paths = kiosk.demo.drive.path.glob("dermakiosk*.csv")
    assert any("José Muñoz" in path.read_text("utf-8") for path in paths)
