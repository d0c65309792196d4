"""One photo of a lesion while it is displayed, and the steps that assess and compare it."""

from dataclasses import dataclass, field, replace
from io import BytesIO
from typing import Self

import numpy as np
from PIL import Image

from dermakiosk.clinic.growth import GrowthComparison, compare_with_baseline
from dermakiosk.clinic.visits import VisitService
from dermakiosk.domain.capture import Capture, GrowthMeasurement, NewCapture, PhotoType
from dermakiosk.domain.ids import generate_id
from dermakiosk.errors import KioskError
from dermakiosk.imaging.geometry import Point, Polygon
from dermakiosk.imaging.hair_parameters import HairRemovalParameters
from dermakiosk.imaging.photos import Photo, count_images, read_photo
from dermakiosk.inference.bundles import ModelError
from dermakiosk.lesion.answers import Answers
from dermakiosk.lesion.assessment import Assessment, AssessmentMethod, RetakeReason
from dermakiosk.lesion.assessor import Assessor, PhotoAnalysis
from dermakiosk.lesion.classes import ImageKind

MAX_IMAGE_COUNT = 8
OVERVIEW_RETAKE_REASONS = (RetakeReason.WIDE_PHOTO, RetakeReason.LOW_DETAIL)


@dataclass(frozen=True, kw_only=True, eq=False)
class DraftCapture:
    id: str = field(default_factory=generate_id)
    data: bytes = field(repr=False)
    photo: Photo = field(repr=False)
    answers: Answers
    camera_key: str | None = None
    """The camera's name and resolution; None for a file from a drive or a saved photo."""
    mm_per_px: float | None = None
    selected_type: PhotoType | None = None
    """Overrides the detected type."""
    selected_point: Point | None = None
    analysis: PhotoAnalysis | None = None
    """Caches the network outputs for `selected_type` and `selected_point`."""
    assessment: Assessment | None = None
    model_error: ModelError | None = None
    hair_parameters: HairRemovalParameters | None = None
    hascc_assessment: Assessment | None = None
    growth: GrowthMeasurement | None = None
    comparison: GrowthComparison | None = None

    @classmethod
    def from_saved(cls, capture: Capture, data: bytes) -> Self:
        assessment = capture.get_assessment()
        return cls(
            id=capture.id,
            data=data,
            photo=read_photo(data),
            answers=capture.answers,
            mm_per_px=capture.mm_per_px,
            selected_type=capture.photo_type,
            selected_point=assessment.selected_point if assessment else None,
            assessment=assessment,
            hair_parameters=capture.sliders,
            hascc_assessment=capture.get_assessment(AssessmentMethod.HASCC),
            growth=capture.growth,
        )

    @property
    def is_assessable(self) -> bool:
        return bool(self.assessment and not self.assessment.retake)

    @property
    def is_referred(self) -> bool:
        return bool(self.assessment and self.assessment.refer)

    @property
    def outline(self) -> Polygon:
        return self.assessment.outline if self.assessment else ()

    @property
    def photo_type(self) -> PhotoType | None:
        if self.selected_type or not self.assessment:
            return self.selected_type
        if self.assessment.retake in OVERVIEW_RETAKE_REASONS:
            return PhotoType.OVERVIEW
        if self.assessment.kind is ImageKind.DERMOSCOPY:
            return PhotoType.DERMOSCOPY
        return PhotoType.CLOSE_UP if self.assessment.kind else None

    @property
    def assessments(self) -> tuple[Assessment, ...]:
        return tuple(filter(None, (self.assessment, self.hascc_assessment)))

    def to_new_capture(self) -> NewCapture:
        return NewCapture(
            id=self.id,
            photo=self.data,
            photo_type=self.photo_type,
            answers=self.answers,
            sliders=self.hair_parameters,
            mm_per_px=self.mm_per_px,
            assessments=self.assessments,
            growth=self.growth,
            # The picker asks about a photo that another patient has before it returns the photo.
            is_duplicate_confirmed=True,
        )


def split_images(data: bytes) -> list[bytes]:
    """Return `data`, followed by a JPEG of each image in it other than the primary one."""
    if (image_count := count_images(data)) == 1:
        return [data]
    if image_count > MAX_IMAGE_COUNT:
        raise KioskError(
            "examination.too_many_images",
            "The file has {image_count} images; the maximum is {max_count}.",
            image_count=image_count,
            max_count=MAX_IMAGE_COUNT,
        )
    files, primary_pixels = [data], read_photo(data).pixels
    for index in range(image_count):
        if not np.array_equal(read_photo(data, image_index=index).pixels, primary_pixels):
            image, buffer = Image.fromarray(read_photo(data, None, index).pixels), BytesIO()
            image.save(buffer, "JPEG", quality=95, subsampling=0)
            files.append(buffer.getvalue())
    return files


def assess_capture(capture: DraftCapture, assessor: Assessor) -> DraftCapture:
    """Return `capture` with its assessment. The networks run only if `analysis` is None.

    A `ModelError` is returned in `model_error`, so that the photo can still be saved and referred.
    """
    kind = None
    if capture.selected_type:
        is_dermoscopy = capture.selected_type is PhotoType.DERMOSCOPY
        kind = ImageKind.DERMOSCOPY if is_dermoscopy else ImageKind.PHOTO
    try:
        analysis = capture.analysis or assessor.analyze_photo(
            capture.photo, kind, capture.selected_point
        )
        assessment = assessor.apply_answers(analysis, capture.answers)
    except ModelError as error:
        return replace(capture, model_error=error)
    if assessment.kind is not ImageKind.DERMOSCOPY:
        capture = replace(capture, hair_parameters=None, hascc_assessment=None)
    if assessment.outline != capture.outline:
        capture = replace(capture, growth=None, comparison=None)
    return replace(capture, analysis=analysis, assessment=assessment, model_error=None)


def compare_capture(
    capture: DraftCapture, baseline: Capture | None, visits: VisitService
) -> DraftCapture:
    """Return `capture` with its comparison to `baseline`. An existing `growth` is retained."""
    if baseline is None:
        return replace(capture, growth=None, comparison=None)
    if capture.comparison and capture.comparison.baseline.id == baseline.id:
        return capture
    comparison = compare_with_baseline(
        visits, baseline, capture.photo, capture.outline, capture.mm_per_px
    )
    growth = capture.growth
    if growth is None or growth.baseline_capture_id != baseline.id:
        growth = comparison.measurement
    return replace(capture, growth=growth, comparison=comparison)
