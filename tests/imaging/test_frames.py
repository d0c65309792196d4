import io

import pytest
from PIL import Image, TiffImagePlugin
from tests.support.encoded_images import IMAGE, PIXELS, compute_decoding_error, encode_image

from dermakiosk.imaging.photos import PhotoError, count_images, read_photo

SECOND_PIXELS = PIXELS[::-1]
SECOND_IMAGE = Image.fromarray(SECOND_PIXELS)


def encode_tiff_pages(*pages):
    file = io.BytesIO()
    with TiffImagePlugin.AppendingTiffWriter(file) as writer:
        for image, tags in pages:
            image.save(writer, "TIFF", tiffinfo=tags)
            writer.newFrame()
    return file.getvalue()


@pytest.mark.parametrize("image_format", ["HEIF", "TIFF", "MPO", "PNG", "WEBP", "AVIF"])
def test_each_image_of_a_file_is_readable(image_format):
    options = {} if image_format == "TIFF" else {"quality": 95}
    content = encode_image(
        IMAGE, image_format, save_all=True, append_images=[SECOND_IMAGE], **options
    )
    assert count_images(content) == 2
    assert compute_decoding_error(content, image_index=0) < 6
    assert compute_decoding_error(content, SECOND_PIXELS, image_index=1) < 6


def test_heif_thumbnail_is_not_counted():
    assert count_images(encode_image(IMAGE, "HEIF", thumbnails=[64])) == 1


def test_jpeg_gain_map_is_not_counted():
    gain_map = SECOND_IMAGE.convert("L").reduce(2)
    assert count_images(encode_image(IMAGE, "MPO", save_all=True, append_images=[gain_map])) == 1


def test_leading_tiff_thumbnail_is_skipped():
    content = encode_tiff_pages((SECOND_IMAGE.reduce(2), {254: 1}), (IMAGE, {}))
    assert count_images(content) == 1
    assert compute_decoding_error(content) == 0


def test_raw_file_is_not_read_as_its_thumbnail():
    with pytest.raises(PhotoError, match="Save it as a JPEG"):
        read_photo(encode_tiff_pages((IMAGE, {254: 1})))


def test_file_with_too_many_images_is_rejected():
    with pytest.raises(PhotoError, match="101 images"):
        count_images(encode_tiff_pages(*[(IMAGE.reduce(16), {})] * 101))
