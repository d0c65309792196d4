from dataclasses import replace
from itertools import combinations

import numpy as np
from tests.support.synthetic_skin import render_skin, to_photo

from dermakiosk.bodymap import Change, Comparison, Spot, draw_overlay
from dermakiosk.bodymap.spots import SpotChange

PHOTO = to_photo(render_skin([]))
SPOT = Spot(7, 450, 350, 10, 10)


def draw_marker_mask(change, spot=SPOT, **options):
    comparison = Comparison(True, (SpotChange(spot.number, change),))
    return (draw_overlay(PHOTO, [spot], comparison, 900, **options) != PHOTO.pixels).any(2)


def test_markers_differ_in_shape_as_well_as_color():
    masks = [draw_marker_mask(change, replace(SPOT, width=30, height=30)) for change in Change]
    assert min((first ^ second).sum() for first, second in combinations(masks, 2)) > 80


def test_spot_in_a_corner_is_drawn():
    assert draw_overlay(PHOTO, [replace(SPOT, x=899, y=0)], long_side=300).shape == (233, 300, 3)


def test_labeled_numbers_limits_labels_except_for_flagged_spots():
    def measure_width(change, labeled_numbers):
        mask = draw_marker_mask(change, label_scale=2, labeled_numbers=labeled_numbers)
        return np.ptp(np.nonzero(mask)[1])

    assert measure_width(Change.SAME, ()) < 22
    assert measure_width(Change.SAME, {7}) > 22
    assert measure_width(Change.SAME, {7}) == measure_width(Change.SAME, None)
    assert measure_width(Change.NEW, ()) == measure_width(Change.NEW, None)
