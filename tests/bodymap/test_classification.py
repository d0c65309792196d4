import numpy as np
from tests.support.synthetic_skin import render_skin, scatter_moles, to_photo

from dermakiosk.bodymap import Change, Spot

MOLES = scatter_moles(5)
SPOTS = [
    Spot(number, x, y, 2 * radius, 2 * radius)
    for number, (x, y, radius, _) in enumerate(MOLES.tolist(), 1)
]


def list_changes(mapper, current_moles, baseline_moles):
    current, baseline = to_photo(render_skin(current_moles)), to_photo(render_skin(baseline_moles))
    return [finding.change for finding in mapper.compare(current, SPOTS, baseline, SPOTS).findings]


def test_darkening_common_to_all_spots_is_attributed_to_the_cameras(mapper):
    assert set(list_changes(mapper, MOLES * (1, 1, 1, 1.5), MOLES)) == {Change.SAME}


def test_fading_is_a_change_like_darkening(mapper):
    darker_moles = MOLES.copy()
    darker_moles[3, 3] *= 2.2
    changes = list_changes(mapper, MOLES, darker_moles)
    assert np.flatnonzero(np.array(changes) == Change.CHANGED).tolist() == [3]
