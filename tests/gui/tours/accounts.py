from tests.support.gallery import capture_screen

from dermakiosk.demo.clinic import ADMINISTRATOR_NAME, CLINICIAN_NAME, DEMO_PASSWORD


def tour_storage(kiosk):
    kiosk.tap("Menu")
    yield from capture_screen(kiosk, "drives", "USB drives")
    kiosk.tap("Backup and free space")
    yield "storage"
    yield from capture_screen(kiosk, "backed-up", "Back up now")


def tour_accounts(kiosk):
    kiosk.tap("Menu")
    yield from capture_screen(kiosk, "password", "Change my password")
    kiosk.tap("Administration", "Accounts")
    yield "accounts"
    yield from capture_screen(kiosk, "new-account", "Add")
    yield from capture_screen(kiosk, "account", CLINICIAN_NAME)


def tour_pin(kiosk):
    kiosk.tap("Menu", "Unlock with a PIN")
    yield "set-pin"
    kiosk.fill_fields({"New PIN": "739104", "Repeat the PIN": "739104\n"})
    kiosk.tap("Lock", ADMINISTRATOR_NAME)
    kiosk.fill_fields({"PIN": "739105"})
    yield "pin"
    kiosk.fill_fields({"PIN": "739104"})


def tour_restore(kiosk):
    kiosk.tap("Menu", "Backup and free space", "Back up now", "Done")
    kiosk.tap("Lock", "Help", "Restore a backup")
    yield "backup-generations"
    kiosk.tap("Go back", "Go back", ADMINISTRATOR_NAME, "Use my password")
    kiosk.fill_fields({"Password": f"{DEMO_PASSWORD}\n"})


TOURS = (tour_storage, tour_accounts, tour_pin, tour_restore)
