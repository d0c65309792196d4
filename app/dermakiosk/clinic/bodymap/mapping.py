"""Finds a wide photo's spots, and compares them with the patient's earlier photos."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from pathlib import Path

from dermakiosk.bodymap import Mapper, read_wide
from dermakiosk.bodymap.progress import FractionCallback, scale_progress
from dermakiosk.clinic.visits import VisitService
from dermakiosk.domain.capture import Capture
from dermakiosk.domain.chart import Chart
from dermakiosk.domain.spot_map import BaselineComparison, BodyArea, SpotMap, get_area
from dermakiosk.imaging.photos import Photo, PhotoError
from dermakiosk.progress import ProgressCallback, ignore_progress
from dermakiosk.records.errors import CorruptDataError

MAX_BASELINE_COUNT = 4
DETECTION_PROGRESS_FRACTION = 0.4
PROGRESS_STEP_COUNT = 100


def list_baseline_candidates(chart: Chart, area: BodyArea, today: date) -> list[Capture]:
    """Return the photos of `area`, newest first. Today's go last, so a retake skips them."""
    captures = [capture for capture in reversed(chart.captures) if get_area(capture) is area]
    captures.sort(key=lambda capture: chart.get_visit(capture.visit_id).day == today)
    return captures[:MAX_BASELINE_COUNT]


@dataclass(frozen=True)
class SpotMappingService:
    """Each call loads the networks, and releases them when it returns."""

    models_directory: Path | None
    visits: VisitService
    on_progress: ProgressCallback = ignore_progress

    def map_photo(
        self, encoded_photo: bytes, area: BodyArea, candidates: Sequence[Capture]
    ) -> tuple[Photo, SpotMap]:
        """Return the photo and its map. The baseline is the first candidate that registers."""
        mapper, photo = Mapper.load(self.models_directory), read_wide(encoded_photo)
        start = DETECTION_PROGRESS_FRACTION if candidates else 1
        spots = mapper.find(photo, scale_progress(self._report_fraction, 0, start))
        spot_map = SpotMap(area=area, model_checksum=mapper.bundle.checksum, spots=spots)
        first_unmatched = None
        for capture in candidates:
            end = 1 if capture is candidates[-1] else start + 0.7 * (1 - start)
            on_progress = scale_progress(self._report_fraction, start, end)
            with suppress(CorruptDataError, PhotoError):
                result = self._compare_with(mapper, photo, spot_map, capture, on_progress)
                if result.comparison:
                    return photo, result
                first_unmatched = first_unmatched or result
            start = end
        return photo, first_unmatched or spot_map

    def repeat_comparison(self, photo: Photo, spot_map: SpotMap, baseline: Capture) -> SpotMap:
        """Return `spot_map` compared anew, which includes the spots that a clinician added."""
        mapper = Mapper.load(self.models_directory)
        return self._compare_with(mapper, photo, spot_map, baseline, self._report_fraction)

    def _compare_with(
        self,
        mapper: Mapper,
        photo: Photo,
        spot_map: SpotMap,
        baseline: Capture,
        on_progress: FractionCallback,
    ) -> SpotMap:
        baseline_photo = read_wide(self.visits.read_photo(baseline.id))
        baseline_map = SpotMap.from_findings(baseline.findings)
        comparison = mapper.compare(
            photo, spot_map.spots, baseline_photo, baseline_map.spots, on_progress
        )
        result = BaselineComparison(baseline.id, baseline.taken_at.date(), comparison)
        return spot_map.attach_baseline(baseline_map, result)

    def _report_fraction(self, fraction: float) -> None:
        self.on_progress(round(PROGRESS_STEP_COUNT * fraction), PROGRESS_STEP_COUNT)
