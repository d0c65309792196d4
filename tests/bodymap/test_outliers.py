from tests.support.synthetic_skin import render_skin, scatter_moles, to_photo

from dermakiosk.bodymap import Spot, least_alike, nearest_spot
from dermakiosk.bodymap.spots import SpotAppearance


def create_spots(count, size_px, darkness):
    appearance = SpotAppearance(darkness, 0.7, 1.05, 0.1)
    return [Spot(index, index, 0, size_px, size_px, 0.9, appearance) for index in range(count)]


def test_only_a_large_dark_mole_is_an_outlier(mapper):
    moles = scatter_moles(4)
    assert least_alike(mapper.find(to_photo(render_skin(moles)))) == []
    moles[7, 2:] = 19, 1.4
    spots = mapper.find(to_photo(render_skin(moles)))
    assert least_alike(spots) == [nearest_spot(spots, *moles[7, :2], 0)]


def test_similar_moles_among_many_freckles_are_not_outliers():
    assert least_alike(create_spots(100, 8, 0.15) + create_spots(6, 24, 0.6)) == []


def test_small_pale_spot_is_not_an_outlier():
    assert least_alike(create_spots(10, 24, 0.6) + create_spots(1, 6, 0.1)) == []


def test_too_few_spots_have_no_outlier():
    assert least_alike(create_spots(3, 8, 0.3) + create_spots(1, 40, 1.5)) == []
