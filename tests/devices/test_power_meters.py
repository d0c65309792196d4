from unittest.mock import Mock

import pytest

from dermakiosk.devices import power_meters
from dermakiosk.devices.board import Board
from dermakiosk.devices.power_meters import find_power_meter

PMIC_OUTPUT = """
   3V3_SYS_A current(1)=0.10000000A
  VDD_CORE_A current(7)=2.00000000A
   3V3_SYS_V volt(9)=3.30000000V
  VDD_CORE_V volt(15)=0.80000000V
     EXT5V_V volt(24)=5.10000000V
"""


def write_attributes(board, device_path, **attributes):
    (directory := board.sysfs_root / "class" / device_path).mkdir(parents=True, exist_ok=True)
    for name, value in attributes.items():
        (directory / name).write_text(f"{value}\n")


def create_board(directory, firmware_output):
    (vcgencmd := directory / "vcgencmd").write_text(f"#!/bin/sh\necho '{firmware_output}'\n")
    vcgencmd.chmod(0o755)
    return Board(directory, str(vcgencmd))


@pytest.fixture
def pi_4(tmp_path):
    return create_board(tmp_path, 'error=1 error_msg="Command not registered"')


def test_gpu_sensor_and_unreadable_rapl_are_not_meters(pi_4):
    write_attributes(pi_4, "hwmon/hwmon0", name="amdgpu", power1_input=9_000_000)
    write_attributes(pi_4, "powercap/intel-rapl:0", name="package-0")
    assert find_power_meter(pi_4) is None


def test_supply_meter_has_priority_and_tolerates_missing_reading(tmp_path):
    board = create_board(tmp_path, PMIC_OUTPUT)
    write_attributes(board, "hwmon/hwmon1", name="ina219", power1_input=3_050_000)
    meter = find_power_meter(board)
    assert meter.name.startswith("INA219")
    assert meter.read_watts() == 3.05
    (tmp_path / "class/hwmon/hwmon1/power1_input").unlink()
    assert meter.read_watts() is None


def test_pmic_sums_rails_with_both_current_and_voltage(tmp_path):
    meter = find_power_meter(create_board(tmp_path, PMIC_OUTPUT))
    assert meter.read_watts() == pytest.approx(0.33 + 1.6)


def test_rapl_counts_package_once_across_counter_overflow(pi_4, monkeypatch):
    monkeypatch.setattr(power_meters, "time", Mock(perf_counter=iter([10.0, 12.0]).__next__))
    counter = {"energy_uj": 99_000_000, "max_energy_range_uj": 100_000_000}
    write_attributes(pi_4, "powercap/intel-rapl:0", name="package-0", **counter)
    write_attributes(pi_4, "powercap/intel-rapl:0:0", name="core", **counter)
    meter = find_power_meter(pi_4)
    write_attributes(pi_4, "powercap/intel-rapl:0", energy_uj=29_000_000)
    assert meter.read_watts() == 15
