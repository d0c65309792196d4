import numpy as np
import pytest
from PIL import Image
from tests.support.encoded_images import IMAGE, PIXELS, encode_image

from dermakiosk.imaging.cropping import PhotoCropper, PixelBox
from dermakiosk.imaging.photos import read_photo

FIELD = PixelBox(100, 50, 1600, 900)


def test_small_crop_is_cut_from_the_full_resolution_file():
    image = Image.new("RGB", (2400, 1800), "tan")
    image.paste(IMAGE, (1003, 701))
    photo = read_photo(encode_image(image, "BMP"))
    assert photo.pixels.shape[1] == 1200
    assert np.array_equal(PhotoCropper(photo).crop(PixelBox(1003, 701, 128, 96), 128, 96), PIXELS)


@pytest.mark.parametrize(
    ("center", "side_px", "expected"),
    [
        ((900, 500), 200, PixelBox(800, 400, 200, 200)),
        ((110, 940), 200, PixelBox(100, 750, 200, 200)),
        ((900, 500), 5000, PixelBox(300, 50, 1200, 900)),
    ],
)
def test_window_stays_inside_the_field_and_the_aspect_limit(center, side_px, expected):
    assert FIELD.fit_window(np.array(center), side_px, 4 / 3) == expected
