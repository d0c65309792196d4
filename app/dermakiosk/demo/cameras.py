"""The demo's cameras: synthetic lesions, a synthetic back, and a simulated thermal test."""

from collections.abc import Sequence

from dermakiosk.demo.synthetic_back import render_back
from dermakiosk.demo.synthetic_lesions import encode_jpeg
from dermakiosk.devices.cameras import ReplayCamera
from dermakiosk.devices.thermal.cameras import ReplayThermalCamera
from dermakiosk.domain.capture import CaptureKind
from dermakiosk.thermal.simulation.simulator import CAMERA_PROFILES, Scene, Simulation

THERMAL_SCENE = Scene(CAMERA_PROFILES["lepton"], malignant=True, seed=1)
THERMAL_PLAYBACK_SPEED = 5


class DemoCameras:
    def __init__(self, close_up_photos: Sequence[bytes]) -> None:
        self.close_up = ReplayCamera(close_up_photos)
        self.scene = THERMAL_SCENE

    def open_overview_camera(self, kind: CaptureKind) -> ReplayCamera:
        if kind is CaptureKind.WIDE:
            return ReplayCamera([render_back(follow_up=True)])
        return ReplayCamera([encode_jpeg(Simulation(self.scene).render_photo())])

    def open_thermal_camera(self, is_cooling: bool) -> ReplayThermalCamera:
        simulation = Simulation(self.scene)
        if is_cooling:
            simulation.start_cooling()
        return simulation.camera(THERMAL_PLAYBACK_SPEED if is_cooling else 1)
