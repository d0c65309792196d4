import cv2
import numpy as np
import pytest

from dermakiosk.datasets.lesion.framing import add_round_field, add_screenshot_borders
from dermakiosk.imaging.borders import find_field_of_view


@pytest.fixture(scope="module")
def image(synthetic_lesion):
    return cv2.resize(synthetic_lesion, (200, 150), interpolation=cv2.INTER_AREA)


def test_photo_without_borders_is_not_trimmed(image):
    assert image[find_field_of_view(image)].shape == image.shape


@pytest.mark.parametrize("level", [0, 128, 255])
def test_letterboxing_is_trimmed(image, level):
    padded = np.pad(image, ((30, 50), (10, 20), (0, 0)), constant_values=level)
    assert np.array_equal(padded[find_field_of_view(padded)], image)


@pytest.mark.parametrize("seed", [0, 1])
def test_screenshot_borders_are_trimmed_with_their_text(image, seed):
    screenshot = add_screenshot_borders(image, np.random.default_rng(seed))
    assert np.array_equal(screenshot[find_field_of_view(screenshot)], image)


def test_round_field_is_trimmed_to_its_circle(image):
    surrounded = add_round_field(image, np.random.default_rng(0))
    assert surrounded[find_field_of_view(surrounded)].shape[:2] == pytest.approx((150, 150), abs=4)


def test_both_photos_of_a_collage_are_kept(image):
    collage = np.vstack([image, np.zeros_like(image[:20]), image[:30]])
    assert collage[find_field_of_view(collage)].shape == collage.shape
