from tests.support.gallery import capture_screen

from dermakiosk.records.repositories.outbox import mark_archive_outdated


def mark_outdated(kiosk, patient_name):
    """Record that the archive holds the patient's photos under outdated details."""
    patient_id = kiosk.load_chart(patient_name).patient.id
    with kiosk.session.patients._store.write_transaction() as db:
        mark_archive_outdated(db, patient_id)


def tour_destinations(kiosk):
    kiosk.tap("Menu", "Administration")
    yield from capture_screen(kiosk, "archive", "Image archive")
    yield from capture_screen(kiosk, "export", "Export")
    yield from capture_screen(kiosk, "printer", "Printer and paper")


def tour_outdated_archive(kiosk):
    mark_outdated(kiosk, "José")
    kiosk.tap("Menu", "Go back")
    yield "archive-reminder"
    kiosk.tap("Image archive")
    yield "archive-outdated"


TOURS = (tour_destinations, tour_outdated_archive)
