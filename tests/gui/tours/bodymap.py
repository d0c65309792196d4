from tests.support.gallery import capture_screen
from tests.support.synthetic_skin import encode_jpeg, render_skin, scatter_moles

KIOSK_OPTIONS = {"wide_photo": True}


def tour_wide_photo(kiosk):
    kiosk.tap("Ana", "Wide photo")
    yield "wide-areas"
    kiosk.tap("Back")
    kiosk.wait_until(kiosk.find_widget("Take photo").isEnabled)
    yield "wide-camera"
    kiosk.tap("Take photo")
    yield "wide-spots"
    kiosk.tap_widget(kiosk.find_list_items("Changed")[0])
    yield "wide-spot"
    yield from capture_screen(kiosk, "wide-which-lesion", "Start its record")
    kiosk.tap("Go back")
    kiosk.scroll_to_bottom()
    kiosk.tap("Mark all spots")
    yield "wide-saved"
    yield from capture_screen(kiosk, "wide-first", "Earlier photo")
    kiosk.tap("Add or remove spots")
    kiosk.screen.view.zoom_to_points([(0.3, 0.3), (0.5, 0.5)])
    yield "wide-correcting"
    (kiosk.demo.drive.path / "other.jpg").write_bytes(encode_jpeg(render_skin(scatter_moles(3))))
    kiosk.tap("Done", "Go back", "Wide photo", "Back", "From a USB drive", "other.jpg")
    yield "wide-no-match"


TOURS = (tour_wide_photo,)
