import json

import pytest
from PIL import Image
from tests.support.synthetic_skin import (
    change_pose,
    encode_jpeg,
    render_skin,
    scatter_moles,
)

from dermakiosk.cli.main import main


@pytest.fixture
def photo_directory(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "baseline.jpg").write_bytes(encode_jpeg(render_skin(scatter_moles(5))))
    (tmp_path / "current.jpg").write_bytes(
        encode_jpeg(change_pose(render_skin([*scatter_moles(5), (450, 350, 7, 0.5)]))[0])
    )
    (tmp_path / "other.jpg").write_bytes(encode_jpeg(render_skin(scatter_moles(6), 1)))
    return tmp_path


def test_json_without_baseline_reports_no_change(photo_directory, capsys):
    assert main(["map", "baseline.jpg", "--format", "json"]) == 0
    report = json.loads(capsys.readouterr().out)
    assert len(report["spots"]) == 20
    assert report["missing"] == []
    assert {(spot["change"], spot["baseline"]) for spot in report["spots"]} == {(None, None)}


def test_a_new_spot_is_reported_and_drawn(photo_directory, capsys):
    arguments = [
        "map",
        "current.jpg",
        "--baseline",
        "baseline.jpg",
        "--overlay",
        "a/b.PNG",
        "--format",
        "json",
    ]
    assert main(arguments) == 0
    (new_spot,) = (
        spot for spot in json.loads(capsys.readouterr().out)["spots"] if not spot["baseline"]
    )
    assert new_spot["change"] == "new"
    assert (new_spot["x"], new_spot["y"]) == pytest.approx((450, 350), abs=3)
    with Image.open(photo_directory / "a/b.PNG") as overlay:
        assert overlay.size == (900, 700)


def test_different_area_is_reported_as_not_matching(photo_directory, capsys):
    assert main(["map", "current.jpg", "--baseline", "other.jpg"]) == 0
    output = capsys.readouterr()
    assert "do not match" in output.err
    assert "not matching" in output.out
    assert "no diagnosis" in output.out


def test_the_overlay_never_replaces_a_photo(photo_directory, capsys):
    original = (photo_directory / "baseline.jpg").read_bytes()
    assert (
        main(["map", "current.jpg", "--baseline", "baseline.jpg", "--overlay", "./baseline.jpg"])
        == 1
    )
    assert "would replace" in capsys.readouterr().err
    assert (photo_directory / "baseline.jpg").read_bytes() == original


def test_error_names_the_unreadable_photo(photo_directory, capsys):
    (photo_directory / "bad.jpg").write_bytes(b"no photo")
    assert main(["map", "current.jpg", "--baseline", "bad.jpg"]) == 1
    assert "bad.jpg: This is not" in capsys.readouterr().err
