import os
from dataclasses import replace
from pathlib import Path

import pytest
from tests.support.fake_appliance import create_board

from dermakiosk.bench import runner, sensors
from dermakiosk.bench.protocol import format_progress_line, parse_progress_line
from dermakiosk.bench.report import NOT_MEASURED, build_summary_cells
from dermakiosk.bench.runner import BenchmarkCase, RoundResult, run_interleaved, run_round
from dermakiosk.bench.sensors import SensorReading, Sensors
from dermakiosk.bench.summary import summarize_rounds
from dermakiosk.devices.board import Board
from dermakiosk.devices.power_meters import PowerMeter
from dermakiosk.errors import KioskError
from dermakiosk.progress import ignore_progress

SMALL_CASE = BenchmarkCase(
    "small",
    "tests.bench.fake_loaders:load_constant_predictor",
    [Path("accepted"), Path("rejected")],
)
ROUND_RESULT = RoundResult(
    cold_start_s=0.5,
    predictions=[{}],
    latencies_ms=[10.0, 20.0, 30.0, 40.0],
    rss_mb=[90.0, 100.0],
    duration_s=0.1,
    cpu_time_s=0.1,
    idle_readings=[],
    busy_readings=[],
)


@pytest.fixture
def absent_sensors(tmp_path):
    return Sensors.from_board(Board(tmp_path, str(tmp_path / "absent")))


def test_each_round_runs_in_its_own_process(absent_sensors):
    large_case = replace(SMALL_CASE, name="large", options={"allocation_mb": 200})
    results = run_interleaved([large_case, SMALL_CASE], absent_sensors, 2, 0, ignore_progress)
    pids = {result.predictions[0]["pid"] for rounds in results.values() for result in rounds}
    assert len(pids - {os.getpid()}) == 4
    summaries = {name: summarize_rounds(rounds) for name, rounds in results.items()}
    assert summaries["large"].ram_mb - summaries["small"].ram_mb == pytest.approx(200, abs=5)
    assert summaries["small"].retakes == 1
    assert len(results["small"][0].latencies_ms) == 2


def test_worker_failure_names_case_and_cause(absent_sensors):
    case = replace(SMALL_CASE, name="HASCC", loader="tests.bench.fake_loaders:load_corrupt_model")
    with pytest.raises(KioskError, match=r"HASCC could not be measured\. The model file is"):
        run_round(case, absent_sensors)


def test_sensors_are_read_while_idle_and_busy(tmp_path, monkeypatch):
    monkeypatch.setattr(sensors, "SAMPLE_INTERVAL_S", 0.01)
    monkeypatch.setattr(runner, "IDLE_DURATION_S", 0.5)
    fake_sensors = Sensors(create_board(tmp_path, 81, 0x50004), PowerMeter("Constant", lambda: 3.0))
    summary = summarize_rounds([run_round(SMALL_CASE, fake_sensors, 0.5)])
    assert summary.watts == pytest.approx(3)
    assert summary.joules == pytest.approx(0)
    assert summary.celsius == 81
    assert summary.throttling == ("throttled",)


def test_energy_per_prediction_excludes_idle_power():
    result = replace(
        ROUND_RESULT,
        idle_readings=[SensorReading(1, 3.0, None, 0)],
        busy_readings=[SensorReading(3, 6.0, None, 0), SensorReading(1, 2.0, None, 0)],
    )
    summary = summarize_rounds([result])
    assert summary.watts == pytest.approx(5)
    assert summary.joules == pytest.approx(2 * 0.025)
    assert summary.median_ms == pytest.approx(25)
    assert build_summary_cells(summary)["Throttling"] == "none"


def test_missing_sensor_is_reported_as_not_measured():
    result = replace(ROUND_RESULT, busy_readings=[SensorReading(1, None, None, None)])
    cells = build_summary_cells(summarize_rounds([result]))
    columns = {column for column, cell in cells.items() if cell == NOT_MEASURED}
    assert columns == {"Power (W)", "Energy above idle (J)", "Hottest (°C)", "Throttling"}


def test_progress_line_round_trips():
    assert parse_progress_line(f"{format_progress_line(0, 15)}\n") == (0, 15)
    assert parse_progress_line("Wrote bench.xlsx\n") is None
