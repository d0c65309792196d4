import io
import itertools

import pytest
from tests.support.thermal_factories import SMALL_SCENE

from dermakiosk.devices.thermal.cameras import ReplayThermalCamera
from dermakiosk.imaging.thermogram_errors import ThermogramError
from dermakiosk.thermal.recording.format import read_chunks
from dermakiosk.thermal.recording.reader import read_recording
from dermakiosk.thermal.recording.recorder import Recorder
from dermakiosk.thermal.simulation.simulator import Simulation

LAYOUT = SMALL_SCENE.camera.layout


def test_write_error_stops_recording():
    def write_chunk(_):
        raise OSError("No space left")

    recorder = Recorder(Simulation(SMALL_SCENE).camera(speed=None))
    recorder.record(write_chunk)
    with recorder, pytest.raises(OSError, match="No space"):
        recorder.result()


def test_frames_before_camera_timeout_are_saved():
    frames = list(itertools.islice(Simulation(SMALL_SCENE).generate_frames(), 30))
    camera = ReplayThermalCamera(LAYOUT, itertools.cycle(frames), None)
    recorder, chunks = Recorder(camera, timeout_s=0.5), []
    recorder.record(chunks.append)
    with recorder, pytest.raises(ThermogramError, match="no new frame"):
        recorder.result()
    assert sum(len(chunk.frames) for chunk in read_chunks(io.BytesIO(b"".join(chunks)))) == 30


@pytest.mark.parametrize("is_simulated", [True, False])
def test_recording_stores_the_cameras_simulated_attribute(is_simulated):
    frames = Simulation(SMALL_SCENE).generate_frames()
    recorder = Recorder(ReplayThermalCamera(LAYOUT, frames, None, is_simulated=is_simulated))
    recorder.record((file := io.BytesIO()).write, duration_s=1)
    with recorder:
        recorder.result()
    assert read_recording(io.BytesIO(file.getvalue())).recovery.is_simulated is is_simulated


def test_preview_runs_until_recording_starts():
    chunks = []
    with Recorder(Simulation(SMALL_SCENE).camera(speed=30)) as recorder:
        while recorder.live.celsius is None:
            assert not recorder.wait(0.01)
        assert recorder.live.celsius[30, 40] > 31
        assert recorder.live.recovery is None
        recorder.record(chunks.append, duration_s=3)
        assert 2 < recorder.result().seconds[-1] < 3
    assert recorder.live.is_finished
    assert chunks
