"""A wide photo's record: its spots, their comparison with a baseline, and their lesion links."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from datetime import date
from enum import StrEnum
from typing import Self

import msgspec

from dermakiosk.bodymap.outliers import least_alike
from dermakiosk.bodymap.spots import Change, Comparison, Spot, SpotStatus
from dermakiosk.domain.capture import Capture, CaptureFindings, CaptureKind
from dermakiosk.i18n import QT_TRANSLATE_NOOP
from dermakiosk.lesion.answers import Region

# The English text in this module is stored in `CaptureFindings.summary`, which workbooks print.
NO_MATCH_TEXT = QT_TRANSLATE_NOOP("kiosk", "The photos do not match, so nothing was compared.")


class SummaryLabel(StrEnum):
    AREA = QT_TRANSLATE_NOOP("kiosk", "Area")
    SPOTS = QT_TRANSLATE_NOOP("kiosk", "Spots")
    BASELINE = QT_TRANSLATE_NOOP("kiosk", "Compared with")
    COMPARISON = QT_TRANSLATE_NOOP("kiosk", "Comparison")
    COMPARED = QT_TRANSLATE_NOOP("kiosk", "Spots compared")
    NEW = QT_TRANSLATE_NOOP("kiosk", "New")
    CHANGED = QT_TRANSLATE_NOOP("kiosk", "Changed")
    NOT_COMPARED = QT_TRANSLATE_NOOP("kiosk", "Not comparable")
    OUTSIDE_BASELINE = QT_TRANSLATE_NOOP("kiosk", "Outside the earlier photo")
    MISSING = QT_TRANSLATE_NOOP("kiosk", "Earlier spots now gone")
    NOT_SEEN = QT_TRANSLATE_NOOP("kiosk", "Earlier spots out of sight")
    OUTLIERS = QT_TRANSLATE_NOOP("kiosk", "Least like the others")


class BodyArea(StrEnum):
    BACK = "back"
    FRONT = "front"
    LEFT_ARM = "left_arm"
    RIGHT_ARM = "right_arm"
    LEFT_LEG = "left_leg"
    RIGHT_LEG = "right_leg"
    HEAD = "head"
    OTHER = "other"


AREA_LABELS = {
    BodyArea.BACK: QT_TRANSLATE_NOOP("kiosk", "Back"),
    BodyArea.FRONT: QT_TRANSLATE_NOOP("kiosk", "Chest and abdomen"),
    BodyArea.LEFT_ARM: QT_TRANSLATE_NOOP("kiosk", "Left arm"),
    BodyArea.RIGHT_ARM: QT_TRANSLATE_NOOP("kiosk", "Right arm"),
    BodyArea.LEFT_LEG: QT_TRANSLATE_NOOP("kiosk", "Left leg"),
    BodyArea.RIGHT_LEG: QT_TRANSLATE_NOOP("kiosk", "Right leg"),
    BodyArea.HEAD: QT_TRANSLATE_NOOP("kiosk", "Head and neck"),
    BodyArea.OTHER: QT_TRANSLATE_NOOP("kiosk", "Another area"),
}
_ARM_REGIONS = (Region.ARM, Region.FOREARM, Region.HAND, Region.PALM)
_LEG_REGIONS = (Region.BUTTOCK, Region.GROIN, Region.THIGH, Region.SHIN, Region.FOOT, Region.SOLE)
AREA_REGIONS = {
    BodyArea.BACK: (Region.BACK, Region.NECK, Region.BUTTOCK, Region.ARM),
    BodyArea.FRONT: (Region.CHEST, Region.ABDOMEN, Region.NECK, Region.GROIN, Region.ARM),
    BodyArea.LEFT_ARM: _ARM_REGIONS,
    BodyArea.RIGHT_ARM: _ARM_REGIONS,
    BodyArea.LEFT_LEG: _LEG_REGIONS,
    BodyArea.RIGHT_LEG: _LEG_REGIONS,
    BodyArea.HEAD: (Region.SCALP, Region.FACE, Region.NOSE, Region.EAR, Region.LIP, Region.NECK),
    BodyArea.OTHER: tuple(Region),
}
"""The body regions that a photo of each area can show."""


@dataclass(frozen=True)
class BaselineComparison:
    """The earlier photo's capture and date, and the result of comparing with it."""

    capture_id: str
    day: date
    comparison: Comparison


