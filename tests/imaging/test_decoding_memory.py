import subprocess
import sys

import pytest
from PIL import Image
from tests.support.encoded_images import IMAGE, encode_image

from dermakiosk.imaging import decoding_limits
from dermakiosk.imaging.photos import PhotoError, read_photo

# `ru_maxrss` would include the parent's peak, which a child inherits.
MEASURE_PEAK_KB = """
import pathlib, re, sys
from dermakiosk.imaging.photos import read_photo
read_photo(pathlib.Path(sys.argv[1]))
print(re.search(r"VmHWM:\\s*(\\d+)", pathlib.Path("/proc/self/status").read_text())[1])
"""


@pytest.mark.skipif(sys.platform != "linux", reason="Reads the peak memory from /proc.")
def test_63_megapixel_rgba_png_decodes_within_600_mb(tmp_path):
    Image.new("RGBA", (9200, 6900), (200, 160, 140, 250)).save(tmp_path / "a.png", compress_level=1)
    peak_kb = subprocess.check_output([sys.executable, "-c", MEASURE_PEAK_KB, tmp_path / "a.png"])
    assert int(peak_kb) < 600e6 / 1024


def test_limit_is_lower_for_an_encoding_that_needs_more_memory(monkeypatch):
    monkeypatch.setattr(decoding_limits, "MAX_DECODER_MEGABYTES", 128 * 96 * 9 / 1e6)
    assert read_photo(encode_image(IMAGE, "AVIF")).width == 128
    with pytest.raises(PhotoError, match="too large"):
        read_photo(encode_image(IMAGE, "AVIF", subsampling="4:4:4"))
