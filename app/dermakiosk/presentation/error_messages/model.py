"""The kiosk's text for errors in model bundles."""

from dermakiosk.i18n import QT_TRANSLATE_NOOP

MESSAGES = {
    "model.corrupt_weights": QT_TRANSLATE_NOOP(
        "kiosk", "The model file {path} is missing or damaged. Install it again."
    ),
    "model.corrupt_metadata": QT_TRANSLATE_NOOP(
        "kiosk", "{path} is damaged. Install the model again."
    ),
    "model.incompatible": QT_TRANSLATE_NOOP(
        "kiosk", "A model was fitted to another {name} model. Train it again."
    ),
    "model.missing": QT_TRANSLATE_NOOP("kiosk", "No {name} model is installed."),
}
