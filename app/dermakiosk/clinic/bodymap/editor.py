"""The working copy of one wide photo's spot map: edits, undo, lesion links and saving."""

from dataclasses import replace
from typing import Self

from dermakiosk.bodymap import Spot, spot_from_tap
from dermakiosk.clinic.visits import VisitService
from dermakiosk.domain.capture import Capture, CaptureKind, NewCapture
from dermakiosk.domain.chart import Chart
from dermakiosk.domain.ids import generate_id
from dermakiosk.domain.lesion import Lesion
from dermakiosk.domain.spot_flag import SpotFlag
from dermakiosk.domain.spot_map import AREA_REGIONS, SpotMap
from dermakiosk.domain.task import list_open_spot_flags
from dermakiosk.imaging.photos import Photo

REMOVED_SPOT_REASON = "Removed from the photo's spots"


class SpotMapEditor:
    """The methods that take `visits` access the database. The others do not."""

    def __init__(
        self, chart: Chart, spot_map: SpotMap, capture_id: str, unsaved_photo: bytes | None = None
    ) -> None:
        self.chart, self.spot_map, self.capture_id = chart, spot_map, capture_id
        self._unsaved_photo = unsaved_photo
        self._saved_map = None if unsaved_photo else spot_map
        self._undo_stack: list[SpotMap] = []
        flag_numbers = [flag.spot_number for flag in self._list_flags()]
        self._max_number = max([0, *flag_numbers, *(spot.number for spot in spot_map.spots)])

    @classmethod
    def from_new_photo(cls, chart: Chart, spot_map: SpotMap, encoded_photo: bytes) -> Self:
        return cls(chart, spot_map, generate_id(), encoded_photo)

    @classmethod
    def from_capture(cls, chart: Chart, capture: Capture) -> Self:
        return cls(chart, SpotMap.from_findings(capture.findings), capture.id)

    @property
    def has_unsaved_changes(self) -> bool:
        return self.spot_map != self._saved_map

    @property
    def can_undo(self) -> bool:
        return bool(self._undo_stack)

    @property
    def capture(self) -> Capture | None:
        """The saved capture, or None until `chart` has it."""
        return self._find_capture(self.capture_id)

    @property
    def baseline_capture(self) -> Capture | None:
        baseline = self.spot_map.baseline
        return self._find_capture(baseline.capture_id) if baseline else None

    def update_chart(self, chart: Chart) -> None:
        """Adopt a reloaded chart, and its stored map unless there are unsaved changes."""
        self.chart = chart
        if (capture := self.capture) and not self.has_unsaved_changes:
            self.spot_map = self._saved_map = SpotMap.from_findings(capture.findings)

    def add_spot(self, photo: Photo, x: float, y: float) -> None:
        """Add the spot at (`x`, `y`), in the original's pixels. Numbers are not reused."""
        spot = spot_from_tap(photo, self.spot_map.spots, x, y)
        self._max_number = max(self._max_number + 1, spot.number)
        spots = (*self.spot_map.spots, replace(spot, number=self._max_number))
        self._apply_edit(replace(self.spot_map, spots=spots))

    def remove_spot(self, spot: Spot) -> None:
        self._apply_edit(self.spot_map.remove_spot(spot))

    def undo_edit(self) -> None:
        if self._undo_stack:
            self.spot_map = self._undo_stack.pop()

    def clear_undo_stack(self) -> None:
        self._undo_stack.clear()

    def find_linked_lesion(self, spot: Spot) -> Lesion | None:
        lesion_id = self.spot_map.links.get(spot.number)
        return next((lesion for lesion in self.chart.lesions if lesion.id == lesion_id), None)

    def list_linkable_lesions(self) -> list[Lesion]:
        """Return the patient's lesions in this area that no spot is linked to."""
        regions, linked_ids = AREA_REGIONS[self.spot_map.area], self.spot_map.links.values()
        return [
            lesion
            for lesion in self.chart.lesions
            if lesion.region in regions and lesion.id not in linked_ids
        ]

    def list_open_task_numbers(self) -> set[int]:
        """Return the spots whose worklist task is open, or will be once the map is saved."""
        stored_numbers = {flag.spot_number for flag in self._list_flags()}
        unsaved_numbers = {spot.number for spot in self.spot_map.flagged_spots} - stored_numbers
        open_flags = list_open_spot_flags(self.chart, self.capture_id)
        return unsaved_numbers | {flag.spot_number for flag in open_flags}

    def find_dismissal(self, spot: Spot) -> SpotFlag | None:
        flags = (flag for flag in self._list_flags() if flag.spot_number == spot.number)
        return next((flag for flag in flags if flag.dismissed_on), None)

    def dismiss_spot(self, visits: VisitService, spot: Spot, reason: str) -> None:
        """Close the task of `spot`. The map must be saved."""
        visits.dismiss_spots(self.capture_id, [spot.number], reason)

    def save(self, visits: VisitService) -> None:
        self._store_map(visits, self._get_valid_links())

    def link_spot(self, visits: VisitService, spot: Spot, lesion: Lesion) -> None:
        """Link `spot` to `lesion`, which must be saved already, and save the map."""
        self._store_map(visits, self._get_valid_links() | {spot.number: lesion.id})

    def _store_map(self, visits: VisitService, links: dict[int, str]) -> None:
        spot_map = replace(self.spot_map, links=links)
        findings = spot_map.to_findings()
        if self._unsaved_photo:
            capture = NewCapture(
                id=self.capture_id,
                kind=CaptureKind.WIDE,
                photo=self._unsaved_photo,
                findings=findings,
                is_duplicate_confirmed=True,  # The camera screen has asked.
            )
            visits.save_capture(self.chart.patient.id, capture)
        else:
            removed_numbers = self.list_open_task_numbers() - {
                spot.number for spot in spot_map.spots
            }
            if removed_numbers:
                visits.dismiss_spots(self.capture_id, removed_numbers, REMOVED_SPOT_REASON)
            visits.revise_findings(self.capture_id, findings)
        self.spot_map = self._saved_map = spot_map
        self._unsaved_photo = None

    def _apply_edit(self, spot_map: SpotMap) -> None:
        self._undo_stack.append(self.spot_map)
        self.spot_map = spot_map

    def _get_valid_links(self) -> dict[int, str]:
        """Omit links to deleted lesions. Moving a lesion's only photo deletes the lesion."""
        lesions = {spot.number: self.find_linked_lesion(spot) for spot in self.spot_map.spots}
        return {number: lesion.id for number, lesion in lesions.items() if lesion}

    def _list_flags(self) -> list[SpotFlag]:
        return [flag for flag in self.chart.spot_flags if flag.capture_id == self.capture_id]

    def _find_capture(self, capture_id: str) -> Capture | None:
        return next((capture for capture in self.chart.captures if capture.id == capture_id), None)
