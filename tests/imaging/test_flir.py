import io
import struct

import numpy as np
import pytest
from PIL import Image

from dermakiosk.imaging.thermogram_errors import ThermogramError
from dermakiosk.imaging.thermograms import read_thermogram

CELSIUS = np.linspace(18, 40, 48).reshape(6, 8)
PLANCK_R1, PLANCK_R2, PLANCK_B, PLANCK_O = 17000, 0.012, 1430, -6000


def encode_fff_block(celsius, byte_order):
    """Return the block of a black body at zero distance, which needs no air correction."""
    counts = PLANCK_R1 / (PLANCK_R2 * np.expm1(PLANCK_B / (celsius + 273.15))) - PLANCK_O
    raw_data = struct.pack("<3H26x", 2, *celsius.shape[::-1])
    raw_data += np.rint(counts).astype("<u2").tobytes()
    camera_info = bytearray(b"\2".ljust(840, b"\0"))
    struct.pack_into("<6f", camera_info, 32, 1, 0, 293, 293, 293, 1)
    struct.pack_into("<3f", camera_info, 88, PLANCK_R1, PLANCK_B, 1)
    struct.pack_into("<if", camera_info, 776, PLANCK_O, PLANCK_R2)
    header = struct.pack(f"{byte_order}4s16x3I32x", b"FFF", 100, 64, 2)
    entries = [(32, 128, len(camera_info)), (1, 128 + len(camera_info), len(raw_data))]
    directory = b"".join(struct.pack(f"{byte_order}H10x2I12x", *entry) for entry in entries)
    return header + directory + camera_info + raw_data


@pytest.mark.parametrize("byte_order", "<>")
def test_jpeg_is_read_in_either_byte_order(tmp_path, byte_order):
    Image.new("RGB", (8, 6)).save(jpeg := io.BytesIO(), "JPEG")
    payload = b"FLIR\0\1\0\0" + encode_fff_block(CELSIUS, byte_order)
    segment = struct.pack(">2sH", b"\xff\xe1", len(payload) + 2) + payload
    (path := tmp_path / "a.jpg").write_bytes(jpeg.getvalue()[:2] + segment + jpeg.getvalue()[2:])
    np.testing.assert_allclose(read_thermogram(path)[0], CELSIUS, atol=0.01)


@pytest.mark.parametrize("byte_order", "<>")
def test_seq_file_has_one_frame_for_each_block(tmp_path, byte_order):
    expected = [CELSIUS + offset for offset in range(3)]
    blocks = [encode_fff_block(celsius, byte_order) + bytes(12) for celsius in expected]
    (path := tmp_path / "a.seq").write_bytes(b"".join(blocks))
    np.testing.assert_allclose([*read_thermogram(path).values()], expected, atol=0.01)


def test_truncated_seq_error_names_the_frame(tmp_path):
    (path := tmp_path / "a.seq").write_bytes((2 * encode_fff_block(CELSIUS, "<"))[:-10])
    with pytest.raises(ThermogramError, match="frame 2"):
        read_thermogram(path)


def test_real_jpeg_has_its_known_temperatures(data):
    column = read_thermogram(data / "thermal/cameras/IR_2412.jpg")[0][:5, 0]
    np.testing.assert_allclose(column, [23.7, 23.6, 23.6, 23.6, 23.7], atol=0.1)


def test_truncated_jpeg_is_rejected(data, tmp_path):
    (tmp_path / "a.jpg").write_bytes((data / "thermal/cameras/FLIR_E40.jpg").read_bytes()[:20000])
    with pytest.raises(ThermogramError, match=r"corrupt|truncated"):
        read_thermogram(tmp_path / "a.jpg")
