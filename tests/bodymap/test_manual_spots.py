import pytest
from tests.support.synthetic_skin import HEIGHT, WIDTH, render_skin, to_photo

from dermakiosk.bodymap import spot_from_tap
from dermakiosk.errors import KioskError


def test_tap_snaps_to_nearby_blob_or_keeps_its_position():
    photo = to_photo(render_skin([(300, 200, 8, 0.3)]))
    first = spot_from_tap(photo, [], 308, 205)
    assert (first.x, first.y, first.width) == pytest.approx((300, 200, 16), abs=3.5)
    second = spot_from_tap(photo, [first], 600, 500)
    assert (second.number, second.x, second.y, second.score) == (2, 600, 500, None)


def test_tap_outside_photo_raises():
    with pytest.raises(KioskError, match="outside"):
        spot_from_tap(to_photo(render_skin([])), [], WIDTH + 5, HEIGHT)
