import io
import itertools
from dataclasses import replace

import numpy as np
from tests.support.thermal_factories import SMALL_SCENE, record_simulation

from dermakiosk.devices.thermal.frame_layouts import ThermalFrame
from dermakiosk.thermal.recording.aggregation import FrameAggregator
from dermakiosk.thermal.recording.format import read_chunks
from dermakiosk.thermal.simulation.simulator import CAMERA_PROFILES, Simulation


def compute_error_inside_marker(simulation, recovery):
    stationary = Simulation(replace(simulation.scene, movement_mm=0))
    expected = np.array([stationary.compute_celsius(time_s) for time_s in recovery.seconds])
    return np.abs(np.array(recovery.celsius) - expected)[:, 22:38, 32:48].mean()


def test_motion_is_corrected():
    simulation, recovery, _ = record_simulation(
        malignant=True, movement_mm=3, shutter_step_celsius=0
    )
    end_s = recovery.seconds[-1]
    expected = Simulation(replace(simulation.scene, movement_mm=0)).compute_celsius(end_s)
    uncorrected_error = np.abs(simulation.compute_celsius(end_s) - expected)[recovery.in_view]
    corrected_error = np.abs(recovery.celsius[-1] - expected)[recovery.in_view]
    assert corrected_error.mean() < uncorrected_error.mean() / 4
    assert compute_error_inside_marker(simulation, recovery) < 0.06


def test_shutter_steps_are_corrected():
    camera = replace(CAMERA_PROFILES["lepton"], shutter_interval_s=(5, 20))
    simulation, recovery, chunks = record_simulation(
        camera=camera, movement_mm=0, shutter_step_celsius=1
    )
    expected = [simulation.compute_celsius(time_s).mean() for time_s in recovery.seconds]
    frame_chunks = read_chunks(io.BytesIO(b"".join(chunks)))
    raw_kelvin = [frame.counts.mean() / 100 for chunk in frame_chunks for frame in chunk.frames]
    assert np.abs(np.diff(raw_kelvin)).max() > 0.5
    np.testing.assert_allclose(np.mean(recovery.celsius, axis=(1, 2)), expected, atol=0.06)


def test_occluded_frames_are_dropped():
    simulation = Simulation(replace(SMALL_SCENE, seed=0))
    simulation.start_recovery()
    layout, rng = SMALL_SCENE.camera.layout, np.random.default_rng(0)
    aggregator = FrameAggregator(layout.sensor, True)
    for seconds, data in itertools.islice(simulation.generate_frames(), 180):
        hand = rng.integers(30600, 30620, (60, 80))
        counts = hand if 10 <= seconds < 12 else layout.decode_frame(data)
        aggregator.add_frame(ThermalFrame(seconds, counts))
    recovery = aggregator.finish_recovery()
    assert recovery.seconds[-1] > 19
    assert compute_error_inside_marker(simulation, recovery) < 0.15
