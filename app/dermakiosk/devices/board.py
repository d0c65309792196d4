"""Board status from sysfs and the Pi's firmware. None means not measured."""

import re
import subprocess
from dataclasses import dataclass
from pathlib import Path

INPUT_PROP_DIRECT = 1
THROTTLE_FLAG_NAMES = ("undervoltage", "frequency capped", "throttled", "soft temperature limit")
UNDERVOLTAGE_FLAG = 1
SINCE_BOOT_SHIFT = 16
FIRMWARE_TIMEOUT_S = 5


@dataclass(frozen=True)
class Board:
    sysfs_root: Path = Path("/sys")
    vcgencmd: str = "vcgencmd"

    def get_model_name(self) -> str | None:
        return self.read_attribute("firmware/devicetree/base/model")

    def get_temperature_celsius(self) -> float | None:
        millidegrees = self.read_attribute("class/thermal/thermal_zone0/temp")
        return int(millidegrees) / 1000 if millidegrees else None

    def get_throttle_flags(self) -> int | None:
        """Bit i is `THROTTLE_FLAG_NAMES[i]` now; bit i + `SINCE_BOOT_SHIFT` is since boot."""
        match = re.match(r"throttled=(0x[0-9a-f]+)", self.query_firmware("get_throttled"), re.I)
        return int(match[1], 16) if match else None

    def query_firmware(self, subcommand: str) -> str:
        """Return the output of `vcgencmd subcommand`, or "" on any computer but a Pi."""
        try:
            return subprocess.run(
                [self.vcgencmd, subcommand],
                capture_output=True,
                text=True,
                timeout=FIRMWARE_TIMEOUT_S,
            ).stdout
        except (OSError, subprocess.SubprocessError):
            return ""

    def has_touchscreen(self) -> bool:
        return self.find_touchscreen() is not None

    def find_touchscreen(self) -> Path | None:
        """Return its evdev node. `INPUT_PROP_DIRECT` distinguishes it from a touchpad."""
        for directory in sorted(self.sysfs_root.glob("class/input/input*/event*")):
            bitmask = self.read_attribute(directory.parent / "properties")
            if int(bitmask or "0", 16) >> INPUT_PROP_DIRECT & 1:
                return Path("/dev/input", directory.name)
        return None

    def read_attribute(self, path: str | Path) -> str | None:
        """Return the text of a sysfs file. A relative `path` starts at `sysfs_root`."""
        try:
            return (self.sysfs_root / path).read_text().strip("\0\n")
        except OSError:
            return None
