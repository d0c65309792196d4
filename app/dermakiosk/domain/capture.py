"""A photo or a recording, with all that is needed to explain its result later."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date, datetime
from enum import StrEnum
from typing import Any, Protocol, TypedDict

from dermakiosk.domain.ids import generate_id
from dermakiosk.imaging.hair_parameters import HairRemovalParameters
from dermakiosk.lesion.advice import CautionReason, find_caution_reasons
from dermakiosk.lesion.answers import Answers
from dermakiosk.lesion.area_change import AreaChange
from dermakiosk.lesion.assessment import Assessment, AssessmentMethod

PHOTO_FILE_NAME = "photo"
"""The name of the stored file that holds a capture's original photo."""


class CaptureKind(StrEnum):
    CLOSE_UP = "close_up"
    WIDE = "wide"
    THERMAL = "thermal"


class PhotoType(StrEnum):
    """The purpose of one of a lesion's photos. Each of them has the kind CLOSE_UP."""

    OVERVIEW = "overview"
    CLOSE_UP = "close_up"
    DERMOSCOPY = "dermoscopy"


@dataclass(frozen=True, kw_only=True)
class GrowthMeasurement:
    """The lesion's area relative to an earlier photo."""

    baseline_capture_id: str
    change: AreaChange
    area_ratio: float | None = None
    uncertainty: float | None = None
    """The half-width of the interval of `area_ratio`, as a fraction."""
    is_manual: bool = False
    """The clinician aligned the photos by taps."""


@dataclass(frozen=True)
class Withdrawal:
    day: date
    clinician: str
    reason: str


class ChunkedFile(Protocol):
    """A file whose chunks are already in the blob store, such as a thermal recording."""

    @property
    def chunk_sizes(self) -> Mapping[str, int]:
        """Each chunk's blob id and its size in bytes, in file order."""


@dataclass(frozen=True)
class CaptureFindings:
    """The stored result of a wide photo or a recording. Workbooks print `summary`.

    `spot_map` and `thermal_capture` encode and decode `data`.
    """

    summary: dict[str, str] = field(default_factory=dict)
    data: dict[str, Any] = field(default_factory=dict)
    links: dict[str, str] = field(default_factory=dict)
    """Maps a spot's number to its lesion's id."""


@dataclass(frozen=True, kw_only=True)
class CaptureContent:
    """The fields that a capture has both before and after it is saved."""

    kind: CaptureKind = CaptureKind.CLOSE_UP
    answers: Answers = field(default_factory=Answers)
    sliders: HairRemovalParameters | None = None
    mm_per_px: float | None = None
    assessments: tuple[Assessment, ...] = ()
    findings: CaptureFindings | None = None
    id: str = field(default_factory=generate_id)
    photo_type: PhotoType | None = None
    growth: GrowthMeasurement | None = None

    @property
    def suggests_referral(self) -> bool | None:
        """None if no assessment has a suggestion."""
        suggestions = [result.refer for result in self.assessments if result.refer is not None]
        return any(suggestions) if suggestions else None

    @property
    def caution_reasons(self) -> set[CautionReason]:
        reasons = set(find_caution_reasons(self.answers))
        if self.growth and self.growth.change is AreaChange.GROWN:
            reasons.add(CautionReason.MEASURED_GROWTH)
        return reasons

    def get_assessment(
        self, method: AssessmentMethod = AssessmentMethod.DEFAULT
    ) -> Assessment | None:
        return next((result for result in self.assessments if result.method == method), None)


@dataclass(frozen=True, kw_only=True)
class NewCapture(CaptureContent):
    photo: bytes | None = field(default=None, repr=False)
    attachments: Mapping[str, bytes | ChunkedFile] = field(default_factory=dict, repr=False)
    is_duplicate_confirmed: bool = False
    """Save it even if another patient has the same photo."""


@dataclass(frozen=True, kw_only=True)
class Capture(CaptureContent):
    visit_id: str
    lesion_id: str | None
    taken_at: datetime
    clinician: str
    files: tuple[str, ...]
    archived: bool
    step: int
    study_id: str
    """The id of the visit in which it was saved for this patient. A merge does not change it."""
    needs_review: bool = True
    """False only for a capture that format 1 saved and cleared."""
    withdrawal: Withdrawal | None = None


class CaptureRevision(TypedDict, total=False):
    """The fields of a saved capture that can be revised."""

    answers: Answers
    assessments: tuple[Assessment, ...]
    sliders: HairRemovalParameters | None
    mm_per_px: float | None
    photo_type: PhotoType | None
    growth: GrowthMeasurement | None
