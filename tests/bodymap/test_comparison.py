import json

import cv2
import numpy as np
import pytest
from tests.support.synthetic_skin import change_pose, render_skin, scatter_moles, to_photo

from dermakiosk.bodymap import Change, Comparison, Spot, nearest_spot
from dermakiosk.bodymap.spots import SpotStatus
from dermakiosk.datasets.bodymap.assets import find_photos_under
from dermakiosk.evaluation.bodymap.annotated_pairs import (
    read_annotated_visit,
    score_annotated_visits,
)

MOLES = scatter_moles(5)
NEW_MOLE = (450, 350, 7, 0.5)


def compare_images(mapper, current, baseline, edit_baseline_spots=list):
    """Return the comparison, and a function that returns the finding at a position."""
    spots = mapper.find(to_photo(current))
    baseline_spots = edit_baseline_spots(mapper.find(to_photo(baseline)))
    comparison = mapper.compare(to_photo(current), spots, to_photo(baseline), baseline_spots)
    return comparison, lambda position: comparison.finding(nearest_spot(spots, *position[:2], 3))


@pytest.mark.parametrize(("degrees", "scale", "gain"), [(15, 0.9, 0.8), (170, 0.75, 1.1)])
def test_new_grown_darkened_and_missing_moles_are_reported(mapper, degrees, scale, gain):
    later_moles = MOLES.copy()
    later_moles[6, 2] *= 1.6
    later_moles[12, 3] *= 2.2
    later_skin = render_skin([*np.delete(later_moles, 8, 0), NEW_MOLE])
    current, transform_point = change_pose(later_skin, degrees, scale, gain)
    comparison, get_finding = compare_images(mapper, current, render_skin(MOLES))
    assert get_finding(transform_point(NEW_MOLE)).change is Change.NEW
    assert get_finding(transform_point(MOLES[6])).size_ratio == pytest.approx(1.6, abs=0.2)
    for index in set(range(20)) - {8}:
        finding = get_finding(transform_point(MOLES[index]))
        assert finding.change is (Change.CHANGED if index in (6, 12) else Change.SAME)
        assert (finding.baseline.x, finding.baseline.y) == pytest.approx(MOLES[index, :2], abs=3)
    (missing,) = comparison.missing
    assert (missing.x, missing.y) == pytest.approx(MOLES[8, :2], abs=3)


@pytest.mark.parametrize("color", [(30, 40, 90), (240, 240, 240), (225, 195, 130)])
def test_occluded_mole_is_neither_new_nor_missing(mapper, color):
    x, y = MOLES[7, :2].astype(int)
    occluded = render_skin(MOLES)
    occluded[y - 40 : y + 40, x - 40 : x + 40] = color
    _, get_finding = compare_images(mapper, render_skin(MOLES), occluded)
    assert get_finding((x, y)).status is SpotStatus.NOT_COMPARED
    assert compare_images(mapper, occluded, render_skin(MOLES))[0].missing == ()


def test_skin_outside_the_baseline_has_its_own_status(mapper):
    _, get_finding = compare_images(mapper, render_skin(MOLES), render_skin(MOLES)[:, :530].copy())
    outside = [get_finding(mole) for mole in MOLES if mole[0] > 540]
    assert {finding.change for finding in outside} == {Change.NOT_COMPARABLE}
    assert {finding.status for finding in outside} == {SpotStatus.OUTSIDE_BASELINE}
    assert {get_finding(mole).change for mole in MOLES if mole[0] < 480} == {Change.SAME}


def test_mole_cropped_by_the_frame_is_not_comparable(mapper):
    cropped = render_skin(MOLES)[:, : int(MOLES[9, 0]) + 1].copy()
    _, get_finding = compare_images(mapper, render_skin(MOLES), cropped)
    assert get_finding(MOLES[9]).change is Change.NOT_COMPARABLE


def test_blur_is_not_a_change(mapper):
    blurred = cv2.GaussianBlur(render_skin(MOLES), (0, 0), 3)
    comparison, _ = compare_images(mapper, render_skin(MOLES), blurred)
    assert comparison.same_place
    assert not {finding.change for finding in comparison.findings} & {Change.NEW, Change.CHANGED}


def test_mole_removed_from_the_baseline_list_is_not_new(mapper):
    def remove_mole(spots):
        return [spot for spot in spots if spot != nearest_spot(spots, *MOLES[7, :2], 0)]

    _, get_finding = compare_images(mapper, render_skin(MOLES), render_skin(MOLES), remove_mole)
    assert get_finding(MOLES[7]).change is Change.SAME
    assert get_finding(MOLES[7]).baseline.number is None


@pytest.mark.parametrize("texture", [0, 0.02])
def test_different_or_mirrored_skin_does_not_register(mapper, texture):
    current = render_skin(MOLES, texture=texture)
    different = render_skin(scatter_moles(6), 1, texture=texture)
    for baseline in (different, current[:, ::-1].copy(), render_skin([], 2)):
        comparison, _ = compare_images(mapper, current, baseline)
        assert not comparison.same_place
        assert {finding.change for finding in comparison.findings} == {Change.NOT_COMPARABLE}
        assert comparison.missing == ()


def test_smooth_skin_with_few_moles_registers(mapper):
    baseline = render_skin(scatter_moles(7, 4, 2), texture=0)
    comparison, _ = compare_images(mapper, change_pose(baseline)[0], baseline)
    assert [finding.change for finding in comparison.findings] == [Change.SAME] * 8


def test_results_round_trip_through_json(mapper):
    comparison, _ = compare_images(mapper, render_skin([*MOLES[1:], NEW_MOLE]), render_skin(MOLES))
    assert comparison.missing
    assert Comparison.from_json(json.loads(json.dumps(comparison.to_json()))) == comparison
    for spot in (comparison.missing[0], Spot(1, 2.0, 3.0, 4.0, 5.0)):
        assert Spot.from_json(json.loads(json.dumps(spot.to_json()))) == spot


def test_real_back_matches_annotated_moles_with_few_false_changes(mapper, data):
    visits = [read_annotated_visit(mapper, path) for path in find_photos_under([data], "backs")]
    *photo_metrics, forward, backward = score_annotated_visits(mapper, visits).values()
    assert min(metrics["marked_found"] for metrics in photo_metrics) >= 9
    for metrics in (forward, backward):
        assert metrics["matched"] >= 8
        assert metrics["matched_wrongly"] == 0
        assert metrics["new"] == 0
        assert metrics["missing"] == 0
        assert metrics["changed"] <= metrics["same"] / 50
