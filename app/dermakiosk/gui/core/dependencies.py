"""The devices and models that the kiosk uses. Tests and the demo inject their own."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from dermakiosk.devices.drives import Drive, list_mounted_drives
from dermakiosk.devices.systemd import SystemControl, Systemd
from dermakiosk.domain.capture import CaptureKind

if TYPE_CHECKING:
    from dermakiosk.appliance.service import Appliance
    from dermakiosk.devices.cameras import Camera
    from dermakiosk.devices.thermal.cameras import ThermalCamera
    from dermakiosk.lesion.assessor import Assessor

# The function-level imports keep OpenCV and LiteRT from delaying the sign-in screen.


def open_attached_camera(kind: CaptureKind = CaptureKind.CLOSE_UP) -> "Camera":
    from dermakiosk.devices.cameras import open_camera

    return open_camera(close_up=kind is CaptureKind.CLOSE_UP)


def open_attached_thermal_camera(is_cooling: bool) -> "ThermalCamera":
    """`is_cooling` means that the cooling phase starts now. Only a simulated camera uses it."""
    from dermakiosk.devices.thermal.cameras import UsbThermalCamera

    return UsbThermalCamera()


def load_assessor(models_directory: Path | None = None) -> "Assessor":
    from dermakiosk.lesion.assessor import Assessor

    return Assessor(models_directory)


@dataclass(frozen=True, kw_only=True)
class KioskDependencies:
    create_assessor: Callable[[Path | None], "Assessor"] = load_assessor
    open_camera: Callable[[], "Camera"] = open_attached_camera
    open_overview_camera: Callable[[CaptureKind], "Camera"] = open_attached_camera
    open_thermal_camera: Callable[[bool], "ThermalCamera"] = open_attached_thermal_camera
    list_drives: Callable[[], list[Drive]] = list_mounted_drives
    system: SystemControl = field(default_factory=Systemd)
    appliance: "Appliance | None" = None
    models_directory: Path | None = None
    """The clinic's own models, which take precedence over the bundled ones."""
    demo_password: str | None = None
    """Set only for a demo clinic."""

    @cached_property
    def assessor(self) -> "Assessor":
        """The instance that stays loaded. Use it on `JobQueue.MODELS` only."""
        return self.create_assessor(self.models_directory)
