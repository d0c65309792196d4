"""A simulated thermal camera that a test can disconnect, or pause at any time of a recording."""

import time
from math import inf

from dermakiosk.devices.thermal.cameras import ReplayThermalCamera, UsbThermalCamera
from dermakiosk.imaging.thermogram_errors import ThermogramError
from dermakiosk.thermal.simulation.simulator import Simulation


class FakeThermalCamera:
    """A recording runs without delay. Its times count from the start of cooling."""

    def __init__(self, demo):
        self.is_plugged_in, self.pause_at_s, self.disconnect_at_s = True, inf, inf
        self.open_camera_count = 0
        self._demo = demo

    def open(self, is_cooling):
        if not self.is_plugged_in:
            return UsbThermalCamera(self._demo.drive.path)  # A directory without video nodes.
        simulation = Simulation(self._demo.cameras.scene)
        if is_cooling:
            simulation.start_cooling()
        return _ControlledCamera(self, simulation, None if is_cooling else 1)


class _ControlledCamera(ReplayThermalCamera):
    def __init__(self, controls, simulation, speed):
        super().__init__(simulation.scene.camera.layout, simulation.generate_frames(), speed)
        self._controls, self._timestamp_s = controls, 0
        controls.open_camera_count += 1

    def read_frame(self):
        if self._timestamp_s >= self._controls.disconnect_at_s:
            raise ThermogramError("thermal.camera_timeout", "The fake camera was disconnected.")
        if self._timestamp_s >= self._controls.pause_at_s:
            time.sleep(0.01)
            return None
        self._timestamp_s, data = super().read_frame()
        return self._timestamp_s, data

    def close(self):
        self._controls.open_camera_count -= 1
