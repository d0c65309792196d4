import numpy as np

from dermakiosk.imaging.color import apply_shades_of_gray


def test_shades_of_gray_removes_a_color_cast():
    gray = np.random.default_rng(0).integers(40, 180, (32, 32, 1))
    result = apply_shades_of_gray((gray * (1.3, 1.0, 0.7)).astype(np.uint8)).astype(int)
    assert np.ptp(result, axis=2).max() <= 3
