"""Finds the connected display, and configures Qt's output and touch rotation for it."""

import json
from dataclasses import dataclass
from pathlib import Path

from dermakiosk.appliance.settings import BootSettings, DisplayType

DRM_DIRECTORY = Path("/sys/class/drm")
_CONNECTOR_PREFIXES = {DisplayType.RIBBON: "DSI", DisplayType.HDMI: "HDMI"}


@dataclass(frozen=True)
class DisplayOutput:
    card: str
    connector: str
    width_px: int
    height_px: int

    def has_type(self, display_type: DisplayType | None) -> bool:
        """Every output matches None and `FRAMEBUFFER`."""
        prefix = _CONNECTOR_PREFIXES.get(display_type, "") if display_type else ""
        return self.connector.startswith(prefix)

    @property
    def qt_name(self) -> str:
        """Qt's name for the connector: the kernel's HDMI-A-1 is HDMI1."""
        return self.connector.replace("HDMI-A", "HDMI").replace("-", "")


def list_display_outputs(
    preferred_type: DisplayType | None, drm_directory: Path = DRM_DIRECTORY
) -> list[DisplayOutput]:
    """Return the connected outputs: those of `preferred_type` first, then DSI ones."""
    outputs = []
    for directory in sorted(drm_directory.glob("card*-*")):
        card, connector = directory.name.split("-", 1)
        modes = (directory / "modes").read_text().split()
        if modes and (directory / "status").read_text().strip() == "connected":
            width_px, height_px = map(int, modes[0].rstrip("i").split("x"))
            outputs.append(DisplayOutput(card, connector, width_px, height_px))
    return sorted(
        outputs,
        key=lambda output: (
            not output.has_type(preferred_type),
            not output.has_type(DisplayType.RIBBON),
        ),
    )


def get_rotation(settings: BootSettings, outputs: list[DisplayOutput]) -> int:
    """Return degrees counterclockwise. By default, a portrait `outputs[0]` becomes landscape."""
    if settings.display is DisplayType.FRAMEBUFFER or not outputs:
        return 0
    if settings.rotation is not None:
        return settings.rotation
    return 90 if outputs[0].height_px > outputs[0].width_px else 0


def build_qt_environment(
    settings: BootSettings, outputs: list[DisplayOutput], temporary_directory: Path
) -> dict[str, str]:
    """Return the environment variables that make Qt draw on `outputs[0]`."""
    # Without the grab, a password typed on a USB keyboard would also reach the text console.
    keyboard = {"QT_QPA_EVDEV_KEYBOARD_PARAMETERS": "grab=1:disable-zap"}
    if settings.display is DisplayType.FRAMEBUFFER or not outputs:
        return {**keyboard, "QT_QPA_PLATFORM": "linuxfb", "QT_QPA_FB_HIDECURSOR": "1"}
    selected_output, *other_outputs = outputs
    rotation = get_rotation(settings, outputs)
    disabled_outputs = [
        {"name": output.qt_name, "mode": "off"}
        for output in other_outputs
        if output.card == selected_output.card
    ]
    # By default Qt opens the first DRM card, which on a Pi 4 often has no connectors.
    kms_config = {"device": f"/dev/dri/{selected_output.card}", "outputs": disabled_outputs}
    config_path = temporary_directory / "display.json"
    config_path.write_text(json.dumps(kms_config))
    return {
        **keyboard,
        "QT_QPA_PLATFORM": "eglfs",
        "QT_QPA_EGLFS_INTEGRATION": "eglfs_kms",
        "QT_QPA_EGLFS_KMS_CONFIG": str(config_path),
        "QT_QPA_EGLFS_ALWAYS_SET_MODE": "1",
        "QT_QPA_EGLFS_HIDECURSOR": "1",
        "QT_QPA_EGLFS_NO_LIBINPUT": "1",
        "QT_QPA_EGLFS_ROTATION": str(-90 if rotation == 270 else rotation),
        "QT_QPA_EVDEV_TOUCHSCREEN_PARAMETERS": f"rotate={rotation}",
    }