@dataclass(frozen=True, kw_only=True)
class SpotMap:
    """`links` maps a spot's number to a lesion's id. The rest is `CaptureFindings.data`."""

    area: BodyArea
    model_checksum: str
    spots: tuple[Spot, ...]
    baseline: BaselineComparison | None = None
    links: dict[int, str] = field(default_factory=dict)

    @property
    def comparison(self) -> Comparison | None:
        """The comparison, or None if there is no baseline or registration failed."""
        comparison = self.baseline.comparison if self.baseline else None
        return comparison if comparison and comparison.same_place else None

    @property
    def flagged_spots(self) -> list[Spot]:
        """The new or changed spots. Each opens a worklist task."""
        return self.list_spots_with_status(SpotStatus.NEW, SpotStatus.CHANGED)

    @property
    def compared_count(self) -> int:
        return len(self.flagged_spots) + len(self.list_spots_with_status(SpotStatus.SAME))

    def get_change(self, spot: Spot) -> Change | None:
        return self.comparison.finding(spot).change if self.comparison else None

    def list_spots_with(self, change: Change) -> list[Spot]:
        return [spot for spot in self.spots if self.get_change(spot) is change]

    def list_spots_with_status(self, *statuses: SpotStatus) -> list[Spot]:
        if not (comparison := self.comparison):
            return []
        return [spot for spot in self.spots if comparison.finding(spot).status in statuses]

    def remove_spot(self, spot: Spot) -> Self:
        """Return a copy without `spot`, its comparison result and its link."""
        baseline = self.baseline
        if baseline:
            findings = tuple(
                finding for finding in baseline.comparison.findings if finding.number != spot.number
            )
            baseline = replace(baseline, comparison=replace(baseline.comparison, findings=findings))
        spots = tuple(other for other in self.spots if other != spot)
        links = {number: link for number, link in self.links.items() if number != spot.number}
        return replace(self, spots=spots, baseline=baseline, links=links)

    def attach_baseline(self, baseline_map: "SpotMap", baseline: BaselineComparison) -> Self:
        """Return a copy with `baseline`, whose matched spots inherit `baseline_map`'s links."""
        inherited_links = {
            finding.number: baseline_map.links[number]
            for finding in baseline.comparison.findings
            if finding.baseline and (number := finding.baseline.number) in baseline_map.links
        }
        return replace(self, baseline=baseline, links=inherited_links | self.links)

    def build_summary(self) -> dict[SummaryLabel, str]:
        """Return the rows of the summary, in English."""
        rows = {SummaryLabel.AREA: AREA_LABELS[self.area], SummaryLabel.SPOTS: str(len(self.spots))}
        if self.baseline:
            rows[SummaryLabel.BASELINE] = str(self.baseline.day)
        if comparison := self.comparison:
            select = self.list_spots_with_status
            rows |= {
                SummaryLabel.COMPARED: str(self.compared_count),
                SummaryLabel.NEW: _format_numbers(select(SpotStatus.NEW)),
                SummaryLabel.CHANGED: _format_numbers(select(SpotStatus.CHANGED)),
                SummaryLabel.NOT_COMPARED: str(len(select(SpotStatus.NOT_COMPARED))),
                SummaryLabel.OUTSIDE_BASELINE: str(len(select(SpotStatus.OUTSIDE_BASELINE))),
                SummaryLabel.MISSING: _format_numbers(comparison.missing),
                SummaryLabel.NOT_SEEN: str(len(comparison.not_seen)),
            }
        elif self.baseline:
            rows[SummaryLabel.COMPARISON] = NO_MATCH_TEXT
        return rows | {SummaryLabel.OUTLIERS: _format_numbers(least_alike(self.spots))}

    def to_findings(self) -> CaptureFindings:
        data = msgspec.json.decode(msgspec.json.encode(self))
        links = data.pop("links")
        summary = {label.value: value for label, value in self.build_summary().items()}
        return CaptureFindings(summary=summary, data=data, links=links)

    @classmethod
    def from_findings(cls, findings: CaptureFindings | None) -> Self:
        findings = findings or CaptureFindings()
        return msgspec.convert(findings.data | {"links": findings.links}, cls, str_keys=True)


def get_area(capture: Capture) -> BodyArea | None:
    """Return the area of a wide photo, or None for any other capture."""
    if capture.kind is CaptureKind.WIDE and capture.findings:
        return BodyArea(capture.findings.data["area"])
    return None


def _format_numbers(spots: Iterable[Spot]) -> str:
    """Prefix each number with "#", so that spot 3 is not read as a count of three."""
    return ", ".join(f"#{spot.number}" for spot in spots) or "–"
