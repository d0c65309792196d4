from dataclasses import replace
from functools import cache

import cv2
import numpy as np
import pytest

from dermakiosk.demo.synthetic_lesions import SyntheticLesionParameters, render_lesion
from dermakiosk.errors import KioskError
from dermakiosk.imaging.masks import mask_to_polygon
from dermakiosk.imaging.photos import Photo
from dermakiosk.imaging.transforms import create_similarity, get_scale, transform_points, warp_image
from dermakiosk.lesion.area_change import AreaChange
from dermakiosk.lesion.follow_up.comparison import compare_lesion_images
from dermakiosk.lesion.follow_up.lesion_image import LesionImage
from dermakiosk.lesion.follow_up.overlay import align_current_image
from dermakiosk.lesion.follow_up.registration import ScaleSource, register_landmarks

SIZE = (600, 450)
LANDMARKS = np.array([[180.0, 140], [620, 160], [600, 470]])
"""On the skin, in the pixels of `render_lesion`."""


def create_camera(magnification=1.0, angle_deg=0, center=(300, 225)):
    source = np.array([400.0, 300])
    return create_similarity(0.75 * magnification, np.radians(angle_deg), source, np.array(center))


@cache
def render_scene(seed, diameter_ratio):
    """Return a synthetic lesion and its mask. A seed has the same skin at every diameter."""
    diameter_mm = 4 * diameter_ratio
    pixels = render_lesion(
        SyntheticLesionParameters(seed=seed, diameter_mm=diameter_mm, disorder=0.4, hair_count=0)
    )
    green = cv2.GaussianBlur(pixels[..., 1], (0, 0), 5)
    return pixels, (green < 0.8 * np.median(green)).astype(np.uint8)


def photograph(diameter_ratio=1.0, camera=None, seed=3):
    camera = create_camera() if camera is None else camera
    pixels, mask = render_scene(seed, diameter_ratio)
    outline = mask_to_polygon(cv2.warpAffine(mask, camera, SIZE) > 0)
    return LesionImage(warp_image(pixels, camera, SIZE), outline)


def erase_skin_texture(image):
    pixels = np.where(image.mask[..., None], image.pixels, image.pixels[20, 20])
    return replace(image, pixels=pixels)


def project_landmarks(camera, landmarks=LANDMARKS):
    return transform_points(camera, landmarks) / SIZE


@pytest.mark.parametrize(
    ("diameter_ratio", "magnification", "angle_deg", "expected_change"),
    [
        (1.0, 1.3, 50, AreaChange.SAME),
        (1.0, 0.8, 200, AreaChange.SAME),
        (1.18, 1.0, 0, AreaChange.GROWN),
        (1.25, 0.8, 115, AreaChange.GROWN),
        (0.8, 1.25, 290, AreaChange.SHRUNK),
    ],
)
def test_area_ratio_is_independent_of_camera_pose(
    diameter_ratio, magnification, angle_deg, expected_change
):
    camera = create_camera(magnification, angle_deg, center=(320, 210))
    comparison = compare_lesion_images(photograph(), photograph(diameter_ratio, camera))
    assert comparison.registration.scale_source is ScaleSource.SKIN
    assert get_scale(comparison.registration.transform) == pytest.approx(1 / magnification, 0.02)
    assert comparison.area_ratio == pytest.approx(diameter_ratio**2, rel=0.1)
    assert comparison.change is expected_change


def test_exposure_and_white_balance_do_not_change_area():
    image = photograph()
    pixels = (image.pixels * np.array([0.6, 0.7, 0.85])).astype(np.uint8)
    comparison = compare_lesion_images(image, replace(image, pixels=pixels))
    assert comparison.area_ratio == pytest.approx(1, abs=0.03)


def test_different_lesions_are_not_registered():
    comparison = compare_lesion_images(photograph(), photograph(seed=6))
    assert comparison.registration is None
    assert comparison.change is AreaChange.NOT_COMPARABLE
    assert comparison.area_ratio is None


