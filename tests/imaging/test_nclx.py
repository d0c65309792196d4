import io
import struct

import numpy as np
import pillow_heif
import pytest
from PIL import Image
from tests.support.encoded_images import PIXELS, compute_decoding_error, encode_image

SKIN_PIXELS = (PIXELS * 0.3 + (140, 100, 80)).astype(np.uint8)
# ITU-R BT.2087.
SRGB_TO_BT2020 = np.array(
    [(0.6274, 0.3293, 0.0433), (0.0691, 0.9195, 0.0114), (0.0164, 0.0880, 0.8956)]
)


def encode_pq(linear):
    power = (linear * 203 / 10_000) ** 0.1593017578125
    return ((0.8359375 + 18.8515625 * power) / (1 + 18.6875 * power)) ** 78.84375


def encode_hlg(linear):
    display = linear * 203 / 1000
    scene = display * (display @ (0.2627, 0.6780, 0.0593))[..., None] ** (-0.2 / 1.2)
    upper = 0.17883277 * np.log((12 * scene - 0.28466892).clip(1e-6)) + 0.55991073
    return np.where(scene > 1 / 12, upper, np.sqrt(3 * scene))


def encode_srgb(linear):
    return 1.055 * linear ** (1 / 2.4) - 0.055


def convert_to_bt2020(encode_transfer):
    return encode_transfer(((SKIN_PIXELS / 255 + 0.055) / 1.055) ** 2.4 @ SRGB_TO_BT2020.T)


TRANSFERS = [(16, encode_pq), (18, encode_hlg), (13, encode_srgb)]


@pytest.mark.parametrize(("transfer", "encode_transfer"), TRANSFERS)
def test_bt2020_heif_is_converted_to_srgb(transfer, encode_transfer):
    samples = np.rint(convert_to_bt2020(encode_transfer) * 65535).astype(np.uint16)
    file = io.BytesIO()
    pillow_heif.from_bytes("RGB;16", (128, 96), samples.tobytes()).save(
        file, quality=95, color_primaries=9, transfer_characteristics=transfer
    )
    assert compute_decoding_error(file.getvalue(), SKIN_PIXELS) < 3


@pytest.mark.parametrize(("transfer", "encode_transfer"), TRANSFERS)
def test_bt2020_avif_is_converted_to_srgb(transfer, encode_transfer):
    image = Image.fromarray(np.rint(convert_to_bt2020(encode_transfer) * 255).astype(np.uint8))
    content = encode_image(image, "AVIF", quality=100, subsampling="4:4:4")
    tags = b"nclx" + struct.pack(">HH", 9, transfer)
    content = content.replace(b"nclx" + struct.pack(">HH", 1, 13), tags)
    assert compute_decoding_error(content, SKIN_PIXELS) < 3
