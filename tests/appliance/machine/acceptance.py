"""Acceptance tests that run as root in firmware_scripts/test-boot.sh's virtual machine."""

import json
import os
import re
import shutil
import signal
import subprocess
import time
import traceback
from contextlib import suppress
from pathlib import Path

from virtual_input import VirtualInput

KIOSK_UNIT = "dermakiosk.service"
INSTALL_DIRECTORY, CLINIC_DIRECTORY = Path("/opt/dermakiosk"), Path("/var/lib/dermakiosk")
SETTINGS_PATH = Path("/boot/firmware/dermakiosk.txt")
PASSWORD = "qwertyuiopqw"
SPANISH_BUTTON, FIRST_ACCOUNT_BUTTON, CONTINUE_BUTTON = (560, 92), (560, 135), (400, 444)


def run_command(*command):
    process = subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
    assert process.returncode == 0, process.stdout
    return process.stdout.strip()


def wait_until(condition, timeout_s=180):
    deadline = time.monotonic() + timeout_s
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.5)


def get_kiosk_pid():
    """Return None unless the kiosk has notified readiness."""
    properties = run_command("systemctl", "show", "-p", "MainPID,SubState", KIOSK_UNIT)
    return int(re.search(r"\d+", properties)[0]) if "=running" in properties else None


def wait_for_kiosk(previous_pid=None):
    wait_until(lambda: get_kiosk_pid() not in (None, previous_pid))
    return get_kiosk_pid()


def wait_for_idle():
    """Wait until the kiosk uses under 5% of a core, having drawn and loaded its models."""

    def is_idle():
        start_ticks = int(stat_path.read_text().split()[13])
        time.sleep(1)
        return int(stat_path.read_text().split()[13]) - start_ticks < 5

    stat_path = Path(f"/proc/{wait_for_kiosk()}/stat")
    wait_until(is_idle)


def take_screenshot(name):
    wait_for_idle()
    print(f"SCREENSHOT {name}", flush=True)
    time.sleep(3)


def run_sandboxed(*arguments):
    """Call a function of sandboxed.py under the restrictions of the kiosk's unit."""
    unit = Path("/etc/systemd/system", KIOSK_UNIT).read_text()
    unit = re.sub(r"(?m)^(Exec|Type|Restart=|Watchdog|Timeout|RuntimeDirectory).*", "", unit)
    script_path = Path(__file__).with_name("sandboxed.py")
    command = f"{INSTALL_DIRECTORY}/current/bin/python {script_path} {' '.join(arguments)}"
    directives = f"Type=oneshot\nExecStart={command}\nReadWritePaths=/run/dermakiosk"
    unit_name = f"sandboxed-{'-'.join(arguments)}.service"
    unit = unit.replace("[Service]", f"[Service]\n{directives}")
    Path("/run/systemd/system", unit_name).write_text(unit)
    run_command("systemctl", "start", unit_name)


def read_state():
    return json.loads((CLINIC_DIRECTORY / "state.json").read_text())


def read_update_status():
    return json.loads((INSTALL_DIRECTORY / "status.json").read_text())


def get_release_id():
    return (INSTALL_DIRECTORY / "current").resolve().name


def sign_in():
    for position in (CONTINUE_BUTTON, FIRST_ACCOUNT_BUTTON):
        wait_for_idle()
        virtual_input.tap_point(*position)
    wait_for_idle()
    virtual_input.type_line(PASSWORD)


def test_kiosk_notifies_readiness():
    take_screenshot("welcome")
    assert run_command("systemctl", "show", "--value", "-p", "NRestarts", KIOSK_UNIT) == "0"
    assert ".tflite" in Path(f"/proc/{wait_for_kiosk()}/maps").read_text(), "No model is loaded"


def test_touch_follows_display_rotation():
    virtual_input.tap_point(*SPANISH_BUTTON)
    wait_until(lambda: read_state()["language"] == "es", 20)


def test_units_are_valid_and_sandboxed():
    unit_paths = [str(path) for path in Path("/etc/systemd/system").glob("dermakiosk*.service")]
    assert not run_command("systemd-analyze", "verify", "--man=no", *unit_paths)
    for unit in (KIOSK_UNIT, "dermakiosk-update.service"):
        print(run_command("systemd-analyze", "security", "--threshold=30", unit).splitlines()[-1])


def test_no_port_swap_or_core_dump_and_root_is_expanded():
    for table in ("net/tcp", "net/tcp6", "net/udp", "net/udp6", "swaps"):
        assert len(Path("/proc", table).read_text().splitlines()) == 1, table
    assert Path("/proc/sys/kernel/core_pattern").read_text() == "|/bin/false\n"
    assert shutil.disk_usage("/").total > 5e9


