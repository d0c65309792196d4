import cv2
import numpy as np
import pytest
from PIL import Image
from tests.support.synthetic_chests import create_chest_thermogram

from dermakiosk.breast.preprocessing import RejectedThermogramError, crop_chest, read_chest_image


def test_crop_excludes_neck_arms_and_room():
    pixels = crop_chest(create_chest_thermogram(), False, 28.0).pixels
    assert pixels.shape[1] == 90
    assert pixels[:10].max() < 0.5, "the neck is the warmest region"


def test_model_input_is_independent_of_format_and_size(tmp_path):
    celsius = create_chest_thermogram(is_positive=True)
    np.savetxt(tmp_path / "a.txt", create_chest_thermogram(is_positive=True, scale=4), "%.2f")
    Image.fromarray(((celsius + 273.15) * 100).astype(np.uint16)).save(tmp_path / "b.png")
    Image.fromarray(((celsius - 19) * 15).astype(np.uint8)).convert("RGB").save(tmp_path / "c.png")
    paths = sorted(tmp_path.iterdir())
    expected, *inputs = (read_chest_image(path).create_model_input(160) for path in paths)
    for model_input in inputs:
        assert np.abs(model_input - expected).mean() < 0.03


@pytest.mark.parametrize(
    ("celsius", "reason"),
    [
        (cv2.GaussianBlur(create_chest_thermogram(), (0, 0), 2), "blurred"),
        (cv2.GaussianBlur(create_chest_thermogram(scale=4), (0, 0), 8), "blurred"),
        (np.full((120, 160), 22, np.float32), "No warm chest"),
        (create_chest_thermogram() - 12, "No warm chest"),
        (create_chest_thermogram()[::4, ::4], "too small"),
    ],
)
def test_unusable_thermogram_is_rejected(celsius, reason):
    with pytest.raises(RejectedThermogramError, match=reason):
        crop_chest(celsius, False, float(celsius.mean()))


def test_black_hot_palette_is_rejected():
    gray = np.full((120, 160), 230, np.float32)
    gray[30:, 45:115] = 40
    with pytest.raises(RejectedThermogramError, match="No warm chest"):
        crop_chest(gray, False, None)
    assert crop_chest(255 - gray, False, None).pixels.shape[1] == 70
