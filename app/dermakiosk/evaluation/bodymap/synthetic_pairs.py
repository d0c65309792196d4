"""Scores change detection on synthetic pairs of visits."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np
from tqdm import tqdm

from dermakiosk.bodymap import Change, Comparison, Mapper, NoSkinError, Spot, nearest_spot
from dermakiosk.datasets.bodymap.assets import CompositeAssets
from dermakiosk.datasets.bodymap.visit_pairs import (
    CHANGE_TYPES,
    SyntheticVisitPair,
    simulate_visit_pair,
)
from dermakiosk.imaging.photos import Photo

DETECTION_TOLERANCE_PX, MATCH_TOLERANCE_PX = 2, 20


def score_synthetic_pairs(mapper: Mapper, assets: CompositeAssets, count: int) -> dict[str, Any]:
    """Return the registration counts, and the outcome counts for each type of planted change."""
    rng = np.random.default_rng(1)
    outcomes = {name: Counter[str]() for name in (*CHANGE_TYPES, "own", "wrongly_missing")}
    pair_counts = Counter[str]()
    previous_baseline = None
    for index in tqdm(range(count), desc="visit pairs", disable=None):
        pair = simulate_visit_pair(assets, assets.tiles[index % len(assets.tiles)], rng)
        try:
            baseline_spots, spots = mapper.find(pair.baseline), mapper.find(pair.follow_up)
        except NoSkinError:
            continue
        comparison = mapper.compare(pair.follow_up, spots, pair.baseline, baseline_spots)
        pair_counts.update(same_place=1, same_place_matched=comparison.same_place)
        for name, outcome in list_outcomes(pair, baseline_spots, spots, comparison):
            outcomes[name][outcome] += comparison.same_place
        if comparison.same_place:
            shared = [spot for spot in spots if pair.shared_mask[int(spot.y), int(spot.x)]]
            changes = [comparison.finding(spot).change for spot in shared]
            compared_count = len(shared) - changes.count(Change.NOT_COMPARABLE)
            pair_counts.update(shared_spots=len(shared), shared_spots_compared=compared_count)
        baseline = pair.baseline
        mirrored = Photo(baseline.pixels[:, ::-1].copy(), baseline.width, baseline.height)
        for unrelated in (previous_baseline, mirrored):
            if unrelated and len(assets.tiles) > 1:
                is_matched = mapper.compare(pair.follow_up, (), unrelated, ()).same_place
                pair_counts.update(other_place=1, other_place_matched=is_matched)
        previous_baseline = baseline
    return dict(pair_counts) | {
        name: dict(sorted((+counts).items())) for name, counts in outcomes.items()
    }


def list_outcomes(
    pair: SyntheticVisitPair,
    baseline_spots: Sequence[Spot],
    spots: Sequence[Spot],
    comparison: Comparison,
) -> Iterator[tuple[str, str]]:
    """Yield (change type, outcome) for each planted lesion, then for the skin's own spots."""
    unplanted_spots, removed_spots = set(spots), []
    for lesion in pair.lesions:
        is_gone = lesion.change_type == "gone"
        x, y = lesion.baseline_position if is_gone else lesion.follow_up_position
        spot = nearest_spot(baseline_spots if is_gone else spots, x, y, DETECTION_TOLERANCE_PX)
        if spot is None:
            yield lesion.change_type, "not_found"
        elif is_gone:
            removed_spots.append(spot)
            yield lesion.change_type, "missing" if spot in comparison.missing else "not_comparable"
        else:
            unplanted_spots.discard(spot)
            finding = comparison.finding(spot)
            match = finding.baseline
            error_px = np.hypot(*(lesion.baseline_position - (match.x, match.y))) if match else 0
            is_wrong = error_px > MATCH_TOLERANCE_PX
            yield lesion.change_type, "wrong_match" if is_wrong else finding.change.value
    yield from (("own", comparison.finding(spot).change.value) for spot in unplanted_spots)
    yield from (
        ("wrongly_missing", "spots") for spot in comparison.missing if spot not in removed_spots
    )
