"""The result of one method on one photo. The dataclass fields are a stored format."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Any, Self

import msgspec

from dermakiosk.i18n import QT_TRANSLATE_NOOP
from dermakiosk.imaging.geometry import Box, Point, Polygon
from dermakiosk.lesion.classes import ImageKind

type HeatMap = tuple[tuple[float, ...], ...]
"""Rows of evidence for cancer, 0 to 1."""


class AssessmentMethod(StrEnum):
    DEFAULT = "default"
    HASCC = "hascc"


class RetakeReason(StrEnum):
    TINY = "tiny"
    DARK = "dark"
    OVEREXPOSED = "burnt_out"
    BLANK = "blank"
    BLURRED = "blurred"
    NOT_SKIN = "not_skin"
    NOT_DERMOSCOPY = "not_dermoscopy"
    NO_COLOR = "no_color"
    WIDE_PHOTO = "wide_photo"
    NO_LESION = "no_lesion"
    LOW_DETAIL = "low_detail"


class Priority(StrEnum):
    HIGH = "high"
    ROUTINE = "routine"


class ReferralReason(StrEnum):
    """The diagnosis that contributes most to the risk score."""

    MELANOMA = "melanoma"
    CARCINOMA = "carcinoma"


RETAKE_MESSAGES = {
    RetakeReason.TINY: QT_TRANSLATE_NOOP(
        "kiosk", "The picture is too small. Use the camera's full resolution."
    ),
    RetakeReason.DARK: QT_TRANSLATE_NOOP(
        "kiosk", "The picture is too dark. Add light and take it again."
    ),
    RetakeReason.OVEREXPOSED: QT_TRANSLATE_NOOP(
        "kiosk", "The picture is too bright. Lower the light or avoid glare."
    ),
    RetakeReason.BLANK: QT_TRANSLATE_NOOP(
        "kiosk", "The picture is blank. Check the lens and take it again."
    ),
    RetakeReason.BLURRED: QT_TRANSLATE_NOOP(
        "kiosk", "The picture is blurred. Hold still, focus and take it again."
    ),
    RetakeReason.NOT_SKIN: QT_TRANSLATE_NOOP(
        "kiosk", "This does not look like a close-up of skin. Fill the frame with the lesion."
    ),
    RetakeReason.NOT_DERMOSCOPY: QT_TRANSLATE_NOOP(
        "kiosk", "HASCC reads dermoscopy only, and this is an ordinary photo."
    ),
    RetakeReason.NO_COLOR: QT_TRANSLATE_NOOP(
        "kiosk", "The picture has no colour. Use a colour photo without a filter."
    ),
    RetakeReason.WIDE_PHOTO: QT_TRANSLATE_NOOP(
        "kiosk", "This is a wide photo. Map its spots, or take a close-up of one lesion."
    ),
    RetakeReason.NO_LESION: QT_TRANSLATE_NOOP(
        "kiosk", "No lesion was found. Move closer and put it in the centre."
    ),
    RetakeReason.LOW_DETAIL: QT_TRANSLATE_NOOP(
        "kiosk", "The lesion covers too few pixels. Move closer, or use the full-size photo."
    ),
}
REFERRAL_REASON_MESSAGES = {
    ReferralReason.MELANOMA: QT_TRANSLATE_NOOP("kiosk", "Melanoma cannot be ruled out."),
    ReferralReason.CARCINOMA: QT_TRANSLATE_NOOP("kiosk", "A carcinoma cannot be ruled out."),
}


@dataclass(frozen=True)
class Shape:
    """Measurements of the outlined lesion. They are displayed, and never affect the referral."""

    asymmetry: float
    """The fraction of the lesion that its mirror image does not cover; 0 is symmetric."""
    border_irregularity: float
    """The ratio of the perimeter to that of the fitted ellipse; 1 is smooth."""
    colours: tuple[str, ...]
    diameter_px: float
    """The longest diameter, in pixels of the upright original."""

    def get_diameter_mm(self, mm_per_px: float | None) -> float | None:
        return None if mm_per_px is None else self.diameter_px * mm_per_px


@dataclass(frozen=True)
class LesionCandidate:
    """Another lesion in the photo. `risk_score` and `refer` are None if it was not classified."""

    outline: Polygon
    risk_score: float | None = None
    refer: bool | None = None


@dataclass(frozen=True, kw_only=True)
class Assessment:
    """There is no prediction if `retake` is set. `refer` is always None for HASCC.

    The fields from `crop_box` on are absent from format 1, and keep their defaults there.
    """

    method: AssessmentMethod
    model_checksum: str
    retake: RetakeReason | None = None
    kind: ImageKind | None = None
    probabilities: dict[str, float] | None = None
    risk: float | None = None
    """The summed probability of the classes in `CANCERS`."""
    refer: bool | None = None
    outline: Polygon = ()
    shape: Shape | None = None
    heat_map: HeatMap = ()
    """A coarse grid over `crop_box`, or over the whole upright photo if that is None."""
    crop_box: Box | None = None
    """The region that was classified."""
    other_candidates: tuple[LesionCandidate, ...] = ()
    selected_point: Point | None = None
    """The point at which the clinician selected the lesion."""
    priority: Priority | None = None
    referral_reason: ReferralReason | None = None
    risk_score: float | None = None
    """0 to 1. `refer` is `risk_score >= risk_threshold`."""
    risk_threshold: float | None = None
    high_priority_threshold: float | None = None
    scc_probability: float | None = None
    """Squamous cell carcinoma alone. In dermoscopy it is part of `probabilities["akiec"]`."""

    def to_json(self) -> dict[str, Any]:
        return dict(msgspec.to_builtins(self))

    @classmethod
    def from_json(cls, saved: dict[str, Any]) -> Self:
        return msgspec.convert(saved, cls)
