import shutil

import cv2
import numpy as np
import pytest
from PIL import Image
from tests.support.synthetic_skin import (
    DARK_TONE,
    FAIR_TONE,
    encode_jpeg,
    render_skin,
    scatter_moles,
    to_photo,
)

from dermakiosk.bodymap import Change, Mapper, NoSkinError, nearest_spot, read_wide
from dermakiosk.bodymap.detection.tiling import CORE_PX, MARGIN_PX
from dermakiosk.errors import KioskError
from dermakiosk.inference.bundles import write_model

TILE_BORDER_PX = CORE_PX + MARGIN_PX


def assert_detected_once(spots, moles, scale=1):
    assert len(spots) == len(moles)
    for x, y, radius, _ in np.array(moles) * scale:
        spot = nearest_spot(spots, x, y, 0)
        assert np.hypot(spot.x - x, spot.y - y) < max(3 * scale, radius / 4)
        assert spot.width == pytest.approx(2 * radius, rel=0.45)


@pytest.mark.parametrize("tone", [FAIR_TONE, DARK_TONE])
def test_each_mole_is_detected_once_and_numbered(mapper, tone):
    spots = mapper.find(to_photo(render_skin(scatter_moles(1), tone=tone)))
    assert_detected_once(spots, scatter_moles(1))
    assert [spot.number for spot in spots] == list(range(1, 21))


def test_moles_on_tile_borders_and_photo_edges_are_found_once(mapper):
    moles = [
        (TILE_BORDER_PX, TILE_BORDER_PX),
        (TILE_BORDER_PX - 2, 99),
        (99, TILE_BORDER_PX + 2),
        (TILE_BORDER_PX + CORE_PX, 640),
        (9, 500),
        (890, 60),
    ]
    moles = [(*position, 7, 0.6) for position in moles]
    assert_detected_once(mapper.find(to_photo(render_skin(moles))), moles)


@pytest.mark.parametrize("radius", [20, 32, 45, 70, 110, 170])
def test_large_black_lesion_is_one_spot(mapper, radius):
    moles = [(450, 350, radius, 1.8)]
    assert_detected_once(mapper.find(to_photo(render_skin(moles))), moles)


def test_positions_are_in_upright_original_pixels(mapper):
    upscaled = cv2.resize(render_skin(scatter_moles(2)), None, fx=4, fy=4)
    exif = Image.Exif()
    exif[0x0112] = 6
    photo = read_wide(encode_jpeg(np.rot90(upscaled).copy(), exif=exif))
    assert photo.pixels.size < upscaled.size / 2
    assert_detected_once(mapper.find(photo), scatter_moles(2), scale=4)


def test_print_on_clothes_and_hair_are_not_spots(mapper):
    moles = [(200, 200, 8, 0.6), (520, 420, 8, 0.6)]
    pixels = render_skin(moles)
    pixels[:, 600:] = (70, 110, 170)
    for x, y, *_ in scatter_moles(3):
        cv2.circle(pixels, (int(620 + x / 3), int(y)), 8, (60, 35, 25), cv2.FILLED)
        cv2.ellipse(pixels, (int(x / 2), int(y)), (45, 25), x, 0, 110, (80, 60, 50), 1, cv2.LINE_AA)
    assert_detected_once(mapper.find(to_photo(pixels)), moles)


def test_photo_without_skin_raises(mapper):
    with pytest.raises(NoSkinError):
        mapper.find(to_photo(np.full((600, 800, 3), (40, 90, 160), np.uint8)))


def test_too_small_photo_raises():
    with pytest.raises(KioskError, match="too small"):
        read_wide(encode_jpeg(render_skin([])[:100, :100]))


def test_progress_increases_to_one(mapper):
    fractions = []
    mapper.find(to_photo(render_skin([])), fractions.append)
    assert fractions == sorted(fractions)
    assert len(fractions) > 5
    assert fractions[-1] == 1


def test_strap_and_earring_are_not_spots(mapper):
    moles = [(200, 200, 8, 0.6), (520, 420, 8, 0.6)]
    pixels = render_skin(moles)
    cv2.polylines(
        pixels, [np.array([(640, 720), (700, 640), (920, 300)])], False, (110, 20, 25), 26
    )
    cv2.line(pixels, (700, 640), (560, 720), (110, 20, 25), 26)
    cv2.ellipse(pixels, (400, 120), (26, 34), 10, 0, 300, (140, 95, 45), 7, cv2.LINE_AA)
    assert_detected_once(mapper.find(to_photo(cv2.GaussianBlur(pixels, (0, 0), 1))), moles)


def test_pink_lesions_are_detected(mapper):
    moles = scatter_moles(1, 3, 2) * (1, 1, 2, 0.45)
    pixels = render_skin(moles, absorption=(0.1, 1, 0.7))
    spots = mapper.find(to_photo(pixels))
    assert len(spots) == len(moles)
    assert all(nearest_spot(spots, x, y, 0) for x, y, *_ in moles)


def test_bundle_without_heads_finds_and_compares(mapper, tmp_path):
    (directory := tmp_path / "spots").mkdir()
    shutil.copy(mapper.bundle.directory / "spots.tflite", directory)
    own_mapper = Mapper(write_model(directory, {"threshold": 0.65}))
    photo = to_photo(render_skin(scatter_moles(1)))
    spots = own_mapper.find(photo)
    assert_detected_once(spots, scatter_moles(1))
    findings = own_mapper.compare(photo, spots, photo, spots).findings
    assert {finding.change for finding in findings} == {Change.SAME}
