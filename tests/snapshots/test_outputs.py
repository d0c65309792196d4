import json
import re
import shutil

import pytest
from PIL import Image
from tests.snapshots.commands import (
    INPUTS,
    assert_matches_snapshot,
    list_key_paths,
    parse_csv_header,
    read_workbook_headers,
    run_command,
)

MOLE = INPUTS / "mole.jpg"


def list_json_keys(*arguments, **options):
    return list_key_paths(json.loads(run_command(*arguments, "--format", "json", **options)))


def test_assess_keeps_its_fields():
    def list_fields(*options):
        return list_key_paths(json.loads(run_command("assess", MOLE, "--format=jsonl", *options)))

    sections = {
        "dermoscopy": list_fields("--kind=dermoscopy"),
        "photo": list_fields("--kind=photo"),
        "hascc": list_fields("--kind=dermoscopy", "--method=hascc"),
        "csv": parse_csv_header(run_command("assess", MOLE, "--format=csv")),
        "table": run_command("assess", MOLE).splitlines()[0].split(),
    }
    assert_matches_snapshot("assess", sections)


def test_map_keeps_its_fields():
    today, baseline = INPUTS / "back-today.jpg", INPUTS / "back-baseline.jpg"
    sections = {
        "json": list_json_keys("map", today, "--baseline", baseline),
        "table": run_command("map", today).splitlines()[0].split(),
    }
    assert_matches_snapshot("map", sections)


def test_thermal_keeps_its_fields(tmp_path):
    recording = tmp_path / "lesion.dkt"
    run_command("thermal", "simulate", recording, "--camera=lepton2")
    sections = {
        action: list_json_keys("thermal", action, recording) for action in ("inspect", "analyze")
    }
    assert_matches_snapshot("thermal", sections)


def test_doctor_keeps_its_fields(tmp_path):
    keys = list_json_keys("doctor", "--clinic", tmp_path, exit_statuses=(0, 1))
    assert_matches_snapshot("doctor", {"json": keys})


def test_bench_keeps_its_fields_and_workbook(tmp_path):
    shutil.copy(MOLE, tmp_path)
    workbook = tmp_path / "bench.xlsx"
    options = ("--out", workbook, "--photos", tmp_path, "--rounds=1", "--seconds=0")
    costs = json.loads(run_command("bench", *options, "--format=json"))
    sections = {"methods": list(costs), "json": list_key_paths(list(costs.values()))}
    assert_matches_snapshot("bench", sections | read_workbook_headers(workbook))


@pytest.mark.parametrize("recipe", ["dermoscopy", "hascc", "outline", "check"])
def test_evaluate_keeps_its_fields(recipe, tmp_path):
    directory = tmp_path / "clinic"
    directory.mkdir()
    mask = Image.open(MOLE).convert("L").point(lambda level: 255 * (level < 130))
    mask.save(directory / "mask.png")
    rows = ["file,label,kind,patient,split,mask"]
    for index, label in enumerate(("akiec", "bcc", "bkl", "df", "mel", "nv", "vasc")):
        Image.open(MOLE).rotate(180 * index).save(directory / f"{label}.jpg", quality=80 + index)
        rows.append(f"{label}.jpg,{label},dermoscopy,P{index},test,mask.png")
    (directory / "labels.csv").write_text("\n".join(rows))
    keys = list_json_keys("evaluate", recipe, "--data", directory)
    # Deeper keys name the predicted classes, which depend on the weights.
    top_keys = [key for key in keys if len(re.findall(r"\.", key)) <= 3]
    assert_matches_snapshot(f"evaluate-{recipe}", {"json": top_keys})
