import csv
import json
import os
import shutil
import subprocess
import sys

import numpy as np
import pytest
from PIL import Image

from dermakiosk.cli.main import main
from dermakiosk.lesion.advice import CLINICAL_CONCERN, Caution, Headline


@pytest.fixture
def directory(tmp_path, synthetic_lesion):
    (tmp_path / "photos").mkdir()
    Image.fromarray(synthetic_lesion).save(tmp_path / "photos/Родинка.PNG", compress_level=1)
    return tmp_path / "photos"


@pytest.fixture
def run_assess(capsys):
    def run_assess(*arguments, expected_status=0):
        assert main(["assess", *map(str, arguments), "--format", "jsonl"]) == expected_status
        return [json.loads(line) for line in capsys.readouterr().out.splitlines()]

    return run_assess


def test_batch_continues_after_an_invalid_file(run_assess, directory):
    (directory / "a.jpg").touch()
    Image.new("RGB", (400, 300)).save(directory / "b.jpg")
    results = run_assess(directory, directory / "absent.jpg", expected_status=1)
    assert [result["status"] for result in results] == ["error", "retake", "ok", "error"]
    for result in (results[0], results[1], results[3]):
        assert result["reason"]
        assert result["probabilities"] is None
        assert result["refer"] is None


def test_retake_exits_with_zero(run_assess, tmp_path):
    Image.new("RGB", (400, 300)).save(tmp_path / "dark.jpg")
    assert run_assess(tmp_path)[0]["status"] == "retake"


def test_empty_directory_fails(run_assess, tmp_path):
    assert run_assess(tmp_path, expected_status=1) == []


def test_skipped_files_are_counted_by_type(directory, capsys):
    for name in ("a.pdf", "b.PDF", "c.mov"):
        (directory / name).touch()
    assert main(["assess", str(directory)]) == 0
    assert "skipped 3 files of other types: 2 .pdf, 1 .mov" in capsys.readouterr().err


@pytest.mark.parametrize(("name", "image_format"), [("a.gif", "GIF"), ("a.NEF", "TIFF")])
def test_unsupported_image_gets_an_error_row(run_assess, directory, name, image_format):
    Image.new("RGB", (400, 300)).save(directory / name, image_format)
    results = run_assess(directory, expected_status=1)
    assert [result["status"] for result in results] == ["error", "ok"]


def test_each_image_of_a_file_gets_a_result(run_assess, tmp_path, synthetic_lesion):
    path, lesion = tmp_path / "pages.tif", Image.fromarray(synthetic_lesion)
    Image.new("RGB", (400, 300)).save(path, save_all=True, append_images=[lesion])
    results = run_assess(path, "--masks", tmp_path / "masks")
    assert {result["image"]: result["status"] for result in results} == {1: "retake", 2: "ok"}
    assert [path.name for path in (tmp_path / "masks").iterdir()] == ["pages.image-2.png"]


@pytest.mark.parametrize("method", ["default", "hascc"])
def test_result_is_independent_of_file_format(run_assess, directory, synthetic_lesion, method):
    Image.fromarray(synthetic_lesion).save(directory / "a.tiff")
    Image.fromarray(synthetic_lesion).save(directory / "b.jpg", quality=97)
    tiff, jpeg, png = run_assess(directory, "--method", method, "--kind", "dermoscopy")
    assert tiff["probabilities"] == png["probabilities"]
    assert jpeg["risk"] == pytest.approx(png["risk"], abs=0.15)
    assert (png["refer"] is None) == (method == "hascc")


def test_masks_are_upright_and_uniquely_named(run_assess, directory, synthetic_lesion):
    exif = Image.Exif()
    exif[0x0112] = 6
    Image.fromarray(synthetic_lesion).save(directory / "родинка.jpg", exif=exif, quality=95)
    run_assess(directory, "--masks", directory.parent / "masks")
    first, second = (
        np.asarray(Image.open(directory.parent / "masks" / name))
        for name in ("Родинка.png", "родинка-2.png")
    )
    assert first.shape == synthetic_lesion.shape[:2] == second.shape[::-1]
    assert first[0, 0] == 0
    assert first[len(first) // 2, first.shape[1] // 2] == 255


def test_photo_directory_is_rejected_for_masks(run_assess, directory):
    assert run_assess(directory, "--masks", directory, expected_status=1) == []


def test_answers_raise_cautions(run_assess, directory):
    (directory / "answers.csv").write_text("img_id,grew\n" + "родинка" + ".jpg,True\n")
    (result,) = run_assess(directory, "--answers", directory / "answers.csv")
    assert result["cautions"] == [Caution.HISTORY]
    assert result["advice"] != Headline.NO_REFERRAL


def test_row_that_matches_photos_in_two_directories_is_rejected(directory, capsys):
    other_directory = shutil.copytree(directory, directory.parent / "another patient")
    (table := directory / "answers.csv").write_text("img_id,grew\n" + "родинка,no\n")
    assert main(["assess", str(directory), str(other_directory), "--answers", str(table)]) == 1
    output = capsys.readouterr()
    assert output.out == ""
    assert "matches both" in output.err


def test_unreadable_subdirectory_is_reported(directory, capsys, monkeypatch):
    (unreadable := directory / "locked").mkdir()

    def scandir(path, original_scandir=os.scandir):
        if path == str(unreadable):
            raise PermissionError(13, "Permission denied", path)
        return original_scandir(path)

    monkeypatch.setattr(os, "scandir", scandir)
    assert main(["assess", str(directory)]) == 1
    output = capsys.readouterr()
    assert f"{unreadable} cannot be read" in output.err
    assert "PNG" in output.out


def test_csv_escapes_a_formula_in_a_file_name(directory, capsys, monkeypatch):
    (directory / "Родинка.PNG").rename(directory / "=1+1.png")
    monkeypatch.chdir(directory)
    main(["assess", "=1+1.png", "--format", "csv"])
    (row,) = csv.DictReader(capsys.readouterr().out.splitlines())
    assert row["file"] == "'=1+1.png"
    assert row["status"] == "ok"


def test_table_has_the_disclaimer_and_nothing_is_logged(directory):
    command = [sys.executable, "-m", "dermakiosk", "assess", directory]
    process = subprocess.run(command, capture_output=True, text=True, check=True)
    assert CLINICAL_CONCERN in process.stdout
    assert process.stderr == ""


def test_usage_error_exits_with_2():
    with pytest.raises(SystemExit, match="2"):
        main(["assess", "a.jpg", "--method", "guess"])


def test_help_does_not_import_numpy():
    command = [sys.executable, "-X", "importtime", "-m", "dermakiosk", "--help"]
    process = subprocess.run(command, capture_output=True, text=True, check=True)
    assert "assess" in process.stdout
    assert "numpy" not in process.stderr
