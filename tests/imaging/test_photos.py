import struct
import zlib

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image, ImageCms, ImageFile
from tests.support.encoded_images import IMAGE, PIXELS, compute_decoding_error, encode_image

from dermakiosk.imaging import pixel_conversion
from dermakiosk.imaging.photos import PREVIEW_SIDE_PX, PhotoError, read_photo

UPRIGHT_TO_STORED = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_90,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_270,
}
JPEG_LAYOUTS = [{}, {"optimize": True}, {"progressive": True}, {"restart_marker_rows": 1}]


def encode_png_with_size(width, height):
    content = bytearray(encode_image(IMAGE, "PNG"))
    content[16:24] = struct.pack(">II", width, height)
    content[29:33] = struct.pack(">I", zlib.crc32(content[12:29]))
    return bytes(content)


def encode_jpeg_with_size(width, height, **options):
    content = encode_image(IMAGE, "JPEG", **options)
    return content.replace(struct.pack(">HH", 96, 128), struct.pack(">HH", height, width), 1)


@pytest.mark.parametrize(
    ("image_format", "mode"),
    [("PNG", "RGB"), ("PNG", "RGBA"), ("BMP", "RGB"), ("TIFF", "CMYK"), ("WEBP", "RGB")],
)
def test_lossless_formats_give_identical_pixels(image_format, mode):
    content = encode_image(IMAGE.convert(mode), image_format, lossless=True)
    assert compute_decoding_error(content) == 0


@pytest.mark.parametrize("image_format", ["PNG", "WEBP"])
def test_transparent_pixels_become_white(image_format):
    content = encode_image(Image.new("RGBA", (128, 96)), image_format, lossless=True)
    assert compute_decoding_error(content, 255) == 0


def test_palette_is_applied():
    colors, indices = np.unique(PIXELS.reshape(-1, 3), axis=0, return_inverse=True)
    indexed = Image.fromarray(indices.reshape(PIXELS.shape[:2]).astype(np.uint8))
    indexed.putpalette(colors.tobytes())
    assert compute_decoding_error(encode_image(indexed, "PNG")) == 0


@pytest.mark.parametrize(
    ("image_format", "mode"),
    [("JPEG", "RGB"), ("JPEG", "CMYK"), ("WEBP", "RGB"), ("HEIF", "RGB"), ("AVIF", "RGB")],
)
def test_lossy_formats_give_similar_pixels(image_format, mode):
    assert compute_decoding_error(encode_image(IMAGE.convert(mode), image_format, quality=95)) < 6


@pytest.mark.parametrize("image_format", ["PNG", "TIFF"])
def test_16_bit_samples_are_scaled(image_format):
    image = Image.fromarray(PIXELS[..., 0].astype(np.uint16) * 257)
    assert compute_decoding_error(encode_image(image, image_format), PIXELS[..., :1]) == 0


@pytest.mark.parametrize("image_format", ["JPEG", "PNG", "TIFF", "WEBP", "HEIF", "AVIF"])
@pytest.mark.parametrize("orientation", UPRIGHT_TO_STORED)
def test_exif_orientation_is_applied(image_format, orientation):
    exif = Image.Exif()
    exif[0x0112] = orientation
    stored = IMAGE.transpose(UPRIGHT_TO_STORED[orientation])
    options = {} if image_format == "TIFF" else {"quality": 95}
    content = encode_image(stored, image_format, exif=exif.tobytes(), **options)
    photo = read_photo(content)
    assert (photo.width, photo.height) == IMAGE.size
    assert compute_decoding_error(content) < 6


def test_orientation_is_applied_despite_a_malformed_tag():
    # The second tag is XResolution, stored as text.
    tags = struct.pack("<HHHIIHHI4sI", 2, 0x0112, 3, 1, 6, 0x011A, 2, 3, b"72", 0)
    stored = IMAGE.transpose(UPRIGHT_TO_STORED[6])
    content = encode_image(stored, "JPEG", exif=b"Exif\0\0II*\0\x08\0\0\0" + tags, quality=95)
    assert compute_decoding_error(content) < 6


@pytest.mark.parametrize("exif", [b"Exif\0\0not a TIFF header", b"Exif\0\0II*\0\xff\xff\xff\x7f"])
@pytest.mark.filterwarnings("ignore:Corrupt EXIF")
def test_unreadable_exif_block_is_ignored(exif):
    assert compute_decoding_error(encode_image(IMAGE, "JPEG", exif=exif, quality=95)) < 6


