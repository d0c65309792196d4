from unittest.mock import patch

from tests.support.gallery import capture_screen

from dermakiosk.demo.clinic import CLINICIAN_NAME, DEMO_PASSWORD

KIOSK_OPTIONS = {"populated": False}
SIGN_IN = False


def tour_setup(kiosk):
    yield "welcome"
    with patch("dermakiosk.gui.auth.flow.list_generations", return_value={}):
        yield from capture_screen(kiosk, "restore", "Restore a backup")
    kiosk.tap("Set up a new clinic")
    yield "set-up"
    kiosk.fill_fields(
        {
            "Your name": CLINICIAN_NAME,
            "New password": DEMO_PASSWORD,
            "Repeat it": DEMO_PASSWORD + "\n",
        }
    )
    yield "recovery-code"
    kiosk.tap("I have written it down", "Continue", "Choose a drive")
    yield "spreadsheet"
    kiosk.tap("Save")
    yield "no-patients"


def tour_sign_in(kiosk):
    kiosk.tap("Lock")
    yield "sign-in"
    kiosk.tap("Help")
    yield "help"
    yield from capture_screen(kiosk, "recover", "Forgotten password")
    kiosk.tap("Go back", CLINICIAN_NAME)
    kiosk.fill_fields({"Password": "wrong\n"})
    kiosk.tap_widget(kiosk.find_field("Password"))
    yield "wrong-password"


TOURS = (tour_setup, tour_sign_in)
