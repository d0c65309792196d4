from contextlib import suppress
from datetime import UTC, datetime, timedelta, timezone
from pathlib import Path

import psutil
import pytest

from dermakiosk.devices import systemd
from dermakiosk.devices.drives import Drive, eject_drive, list_mounted_drives
from dermakiosk.devices.systemd import DeviceError, Systemd


@pytest.fixture
def fake_bin_directory(tmp_path, monkeypatch):
    """The only directory on PATH. Its commands append to `log`, and fail if `fail` exists."""
    for name in ("timedatectl", "systemctl", "udisksctl"):
        script_path = tmp_path / name
        script_path.write_text(
            f'#!/bin/sh\necho {name} "$@" >> {tmp_path}/log\n[ ! -e {tmp_path}/fail ]\n'
        )
        script_path.chmod(0o755)
    monkeypatch.setattr(systemd, "TIMESYNCD_DROP_IN_PATH", tmp_path / "drop-in.conf")
    monkeypatch.setenv("PATH", str(tmp_path))
    return tmp_path


def test_only_removable_drives_are_listed(tmp_path, monkeypatch):
    monkeypatch.setattr(psutil, "PROCFS_PATH", str(tmp_path))
    (tmp_path / "self").mkdir()
    (tmp_path / "self/mounts").write_text(
        "/dev/mmcblk0p2 / ext4 rw 0 0\n"
        "/dev/mmcblk0p1 /boot/firmware vfat rw 0 0\n"
        "tmpfs /media/ram tmpfs rw 0 0\n"
        "/dev/sdb1 /run/media/kiosk/Fotos\\040clínica exfat rw 0 0\n"
        "/dev/sda1 /media/BACKUP vfat rw 0 0\n",
        encoding="utf-8",
    )
    assert list_mounted_drives() == [
        Drive("BACKUP", Path("/media/BACKUP"), "/dev/sda1"),
        Drive("Fotos clínica", Path("/run/media/kiosk/Fotos clínica"), "/dev/sdb1"),
    ]


def test_ejecting_busy_drive_raises(fake_bin_directory):
    drive = Drive("BACKUP", Path("/media/BACKUP"), "/dev/sda1")
    eject_drive(drive)
    assert (fake_bin_directory / "log").read_text().split()[-1] == "/dev/sda1"
    (fake_bin_directory / "fail").touch()
    with pytest.raises(DeviceError, match="still in use"):
        eject_drive(drive)


def test_clock_is_set_in_utc(fake_bin_directory):
    Systemd().set_clock(datetime(2027, 3, 4, 9, 30, tzinfo=timezone(timedelta(hours=-3))))
    assert (fake_bin_directory / "log").read_text().endswith("set-time 2027-03-04 12:30:00 UTC\n")


@pytest.mark.parametrize("is_rejected", [False, True])
def test_ntp_is_enabled_again_after_setting_clock(fake_bin_directory, is_rejected):
    systemd.TIMESYNCD_DROP_IN_PATH.touch()
    if is_rejected:
        (fake_bin_directory / "fail").touch()
    with suppress(DeviceError):
        Systemd().set_clock(datetime(2027, 3, 4, tzinfo=UTC))
    assert (fake_bin_directory / "log").read_text().endswith("set-ntp true\n")


def test_failed_shutdown_raises(fake_bin_directory):
    (fake_bin_directory / "fail").touch()
    with pytest.raises(DeviceError, match="poweroff"):
        Systemd().shut_down()
