"""The kiosk's text for errors in reading a photo."""

from dermakiosk.i18n import QT_TRANSLATE_NOOP

MESSAGES = {
    "photo.unsupported_format": QT_TRANSLATE_NOOP(
        "kiosk",
        "This is not a JPEG, PNG, WebP, BMP, TIFF, HEIC, AVIF or DICOM photo, or its start is "
        "damaged.",
    ),
    "photo.too_large": QT_TRANSLATE_NOOP(
        "kiosk",
        "The photo is too large: {megapixels} megapixels, and the limit is {limit}. "
        "Save it at a smaller size.",
    ),
    "photo.out_of_memory": QT_TRANSLATE_NOOP(
        "kiosk", "There is not enough memory for this photo. Save it at a smaller size."
    ),
    "photo.unreadable": QT_TRANSLATE_NOOP("kiosk", "The file cannot be read: {reason}."),
    "photo.corrupt": QT_TRANSLATE_NOOP("kiosk", "The photo is cut off or damaged. Copy it again."),
    "photo.empty": QT_TRANSLATE_NOOP("kiosk", "The file is empty. Copy it again."),
    "photo.too_many_images": QT_TRANSLATE_NOOP(
        "kiosk", "The file has {count} images, and the limit is {limit}. Save the photo by itself."
    ),
    "photo.dicom_without_image": QT_TRANSLATE_NOOP("kiosk", "This DICOM file contains no image."),
    "photo.unsupported_dicom": QT_TRANSLATE_NOOP(
        "kiosk", "This DICOM image cannot be decoded from {syntax}. Export it as a JPEG."
    ),
}