@pytest.mark.parametrize("angle_deg", [0, 40, 160])
def test_lesion_alone_never_provides_the_scale(angle_deg):
    images = photograph(), photograph(camera=create_camera(1.3, angle_deg))
    assert compare_lesion_images(*map(erase_skin_texture, images)).registration is None


@pytest.mark.parametrize(
    ("mm_per_px", "expected_change"), [(0.02, AreaChange.GROWN), (0.02 / 1.3, AreaChange.SAME)]
)
def test_known_scales_replace_skin_texture(mm_per_px, expected_change):
    baseline = replace(erase_skin_texture(photograph()), mm_per_px=0.02)
    current = erase_skin_texture(photograph(camera=create_camera(1.3, 40)))
    comparison = compare_lesion_images(baseline, replace(current, mm_per_px=mm_per_px))
    assert comparison.registration.scale_source is ScaleSource.KNOWN_SCALE
    assert comparison.change is expected_change


def test_known_scales_measure_lesion_that_no_longer_matches():
    baseline = replace(photograph(), mm_per_px=0.02)
    noise = np.random.default_rng(0).integers(60, 200, baseline.pixels.shape, np.uint8)
    comparison = compare_lesion_images(baseline, LesionImage(noise, baseline.outline, 0.026))
    assert comparison.registration is None
    assert comparison.area_ratio == pytest.approx(1.69)
    assert comparison.change is AreaChange.GROWN


def test_scale_is_converted_to_working_resolution():
    photo = Photo(np.zeros((1080, 1440, 3), np.uint8), 2880, 2160)
    image = LesionImage.from_photo(photo, (), mm_per_px=0.01)
    assert image.size[0] * image.mm_per_px == pytest.approx(28.8)


def test_missing_outline_is_not_comparable():
    image = photograph()
    comparison = compare_lesion_images(image, replace(image, outline=()))
    assert comparison.change is AreaChange.NOT_COMPARABLE


def test_lesion_cut_off_by_frame_is_not_called_same():
    baseline_camera, camera = create_camera(), create_camera(center=(595, 225))
    images = photograph(), photograph(camera=camera)
    landmarks = np.array([[100.0, 100], [300, 60], [200, 520]])
    points = project_landmarks(baseline_camera, landmarks), project_landmarks(camera, landmarks)
    comparison = compare_lesion_images(*images, register_landmarks(*images, *points))
    assert comparison.change is AreaChange.NOT_COMPARABLE


def test_landmarks_measure_growth():
    camera = create_camera(0.8, 20)
    images = photograph(), photograph(1.25, camera)
    points = project_landmarks(create_camera()), project_landmarks(camera)
    comparison = compare_lesion_images(*images, register_landmarks(*images, *points))
    assert comparison.change is AreaChange.GROWN
    assert comparison.area_ratio == pytest.approx(1.25**2, rel=0.1)


@pytest.mark.parametrize(
    ("baseline_points", "current_points", "expected_id"),
    [
        ([(0.1, 0.1)] * 3, [(0.1, 0.1)] * 3, "too_close"),
        ([(0.1, 0.1), (0.9, 0.1), (0.9, 0.9)], [(0.9, 0.1), (0.1, 0.1), (0.9, 0.9)], "disagree"),
        ([(0.1, 0.1), (0.9, 0.1), (0.5, 0.5)], [(0.1, 0.1), (0.9, 0.1), (0.5, 0.5)], "on_lesion"),
    ],
)
def test_invalid_landmarks_are_rejected(baseline_points, current_points, expected_id):
    image = photograph()
    with pytest.raises(KioskError) as error:
        register_landmarks(image, image, baseline_points, current_points)
    assert error.value.message_id.endswith(expected_id)


def test_aligned_outline_lies_on_baseline_outline():
    baseline = photograph()
    comparison = compare_lesion_images(baseline, photograph(camera=create_camera(1.2, 70)))
    aligned = LesionImage(*align_current_image(comparison))
    assert aligned.center == pytest.approx(baseline.center, abs=2)
    assert aligned.radius_px == pytest.approx(baseline.radius_px, rel=0.03)
