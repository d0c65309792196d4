"""Tests the localization rules with a fake network that marks dark red pixels as lesion."""

from types import SimpleNamespace

import cv2
import numpy as np
import pytest

from dermakiosk.imaging.cropping import PhotoCropper, PixelBox
from dermakiosk.imaging.photos import Photo
from dermakiosk.lesion.assessment import RetakeReason
from dermakiosk.lesion.classes import ImageKind
from dermakiosk.lesion.diagnoses import LOCATOR_SCENES
from dermakiosk.lesion.localization import localize_lesions
from dermakiosk.lesion.locator import LesionLocator


def create_locator(scene_probabilities):
    def run_network(inputs):
        red = cv2.resize(inputs[0, ..., 0], (128, 128), interpolation=cv2.INTER_AREA).astype("f")
        scene = np.log([scene_probabilities.get(name, 1e-6) for name in LOCATOR_SCENES])
        logits = np.where(red > 80, (160 - red) / 6, -10).astype("f")
        return {"lesion": logits[None], "scene": scene[None], "features": np.zeros((1, 4), "f")}

    network = SimpleNamespace(input_shape=(1, 256, 256, 3), run=run_network)
    return LesionLocator(SimpleNamespace(checksums={}, load_network=lambda *_: network))


def localize(discs, scene_probabilities=None, point=None, size=(1600, 1200)):
    """`discs` has (x, y, diameter) in pixels."""
    pixels = np.full((size[1], size[0], 3), (220, 180, 160), np.uint8)
    pixels[..., 1] += np.linspace(0, 20, size[0], dtype=np.uint8)
    for x, y, diameter in discs:
        cv2.circle(pixels, (x, y), diameter // 2, (100, 60, 50), -1)
    locator = create_locator(scene_probabilities or {"photo": 1})
    point = None if point is None else np.array(point, float)
    return localize_lesions(PhotoCropper(Photo.from_pixels(pixels)), locator, point)


def test_large_lesion_is_classified_in_the_whole_field():
    ((_, crop),) = localize([(800, 600, 1160)]).targets
    assert crop == PixelBox(0, 0, 1600, 1200)


def test_small_lesion_gets_a_refined_outline_and_a_square_crop():
    ((detection, crop),) = localize([(400, 900, 100)]).targets
    assert detection.diameter_px == pytest.approx(100, abs=2)
    assert crop.center == pytest.approx((400, 900), abs=1)
    assert crop.width == crop.height < 400


def test_crop_of_a_panorama_is_at_most_4_to_3():
    ((_, crop),) = localize([(1400, 300, 590)], size=(1800, 600)).targets
    assert crop.size == pytest.approx((800, 600))


def test_sizeable_lesions_are_classified_and_freckles_are_listed():
    localization = localize([(300, 300, 200), (1200, 800, 400), (300, 900, 50)])
    diameters = [detection.diameter_px for detection, _ in localization.targets]
    assert diameters == pytest.approx([400, 200], rel=0.03)
    assert len(localization.others) == 1


@pytest.mark.parametrize(
    ("discs", "scene", "expected"),
    [
        ([], "photo", RetakeReason.NO_LESION),
        ([(800, 600, 28)], "photo", RetakeReason.LOW_DETAIL),
        ([(x, 600, 100) for x in range(200, 1600, 300)], "photo", RetakeReason.WIDE_PHOTO),
        ([(800, 600, 100)], "wide", RetakeReason.WIDE_PHOTO),
        ([(800, 600, 100)], "bare_skin", RetakeReason.NO_LESION),
        ([(800, 600, 100)], "not_skin", RetakeReason.NOT_SKIN),
    ],
)
def test_unassessable_scene_gets_its_retake_reason(discs, scene, expected):
    localization = localize(discs, {scene: 1})
    assert localization.retake is expected
    assert localization.targets == ()


def test_point_selects_a_lesion_in_a_wide_photo():
    localization = localize([(300, 300, 200), (1200, 800, 80)], {"wide": 1}, (1210, 790))
    ((_, crop),) = localization.targets
    assert crop.center == pytest.approx((1200, 800), abs=2)


def test_point_without_a_detection_is_classified_in_a_close_up_only():
    ((detection, crop),) = localize([], {"bare_skin": 1}, (800, 600)).targets
    assert detection is None
    assert crop.center == pytest.approx((800, 600))
    assert localize([], {"wide": 1}, (800, 600)).retake is RetakeReason.WIDE_PHOTO


def test_point_does_not_override_a_defect():
    assert localize([(800, 600, 100)], {"blurred": 1}, (800, 600)).retake is RetakeReason.BLURRED


@pytest.mark.parametrize(
    ("photo_probability", "expected"),
    [(0.99, (ImageKind.PHOTO,)), (0.6, (ImageKind.PHOTO, ImageKind.DERMOSCOPY))],
)
def test_both_kinds_are_considered_when_uncertain(photo_probability, expected):
    scene_probabilities = {"photo": photo_probability, "dermoscopy": 1 - photo_probability}
    assert localize([(800, 600, 400)], scene_probabilities).kinds == expected