def test_killed_kiosk_restarts_with_invalid_settings():
    original_settings = SETTINGS_PATH.read_bytes()
    SETTINGS_PATH.write_text("display = framebuffer\nlanguage = Klingon\n")
    try:
        os.kill(pid := wait_for_kiosk(), signal.SIGKILL)
        wait_for_kiosk(previous_pid=pid)
        take_screenshot("settings-error")
    finally:
        SETTINGS_PATH.write_bytes(original_settings)


def test_watchdog_restarts_hung_kiosk():
    os.kill(pid := wait_for_kiosk(), signal.SIGSTOP)
    wait_for_kiosk(previous_pid=pid)
    assert "Watchdog timeout" in run_command("journalctl", "-u", KIOSK_UNIT)


def test_sandbox_allows_hotplugged_camera_drive_and_clock():
    run_command("modprobe", "vivid", "node_types=0x1")
    run_command("udevadm", "settle")
    run_sandboxed("check_devices")


def test_doctor_passes():
    run_sandboxed("run_doctor")


def test_visit_is_assessed_and_saved():
    run_sandboxed("save_visit")


def test_visit_survives_power_cut():
    wait_for_kiosk()
    wait_until(lambda: "/media/" in Path("/proc/mounts").read_text())
    run_sandboxed("check_visit")


def test_tampered_update_is_rejected():
    pid = wait_for_kiosk()
    run_sandboxed("install_update", "90.0")
    assert read_update_status()["message_id"] == "update.invalid_signature"
    assert get_kiosk_pid() == pid


def test_update_that_fails_to_start_is_rolled_back():
    release_id = get_release_id()
    run_sandboxed("install_update", "91.0")
    wait_until(lambda: read_update_status()["stage"] == "went back")
    wait_for_kiosk()
    assert get_release_id() == release_id


def test_failed_migration_is_rolled_back():
    release_id, format_version = get_release_id(), read_state()["format"]
    run_sandboxed("install_update", "92.0")
    wait_until(lambda: read_update_status()["stage"] == "updated")
    sign_in()
    wait_until(lambda: read_update_status()["stage"] == "went back", 60)
    take_screenshot("rolled-back")
    assert get_release_id() == release_id
    assert read_state()["format"] == format_version


def test_successful_migration_prevents_rollback():
    format_version = read_state()["format"]
    run_sandboxed("install_update", "93.0")
    wait_until(lambda: read_update_status()["stage"] == "updated")
    assert read_state()["format"] == format_version
    sign_in()
    wait_until(lambda: read_state()["format"] == format_version + 1, 60)
    take_screenshot("signed-in")
    script = f"{INSTALL_DIRECTORY}/report-service-state"
    run_command("env", "SERVICE_RESULT=exit-code", "EXIT_STATUS=75", script, "stopped")
    assert get_release_id() == "93.0"
    run_sandboxed("check_visit")


def test_kiosk_shuts_down():
    assert "SEGV" not in run_command("journalctl", "-u", KIOSK_UNIT)
    with suppress(AssertionError):  # The shutdown cancels the job that requested it.
        run_sandboxed("shut_down")
    time.sleep(120)


FIRST_BOOT_TESTS = (
    test_kiosk_notifies_readiness,
    test_touch_follows_display_rotation,
    test_units_are_valid_and_sandboxed,
    test_no_port_swap_or_core_dump_and_root_is_expanded,
    test_killed_kiosk_restarts_with_invalid_settings,
    test_watchdog_restarts_hung_kiosk,
    test_sandbox_allows_hotplugged_camera_drive_and_clock,
    test_doctor_passes,
    test_visit_is_assessed_and_saved,
)
SECOND_BOOT_TESTS = (
    test_visit_survives_power_cut,
    test_tampered_update_is_rejected,
    test_update_that_fails_to_start_is_rolled_back,
    test_failed_migration_is_rolled_back,
    test_successful_migration_prevents_rollback,
    test_kiosk_shuts_down,
)

if __name__ == "__main__":
    run_command("modprobe", "-a", "uinput", "evdev")
    virtual_input = VirtualInput()
    run_command("udevadm", "settle")
    run_command("systemd-notify", "--ready")
    for test in SECOND_BOOT_TESTS if (CLINIC_DIRECTORY / "store").exists() else FIRST_BOOT_TESTS:
        try:
            test()
            print("PASSED", test.__name__.removeprefix("test_").replace("_", " "), flush=True)
        except Exception:
            print("FAILED", test.__name__, traceback.format_exc(), flush=True)
    print("FINISHED", flush=True)
