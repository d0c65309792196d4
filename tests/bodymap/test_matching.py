import numpy as np

from dermakiosk.bodymap.registration.matching import match_spots
from dermakiosk.bodymap.registration.warp import Warp

ANCHORS = np.mgrid[0:101:50, 0:101:50].reshape(2, -1).T.astype(float)
IDENTITY_WARP = Warp(ANCHORS, ANCHORS)
DISTANT_MOLE = np.array([[300, 50, 20, 20, 0.8]])


def test_mole_far_from_anchors_matches_by_appearance_not_distance():
    targets = np.array([[302, 50, 7, 7, 0.2], [320, 65, 20, 20, 0.8]])
    assert match_spots(IDENTITY_WARP, DISTANT_MOLE, targets) == {0: 1}


def test_ambiguous_moles_far_from_anchors_are_not_matched():
    targets = np.array([[280, 50, 20, 20, 0.8], [325, 50, 20, 20, 0.8]])
    assert match_spots(IDENTITY_WARP, DISTANT_MOLE, targets) == {}
