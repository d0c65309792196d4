import cv2
import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from dermakiosk.imaging.masks import (
    compute_jaccard,
    keep_largest_region,
    mask_to_polygon,
    polygon_to_mask,
)


def draw_disc(radius, center=(112, 112)):
    return cv2.circle(np.zeros((224, 224), np.uint8), center, radius, 1, -1).astype(bool)


def test_largest_region_is_kept_with_its_holes_filled():
    mask = draw_disc(50) & ~draw_disc(20) | draw_disc(8, (20, 20))
    assert np.array_equal(keep_largest_region(mask), draw_disc(50))


@given(st.integers(25, 100), st.integers(60, 160))
def test_mask_round_trips_through_polygon(radius, x):
    mask = draw_disc(radius, (x, 112))
    assert compute_jaccard(polygon_to_mask(mask_to_polygon(mask), 224, 224), mask) > 0.97
