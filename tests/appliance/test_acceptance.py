import io
import json
import os
from dataclasses import replace

import pytest
from tests.support.fake_appliance import add_display, create_board

from dermakiosk.appliance import acceptance, health_checks
from dermakiosk.appliance.acceptance import AcceptanceContext, run_acceptance_steps
from dermakiosk.appliance.check_results import CheckStatus
from dermakiosk.appliance.health_checks import HealthCheckContext
from dermakiosk.cli import doctor_acceptance
from dermakiosk.cli.main import main
from dermakiosk.clinic import Clinic
from dermakiosk.clinic.clock import TRUSTED_CLOCK
from dermakiosk.demo.synthetic_lesions import SyntheticLesionParameters, render_lesion_jpeg
from dermakiosk.devices import touchscreen
from dermakiosk.devices.cameras import ReplayCamera
from dermakiosk.devices.drives import Drive

PANEL_SIZE = (720, 1280)
LANDSCAPE_CORNER_TAPS = [(20, 1260), (20, 20), (700, 20), (700, 1260)]
"""The corners of a picture rotated by 90°, clockwise from its top left, in panel pixels."""


class FakePanel:
    """A FIFO that stands for the evdev node. Each request for a tap gets the next of `taps`."""

    def __init__(self, path):
        os.mkfifo(path)
        self.descriptor, self.taps = os.open(path, os.O_RDWR), list(LANDSCAPE_CORNER_TAPS)

    def handle_message(self, message):
        if message.startswith("Tap") and self.taps:
            self.position = self.taps.pop(0)
            for value in (1, 0):
                event = (0, 0, touchscreen.EV_KEY, touchscreen.BTN_TOUCH, value)
                os.write(self.descriptor, touchscreen.INPUT_EVENT.pack(*event))

    def ioctl(self, _descriptor, request, _argument):
        if request == touchscreen.EVIOCGRAB:
            return 0
        axis = request - touchscreen.EVIOCGABS
        return touchscreen.INPUT_ABSINFO.pack(self.position[axis], 0, PANEL_SIZE[axis], 0, 0, 0)


@pytest.fixture
def panel(tmp_path, monkeypatch):
    panel = FakePanel(path := tmp_path / "event0")
    monkeypatch.setattr(touchscreen, "fcntl", panel)
    monkeypatch.setattr(acceptance, "Touchscreen", lambda _: touchscreen.Touchscreen(path))
    yield panel
    os.close(panel.descriptor)


@pytest.fixture(scope="module")
def photo():
    return render_lesion_jpeg(SyntheticLesionParameters(seed=1))


@pytest.fixture
def context(tmp_path, panel, photo, monkeypatch):
    monkeypatch.setattr(ReplayCamera, "FRAME_INTERVAL_S", 0)
    monkeypatch.setattr(acceptance, "DRIVE_TEST_BYTES", 10_000)
    monkeypatch.setattr(acceptance, "TAP_TIMEOUT_S", 0)
    add_display(tmp_path / "drm", "card1-DSI-1", "720x1280")
    (tmp_path / "usb").mkdir()
    health = HealthCheckContext(
        Clinic(tmp_path / "clinic", clock=TRUSTED_CLOCK, run_dispatcher=False),
        lambda: ReplayCamera([photo]),
        board=create_board(tmp_path / "sys"),
        drm_directory=tmp_path / "drm",
    )
    return AcceptanceContext(
        health,
        panel.handle_message,
        lambda _: "Y\n",
        lambda: [Drive("USB", tmp_path / "usb")],
        create_load(60, ()),
    )


def create_load(celsius, throttling):
    return lambda: {"Dermoscopy": {"median_ms": 90, "celsius": celsius, "throttling": throttling}}


def get_failures(context):
    results = run_acceptance_steps(context)
    return {subject: step.status for subject, step in results if step.status != CheckStatus.OK}


def test_healthy_board_passes_and_drive_stays_empty(context, tmp_path):
    assert get_failures(context) == {}
    assert list((tmp_path / "usb").iterdir()) == []


@pytest.mark.parametrize("taps", [[], LANDSCAPE_CORNER_TAPS[::-1]])
def test_missing_or_mirrored_taps_fail(context, panel, taps):
    panel.taps = list(taps)
    assert get_failures(context) == {"Touch": CheckStatus.ERROR}


@pytest.mark.parametrize(
    ("changes", "expected"),
    [
        ({"list_drives": list}, {"Drive": CheckStatus.ERROR}),
        ({"prompt": lambda _: ""}, {"Clock": CheckStatus.ERROR}),
        ({"run_load": create_load(60, ("undervoltage",))}, {"Load": CheckStatus.ERROR}),
        ({"run_load": create_load(82, ())}, {"Load": CheckStatus.ERROR}),
        ({"run_load": create_load(None, None)}, {"Load": CheckStatus.UNKNOWN}),
    ],
)
def test_failure_affects_only_its_step(context, changes, expected):
    assert get_failures(replace(context, **changes)) == expected


def test_removed_drive_fails_its_step(context, tmp_path):
    (tmp_path / "usb").rmdir()
    assert get_failures(context) == {"Drive": CheckStatus.ERROR}


def test_command_saves_timings_and_fails_without_drive(tmp_path, monkeypatch):
    steps = {subject: acceptance.STEPS[subject] for subject in ("Drive", "Load")}
    list_cases = doctor_acceptance.list_installed_cases
    monkeypatch.setattr(acceptance, "STEPS", steps)
    monkeypatch.setattr(health_checks, "CHECKS", {})
    monkeypatch.setattr(doctor_acceptance, "LOAD_ROUND_COUNT", 1)
    monkeypatch.setattr(doctor_acceptance, "list_mounted_drives", list)
    monkeypatch.setattr(
        doctor_acceptance,
        "list_installed_cases",
        lambda directory, paths, wide_path: list_cases(directory, paths[:1], wide_path)[:1],
    )
    monkeypatch.setattr("sys.stdin", io.StringIO("\n"))
    options = ["--report", str(tmp_path / "report.json"), "--load-seconds", "0"]
    assert main(["doctor", "--clinic", str(tmp_path), "--acceptance", *options]) == 1
    steps = json.loads((tmp_path / "report.json").read_text())["steps"]
    assert steps["Drive"]["status"] == "fault"
    assert steps["Load"]["measurements"]["Dermoscopy"]["median_ms"] > 0


def test_missing_report_directory_is_named(tmp_path, capsys):
    assert main(["doctor", "--acceptance", "--report", str(tmp_path / "absent/report.json")]) != 0
    assert "absent is not a writable directory" in capsys.readouterr().err
