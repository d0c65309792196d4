from tests.support.factories import create_close_up

from dermakiosk.demo.clinic import ADMINISTRATOR_NAME, CLINICIAN_NAME
from dermakiosk.gui.widgets.body_diagram import BodyPin
from dermakiosk.gui.widgets.photo_view import PhotoView
from dermakiosk.lesion.answers import Region


def test_body_site_can_be_corrected(kiosk):
    kiosk.tap("José", "1.", "More", "Site on the body")
    kiosk.tap_body(BodyPin(False, 0.5, 0.07))
    kiosk.tap("Nose", "Save")
    assert kiosk.load_chart("José").lesions[0].region is Region.NOSE
    assert "1. Nose" in kiosk.text


def test_decision_and_photo_each_name_their_own_clinician(kiosk, other_session):
    lesion = kiosk.load_chart("José").lesions[0]
    other_session.visits.save_capture(lesion.patient_id, create_close_up(), lesion)
    kiosk.tap("José", "1.", "Decide", "Urgent referral", "Save", "Later")
    assert kiosk.find_widget("Dermoscopy").detail == CLINICIAN_NAME
    assert f"Urgent referral\n{ADMINISTRATOR_NAME}" in kiosk.text


def test_tap_on_the_latest_photo_opens_its_result(kiosk):
    kiosk.tap("José", "1.")
    kiosk.tap_image_point(kiosk.find_visible(PhotoView)[0], 0.5, 0.5)
    assert "Refer: routine priority" in kiosk.text
