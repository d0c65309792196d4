import json

import numpy as np
import pytest
from PIL import Image
from tests.support.thermal_factories import SMALL_SCENE, record_simulation

from dermakiosk.cli.main import main
from dermakiosk.devices.thermal import cameras
from dermakiosk.thermal.analysis import analyze
from dermakiosk.thermal.findings import ThermalFindings
from dermakiosk.thermal.simulation.simulator import Simulation

CIRCLE = ("--circle", 40, 30, 5)


def run_thermal(*arguments):
    return main(["thermal", *map(str, arguments)])


def write_sequence(path, frames_per_s, duration_s=92):
    """Write a simulated recovery as raw frames, a TIFF or a FLIR CSV video, by its suffix."""
    simulation = Simulation(record_simulation().simulation.scene)
    times_s = np.arange(0, duration_s, 1 / frames_per_s)
    frames = np.array([simulation.compute_celsius(time_s) for time_s in times_s])
    if path.suffix == ".y16":
        np.rint((frames + 273.15) * 100).astype("<u2").tofile(path)
    elif path.suffix == ".tif":
        first, *others = map(Image.fromarray, frames)
        first.save(path, save_all=True, append_images=others)
    else:
        with path.open("w") as file:
            for number, frame in enumerate(frames, 1):
                file.write(f"Frame {number}")
                np.savetxt(file, frame, ",%.2f" * frame.shape[1])
    return path


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("tc001_frame.yuyv", {"min_celsius": 16.04, "max_celsius": 44.54, "centre_celsius": 39.85}),
        ("lepton_10_frames.y16", {"frames": 10, "min_celsius": 17.9, "max_celsius": 25.98}),
        ("FLIR_E40.jpg", {"centre_celsius": 20.9}),
        ("FLIR_AX8.jpg", {"width": 80, "height": 60}),
        ("matrix_rows.txt", {"width": 640, "height": 60}),
    ],
)
def test_inspect_prints_known_values(data, capsys, name, expected):
    assert run_thermal("inspect", data / "thermal/cameras" / name, "--format", "json") == 0
    summary = json.loads(capsys.readouterr().out)
    assert {key: summary[key] for key in expected} == pytest.approx(expected, abs=0.1)


def test_recording_is_made_outlined_and_analyzed(tmp_path, monkeypatch, capsys):
    simulation, path = Simulation(SMALL_SCENE), tmp_path / "a.dkt"
    simulation.start_recovery()
    monkeypatch.setattr(cameras, "UsbThermalCamera", lambda: simulation.camera(100))
    assert run_thermal("record", path, "--seconds", 20) == 0
    assert run_thermal("record", path) == 1, "an existing recording is never overwritten"
    assert run_thermal("inspect", path) == 0
    assert run_thermal("analyze", path, "--picture", tmp_path / "last.png") == 1
    assert "--circle" in capsys.readouterr().err
    assert run_thermal("analyze", path, *CIRCLE, "--save-outline") == 0
    assert run_thermal("analyze", path, "--map", tmp_path / "map.png") == 0
    output = capsys.readouterr().out
    assert "ended early" in output
    assert "No verdict" in output
    assert {image.name for image in tmp_path.glob("*.png")} == {"last.png", "map.png"}


@pytest.mark.parametrize(("name", "frames_per_s"), [("a.csv", 1), ("a.tif", 2), ("a.y16", 9)])
def test_sequence_gives_the_curves_of_its_recording(tmp_path, capsys, name, frames_per_s):
    path = write_sequence(tmp_path / name, frames_per_s)
    options = ("--frame-rate", frames_per_s, *CIRCLE, "--format", "json")
    assert run_thermal("analyze", path, *options) == 0
    output = capsys.readouterr()
    findings = ThermalFindings.from_json(output.out)
    rows, columns = np.indices((60, 80))
    expected = analyze(record_simulation().recovery, np.hypot(columns - 40, rows - 30) <= 5).curves
    actual = np.interp(expected.seconds, findings.curves.seconds, findings.curves.lesion_celsius)
    np.testing.assert_allclose(actual[8:], expected.lesion_celsius[8:], atol=0.15)
    assert findings.warnings == ()
    assert f"Ignored {2 * frames_per_s} frames after 90 s" in output.err


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ((), "--frame-rate"),
        (("--frame-rate", 1, "--save-outline"), "Only a .dkt recording"),
        (("--frame-rate", 1), "Too little"),
    ],
)
def test_sequence_error_names_the_cause_and_leaves_the_file(tmp_path, capsys, options, cause):
    path = write_sequence(tmp_path / "a.tif", 1, duration_s=3)
    content = path.read_bytes()
    assert run_thermal("analyze", path, *CIRCLE, *options) == 1
    assert cause in capsys.readouterr().err
    assert path.read_bytes() == content


def test_frame_rate_is_rejected_for_recording(tmp_path, capsys):
    (path := tmp_path / "a.dkt").write_bytes(record_simulation().chunks[0])
    assert run_thermal("analyze", path, "--frame-rate", 9) == 1
    assert "own timestamps" in capsys.readouterr().err


@pytest.mark.parametrize("option", ["--picture", "--map"])
def test_image_never_replaces_recording(tmp_path, option):
    content = b"".join(record_simulation().chunks)
    (path := tmp_path / "a.dkt").write_bytes(content)
    with pytest.raises(SystemExit, match="2"):
        run_thermal("analyze", path, *CIRCLE, option, path)
    assert path.read_bytes() == content


@pytest.mark.parametrize("option", ["--picture", "--map"])
def test_image_never_replaces_input_png(tmp_path, option):
    Image.fromarray(np.full((60, 80), 30000, np.uint16)).save(path := tmp_path / "a.png")
    content = path.read_bytes()
    assert run_thermal("analyze", path, "--frame-rate", 9, *CIRCLE, option, path) == 1
    assert path.read_bytes() == content
