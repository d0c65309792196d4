import shutil
from dataclasses import replace
from statistics import median

import pytest
from openpyxl import load_workbook
from tests.support.layout_checks import find_layout_errors

from dermakiosk.bench import subprocess_client
from dermakiosk.bench.protocol import MethodName
from dermakiosk.inference.bundles import BUNDLED_MODELS_DIRECTORY


@pytest.fixture
def kiosk(kiosk, monkeypatch):
    command = (*subprocess_client.BENCH_COMMAND, "--rounds=1", "--seconds=0")
    monkeypatch.setattr(subprocess_client, "BENCH_COMMAND", command)
    kiosk.tap("Menu", "Administration", "Benchmark")
    return kiosk


def test_benchmark_shows_results_and_saves_workbook(kiosk):
    kiosk.tap("Start")
    displayed_text = kiosk.text
    assert find_layout_errors(kiosk.window) == []
    kiosk.tap("Save the workbook", "Done")
    (path,) = kiosk.demo.drive.path.glob("dermakiosk-bench-*.xlsx")
    workbook = load_workbook(path)
    header, *rows = workbook["Results"].values
    results = [dict(zip(header, row, strict=True)) for row in rows]
    assert [result["Method"] for result in results] == list(MethodName)
    for result in results:
        times_ms = [row[2] for row in workbook["Samples"].values if row[0] == result["Method"]]
        assert result["Median (ms)"] == pytest.approx(median(times_ms), abs=0.06)
        assert f"{result['RAM (MB)']} MB" in displayed_text
        assert result["Retakes while timed"] == 0
    assert len(workbook["Results"]._charts) >= 4
    assert {"Processor", "Model: hascc"} <= dict(workbook["Machine"].values).keys()
    assert workbook["The paper, on a Pi 4"]["C2"].value == 0.25


def test_corrupt_custom_model_shows_error(kiosk, tmp_path):
    models_directory = tmp_path / "models"
    shutil.copytree(BUNDLED_MODELS_DIRECTORY / "locator", models_directory / "locator")
    (models_directory / "locator/locator.tflite").write_bytes(b"")
    context = kiosk.context
    context.dependencies = replace(context.dependencies, models_directory=models_directory)
    kiosk.tap("Start")
    assert "could not be measured" in kiosk.message


def test_benchmark_screen_locks_when_idle(kiosk):
    kiosk.window.idle_timer.timeout.emit()
    assert "Who are you?" in kiosk.text
