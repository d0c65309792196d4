import cv2
import numpy as np
import pytest

from dermakiosk.imaging.hair_parameters import HairRemovalParameters
from dermakiosk.imaging.hair_removal import remove_hair
from dermakiosk.imaging.masks import compute_jaccard


def draw_disc(radius):
    return cv2.circle(np.zeros((224, 224), np.uint8), (112, 112), radius, 1, -1).astype(bool)


@pytest.fixture
def image_with_hair():
    image = np.where(draw_disc(50)[..., None], (90, 60, 50), (220, 180, 160)).astype(np.uint8)
    return cv2.line(image, (0, 20), (223, 150), (30, 20, 20), 2)


def test_otsu_segments_the_lesion_without_the_hair(image_with_hair):
    result = remove_hair(image_with_hair, HairRemovalParameters())
    assert compute_jaccard(result.region, draw_disc(48)) > 0.97  # The erosion removes two pixels.
    assert result.pixels[~draw_disc(55)].min() > 100
    assert not result.overlay[~draw_disc(55)].any()


@pytest.mark.parametrize(("threshold", "expected_area"), [(0, 0), (255, 224 * 224)])
def test_threshold_ranges_from_empty_to_full_mask(image_with_hair, threshold, expected_area):
    result = remove_hair(image_with_hair, HairRemovalParameters(threshold))
    assert result.threshold == threshold
    assert result.region.sum() == expected_area
