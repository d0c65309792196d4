"""The clinical answers about one lesion. `None` means unknown."""

from dataclasses import dataclass
from enum import StrEnum

MAX_AGE_YEARS = 125


class Region(StrEnum):
    SCALP = "scalp"
    FACE = "face"
    NOSE = "nose"
    EAR = "ear"
    LIP = "lip"
    NECK = "neck"
    CHEST = "chest"
    ABDOMEN = "abdomen"
    BACK = "back"
    BUTTOCK = "buttock"
    GROIN = "groin"
    ARM = "arm"
    FOREARM = "forearm"
    HAND = "hand"
    PALM = "palm"
    THIGH = "thigh"
    SHIN = "shin"
    FOOT = "foot"
    SOLE = "sole"
    NAIL = "nail"
    MUCOSA = "mucosa"


class Sex(StrEnum):
    FEMALE = "female"
    MALE = "male"
    OTHER = "other"


SYMPTOMS = ("itch", "grew", "hurt", "changed", "bleed", "elevation")


@dataclass(frozen=True, kw_only=True)
class Answers:
    """`skin_type` (Fitzpatrick, 1 to 6) raises a caution only; it is not a model input."""

    age: int | None = None
    region: Region | None = None
    itch: bool | None = None
    grew: bool | None = None
    hurt: bool | None = None
    changed: bool | None = None
    bleed: bool | None = None
    elevation: bool | None = None
    skin_type: int | None = None
    sex: Sex | None = None
