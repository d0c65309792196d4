import re
import time

from dermakiosk.clinic import backups
from dermakiosk.demo.clinic import CLINICIAN_NAME
from dermakiosk.gui.widgets.buttons import Button
from dermakiosk.gui.widgets.list_items import ListItem

NEW_PASSWORD = "three green kettles"
NEW_PASSWORD_FIELDS = {"New password": NEW_PASSWORD, "Repeat it": NEW_PASSWORD + "\n"}


def test_accounts_are_added_disabled_and_reset(kiosk):
    kiosk.tap("Menu", "Administration", "Accounts", "Add")
    kiosk.fill_fields({"Name": "Nurse", **NEW_PASSWORD_FIELDS, "Repeat it": "another\n"})
    assert "differ" in kiosk.message
    kiosk.fill_fields(NEW_PASSWORD_FIELDS)
    assert "Nurse" in kiosk.demo.clinic.list_account_names()
    kiosk.tap(CLINICIAN_NAME, "Disable", "Disable")
    assert CLINICIAN_NAME not in kiosk.demo.clinic.list_account_names()
    kiosk.tap(CLINICIAN_NAME)
    kiosk.fill_fields(NEW_PASSWORD_FIELDS)
    kiosk.tap("Lock")
    kiosk.sign_in(CLINICIAN_NAME, NEW_PASSWORD)
    assert f"Patients  ·  {CLINICIAN_NAME}" in kiosk.text


def test_capture_only_account_opens_every_item_of_its_menu(kiosk):
    kiosk.tap("Menu", "Administration", "Accounts", "Add", "Photos only")
    kiosk.fill_fields({"Name": "Nurse", **NEW_PASSWORD_FIELDS})
    kiosk.tap("Lock")
    kiosk.sign_in("Nurse", NEW_PASSWORD)
    kiosk.tap("Menu")
    labels = [item.label for item in kiosk.find_visible(ListItem)]
    assert "Backup and free space" in labels
    assert "Administration" not in labels
    for label in labels:
        kiosk.tap(label)
        assert not kiosk.message, label
        kiosk.tap("Go back")


def test_first_rotation_after_format_1_shows_new_recovery_code(kiosk):
    with kiosk.session._access.store.keyring_transaction() as (_, keyring):
        keyring.recovery_public_key = ""
    kiosk.tap("Menu", "Administration", "Accounts", CLINICIAN_NAME, "Disable", "Disable")
    assert "must be replaced" in kiosk.text
    kiosk.tap("Make a new code")
    recovery_code = re.search(r"(\w{4}-)+\w+", kiosk.text)[0]
    kiosk.tap("I have written it down", "Continue")
    assert CLINICIAN_NAME not in kiosk.demo.clinic.list_account_names()
    assert kiosk.demo.clinic.recover(recovery_code, "Successor", NEW_PASSWORD).is_administrator


def test_backup_is_canceled_from_busy_overlay(kiosk, monkeypatch):
    def report_until_canceled(store, drive, timestamp, on_progress):
        for _ in range(6000):
            on_progress(1, 2)
            time.sleep(0.01)

    def find_cancel_buttons():
        return [button for button in kiosk.find_visible(Button) if button.label == "Cancel"]

    monkeypatch.setattr(backups, "write_backup", report_until_canceled)
    kiosk.tap("Menu", "Backup and free space")
    kiosk.tap_widget(kiosk.find_widget("Back up now"), wait=False)
    kiosk.wait_until(find_cancel_buttons)
    kiosk.tap_widget(*find_cancel_buttons())
    assert "Cancelled" in kiosk.message
    assert kiosk.session.backups.get_status().is_overdue
