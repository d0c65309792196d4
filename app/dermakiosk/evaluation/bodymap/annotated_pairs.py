"""Scores real photos in which some moles are annotated, with ids that persist across visits."""

import json
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path
from typing import Any

from dermakiosk.bodymap import Change, Mapper, Spot, least_alike, nearest_spot, read_wide
from dermakiosk.errors import KioskError
from dermakiosk.imaging.photos import Photo


@dataclass(frozen=True)
class AnnotatedVisit:
    """`spots_by_id` has the detected spot that contains each annotation, or None."""

    name: str
    photo: Photo
    spots: Sequence[Spot]
    spots_by_id: Mapping[str, Spot | None]


def read_annotated_visit(mapper: Mapper, path: Path) -> AnnotatedVisit:
    """Map the photo at `path`. Beside it is a JSON list of `uuid`, `x` and `y`."""
    photo, json_path = read_wide(path), path.with_suffix(".json")
    spots = mapper.find(photo)
    try:
        spots_by_id = {
            annotation["uuid"]: nearest_spot(spots, annotation["x"], annotation["y"], 0)
            for annotation in json.loads(json_path.read_bytes())
        }
    except (ValueError, KeyError, TypeError) as error:
        raise KioskError(
            "bodymap.invalid_mole_annotations",
            "{path} is not a list of objects with uuid, x and y.",
            path=json_path,
        ) from error
    return AnnotatedVisit(path.stem, photo, spots, spots_by_id)


def score_annotated_visits(mapper: Mapper, visits: Sequence[AnnotatedVisit]) -> dict[str, Any]:
    """Return each photo's counts, then those of each consecutive pair, in both directions."""
    metrics: dict[str, Any] = {
        visit.name: {
            "spots": len(visit.spots),
            "marked": len(visit.spots_by_id),
            "marked_found": sum(spot is not None for spot in visit.spots_by_id.values()),
            "unusual": len(least_alike(visit.spots)),
        }
        for visit in visits
    }
    for earlier, later in pairwise(visits):
        for current, baseline in ((later, earlier), (earlier, later)):
            name = f"{current.name} against {baseline.name}"
            metrics[name] = _score_pair(mapper, current, baseline)
    return metrics


def _score_pair(
    mapper: Mapper, current: AnnotatedVisit, baseline: AnnotatedVisit
) -> dict[str, int]:
    comparison = mapper.compare(current.photo, current.spots, baseline.photo, baseline.spots)
    shared_ids = current.spots_by_id.keys() & baseline.spots_by_id.keys()
    is_correct = [
        match.number == expected.number
        for mole_id in shared_ids
        if (spot := current.spots_by_id[mole_id])
        and (expected := baseline.spots_by_id[mole_id])
        and (match := comparison.finding(spot).baseline)
    ]
    change_counts = Counter(finding.change for finding in comparison.findings)
    return {
        "marked_pairs": len(shared_ids),
        "matched": is_correct.count(True),
        "matched_wrongly": is_correct.count(False),
        **{change.value: change_counts[change] for change in Change},
        "missing": len(comparison.missing),
        "outside_baseline": sum(finding.outside_baseline for finding in comparison.findings),
    }
