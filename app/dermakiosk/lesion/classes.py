"""The image kinds and the diagnoses that the models distinguish."""

from enum import StrEnum

from dermakiosk.i18n import QT_TRANSLATE_NOOP


class ImageKind(StrEnum):
    DERMOSCOPY = "dermoscopy"
    PHOTO = "photo"


CLASSES = {
    ImageKind.DERMOSCOPY: ("akiec", "bcc", "bkl", "df", "mel", "nv", "vasc"),
    ImageKind.PHOTO: ("ack", "bcc", "mel", "nev", "scc", "sek"),
}
CANCERS = frozenset({"akiec", "bcc", "mel", "scc"})
MELANOMA = "mel"

# No name contains "benign", because the kiosk never describes a lesion that way.
CLASS_NAMES = {
    "akiec": QT_TRANSLATE_NOOP("kiosk", "Actinic keratosis or Bowen's disease"),
    "ack": QT_TRANSLATE_NOOP("kiosk", "Actinic keratosis"),
    "bcc": QT_TRANSLATE_NOOP("kiosk", "Basal cell carcinoma"),
    "bkl": QT_TRANSLATE_NOOP("kiosk", "Keratosis-like lesion"),
    "df": QT_TRANSLATE_NOOP("kiosk", "Dermatofibroma"),
    "mel": QT_TRANSLATE_NOOP("kiosk", "Melanoma"),
    "nev": QT_TRANSLATE_NOOP("kiosk", "Mole (nevus)"),
    "nv": QT_TRANSLATE_NOOP("kiosk", "Mole (nevus)"),
    "scc": QT_TRANSLATE_NOOP("kiosk", "Squamous cell carcinoma"),
    "sek": QT_TRANSLATE_NOOP("kiosk", "Seborrheic keratosis"),
    "vasc": QT_TRANSLATE_NOOP("kiosk", "Vascular lesion"),
}
