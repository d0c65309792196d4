import numpy as np
from tests.support.synthetic_skin import render_skin, to_photo

from dermakiosk.bodymap import Spot
from dermakiosk.bodymap.crops import OUTSIDE_PHOTO_COLOR, crop_spot


def test_crop_at_the_edge_is_padded_instead_of_smeared():
    crop = crop_spot(to_photo(render_skin([(5, 300, 8, 0.8)])), Spot(1, 5, 300, 16, 16), 100, 200)
    assert (crop[:, :80] == OUTSIDE_PHOTO_COLOR).all()
    assert np.mean(crop[100, 100]) < 0.6 * np.mean(crop[100, 180])
