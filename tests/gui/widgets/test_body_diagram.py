import pytest

from dermakiosk.gui.widgets.body_diagram import BodyPin
from dermakiosk.lesion.answers import Region


@pytest.mark.parametrize(
    ("pin", "expected_region", "expected_is_on_left"),
    [
        (BodyPin(False, 0.5, 0.05), Region.FACE, None),
        (BodyPin(True, 0.5, 0.06), Region.SCALP, None),
        (BodyPin(False, 0.9, 0.54), Region.PALM, True),
        (BodyPin(True, 0.9, 0.54), Region.HAND, False),
        (BodyPin(False, 0.4, 0.82), Region.SHIN, False),
        (BodyPin(True, 0.42, 0.5), Region.BUTTOCK, True),
    ],
)
def test_pin_maps_to_region_and_patient_laterality(pin, expected_region, expected_is_on_left):
    assert pin.region is expected_region
    assert pin.is_on_left is expected_is_on_left
