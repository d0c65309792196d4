from tests.support.gallery import capture_screen

from dermakiosk.gui.shared.letter_screen import PagePreview


def tour_letter(kiosk):
    kiosk.tap("José", "Referral letter")
    yield "letter"
    kiosk.tap_widget(kiosk.find_visible(PagePreview)[0])
    yield "letter-preview"
    kiosk.tap("Go back")
    yield from capture_screen(kiosk, "letter-saved", "Save to a drive")


def tour_handout(kiosk):
    kiosk.tap("Ana", "Referral letter")
    yield "handout"


TOURS = (tour_letter, tour_handout)
