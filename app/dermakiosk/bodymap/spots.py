"""The stored types. Their field names are the JSON format.

Positions and lengths are in the pixels of the upright original photo.
"""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, StrEnum, auto
from typing import Any, Self

import msgspec


class _JsonSerializable:
    def to_json(self) -> dict[str, Any]:
        """Return the fields as the built-in types that `json.loads` produces."""
        return msgspec.json.decode(msgspec.json.encode(self, enc_hook=float), type=dict[str, Any])

    @classmethod
    def from_json(cls, stored: Mapping[str, Any]) -> Self:
        return msgspec.convert(stored, cls)


@dataclass(frozen=True)
class SpotAppearance:
    """`darkness` is optical density above the surrounding skin's. The others are ratios to it."""

    darkness: float
    red: float
    blue: float
    unevenness: float


@dataclass(frozen=True)
class Spot(_JsonSerializable):
    """`x` and `y` are the center. `score` is None for a spot that a clinician added."""

    number: int
    x: float
    y: float
    width: float
    height: float
    score: float | None = None
    look: SpotAppearance | None = None


class Change(StrEnum):
    SAME = "same"
    CHANGED = "changed"
    NEW = "new"
    NOT_COMPARABLE = "not_comparable"


class SpotStatus(Enum):
    """A `Change` as it is displayed: `NOT_COMPARABLE` is split by its cause."""

    NEW = auto()
    CHANGED = auto()
    NOT_COMPARED = auto()
    OUTSIDE_BASELINE = auto()
    SAME = auto()


@dataclass(frozen=True)
class BaselineMatch:
    """A spot's position in the baseline. `number` is None if it is visible there but unlisted."""

    x: float
    y: float
    number: int | None


@dataclass(frozen=True)
class BaselineRegion:
    """The position of a spot's skin in the baseline, whether or not a spot is visible there.

    `jacobian` is the row-major (2, 2) map of offsets from the current photo to the baseline.
    """

    x: float
    y: float
    jacobian: tuple[float, float, float, float]


@dataclass(frozen=True)
class SpotChange:
    """One spot's result. The ratios are current over baseline, or None if not measured.

    `outside_baseline` is true if the spot's skin lies outside the baseline photo's frame.
    """

    number: int
    change: Change
    baseline: BaselineMatch | None = None
    size_ratio: float | None = None
    darkness_ratio: float | None = None
    outside_baseline: bool = False
    baseline_region: BaselineRegion | None = None

    @property
    def status(self) -> SpotStatus:
        if self.change is not Change.NOT_COMPARABLE:
            return SpotStatus[self.change.name]
        return SpotStatus.OUTSIDE_BASELINE if self.outside_baseline else SpotStatus.NOT_COMPARED


@dataclass(frozen=True)
class Comparison(_JsonSerializable):
    """The result of comparing a photo with a baseline.

    `same_place` is false if registration failed. `missing` has the baseline's spots whose skin is
    now bare, and `not_seen` those that the current photo does not show well enough to decide.
    """

    same_place: bool
    findings: tuple[SpotChange, ...]
    missing: tuple[Spot, ...] = ()
    not_seen: tuple[Spot, ...] = ()

    def finding(self, spot: Spot) -> SpotChange:
        """Return the result for `spot`: not comparable, if it was added after the comparison."""
        matches = (finding for finding in self.findings if finding.number == spot.number)
        return next(matches, SpotChange(spot.number, Change.NOT_COMPARABLE))


def nearest_spot(spots: Sequence[Spot], x: float, y: float, reach: float) -> Spot | None:
    """Return the spot whose edge is closest to (`x`, `y`), if it is within `reach` pixels."""

    def compute_edge_distance(spot: Spot) -> float:
        return math.hypot(spot.x - x, spot.y - y) - max(spot.width, spot.height) / 2

    candidates = (spot for spot in spots if compute_edge_distance(spot) <= reach)
    return min(candidates, key=compute_edge_distance, default=None)
