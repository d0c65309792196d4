import numpy as np
import pytest
from tests.support.thermal_factories import record_simulation

from dermakiosk.imaging.masks import compute_jaccard, mask_to_polygon
from dermakiosk.thermal.registration.alignment import (
    AlignmentError,
    align_by_marker,
    align_by_taps,
    track_lesion_mask,
)

PHOTO, CELSIUS = np.zeros((400, 400, 3)), np.zeros((60, 80))
PHOTO_TAPS = np.array([(0.1, 0.1), (0.9, 0.2), (0.8, 0.9), (0.2, 0.7)])
THERMAL_TAPS = np.column_stack([60 - 40 * PHOTO_TAPS[:, 1], 10 + 40 * PHOTO_TAPS[:, 0]]) / (80, 60)


@pytest.mark.parametrize("quarter_turns", range(4))
def test_marker_aligns_photo_at_any_rotation(quarter_turns):
    simulation, recovery, _ = record_simulation()
    photo = np.ascontiguousarray(np.rot90(simulation.render_photo(), quarter_turns))
    mask = align_by_marker(photo, recovery.celsius[-1]).carry(mask_to_polygon(photo[..., 0] < 135))
    assert compute_jaccard(mask, simulation.lesion_mask) > 0.85


def test_missing_marker_error_names_the_image():
    unmarked, marked = record_simulation(cooling=0, marker=False), record_simulation()
    with pytest.raises(AlignmentError, match="not found in the photo"):
        align_by_marker(unmarked.simulation.render_photo(), marked.recovery.celsius[-1])
    with pytest.raises(AlignmentError, match="not found in the thermal"):
        align_by_marker(marked.simulation.render_photo(), unmarked.recovery.celsius[-1])


@pytest.mark.parametrize("tap_count", [2, 3, 4])
def test_taps_align_images_of_different_aspect_ratios(tap_count):
    alignment = align_by_taps(PHOTO, CELSIUS, PHOTO_TAPS[:tap_count], THERMAL_TAPS[:tap_count])
    square = [(0.25, 0.25), (0.5, 0.25), (0.5, 0.5), (0.25, 0.5)]
    expected = np.zeros((60, 80), bool)
    expected[20:30, 40:50] = True
    assert compute_jaccard(alignment.carry(square), expected) > 0.9


@pytest.mark.parametrize("tap_count", [3, 4])
def test_taps_in_reverse_order_are_rejected(tap_count):
    with pytest.raises(AlignmentError, match="do not match"):
        align_by_taps(PHOTO, CELSIUS, PHOTO_TAPS[:tap_count], THERMAL_TAPS[:tap_count][::-1])


@pytest.mark.parametrize("tap_count", [2, 3, 4])
def test_clustered_taps_are_rejected(tap_count):
    with pytest.raises(AlignmentError, match="too close"):
        align_by_taps(PHOTO, CELSIUS, PHOTO_TAPS[:tap_count], THERMAL_TAPS[:tap_count] / 100)


def test_mask_tracks_motion_during_cooling():
    simulation, recovery, _ = record_simulation()
    source_celsius = np.roll(simulation.compute_celsius(-99), (2, -4), (0, 1))
    source_mask = np.roll(simulation.lesion_mask, (2, -4), (0, 1))
    mask = track_lesion_mask(source_mask, source_celsius, recovery.celsius[-1])
    assert compute_jaccard(mask, simulation.lesion_mask) > 0.85
