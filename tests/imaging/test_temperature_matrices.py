import numpy as np
import pytest

from dermakiosk.imaging import temperature_matrices
from dermakiosk.imaging.thermogram_errors import ThermogramError
from dermakiosk.imaging.thermograms import read_thermogram

CELSIUS = [[20.5, 21.25, 33.0], [22.0, 30.75, -4.5]]
FLIR_HEADER = "File:,a.seq\n\nParameters:,Emissivity:,0.98\n,Refl. temp.:,20.0 °C\n\n"


@pytest.fixture
def path(tmp_path):
    return tmp_path / "matrix.CSV"


def read_text(path, text):
    path.write_text(text, encoding="utf-8")
    return {index: frame.tolist() for index, frame in read_thermogram(path).items()}


@pytest.mark.parametrize(
    "text",
    [
        "20.5 21.25 33\n22 30.75 -4.5\n",
        "20.5;21.25;33;\r\n\r\n22;30.75;-4.5;\r\n",
        "20,5;21,25;33\n22;30,75;-4,5\n",
        "20,5 21,25 33\n22 30,75 -4,5\n",
        "\ufeff20.5, 21.25, 33\n22, 30.75, \u22124.5\n",
        '"20,5","21,25","33"\n"22","30,75","-4,5"\n',
        '"20,5","21,25",33\n22,"30,75","-4,5"\n',
        "File:,IR_12.jpg\n\nFrame 1,20.5,21.25,33\n,22,30.75,-4.5\nExported today\n",
        "0,1,2\n20.5,21.25,33\n22,30.75,-4.5\n",
        "2.05e1\t2.125e1\t33\n22\t30.75\t-4.5",
    ],
)
def test_matrix_is_read_in_any_dialect(path, text):
    assert read_text(path, text) == {0: CELSIUS}


def test_data_frame_header_and_index_are_dropped(path):
    frames = read_text(path, ",0,1,2\n0,20,21,22\n1,23,24,25\n2,26,27,28\n")
    assert np.ravel(frames[0]).tolist() == list(range(20, 29))


@pytest.mark.parametrize(
    "frame",
    [
        "Frame {},20.5,21.25,33\n,22,30.75,-4.5\n",
        "frame {};20,5;21,25;33\n;22;30,75;-4,5\n\n",
        '"Frame {}","20.5","21.25","33"\n"","22","30.75","-4.5"\n',
        "Frame {}\n20.5\t21.25\t33\n22\t30.75\t-4.5\n",
    ],
)
def test_flir_video_is_read_frame_by_frame(path, frame):
    text = FLIR_HEADER + "".join(map(frame.format, (9, 10, 12)))
    assert read_text(path, text) == {0: CELSIUS, 1: CELSIUS, 3: CELSIUS}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "empty"),
        ("hello\nthere\n", "no matrix"),
        ("20 21 22\n20 21\n", "Line 2 has 2 values"),
        ("20 21 22\n20 21 x\n", "Line 2 .* not a number: 'x'"),
        ("x 21 22\n20 21 22\n20 21 22\n", "Line 1 holds something"),
        ("20 21 22\n20 21 nan\n", "holds NaN"),
        ("nan nan 22\n20 21 22\n20 21 22\n", "holds NaN"),
        ("300 301\n302 303\n", "not temperatures"),
        ("Unit: °F\n50 51\n52 53\n", "in °F"),
        ("Unit: °F\nFrame 1,50,51\n,52,53\n", "in °F"),
        ("Frame 1,20,21\n,20,21\n,20,21\nFrame 2,20,21\n,20,21\n", "Frame 2 is 2×2 pixels"),
        ("Frame 1,20,21\n,20,21\nFrame 2,20,21\n", "Frame 2 at line 3 holds no matrix"),
        ("Frame 2,20,21\n,20,21\nFrame 1,20,21\n,20,21\n", "must ascend"),
    ],
)
def test_invalid_matrix_error_names_the_cause(path, text, cause):
    with pytest.raises(ThermogramError, match=cause):
        read_text(path, text)


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16"])
def test_other_encoding_is_read_only_when_named(path, encoding):
    path.write_text(f"{FLIR_HEADER}20.5,21.25,33\n22,30.75,-4.5\n", encoding=encoding)
    with pytest.raises(ThermogramError, match="--encoding"):
        read_thermogram(path)
    assert read_thermogram(path, encoding)[0].tolist() == CELSIUS


def test_oversized_frame_is_rejected(path, monkeypatch):
    monkeypatch.setattr(temperature_matrices, "MAX_FRAME_CHARACTERS", 10)
    with pytest.raises(ThermogramError, match="larger than"):
        read_text(path, "20 21\n22 23\n")
