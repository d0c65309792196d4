import io

import numpy as np
import pytest
from pydicom import Dataset, uid
from pydicom.dataset import FileMetaDataset
from pydicom.encaps import encapsulate
from tests.support.encoded_images import IMAGE, PIXELS, compute_decoding_error, encode_image

from dermakiosk.imaging.photos import PhotoError, count_images, read_photo


def create_dataset(pixels=None):
    dataset = Dataset()
    dataset.SOPClassUID = uid.DermoscopicPhotographyImageStorage
    dataset.SOPInstanceUID = "1.2.3"
    dataset.file_meta = FileMetaDataset()
    dataset.file_meta.TransferSyntaxUID = uid.ExplicitVRLittleEndian
    if pixels is not None:
        dataset.set_pixel_data(pixels, "RGB", 8 * pixels.itemsize)
    return dataset


def encode_dataset(dataset):
    file = io.BytesIO()
    dataset.save_as(file, enforce_file_format=True)
    return file.getvalue()


def encode_encapsulated(frame, syntax):
    dataset = create_dataset(PIXELS)
    dataset.file_meta.TransferSyntaxUID = syntax
    dataset.PixelData = encapsulate([frame])
    return encode_dataset(dataset)


@pytest.mark.parametrize("pixels", [PIXELS, PIXELS.astype(np.uint16) * 257])
def test_uncompressed_dicom_gives_identical_pixels(pixels):
    assert compute_decoding_error(encode_dataset(create_dataset(pixels))) == 0


def test_jpeg_dicom_gives_the_pixels_of_its_jpeg():
    jpeg = encode_image(IMAGE, "JPEG")
    content = encode_encapsulated(jpeg, uid.JPEGBaseline8Bit)
    assert compute_decoding_error(content, read_photo(jpeg).pixels) == 0


def test_each_frame_is_readable():
    content = encode_dataset(create_dataset(np.stack([PIXELS[::-1], PIXELS])))
    assert count_images(content) == 2
    assert compute_decoding_error(content, image_index=1) == 0


def test_dicom_without_pixels_is_rejected():
    with pytest.raises(PhotoError, match="contains no image"):
        read_photo(encode_dataset(create_dataset()))


def test_unsupported_transfer_syntax_is_named():
    with pytest.raises(PhotoError, match="MPEG"):
        read_photo(encode_encapsulated(b"video!", uid.MPEG4HP41))
