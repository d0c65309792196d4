"""Runs the Python examples of release 0.1.0's manual, and the names that its text mentions."""

import json
import shutil

import pytest
from tests.snapshots.commands import INPUTS, assert_matches_snapshot, list_key_paths, run_python

CLOSE_UP_EXAMPLE = """
from pathlib import Path

from dermakiosk.imaging.photos import read_photo
from dermakiosk.lesion.advice import advise
from dermakiosk.lesion.answers import Answers
from dermakiosk.lesion.assessor import Assessor

answers = Answers(age=61, grew=True)
assessment = Assessor().assess(read_photo(Path("mole.jpg")), answers)
print(advise([assessment], answers).headline, assessment.risk)
"""

WIDE_PHOTO_EXAMPLE = """
import json
from pathlib import Path
today, earlier = Path("back-today.jpg"), Path("back-baseline.jpg").read_bytes()

from dermakiosk.bodymap import Mapper, draw_overlay, read_wide, spot_from_tap

mapper = Mapper.load()
photo, baseline = read_wide(today), read_wide(earlier)
spots = mapper.find(photo, progress=print)
spots += (spot_from_tap(photo, spots, x=1200, y=800),)
comparison = mapper.compare(photo, spots, baseline, mapper.find(baseline))
picture = draw_overlay(photo, spots, comparison, long_side=1600)

from dermakiosk.bodymap import Comparison, Spot, least_alike, nearest_spot

assert picture.shape[1] == 1600
assert Spot.from_json(spots[0].to_json()).to_json() == spots[0].to_json()
assert Comparison.from_json(comparison.to_json()).to_json() == comparison.to_json()
assert comparison.finding(spots[0]).change
assert all(spot in spots for spot in least_alike(spots))
assert callable(nearest_spot)
print(json.dumps({"spot": spots[0].to_json(), "comparison": comparison.to_json()}))
"""

# The manual shows these names without their modules, so the script searches for them.
THERMAL_EXAMPLE = """
import importlib
import pkgutil

import numpy as np

NAMES = '''Recorder UsbThermalCamera Simulation Scene align_by_marker outline_chunk Outline
OutlineKind analyze load_thermal_model'''.split()
for package in map(importlib.import_module, ("dermakiosk.devices", "dermakiosk.thermal")):
    submodules = pkgutil.walk_packages(package.__path__, package.__name__ + ".")
    for module in (package, *(importlib.import_module(entry.name) for entry in submodules)):
        for name, value in vars(module).items():
            if name in NAMES and getattr(value, "__module__", None) == module.__name__:
                globals()[name] = value
assert set(NAMES) <= set(globals())

simulation, chunks, models = Simulation(Scene()), [], None
simulation.start_recovery()
photo = simulation.render_photo()
angles = np.linspace(0, 2 * np.pi, 24, endpoint=False)
outline = [(0.5 + 0.06 * np.cos(angle), 0.5 + 0.08 * np.sin(angle)) for angle in angles]

with Recorder(simulation.camera(None)) as recorder:
    preview = recorder.live.celsius
    recorder.record(chunks.append)
    recovery = recorder.result()
lesion = align_by_marker(photo, recovery.celsius[-1]).carry(outline)
chunks.append(outline_chunk(Outline(OutlineKind.CORRECTED, lesion)))
findings = analyze(recovery, lesion, load_thermal_model(models))
print(findings.to_json())
"""


@pytest.fixture
def run_example(tmp_path):
    shutil.copytree(INPUTS, tmp_path, dirs_exist_ok=True)
    return lambda source: run_python("-c", source, cwd=tmp_path).splitlines()[-1]


def test_close_up_example_prints_a_sentence_and_a_risk(run_example):
    headline, risk = run_example(CLOSE_UP_EXAMPLE).rsplit(" ", 1)
    assert headline in ("Refer", "History warrants review")
    assert 0 < float(risk) < 1


def test_wide_photo_example_runs_and_keeps_its_json_keys(run_example):
    keys = list_key_paths(json.loads(run_example(WIDE_PHOTO_EXAMPLE)))
    assert_matches_snapshot("python-wide-photo", {"json": keys})


def test_thermal_example_runs_and_keeps_its_json_keys(run_example):
    keys = list_key_paths(json.loads(run_example(THERMAL_EXAMPLE)))
    assert_matches_snapshot("python-thermal", {"json": keys})
