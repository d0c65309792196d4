"""Errors of setup, sign-in, accounts, the clock and preferences."""

from dermakiosk.i18n import QT_TRANSLATE_NOOP

MESSAGES = {
    "setup.store_exists": QT_TRANSLATE_NOOP(
        "kiosk", "This folder already holds a clinic's records. Sign in instead."
    ),
    "setup.no_store": QT_TRANSLATE_NOOP(
        "kiosk", "{directory} holds no records. Set them up, or restore a backup."
    ),
    "auth.wrong_password": QT_TRANSLATE_NOOP("kiosk", "The name or the password is wrong."),
    "auth.wrong_recovery_code": QT_TRANSLATE_NOOP(
        "kiosk", "This is not the clinic's recovery code. Check each character."
    ),
    "auth.throttled": QT_TRANSLATE_NOOP(
        "kiosk", "Too many wrong passwords. Try again in {delay_s} s."
    ),
    "auth.signed_out": QT_TRANSLATE_NOOP("kiosk", "You are signed out. Sign in again."),
    "auth.administrator_required": QT_TRANSLATE_NOOP("kiosk", "Only an administrator can do this."),
    "auth.clinician_required": QT_TRANSLATE_NOOP("kiosk", "Only a clinician can do this."),
    "account.duplicate_name": QT_TRANSLATE_NOOP(
        "kiosk", "An account has this name already. Choose another."
    ),
    "account.wrong_old_password": QT_TRANSLATE_NOOP("kiosk", "The present password is wrong."),
    "account.own_account": QT_TRANSLATE_NOOP(
        "kiosk", "Another administrator must do this to your account."
    ),
    "clock.unconfirmed": QT_TRANSLATE_NOOP(
        "kiosk", "The clock may be wrong. Confirm the date before saving."
    ),
    "preferences.idle_minutes_out_of_range": QT_TRANSLATE_NOOP(
        "kiosk", "Choose between 1 and 60 minutes."
    ),
    "preferences.invalid_scale": QT_TRANSLATE_NOOP(
        "kiosk", "The scale must be above zero. Measure it again."
    ),
    "auth.legacy_slot": QT_TRANSLATE_NOOP(
        "kiosk",
        "Your password is right, but this once a colleague must sign in first. Then lock the "
        "screen, and try again.",
    ),
    "auth.wrong_pin": QT_TRANSLATE_NOOP(
        "kiosk", "The PIN is wrong. Tries left: {remaining_count}."
    ),
    "auth.pin_unavailable": QT_TRANSLATE_NOOP(
        "kiosk", "The PIN cannot be used now. Enter your password."
    ),
    "account.invalid_pin": QT_TRANSLATE_NOOP("kiosk", "A PIN has 6 digits."),
    "account.pin_mismatch": QT_TRANSLATE_NOOP("kiosk", "The two PINs differ. Enter them again."),
    "account.weak_pin": QT_TRANSLATE_NOOP(
        "kiosk", "This PIN is too easy to guess. Choose another."
    ),
}
