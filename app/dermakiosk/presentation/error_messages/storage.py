"""Errors of the store, drives, backup and restore."""

from dermakiosk.i18n import QT_TRANSLATE_NOOP

MESSAGES = {
    "storage.full": QT_TRANSLATE_NOOP(
        "kiosk",
        "The card is full, so this was not saved. Earlier records are safe. Tell an administrator.",
    ),
    "storage.read_only": QT_TRANSLATE_NOOP(
        "kiosk",
        "The card is read-only, so this was not saved. Earlier records are safe. The card may "
        "be worn out: tell a technician.",
    ),
    "storage.io_error": QT_TRANSLATE_NOOP(
        "kiosk", "The card could not be read or written, and may be failing. Tell a technician."
    ),
    "storage.busy": QT_TRANSLATE_NOOP(
        "kiosk", "Another program is busy with the records. Try again in a moment."
    ),
    "storage.corrupt": QT_TRANSLATE_NOOP(
        "kiosk",
        "The records are damaged, and have been left as they are. Restore the latest backup.",
    ),
    "storage.corrupt_blob": QT_TRANSLATE_NOOP(
        "kiosk", "A stored photo or recording is missing or damaged. A backup may still hold it."
    ),
    "storage.newer_format": QT_TRANSLATE_NOOP(
        "kiosk", "These records were saved by a newer DermaKiosk. Update this one to open them."
    ),
    "storage.migration_failed": QT_TRANSLATE_NOOP(
        "kiosk",
        "The records could not be upgraded for this release, and are unchanged. Go back to "
        "the earlier release.",
    ),
    "drive.full": QT_TRANSLATE_NOOP(
        "kiosk", "The drive is full. Free some space on it, or use another."
    ),
    "drive.read_only": QT_TRANSLATE_NOOP(
        "kiosk", "The drive is read-only. Unlock it, or use another."
    ),
    "drive.io_error": QT_TRANSLATE_NOOP(
        "kiosk", "The drive was removed or failed. Plug it in and try again."
    ),
    "backup.corrupt": QT_TRANSLATE_NOOP(
        "kiosk", "This backup is damaged or incomplete. Use another."
    ),
    "backup.diverged": QT_TRANSLATE_NOOP(
        "kiosk",
        "The backup on this drive has records that this kiosk lacks, so it was left as it is. "
        "Use another drive.",
    ),
    "backup.not_found": QT_TRANSLATE_NOOP(
        "kiosk", "There is no DermaKiosk backup in this folder. Choose the backup drive."
    ),
    "backup.ambiguous": QT_TRANSLATE_NOOP(
        "kiosk", "This drive has backups of several kiosks. Choose one's own folder."
    ),
    "backup.other_clinic": QT_TRANSLATE_NOOP(
        "kiosk", "This backup is of another kiosk. Choose this one's backup drive."
    ),
    "restore.wrong_secret": QT_TRANSLATE_NOOP(
        "kiosk",
        "The name, password or recovery code is wrong. A backup opens with the passwords and "
        "the recovery code of the day it was made.",
    ),
    "restore.store_exists": QT_TRANSLATE_NOOP(
        "kiosk",
        "This kiosk already has records, and they were left as they are. Restore onto a new "
        "card, or into an empty folder.",
    ),
    "storage.stale_key": QT_TRANSLATE_NOOP(
        "kiosk", "The clinic's keys were changed. Lock the screen, and sign in again."
    ),
    "backup.corrupt_recovery_slot": QT_TRANSLATE_NOOP(
        "kiosk",
        "The stored recovery code is damaged, so no backup was made. An administrator must "
        "make a new code.",
    ),
    "backup.read_back_failed": QT_TRANSLATE_NOOP(
        "kiosk", "The drive did not store the backup correctly, and may be failing. Use another."
    ),
    "restore.legacy_slot": QT_TRANSLATE_NOOP(
        "kiosk",
        "This account's password does not open this backup. Use another account, or the "
        "recovery code.",
    ),
    "restore.store_unverified": QT_TRANSLATE_NOOP(
        "kiosk",
        "This kiosk already has records. If they are damaged, sign in and check the records, "
        "then restore again.",
    ),
}
