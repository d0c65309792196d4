"""The kiosk's wording of the wide-photo errors."""

from dermakiosk.i18n import QT_TRANSLATE_NOOP

MESSAGES = {
    "bodymap.no_skin": QT_TRANSLATE_NOOP(
        "kiosk",
        "No skin was found in this photo. Fill the picture with bare skin, in even light.",
    ),
    "bodymap.photo_too_small": QT_TRANSLATE_NOOP(
        "kiosk",
        "The photo is too small to map: {width}×{height} pixels. Use one of a megapixel or more.",
    ),
    "bodymap.tap_outside_photo": QT_TRANSLATE_NOOP(
        "kiosk", "That place is outside the photo. Tap on the spot itself."
    ),
}
