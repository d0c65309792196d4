"""Errors of the boot settings, updates, the model self-test and the benchmark."""

from dermakiosk.i18n import QT_TRANSLATE_NOOP

MESSAGES = {
    "settings.double_extension": QT_TRANSLATE_NOOP(
        "kiosk", "{file_name} is not read. Rename it to {expected_name}."
    ),
    "settings.invalid_line": QT_TRANSLATE_NOOP(
        "kiosk", "Line {line_number} of the settings file: {cause}"
    ),
    "settings.rotated_framebuffer": QT_TRANSLATE_NOOP(
        "kiosk", "The framebuffer display cannot be rotated."
    ),
    "settings.not_utf8": QT_TRANSLATE_NOOP(
        "kiosk", "The settings file must be a short, plain text. Save it again as UTF-8."
    ),
    "settings.unreadable": QT_TRANSLATE_NOOP(
        "kiosk", "The settings file cannot be read. Make it again."
    ),
    "settings.invalid_syntax": QT_TRANSLATE_NOOP(
        "kiosk", "Write a setting, an equals sign and a value."
    ),
    "settings.conflicting_value": QT_TRANSLATE_NOOP(
        "kiosk", "An earlier line gives this setting another value."
    ),
    "settings.invalid_choice": QT_TRANSLATE_NOOP("kiosk", "“{value}” is not one of: {choices}."),
    "settings.name_too_long": QT_TRANSLATE_NOOP(
        "kiosk", "The name is longer than {max_length} characters."
    ),
    "settings.invalid_time_zone": QT_TRANSLATE_NOOP(
        "kiosk", "“{value}” is not a time zone. Write one like America/Sao_Paulo."
    ),
    "settings.wifi_name_missing": QT_TRANSLATE_NOOP(
        "kiosk", "The Wi-Fi password has no network name."
    ),
    "settings.invalid_wifi_password": QT_TRANSLATE_NOOP(
        "kiosk", "A Wi-Fi password has 8 to 63 characters, without accents."
    ),
    "settings.invalid_country": QT_TRANSLATE_NOOP(
        "kiosk", "“{value}” is not a country code. Write one like BR or GB."
    ),
    "settings.wifi_unsupported": QT_TRANSLATE_NOOP(
        "kiosk",
        "Wi-Fi needs a card flashed from the current image. Until then, delete its settings.",
    ),
    "settings.wifi_password_remains": QT_TRANSLATE_NOOP(
        "kiosk", "The Wi-Fi password is still in the settings file. Restart, or delete it."
    ),
    "update.failed": QT_TRANSLATE_NOOP(
        "kiosk", "The update failed, and nothing changed. Check the drive, and try again."
    ),
    "update.interrupted": QT_TRANSLATE_NOOP(
        "kiosk", "The update was interrupted, and nothing changed. Start it again."
    ),
    "update.rolled_back": QT_TRANSLATE_NOOP("kiosk", "The update did not work, and was undone."),
    "update.migration_failed": QT_TRANSLATE_NOOP(
        "kiosk", "The update could not upgrade the records, and was undone."
    ),
    "update.start_failed": QT_TRANSLATE_NOOP("kiosk", "The update did not start, and was undone."),
    "update.wrong_architecture": QT_TRANSLATE_NOOP(
        "kiosk", "This update is for another kind of computer."
    ),
    "update.format_too_old": QT_TRANSLATE_NOOP(
        "kiosk", "This version is too old to open the clinic's records."
    ),
    "update.install_failed": QT_TRANSLATE_NOOP(
        "kiosk", "The update could not be installed on this system."
    ),
    "update.self_test_failed": QT_TRANSLATE_NOOP(
        "kiosk", "The update's models failed their check."
    ),
    "update.no_public_key": QT_TRANSLATE_NOOP(
        "kiosk", "This kiosk was installed without a signing key, so it takes no updates."
    ),
    "update.no_signature": QT_TRANSLATE_NOOP(
        "kiosk", "Put the update's signature beside it on the drive: {file_name}"
    ),
    "update.invalid_signature": QT_TRANSLATE_NOOP(
        "kiosk", "This file is damaged, or was not signed with this kiosk's key."
    ),
    "update.insufficient_space": QT_TRANSLATE_NOOP(
        "kiosk", "The card has too little room for this update."
    ),
    "update.already_installed": QT_TRANSLATE_NOOP("kiosk", "This version is already installed."),
    "update.downgrade": QT_TRANSLATE_NOOP("kiosk", "This version is older than the one installed."),
    "self_test.missing_metadata": QT_TRANSLATE_NOOP(
        "kiosk", "The model in {directory} lacks its model.json, or was renamed. Copy it again."
    ),
    "self_test.stale_reference": QT_TRANSLATE_NOOP(
        "kiosk", "{path} does not belong to these weights. Install them again."
    ),
    "self_test.wrong_output": QT_TRANSLATE_NOOP(
        "kiosk", "The model {name} calculates wrongly on this computer."
    ),
    "bench.failed": QT_TRANSLATE_NOOP(
        "kiosk", "The models could not be measured. Run the health check."
    ),
}
