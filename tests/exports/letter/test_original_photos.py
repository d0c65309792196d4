import io

import numpy as np
import pytest
from PIL import ExifTags, Image, ImageCms
from tests.support.factories import create_photo

from dermakiosk.exports.letter.original_photos import strip_metadata
from dermakiosk.imaging.photos import read_photo

LOCATION = "Lisboa"


def create_tagged_photo(format, **options):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    exif.get_ifd(ExifTags.IFD.GPSInfo)[ExifTags.GPS.GPSMapDatum] = LOCATION
    photo = create_photo(format=format, exif=exif, xmp=f"<x>{LOCATION}</x>".encode(), **options)
    assert LOCATION.encode() in photo
    return photo


@pytest.mark.parametrize(
    "options", [{}, {"progressive": True}, {"restart_marker_rows": 1}, {"comment": LOCATION}]
)
def test_jpeg_loses_metadata_and_keeps_pixels_and_profile(options):
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    photo = create_tagged_photo("JPEG", icc_profile=profile, **options)
    content, suffix = strip_metadata(photo + create_tagged_photo("JPEG"))
    assert suffix == ".jpg"
    assert LOCATION.encode() not in content
    assert Image.open(io.BytesIO(content)).info["icc_profile"] == profile
    assert np.array_equal(read_photo(content).pixels, read_photo(photo).pixels)


@pytest.mark.parametrize(("format", "expected_suffix"), [("PNG", ".png"), ("WEBP", ".jpg")])
def test_other_format_is_reencoded_upright_without_metadata(format, expected_suffix):
    content, suffix = strip_metadata(create_tagged_photo(format))
    assert suffix == expected_suffix
    assert LOCATION.encode() not in content
    assert Image.open(io.BytesIO(content)).size == (120, 160)
