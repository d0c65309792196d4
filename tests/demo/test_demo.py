import shutil
import sys

import numpy as np
import pytest

from dermakiosk.cli.main import main
from dermakiosk.demo.clinic import SAMPLE_LESIONS, create_empty_demo
from dermakiosk.demo.synthetic_lesions import render_lesion, render_lesion_jpeg
from dermakiosk.imaging.photo_files import find_photos
from dermakiosk.imaging.photos import read_photo
from dermakiosk.lesion.classes import ImageKind


def test_rendering_is_deterministic():
    parameters = SAMPLE_LESIONS["even"]
    assert np.array_equal(render_lesion(parameters), render_lesion(parameters))


@pytest.mark.parametrize("name", SAMPLE_LESIONS)
def test_sample_lesion_is_assessed_as_dermoscopy(assessor, name):
    assessment = assessor.assess(read_photo(render_lesion_jpeg(SAMPLE_LESIONS[name])))
    assert assessment.retake is None
    assert assessment.kind is ImageKind.DERMOSCOPY


def test_demo_prints_results_without_display(capsys):
    assert main(["demo"]) == 0
    output = capsys.readouterr()
    for name in SAMPLE_LESIONS:
        assert f"drawn-{name}.jpg" in output.out
    assert "not real ones" in output.err


def test_user_photos_are_offered_and_not_deleted(tmp_path, capsys):
    (photo_directory := tmp_path / "photos").mkdir()
    (photo_directory / "mine.jpg").write_bytes(render_lesion_jpeg(SAMPLE_LESIONS["even"]))
    demo = create_empty_demo(tmp_path / "demo", find_photos(photo_directory))
    assert "mine.jpg" in [path.name for path in find_photos(demo.drive.path)]
    shutil.rmtree(tmp_path / "demo")
    assert main(["demo", str(photo_directory)]) == 0
    assert "mine.jpg" in capsys.readouterr().out


@pytest.mark.skipif(sys.platform != "linux", reason="Other systems always have a display.")
def test_kiosk_reports_missing_display(monkeypatch, capsys, tmp_path):
    for name in ("QT_QPA_PLATFORM", "DISPLAY", "WAYLAND_DISPLAY"):
        monkeypatch.delenv(name, raising=False)
    assert main(["kiosk", "--clinic", str(tmp_path)]) == 1
    assert "no display" in capsys.readouterr().err
