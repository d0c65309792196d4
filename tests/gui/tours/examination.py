from PIL import Image
from tests.support.gallery import capture_screen

from dermakiosk.gui.widgets import theme
from dermakiosk.gui.widgets.body_diagram import BodyPin
from dermakiosk.gui.widgets.labels import Callout


def wait_for_camera(kiosk):
    kiosk.wait_until(kiosk.find_widget("Take photo").isEnabled)


def tour_examination(kiosk):
    kiosk.tap("Margaret", "New lesion", "Head")
    kiosk.tap_body(BodyPin(False, 0.55, 0.09))
    yield "site-face"
    kiosk.tap("Body")
    kiosk.tap_body(BodyPin(True, 0.6, 0.3))
    yield "site"
    kiosk.tap("Continue")
    wait_for_camera(kiosk)
    yield "camera"
    yield from capture_screen(kiosk, "drive-photos", "From a USB drive")
    kiosk.tap("Take photo")
    kiosk.tap("Yes", inside=kiosk.screen.option_groups["grew"])
    kiosk.tap("No", inside=kiosk.screen.option_groups["bleed"])
    yield "questions"
    kiosk.tap("Assess")
    yield "result"
    kiosk.tap("All diagnoses")
    yield "all-diagnoses"
    kiosk.tap("Full screen", "Heat map")
    yield "heat-map"
    kiosk.tap("Measure")
    for x in (0.2, 0.825):
        kiosk.tap_widget(kiosk.screen.view, kiosk.screen.view.map_to_widget(x, 0.9).toPoint())
    kiosk.tap("10 mm")
    yield "ruler"
    kiosk.tap("Use this scale", "Second opinion")
    kiosk.window.banner.clear()
    yield "second-opinion"
    kiosk.tap("Otsu")
    yield "second-opinion-adjusted"
    kiosk.tap("Go back", "More")
    yield "result-menu"
    yield from capture_screen(kiosk, "photo-type", "Photo type")
    yield from capture_screen(kiosk, "about", "More", "About this result")
    kiosk.tap("Decide", "Your findings", "Change in size", "Irregular colour")
    yield "findings"
    kiosk.tap("Done", "Urgent referral")
    yield "decision"
    kiosk.tap("Save")
    yield "letter-offer"
    kiosk.tap("Later", "2.")
    kiosk.window.banner.clear()
    yield "lesion"
    kiosk.tap("Decide", "Discharge", "Save")
    yield "discharge-reason"


def tour_cautions(kiosk):
    Image.new("RGB", (600, 450)).save(kiosk.demo.drive.path / "black.bmp")
    saved_photo = kiosk.session.visits.read_photo(kiosk.load_chart("José").captures[0].id)
    (kiosk.demo.drive.path / "used.jpg").write_bytes(saved_photo)
    kiosk.is_camera_connected = False
    kiosk.start_lesion("Kwame")
    kiosk.wait_until(
        lambda: any(callout.severity is theme.CAUTION for callout in kiosk.find_visible(Callout))
    )
    yield "no-camera"
    kiosk.is_camera_connected = True
    kiosk.tap("From a USB drive", "used.jpg")
    yield "used-photo"
    kiosk.tap("Cancel", "black.bmp")
    kiosk.tap("Yes", inside=kiosk.screen.option_groups["bleed"])
    kiosk.tap("Assess")
    yield "retake"
    kiosk.tap("Add another photo", "From a USB drive", "drawn-hairy")
    yield "result-with-cautions"
    kiosk.tap("Add another photo")
    yield "another-photo"
    kiosk.tap("Go back")
    yield "unsaved"


def tour_follow_up(kiosk):
    kiosk.demo.cameras.close_up.capture_still()  # The next synthetic photo shows this lesion.
    kiosk.tap("Ana", "1.")
    yield "lesion-history"
    kiosk.tap("New photo")
    wait_for_camera(kiosk)
    yield "follow-up-camera"
    kiosk.tap("Take photo", "Assess")
    yield "follow-up-result"
    kiosk.tap("Decide")
    yield "follow-up-comparison"


def tour_saved_photo(kiosk):
    kiosk.tap("José", "1.", "Dermoscopy")
    yield "saved-photo"
    kiosk.tap("More")
    yield "saved-photo-menu"
    kiosk.tap("Withdraw the photo")
    yield "withdraw"


TOURS = (tour_examination, tour_cautions, tour_follow_up, tour_saved_photo)