@pytest.mark.parametrize("options", JPEG_LAYOUTS)
def test_jpeg_without_end_marker_gives_the_same_pixels(options):
    content = encode_image(IMAGE, "JPEG", **options)
    assert compute_decoding_error(content[:-2], read_photo(content).pixels) == 0


@pytest.mark.parametrize("options", JPEG_LAYOUTS)
def test_jpeg_that_lacks_data_is_rejected_at_any_length(options):
    noise = Image.fromarray(np.random.default_rng(0).integers(0, 256, (32, 32, 3), np.uint8))
    content = encode_image(noise, "JPEG", quality=30, **options)
    for length in range(1, len(content) - 4):
        with pytest.raises(PhotoError):
            read_photo(content[:length])


def test_icc_profile_is_applied():
    srgb = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    swapped = srgb.replace(b"rXYZ", b"....").replace(b"bXYZ", b"rXYZ").replace(b"....", b"bXYZ")
    stored = Image.fromarray(PIXELS[..., ::-1])
    assert compute_decoding_error(encode_image(stored, "PNG", icc_profile=swapped)) < 1


def test_corrupt_icc_profile_is_ignored():
    assert compute_decoding_error(encode_image(IMAGE, "PNG", icc_profile=b"not a profile")) == 0


def test_large_jpeg_is_reduced_to_at_least_the_working_size():
    photo = read_photo(encode_image(IMAGE.resize((4000, 3000)), "JPEG"))
    assert (photo.width, photo.height) == (4000, 3000)
    assert 448 <= len(photo.pixels) < 1500


def test_conversion_in_strips_equals_whole_image_reduction(monkeypatch):
    monkeypatch.setattr(pixel_conversion, "STRIP_PIXEL_COUNT", 1000)
    image = IMAGE.crop((0, 0, 125, 95))
    content = encode_image(image, "PNG")
    assert compute_decoding_error(content, np.asarray(image.reduce(3)), min_side_px=15) == 0


@pytest.mark.parametrize(
    ("content", "expected_message"),
    [
        (b"", "empty"),
        (b"name,age\n", "not a JPEG"),
        (encode_image(IMAGE, "GIF"), "not a JPEG"),
        (encode_image(IMAGE, "JPEG")[:-300], "cut off"),
        (encode_image(IMAGE, "PNG")[:-200], "cut off"),
        (encode_image(IMAGE, "WEBP")[:-200], "cut off"),
        (encode_image(IMAGE, "HEIF")[:-200], "cut off"),
        (encode_png_with_size(9000, 8000), "72.0 megapixels, and the limit is 64"),
        (encode_jpeg_with_size(20000, 11000), "the limit is 210"),
        (encode_jpeg_with_size(20000, 10000, progressive=True), "the limit is 133"),
    ],
    ids=range(10),
)
@pytest.mark.filterwarnings("ignore::PIL.Image.DecompressionBombWarning")
def test_invalid_file_error_names_the_cause(content, expected_message):
    with pytest.raises(PhotoError, match=expected_message):
        read_photo(content)


def test_memory_error_becomes_a_photo_error(monkeypatch):
    def raise_memory_error(image):
        raise MemoryError

    monkeypatch.setattr(ImageFile.ImageFile, "load", raise_memory_error)
    with pytest.raises(PhotoError, match="not enough memory"):
        read_photo(encode_jpeg_with_size(128, 96))


@given(st.sampled_from(["JPEG", "PNG", "WEBP", "BMP", "TIFF", "AVIF"]), st.floats(0, 0.95))
def test_truncated_file_is_rejected(image_format, retained_fraction):
    content = encode_image(IMAGE, image_format)
    with pytest.raises(PhotoError):
        read_photo(content[: int(len(content) * retained_fraction)])


def test_real_camera_files_are_read_upright(data):
    directory = data / "photo_formats"
    upright = read_photo(directory / "Landscape_1.jpg").pixels
    for name in ("Landscape_6.jpg", "Landscape_7.jpg"):
        assert compute_decoding_error(directory / name, upright) < 5
    heic = read_photo(directory / "iphone8plus_arrow.heic")
    assert (heic.width, heic.height) == (3024, 4032)


def test_heic_thumbnail_is_used_for_previews_only(tmp_path):
    path = tmp_path / "phone.heic"
    image = Image.new("RGB", (800, 600), "tan")
    image.save(path, thumbnails=[640], enc_params={"preset": "ultrafast"})
    preview = read_photo(path, PREVIEW_SIDE_PX)
    assert preview.pixels.shape[:2] == (480, 640)
    assert preview.width == 800
    assert read_photo(path).pixels.shape[:2] == (600, 800)
