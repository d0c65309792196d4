import re
import shutil

from tests.support.kiosk_harness import launch_kiosk

from dermakiosk.demo.clinic import ADMINISTRATOR_NAME, CLINICIAN_NAME, DEMO_PASSWORD
from dermakiosk.gui.widgets.list_items import ListItem

NEW_PASSWORD = "three green kettles"
NEW_PASSWORD_FIELDS = {"New password": NEW_PASSWORD, "Repeat it": NEW_PASSWORD + "\n"}


def test_repeated_wrong_passwords_are_throttled(kiosk):
    kiosk.tap("Lock", CLINICIAN_NAME)
    for _ in range(8):
        kiosk.fill_fields({"Password": "guess\n"})
    assert "Too many wrong passwords" in kiosk.message


def test_changed_password_and_replaced_recovery_code_sign_in(kiosk):
    kiosk.tap("Menu", "Change my password")
    kiosk.fill_fields({"Present password": DEMO_PASSWORD, **NEW_PASSWORD_FIELDS})
    kiosk.tap("Lock")
    kiosk.sign_in(password=NEW_PASSWORD)
    kiosk.tap("Administration", "Recovery code", "Make a new code")
    recovery_code = re.search(r"(\w{4}-)+\w+", kiosk.text)[0]
    kiosk.tap("I have written it down", "Continue", "Lock", "Help", "Forgotten password")
    kiosk.fill_fields(
        {"Recovery code": recovery_code.lower(), "Your name": CLINICIAN_NAME, **NEW_PASSWORD_FIELDS}
    )
    assert "José Muñoz" in kiosk.text


def test_backup_clears_reminder_and_restores_on_new_kiosk(tmp_path):
    with launch_kiosk(tmp_path / "source") as source:
        source.sign_in(CLINICIAN_NAME)
        expected_count = len(source.load_chart("Ana").captures)
        source.tap("A backup is overdue", "Back up now", "Done", "Check the records")
        assert "is whole" in source.message
        source.tap("Back up now", "Done", "Go back")
        assert "A backup is overdue" not in source.text
    with launch_kiosk(tmp_path / "target", populated=False) as target:
        shutil.copytree(source.demo.drive.path, target.demo.drive.path, dirs_exist_ok=True)
        target.tap("Restore a backup")
        newest_item, _ = target.find_visible(ListItem)
        target.tap_widget(newest_item)
        target.fill_fields(
            {"Your name": CLINICIAN_NAME, "Password or recovery code": DEMO_PASSWORD + "\n"}
        )
        assert "Patients: 4" in target.text
        target.tap("Continue")
        target.sign_in(CLINICIAN_NAME)
        assert len(target.load_chart("Ana").captures) == expected_count


def test_corrupt_keyring_offers_restore_but_not_setup(kiosk):
    for path in kiosk.demo.clinic.directory.glob("store/keys*.json"):
        path.write_text("{")
    kiosk.tap("Lock")
    assert "damaged" in kiosk.text
    kiosk.tap("Help")
    assert "Restore a backup" in kiosk.text
    assert "Set up" not in kiosk.text


def test_welcome_screen_switches_language(tmp_path):
    with launch_kiosk(tmp_path, populated=False) as kiosk:
        kiosk.tap("Español")
        assert kiosk.demo.clinic.language == "es"
        assert "Set up a new clinic" not in kiosk.text


def set_pin(kiosk, pin):
    kiosk.tap("Menu", "Unlock with a PIN")
    kiosk.fill_fields({"New PIN": pin, "Repeat the PIN": f"{pin}\n"})


def test_pin_unlocks_to_same_screen(kiosk):
    set_pin(kiosk, "739104")
    screen = kiosk.screen
    kiosk.tap("Lock", ADMINISTRATOR_NAME)
    kiosk.fill_fields({"PIN": "739105"})
    assert "Tries left: 4" in kiosk.message
    kiosk.fill_fields({"PIN": "739104"})
    assert kiosk.screen is screen


def test_five_wrong_pins_fall_back_to_password(kiosk):
    set_pin(kiosk, "739104")
    screen = kiosk.screen
    kiosk.tap("Lock", ADMINISTRATOR_NAME)
    for _ in range(5):
        kiosk.fill_fields({"PIN": "739105"})
    assert "Enter your password" in kiosk.message
    kiosk.fill_fields({"Password": f"{DEMO_PASSWORD}\n"})
    assert kiosk.screen is screen
