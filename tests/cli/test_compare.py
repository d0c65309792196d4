import json

import pytest
from PIL import Image

from dermakiosk.cli.main import main
from dermakiosk.demo.synthetic_lesions import SyntheticLesionParameters, render_lesion_jpeg


@pytest.fixture
def write_photo(tmp_path):
    def write(name, seed=3, diameter_mm=5.5):
        parameters = SyntheticLesionParameters(seed=seed, diameter_mm=diameter_mm, disorder=0.3)
        (tmp_path / name).write_bytes(render_lesion_jpeg(parameters))
        return str(tmp_path / name)

    return write


def test_grown_lesion_is_reported_with_overlay(write_photo, tmp_path, capsys):
    paths = write_photo("a.jpg"), write_photo("b.jpg", diameter_mm=6.6)
    overlay_path = tmp_path / "overlay.png"
    assert main(["compare", *paths, "--format", "json", "--overlay", str(overlay_path)]) == 0
    report = json.loads(capsys.readouterr().out)
    assert report["registered"] is True
    assert report["change"] == "grown"
    assert report["area_ratio"] == pytest.approx(1.44, rel=0.1)
    width, height = Image.open(overlay_path).size
    assert width / height == pytest.approx(8 / 3, rel=0.01)


def test_different_lesions_are_not_comparable(write_photo, capsys):
    assert main(["compare", write_photo("a.jpg"), write_photo("b.jpg", seed=6)]) == 0
    expected = "Registered: no\nArea ratio: not measured\nChange: not comparable\n"
    assert capsys.readouterr().out == expected


def test_overlay_never_replaces_input(write_photo, capsys):
    path = write_photo("a.jpg")
    assert main(["compare", path, path, "--overlay", path]) == 1
    assert "would replace an input photo" in capsys.readouterr().err


def test_unreadable_photo_is_named(write_photo, tmp_path, capsys):
    (tmp_path / "text.jpg").write_text("text")
    assert main(["compare", write_photo("a.jpg"), str(tmp_path / "text.jpg")]) == 1
    assert "text.jpg" in capsys.readouterr().err


def test_evaluation_scores_real_grown_and_different_pairs(write_photo, tmp_path, capsys):
    rows = ["image_id,lesion_id,dx,split"]
    for seed in (3, 6):
        for visit in "ab":
            write_photo(f"{seed}{visit}.jpg", seed)
            rows.append(f"{seed}{visit},{seed},nv,test")
    (tmp_path / "labels.csv").write_text("\n".join(rows))
    assert main(["evaluate", "compare", "--data", str(tmp_path), "--format", "json"]) == 0
    report = json.loads(capsys.readouterr().out)
    assert report["real_pairs"]["same"]["value"] == 1
    assert report["simulated_growth"]["grown"]["value"] == 1
    assert report["different_lesions"]["pairs"] == 2
    assert report["different_lesions"]["registered"]["value"] == 0
