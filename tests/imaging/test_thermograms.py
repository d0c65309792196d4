import numpy as np
import pytest
from PIL import Image

from dermakiosk.imaging import thermograms
from dermakiosk.imaging.thermogram_errors import PaletteError, ThermogramError
from dermakiosk.imaging.thermograms import read_thermogram

CELSIUS = np.array([[20.5, 21.25, 33.0], [22.0, 30.75, -4.5]])
CENTIKELVIN = np.rint((CELSIUS + 273.15) * 100).astype(np.uint16)


@pytest.mark.parametrize(
    ("name", "values"),
    [("a.png", CENTIKELVIN), ("a.tif", CENTIKELVIN), ("a.tiff", CELSIUS.astype(np.float32))],
)
def test_images_hold_centikelvin_or_celsius(tmp_path, name, values):
    Image.fromarray(values).save(tmp_path / name)
    np.testing.assert_allclose([*read_thermogram(tmp_path / name).values()], [CELSIUS], atol=1e-3)


def test_each_tiff_page_is_a_frame(tmp_path):
    second = Image.fromarray(CENTIKELVIN + 100)
    Image.fromarray(CENTIKELVIN).save(tmp_path / "a.tif", save_all=True, append_images=[second])
    np.testing.assert_allclose(read_thermogram(tmp_path / "a.tif")[1], CELSIUS + 1, atol=1e-3)


@pytest.mark.parametrize(("name", "mode"), [("a.jpg", "RGB"), ("a.png", "P"), ("a.tif", "L")])
def test_palette_image_error_names_supported_makers(tmp_path, name, mode):
    Image.new(mode, (8, 8)).save(tmp_path / name)
    with pytest.raises(PaletteError, match="only in FLIR's format, and not in those of InfiRay"):
        read_thermogram(tmp_path / name)


@pytest.mark.parametrize(("name", "format_name"), [("a.CSQ", "FLIR CSQ"), ("a.irg", "InfiRay IRG")])
def test_unsupported_format_is_named(tmp_path, name, format_name):
    (tmp_path / name).write_bytes(b"FFF\0")
    with pytest.raises(ThermogramError, match=f"{format_name} files are not read"):
        read_thermogram(tmp_path / name)


def test_sensor_counts_are_rejected(tmp_path):
    Image.fromarray(np.full((8, 8), 8000, np.uint16)).save(tmp_path / "a.png")
    with pytest.raises(ThermogramError, match="not temperatures"):
        read_thermogram(tmp_path / "a.png")


@pytest.mark.parametrize(
    ("limit", "cause"), [("MAX_FILE_MEGABYTES", "larger than"), ("MAX_MEGAPIXELS", "megapixels")]
)
def test_oversized_file_is_rejected(tmp_path, monkeypatch, limit, cause):
    monkeypatch.setattr(thermograms, limit, 0)
    (path := tmp_path / "a.txt").write_text("20 21\n22 23\n")
    with pytest.raises(ThermogramError, match=cause):
        read_thermogram(path)
