"""Errors in what the user entered or selected on a screen."""

from dermakiosk.i18n import QT_TRANSLATE_NOOP

MESSAGES = {
    "gui.implausible_clock_date": QT_TRANSLATE_NOOP("kiosk", "Enter today's date."),
    "gui.invalid_date": QT_TRANSLATE_NOOP(
        "kiosk", "That is not a date. Give the day, the month and a four-digit year."
    ),
    "gui.invalid_time": QT_TRANSLATE_NOOP(
        "kiosk", "Enter an hour from 0 to 23, and minutes from 0 to 59."
    ),
    "gui.missing_archive_password": QT_TRANSLATE_NOOP("kiosk", "Enter the archive's password."),
    "gui.no_matching_file": QT_TRANSLATE_NOOP(
        "kiosk", "The drive has no file of this kind: {suffixes}"
    ),
    "gui.not_an_appliance": QT_TRANSLATE_NOOP(
        "kiosk", "Only a kiosk that is installed on a Raspberry Pi updates this way."
    ),
    "gui.password_mismatch": QT_TRANSLATE_NOOP(
        "kiosk", "The two passwords differ. Type them again."
    ),
    "gui.relative_directory": QT_TRANSLATE_NOOP(
        "kiosk", "Choose a drive, or type a folder's full path."
    ),
}
