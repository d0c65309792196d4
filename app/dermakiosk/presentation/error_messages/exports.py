"""Touchscreen text for the errors of exports, workbooks, letters and the image archive."""

from dermakiosk.i18n import QT_TRANSLATE_NOOP

MESSAGES = {
    "archive.invalid_certificate": QT_TRANSLATE_NOOP(
        "kiosk", "The certificate is not in PEM format. Ask for a .pem file."
    ),
    "archive.invalid_credentials": QT_TRANSLATE_NOOP(
        "kiosk", "The archive refused the user name or password. Check them."
    ),
    "archive.invalid_issuer": QT_TRANSLATE_NOOP(
        "kiosk", "The issuer can have at most {max_length} characters, and no backslash."
    ),
    "archive.invalid_url": QT_TRANSLATE_NOOP(
        "kiosk", "Give the archive's address as https://HOST/dicom-web, with no password in it."
    ),
    "archive.insecure_url": QT_TRANSLATE_NOOP(
        "kiosk", "An archive on another computer needs an https:// address."
    ),
    "archive.instance_rejected": QT_TRANSLATE_NOOP(
        "kiosk", "The archive refused a photo (HTTP {status}). Ask who runs it."
    ),
    "archive.missing_client_id": QT_TRANSLATE_NOOP(
        "kiosk", "A token address needs the client's id as the user name."
    ),
    "archive.no_token": QT_TRANSLATE_NOOP(
        "kiosk", "The token address gave no token (HTTP {status}). Check the settings."
    ),
    "archive.not_stored": QT_TRANSLATE_NOOP(
        "kiosk", "The archive stored nothing (HTTP {status}). Check its address."
    ),
    "archive.unreachable": QT_TRANSLATE_NOOP(
        "kiosk", "The archive cannot be reached. Photos wait until it can."
    ),
    "archive.untrusted_certificate": QT_TRANSLATE_NOOP(
        "kiosk",
        "The archive's certificate is not trusted ({reason}). Check the date and the address.",
    ),
    "destination.missing_directory": QT_TRANSLATE_NOOP(
        "kiosk", "This folder does not exist. Plug the drive in."
    ),
    "destination.not_approved": QT_TRANSLATE_NOOP(
        "kiosk", "An administrator has not approved this drive. Use the clinic's own drive."
    ),
    "destination.on_system_disk": QT_TRANSLATE_NOOP(
        "kiosk", "Patient data never goes to the kiosk's own card unencrypted. Choose a USB drive."
    ),
    "export.directory_not_empty": QT_TRANSLATE_NOOP(
        "kiosk", "A training set needs a new or empty folder, inside one that exists."
    ),
    "export.missing_directory": QT_TRANSLATE_NOOP(
        "kiosk", "This folder does not exist. Plug the drive in."
    ),
    "export.target_exists": QT_TRANSLATE_NOOP(
        "kiosk", "{name} exists already, and was left as it is."
    ),
    "letter.typesetting_failed": QT_TRANSLATE_NOOP(
        "kiosk", "The document could not be made. Try again."
    ),
    "outbox.unexpected_error": QT_TRANSLATE_NOOP(
        "kiosk", "Sending stopped on an unexpected error, and will be tried again."
    ),
    "letter.no_lesion": QT_TRANSLATE_NOOP("kiosk", "Choose at least one lesion."),
    "printer.busy": QT_TRANSLATE_NOOP("kiosk", "The printer is busy. Try again in a moment."),
    "printer.certificate_changed": QT_TRANSLATE_NOOP(
        "kiosk",
        "This is not the printer that was set up, so nothing was sent. Tell an administrator.",
    ),
    "printer.insecure_url": QT_TRANSLATE_NOOP(
        "kiosk", "A network printer needs an ipps:// address, which is encrypted."
    ),
    "printer.invalid_response": QT_TRANSLATE_NOOP(
        "kiosk", "No printer answers at this address (HTTP {status}). Check it."
    ),
    "printer.invalid_url": QT_TRANSLATE_NOOP(
        "kiosk", "Give the printer's address as ipps://HOST/ipp/print."
    ),
    "printer.not_set": QT_TRANSLATE_NOOP("kiosk", "An administrator has not chosen a printer."),
    "printer.rejected": QT_TRANSLATE_NOOP(
        "kiosk", "The printer refused the job (code {status}). Check it and its address."
    ),
    "printer.unreachable": QT_TRANSLATE_NOOP(
        "kiosk", "The printer cannot be reached. Check that it is on and connected."
    ),
    "printer.unsupported_format": QT_TRANSLATE_NOOP(
        "kiosk", "This printer takes neither PDF nor IPP Everywhere. Choose another."
    ),
    "workbook.on_system_disk": QT_TRANSLATE_NOOP(
        "kiosk", "The spreadsheets were removed from the kiosk's own card. Choose a USB drive."
    ),
}
