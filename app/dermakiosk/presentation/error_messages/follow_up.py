"""Errors in aligning two photos of a lesion by taps."""

from dermakiosk.i18n import QT_TRANSLATE_NOOP

MESSAGES = {
    "follow_up.landmark_on_lesion": QT_TRANSLATE_NOOP(
        "kiosk", "Tap points on the skin, away from the lesion. The lesion may have grown."
    ),
    "follow_up.landmarks_disagree": QT_TRANSLATE_NOOP(
        "kiosk", "The points do not match. Tap the same points, in the same order, on both photos."
    ),
    "follow_up.landmarks_too_close": QT_TRANSLATE_NOOP(
        "kiosk", "The points are too close together. Spread them around the lesion."
    ),
}
