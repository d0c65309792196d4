import pytest

from dermakiosk.domain.lesion import Laterality
from dermakiosk.gui.widgets.body_diagram import BodyPin
from dermakiosk.lesion.answers import Region


@pytest.mark.parametrize(
    ("view", "pin", "expected_region", "expected_laterality"),
    [
        ("Head", BodyPin(False, 0.5, 0.088), Region.NOSE, None),
        ("Head", BodyPin(False, 0.39, 0.085), Region.EAR, Laterality.RIGHT),
        ("Hands", BodyPin(False, 0.89, 0.53), Region.PALM, Laterality.LEFT),
        ("Hands", BodyPin(True, 0.89, 0.53), Region.HAND, Laterality.RIGHT),
        ("Feet", BodyPin(True, 0.4, 0.97), Region.SOLE, Laterality.LEFT),
    ],
)
def test_enlarged_view_stores_whole_body_coordinates(
    kiosk, view, pin, expected_region, expected_laterality
):
    kiosk.tap("José", "1.", "More", "Site on the body", view)
    kiosk.tap_body(pin)
    kiosk.tap("Save")
    lesion = kiosk.load_chart("José").lesions[0]
    assert lesion.region is expected_region
    assert lesion.side is expected_laterality
    assert (lesion.x, lesion.y) == pytest.approx((pin.x, pin.y), abs=0.003)
