"""Power meters: hwmon, the Pi 5's PMIC and RAPL. psutil and a bare Pi 4 cannot measure power."""

import re
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from dermakiosk.devices.board import Board


@dataclass(frozen=True)
class PowerMeter:
    """`name` states what is measured. `read_watts` covers the interval since its last call."""

    name: str
    read_watts: Callable[[], float | None]


def find_power_meter(board: Board) -> PowerMeter | None:
    """Return the available meter that covers the largest part of the system."""
    return _find_supply_meter(board) or _find_pmic_meter(board) or _find_rapl_meter(board)


def _find_supply_meter(board: Board) -> PowerMeter | None:
    """Checks the chip name, because GPUs and batteries also have a `power1_input`."""
    for sensor_path in sorted(board.sysfs_root.glob("class/hwmon/*/power1_input")):
        chip_name = board.read_attribute(sensor_path.with_name("name")) or ""
        if chip_name.startswith("ina2"):
            break
    else:
        return None

    def read_watts() -> float | None:
        microwatts = board.read_attribute(sensor_path)
        return int(microwatts) / 1e6 if microwatts else None

    return PowerMeter(f"{chip_name.upper()} on the supply (hwmon)", read_watts)


def _find_pmic_meter(board: Board) -> PowerMeter | None:
    def read_watts() -> float | None:
        output = board.query_firmware("pmic_read_adc")
        amperes, volts = (dict(re.findall(rf"(\w+)_{unit} \S+=([\d.]+)", output)) for unit in "AV")
        rails = amperes.keys() & volts.keys()
        return sum(float(amperes[rail]) * float(volts[rail]) for rail in rails) if rails else None

    if not read_watts():
        return None
    return PowerMeter("The Pi 5's PMIC, without USB and the display", read_watts)


def _find_rapl_meter(board: Board) -> PowerMeter | None:
    """Linux lets only root read the RAPL counters."""
    package_zones = [
        zone
        for zone in sorted(board.sysfs_root.glob("class/powercap/intel-rapl:*"))
        if (board.read_attribute(zone / "name") or "").startswith("package")
    ]
    if not package_zones or not all(
        board.read_attribute(zone / "energy_uj") for zone in package_zones
    ):
        return None
    counters = [_EnergyCounter(zone) for zone in package_zones]
    return PowerMeter(
        "RAPL, the processor alone", lambda: sum(counter.read_watts() for counter in counters)
    )


class _EnergyCounter:
    def __init__(self, zone_directory: Path) -> None:
        self._energy_path = zone_directory / "energy_uj"
        self._range_uj = int((zone_directory / "max_energy_range_uj").read_text())
        self._last_sample = self._read_sample()

    def read_watts(self) -> float:
        start_s, start_uj = self._last_sample
        end_s, end_uj = self._last_sample = self._read_sample()
        return (end_uj - start_uj) % self._range_uj / 1e6 / (end_s - start_s)

    def _read_sample(self) -> tuple[float, int]:
        return time.perf_counter(), int(self._energy_path.read_text())
