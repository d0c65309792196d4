import configparser
import os
import re
import signal
import socket
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

from dermakiosk.appliance.service import SYSTEM_REVISION, SYSTEM_REVISION_PATH
from dermakiosk.appliance.updater.releases import ReleaseManager
from dermakiosk.appliance.updater.update import KIOSK_UNIT, REQUEST_PATH, UPDATE_UNIT
from dermakiosk.devices.systemd import TIMESYNCD_DROP_IN_PATH

REPOSITORY_ROOT = Path(__file__).parents[2]
SYSTEM_FILES = REPOSITORY_ROOT / "firmware_scripts/files"
HANG_ON_SIGNAL_SCRIPT = """
import signal, sys, time
from dermakiosk.cli.main import main
def block_event_loop(*_):
    print("blocked", flush=True)
    time.sleep(600)
signal.signal(signal.SIGUSR1, block_event_loop)
main(sys.argv[1:])
"""


def test_kiosk_notifies_systemd_until_event_loop_hangs(tmp_path):
    with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as fake_systemd:
        fake_systemd.bind(address := str(tmp_path / "n"))
        fake_systemd.settimeout(120)
        command = [sys.executable, "-c", HANG_ON_SIGNAL_SCRIPT, "kiosk", "--clinic", tmp_path / "c"]
        environment = {**os.environ, "NOTIFY_SOCKET": address}
        with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE) as kiosk:
            try:
                assert {fake_systemd.recv(99) for _ in range(3)} == {b"READY=1", b"WATCHDOG=1"}
                kiosk.send_signal(signal.SIGUSR1)
                kiosk.stdout.readline()
                fake_systemd.settimeout(1.5)
                with pytest.raises(TimeoutError):
                    [fake_systemd.recv(99) for _ in range(20)]
            finally:
                kiosk.kill()


def test_console_receives_errors_only_before_readiness(tmp_path):
    script = (
        "import sys; from dermakiosk.appliance.service import notify_ready;"
        "print('early', file=sys.stderr); notify_ready(); print('late', file=sys.stderr)"
    )
    with (console_path := tmp_path / "console").open("w") as console:
        status = console_path.stat()
        environment = {"JOURNAL_STREAM": f"{status.st_dev}:{status.st_ino}"}
        command = [sys.executable, "-c", script]
        journal = subprocess.check_output(command, env=environment, stderr=console, text=True)
    assert console_path.read_text() == "early\n"
    assert journal == "late\n"


def test_only_narrow_firmware_device_is_accessible():
    paths = (REPOSITORY_ROOT / "systemd" / KIOSK_UNIT, *SYSTEM_FILES.glob("etc/udev/rules.d/*"))
    assert [re.findall(r"vcio\w*", path.read_text()) for path in paths] == [["vcio_gencmd"]] * 2


def test_dhcp_search_domain_is_used():
    config = configparser.ConfigParser()
    config.read(SYSTEM_FILES.glob("etc/systemd/networkd.conf.d/*.conf"))
    assert config.getboolean("Network", "UseDomains")


def test_timesyncd_drop_in_is_installed_where_code_looks():
    drop_in_path = SYSTEM_FILES / TIMESYNCD_DROP_IN_PATH.relative_to("/")
    assert "/var/lib/systemd/timesync/clock" in drop_in_path.read_text()


def test_installer_writes_current_system_revision():
    assert (
        int((SYSTEM_FILES / SYSTEM_REVISION_PATH.relative_to("/")).read_text()) == SYSTEM_REVISION
    )


def test_units_and_code_use_same_paths():
    unit = configparser.ConfigParser(strict=False, interpolation=None)
    unit.read(REPOSITORY_ROOT / "systemd" / KIOSK_UNIT)
    service, releases = unit["Service"], ReleaseManager()
    assert service["ExecStart"].startswith(f"{releases.install_directory}/current/")
    assert service["ExecStart"].endswith(f"--clinic {releases.clinic_directory}")
    assert REQUEST_PATH.parent == Path("/run", service["RuntimeDirectory"])
    assert (REPOSITORY_ROOT / "systemd" / UPDATE_UNIT).exists()
    (rules_path,) = REPOSITORY_ROOT.glob("firmware_scripts/files/etc/polkit-1/rules.d/*")
    assert f'"{UPDATE_UNIT}"' in rules_path.read_text()


def test_units_reference_every_installed_script():
    units = "".join(path.read_text() for path in REPOSITORY_ROOT.glob("systemd/*"))
    referenced_names = set(re.findall(r"^Exec\w+=[-+]*/opt/dermakiosk/([\w-]+)\s", units, re.M))
    script_paths = REPOSITORY_ROOT.glob("firmware_scripts/files/opt/dermakiosk/*")
    assert referenced_names == {path.name for path in script_paths}


def test_entry_point_offers_frozen_steps_without_site_packages():
    command = [sys.executable, "-S", "-m", "dermakiosk.appliance", "--help"]
    usage = subprocess.check_output(command, env={"PYTHONPATH": REPOSITORY_ROOT / "app"}, text=True)
    assert "{install,update,started,stopped,self-test,write-references," in usage


def test_every_dependency_is_pinned_for_bundle():
    project = tomllib.loads((REPOSITORY_ROOT / "pyproject.toml").read_text())["project"]
    constraints = (REPOSITORY_ROOT / "firmware_scripts/requirements.txt").read_text()
    constraints = constraints.lower().replace("_", "-")
    names = (re.match(r"[\w-]+", requirement)[0].lower() for requirement in project["dependencies"])
    assert [name for name in names if f"\n{name}==" not in constraints] == []
