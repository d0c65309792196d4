"""The kiosk's wording of thermal errors."""

from dermakiosk.i18n import QT_TRANSLATE_NOOP

MESSAGES = {
    "thermal.no_camera": QT_TRANSLATE_NOOP(
        "kiosk",
        "No thermal camera was found. Plug in a PureThermal with a FLIR Lepton 3.5, an InfiRay P2"
        " Pro or a Topdon TC001.",
    ),
    "thermal.unknown_layout": QT_TRANSLATE_NOOP(
        "kiosk",
        "This thermal camera's frames are in a layout that is not known. Use a PureThermal with a"
        " Lepton, an InfiRay P2 Pro or a Topdon TC001.",
    ),
    "thermal.not_radiometric": QT_TRANSLATE_NOOP(
        "kiosk",
        "The thermal camera sends a picture that holds no temperatures. Use a radiometric camera,"
        " with radiometry turned on.",
    ),
    "thermal.camera_timeout": QT_TRANSLATE_NOOP(
        "kiosk", "The thermal camera stopped sending pictures. Plug it in again."
    ),
    "thermal.no_frames": QT_TRANSLATE_NOOP("kiosk", "Nothing was recorded. Repeat the test."),
    "thermal.too_few_images": QT_TRANSLATE_NOOP(
        "kiosk", "Too little of the recording is usable. Repeat the test."
    ),
    "thermal.outline_size": QT_TRANSLATE_NOOP(
        "kiosk", "The outline is not the size of the thermal picture. Align again."
    ),
    "thermal.lesion_not_in_view": QT_TRANSLATE_NOOP(
        "kiosk",
        "The lesion covers no pixel that stayed in view. Move the camera closer, and keep the "
        "patient still.",
    ),
    "thermal.no_outline": QT_TRANSLATE_NOOP(
        "kiosk", "The lesion has no outline. Draw one on the photo."
    ),
    "thermal.outline_outside_image": QT_TRANSLATE_NOOP(
        "kiosk", "The lesion lies outside the thermal picture. Aim the camera."
    ),
    "thermal.no_marker_in_photo": QT_TRANSLATE_NOOP(
        "kiosk", "The marker was not found in the photo. Align by taps instead."
    ),
    "thermal.no_marker_in_thermal_image": QT_TRANSLATE_NOOP(
        "kiosk", "The marker was not found in the thermal picture. Align by taps instead."
    ),
    "thermal.too_few_taps": QT_TRANSLATE_NOOP(
        "kiosk", "Tap at least two points on the photo, and the same on the thermal."
    ),
    "thermal.taps_too_close": QT_TRANSLATE_NOOP(
        "kiosk", "The taps are too close together. Tap points around the lesion."
    ),
    "thermal.taps_mismatch": QT_TRANSLATE_NOOP(
        "kiosk", "The taps do not match. Tap the same points in the same order."
    ),
    "thermal.tracking_lost": QT_TRANSLATE_NOOP(
        "kiosk", "The patient's movement since aligning is unknown. Align again."
    ),
    "thermal.newer_findings": QT_TRANSLATE_NOOP(
        "kiosk", "These thermal findings are from a newer version. Update."
    ),
}
