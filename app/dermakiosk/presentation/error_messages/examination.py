"""The touchscreen's wording of the errors that the patient and examination screens raise."""

from dermakiosk.i18n import QT_TRANSLATE_NOOP

MESSAGES = {
    "examination.file_too_large": QT_TRANSLATE_NOOP(
        "kiosk", "The file is larger than {max_size_mb} MB. Save a smaller copy."
    ),
    "examination.unreadable_file": QT_TRANSLATE_NOOP(
        "kiosk", "The photo could not be read. Is the drive still plugged in?"
    ),
    "examination.incomplete_biopsy": QT_TRANSLATE_NOOP(
        "kiosk", "Choose the result, and enter the date of the biopsy."
    ),
    "examination.merge_same_record": QT_TRANSLATE_NOOP(
        "kiosk", "Choose two different records to merge."
    ),
    "examination.invalid_size": QT_TRANSLATE_NOOP(
        "kiosk", "Enter the size as one number, in millimetres."
    ),
    "examination.too_many_images": QT_TRANSLATE_NOOP(
        "kiosk", "The file holds more than {max_count} images. Save the ones you need separately."
    ),
    "examination.reason_missing": QT_TRANSLATE_NOOP("kiosk", "Choose or type a reason."),
    "examination.decision_missing": QT_TRANSLATE_NOOP("kiosk", "Choose a decision."),
    "examination.incomplete_scale": QT_TRANSLATE_NOOP(
        "kiosk", "Tap two marks of the ruler, and choose the distance between them."
    ),
    "examination.marks_too_close": QT_TRANSLATE_NOOP(
        "kiosk", "The marks are too close together. Use a longer stretch of the ruler."
    ),
}
