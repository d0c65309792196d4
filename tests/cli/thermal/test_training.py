import json
import shutil
from dataclasses import replace

import pytest

from dermakiosk.cli.main import main
from dermakiosk.evaluation.thermal import scoring
from dermakiosk.thermal.analysis import analyze
from dermakiosk.thermal.classifier import load_thermal_model
from dermakiosk.thermal.findings import NoVerdictReason, ThermalFindings
from dermakiosk.thermal.recording.reader import read_recording


def run_command(*arguments):
    return main(list(map(str, arguments)))


def simulate_cohort(directory, *options):
    assert run_command("thermal", "simulate", directory, "--camera", "lepton2", *options) == 0
    return directory


@pytest.fixture(scope="module")
def cohort(tmp_path_factory):
    return simulate_cohort(tmp_path_factory.mktemp("cohort"), "--patients", 12)


@pytest.fixture(scope="module")
def models(cohort, tmp_path_factory):
    directory = tmp_path_factory.mktemp("models")
    options = ("--data", cohort, "--out", directory, "--resamples", 10)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(scoring, "MIN_PATIENTS_PER_CLASS", 6)
        assert run_command("train", "thermal", *options) == 0
    return directory


def test_training_rejects_too_few_patients(cohort, tmp_path, capsys):
    assert run_command("train", "thermal", "--data", cohort, "--out", tmp_path) == 1
    assert "At least 20 of each" in capsys.readouterr().err
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(("name", "refer"), [("S1000000.dkt", False), ("S1000001.dkt", True)])
def test_trained_model_gives_verdict_with_its_accuracy(cohort, models, capsys, name, refer):
    options = ("--models", models, "--format", "json")
    assert run_command("thermal", "analyze", cohort / name, *options) == 0
    findings = ThermalFindings.from_json(capsys.readouterr().out)
    assert findings.verdict.refer is refer
    assert findings.verdict.simulated
    assert findings.verdict.accuracy.low <= findings.verdict.accuracy.value
    assert findings.no_verdict_reason is None
    assert len(findings.features) == 32


@pytest.mark.parametrize(
    ("camera", "recovery_fields", "reason"),
    [
        ("Lepton 2.5", {"is_simulated": False}, NoVerdictReason.INCOMPATIBLE_MODEL),
        ("Lepton 3.5", {}, NoVerdictReason.INCOMPATIBLE_MODEL),
        ("Lepton 2.5", {"untracked_fraction": 1}, NoVerdictReason.QUALITY_WARNING),
    ],
)
def test_verdict_is_withheld_with_its_reason(cohort, models, camera, recovery_fields, reason):
    with (cohort / "S1000001.dkt").open("rb") as file:
        recording = read_recording(file)
    sensor = replace(recording.recovery.sensor, name=camera)
    recovery = replace(recording.recovery, sensor=sensor, **recovery_fields)
    findings = analyze(recovery, recording.get_lesion_mask(), load_thermal_model(models))
    assert findings.verdict is None
    assert findings.no_verdict_reason is reason


def test_model_is_evaluated_only_on_new_patients(cohort, models, tmp_path, capsys):
    directory = simulate_cohort(tmp_path / "new", "--patients", 4, "--seed", 2)
    shutil.copy(cohort / "S1000000.dkt", directory / "trained.dkt")
    with (directory / "labels.csv").open("a") as file:
        file.write("trained,s2000000,Naevus\npending.dkt,P9,\n")
    options = ("--data", directory, "--models", models, "--out", tmp_path)
    assert run_command("evaluate", "thermal", *options) == 0
    assert "SIMULATED" in capsys.readouterr().out
    assert json.loads((tmp_path / "thermal.json").read_text())["recordings"] == 3
