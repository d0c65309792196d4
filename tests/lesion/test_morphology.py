import numpy as np
import pytest

from dermakiosk.imaging.masks import polygon_to_mask
from dermakiosk.lesion.morphology import measure_shape

ANGLES = np.linspace(0, 2 * np.pi, 200, endpoint=False)


def measure_synthetic_lesion(radius_px, color=(105, 68, 52), exposure=1.0):
    """Measure a lesion at the center of a 600 x 450 photo."""
    points = np.c_[300 + radius_px * np.cos(ANGLES), 225 + radius_px * np.sin(ANGLES)]
    outline = tuple(map(tuple, points / (600, 450)))
    image = np.where(polygon_to_mask(outline, 224, 224)[..., None], color, (220, 185, 165))
    return measure_shape(outline, (image * exposure).astype(np.uint8), 600, 450)


def test_disc_is_symmetric_and_smooth_with_its_true_diameter():
    shape = measure_synthetic_lesion(100)
    assert shape.asymmetry < 0.02
    assert shape.border_irregularity == pytest.approx(1, abs=0.01)
    assert shape.diameter_px == pytest.approx(200, abs=0.5)


def test_diameter_in_mm_requires_a_scale():
    shape = measure_synthetic_lesion(100)
    assert shape.get_diameter_mm(None) is None
    assert shape.get_diameter_mm(0.03) == pytest.approx(6, abs=0.02)


def test_lobed_lesion_is_asymmetric_and_irregular():
    shape = measure_synthetic_lesion(100 + 25 * np.sin(3 * ANGLES) + 10 * np.sin(11 * ANGLES))
    assert shape.asymmetry > 0.15
    assert shape.border_irregularity > 1.2


@pytest.mark.parametrize("exposure", [1.0, 0.6])
def test_colors_do_not_depend_on_exposure(exposure):
    assert measure_synthetic_lesion(100, (110, 118, 138), exposure).colours == ("blue-grey",)


def test_empty_outline_has_no_shape():
    assert measure_shape((), np.zeros((224, 224, 3), np.uint8), 600, 450) is None
