"""Compares a lesion's photo with a saved baseline."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import product

from dermakiosk.clinic.visits import VisitService
from dermakiosk.domain.capture import Capture, CaptureKind, GrowthMeasurement
from dermakiosk.domain.chart import LesionObservation
from dermakiosk.domain.lesion_status import get_photo_type
from dermakiosk.imaging.geometry import Point, Polygon
from dermakiosk.imaging.photos import Photo, read_photo
from dermakiosk.lesion.follow_up.comparison import LesionComparison, compare_lesion_images
from dermakiosk.lesion.follow_up.lesion_image import LesionImage
from dermakiosk.lesion.follow_up.registration import register_landmarks


@dataclass(frozen=True)
class GrowthComparison:
    baseline: Capture
    result: LesionComparison
    is_manual: bool = False

    @property
    def measurement(self) -> GrowthMeasurement:
        return GrowthMeasurement(
            baseline_capture_id=self.baseline.id,
            change=self.result.change,
            area_ratio=self.result.area_ratio,
            uncertainty=self.result.uncertainty,
            is_manual=self.is_manual,
        )


def compare_with_baseline(
    visits: VisitService, baseline: Capture, photo: Photo, outline: Polygon, mm_per_px: float | None
) -> GrowthComparison:
    """An empty outline, or photos that do not match, give `AreaChange.NOT_COMPARABLE`."""
    current_image = LesionImage.from_photo(photo, outline, mm_per_px)
    result = compare_lesion_images(_load_image(visits, baseline), current_image)
    return GrowthComparison(baseline, result)


def compare_saved_captures(
    visits: VisitService, baseline: Capture, current: Capture
) -> GrowthComparison:
    result = compare_lesion_images(_load_image(visits, baseline), _load_image(visits, current))
    return GrowthComparison(baseline, result)


def select_comparison_pair(
    earlier: LesionObservation, later: LesionObservation
) -> tuple[Capture, Capture]:
    """Return a close-up from each visit: of the same type if possible, assessable, and latest."""

    def get_rank(pair: tuple[Capture, Capture]) -> tuple[bool, int]:
        assessable_count = sum(capture.suggests_referral is not None for capture in pair)
        return get_photo_type(pair[0]) is get_photo_type(pair[1]), assessable_count

    baselines, currents = (
        [capture for capture in reversed(visit.captures) if capture.kind is CaptureKind.CLOSE_UP]
        for visit in (earlier, later)
    )
    return max(product(baselines, currents), key=get_rank)


def align_by_landmarks(
    comparison: GrowthComparison,
    baseline_points: Sequence[Point],
    current_points: Sequence[Point],
) -> GrowthComparison:
    """Measure again with the clinician's corresponding points, in normalized coordinates."""
    images = comparison.result.baseline, comparison.result.current
    registration = register_landmarks(*images, baseline_points, current_points)
    return replace(comparison, result=compare_lesion_images(*images, registration), is_manual=True)


def _load_image(visits: VisitService, capture: Capture) -> LesionImage:
    assessment = capture.get_assessment()
    outline = assessment.outline if assessment else ()
    photo = read_photo(visits.read_photo(capture.id))
    return LesionImage.from_photo(photo, outline, capture.mm_per_px)
