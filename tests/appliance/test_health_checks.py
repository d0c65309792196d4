import json
import shutil
from dataclasses import replace
from datetime import UTC, datetime

import pytest
from tests.support.factories import create_patient, create_photo
from tests.support.fake_appliance import add_display, create_board, create_installation

from dermakiosk.appliance import health_checks, service
from dermakiosk.appliance.check_results import CheckStatus
from dermakiosk.appliance.health_checks import HealthCheckContext, run_health_checks
from dermakiosk.appliance.service import Appliance
from dermakiosk.appliance.settings import BootSettings, DisplayType, SettingError
from dermakiosk.appliance.support_file import redact_journal, write_support_file
from dermakiosk.cli.main import main
from dermakiosk.clinic import Clinic
from dermakiosk.clinic.clock import TRUSTED_CLOCK, Clock
from dermakiosk.devices.cameras import CameraError, ReplayCamera
from dermakiosk.inference.bundles import BUNDLED_MODELS_DIRECTORY, REFERENCE_FILE
from dermakiosk.records.keyring import INSECURE_ARGON2

SLOW_SUBJECTS = ("Models", "Thermal camera")


@pytest.fixture
def context(tmp_path, monkeypatch):
    """A healthy Pi, without the checks in `SLOW_SUBJECTS`."""
    checks = {
        subject: check
        for subject, check in health_checks.CHECKS.items()
        if subject not in SLOW_SUBJECTS
    }
    monkeypatch.setattr(health_checks, "CHECKS", checks)
    add_display(tmp_path / "drm", "card1-DSI-1", "800x480")
    clinic = Clinic(
        tmp_path / "clinic",
        argon2_parameters=INSECURE_ARGON2,
        clock=TRUSTED_CLOCK,
        run_dispatcher=False,
    )
    return HealthCheckContext(
        clinic,
        lambda: ReplayCamera([create_photo()]),
        Appliance(releases=create_installation(tmp_path)),
        board=create_board(tmp_path / "sys"),
        drm_directory=tmp_path / "drm",
    )


def list_failed_results(context):
    return [result for result in run_health_checks(context) if result.status != CheckStatus.OK]


def list_failures(context):
    return [(result.subject, result.status) for result in list_failed_results(context)]


def test_healthy_pi_passes_without_creating_clinic(context):
    assert list_failures(context) == []
    assert not context.clinic.directory.exists()


@pytest.mark.parametrize(
    ("board_state", "subject", "status"),
    [
        ({"throttle_flags": 0x50005}, "Power", CheckStatus.ERROR),
        ({"throttle_flags": 0x50000}, "Power", CheckStatus.WARNING),
        ({"celsius": 77}, "Temperature", CheckStatus.WARNING),
        ({"celsius": 83}, "Temperature", CheckStatus.ERROR),
        ({"has_touchscreen": False}, "Display", CheckStatus.ERROR),
    ],
)
def test_board_failure_is_reported_with_advice(context, board_state, subject, status):
    create_board(context.board.sysfs_root, **board_state)
    (result,) = list_failed_results(context)
    assert result.subject == subject
    assert result.status == status
    assert result.to_json()["advice"]


def test_settings_display_camera_storage_and_clock_failures_are_reported(context, monkeypatch):
    def open_missing_camera():
        raise CameraError("camera.not_found", "No camera was found.")

    monkeypatch.setattr(health_checks, "LOW_FREE_BYTES", 10**18)
    context.clinic.clock = Clock(is_synchronized=lambda: False)
    settings = BootSettings(display=DisplayType.HDMI, errors=(SettingError("test", "Line 1"),))
    appliance = replace(context.appliance, settings=settings)
    assert list_failures(
        replace(context, open_camera=open_missing_camera, appliance=appliance)
    ) == [
        ("Settings", CheckStatus.ERROR),
        ("Display", CheckStatus.ERROR),
        ("Camera", CheckStatus.WARNING),
        ("Storage", CheckStatus.ERROR),
        ("Clock", CheckStatus.WARNING),
    ]


@pytest.mark.parametrize(
    ("state", "expected"), [("up", []), ("dormant", [("Wi-Fi", CheckStatus.WARNING)])]
)
def test_configured_wifi_must_be_connected(context, state, expected):
    (directory := context.board.sysfs_root / "class/net/wlan0").mkdir(parents=True)
    (directory / "operstate").write_text(f"{state}\n")
    appliance = replace(context.appliance, settings=BootSettings(wifi_name="Clinic"))
    assert list_failures(replace(context, appliance=appliance)) == expected


def test_card_from_version_0_1_asks_for_reflash(context, tmp_path, monkeypatch):
    monkeypatch.setenv("DERMAKIOSK_SETTINGS", str(tmp_path / "dermakiosk.txt"))
    monkeypatch.setattr(service, "SYSTEM_REVISION_PATH", tmp_path / "absent")
    revision = service.load_appliance().system_revision
    appliance = replace(context.appliance, system_revision=revision)
    (result,) = list_failed_results(replace(context, appliance=appliance))
    assert "flash a new card" in result.to_json()["advice"]


def test_clock_before_last_record_is_error(context):
    context.clinic.directory.mkdir()
    state = {"last_known_time": datetime(2999, 1, 1, tzinfo=UTC).isoformat()}
    (context.clinic.directory / "state.json").write_text(json.dumps(state))
    assert list_failures(context) == [("Clock", CheckStatus.ERROR)]


def test_support_file_omits_names_even_if_check_raises(context, tmp_path):
    def open_failing_camera():
        raise RuntimeError("Li Wei")

    with context.clinic:
        session, _ = context.clinic.create("Dr Okafor", "a long password")
        session.patients.register_patient(create_patient("Li Wei"))
        context = replace(context, open_camera=open_failing_camera)
        write_support_file(tmp_path / "support.txt", context, run_health_checks(context))
    text = (tmp_path / "support.txt").read_text()
    for expected in ("RuntimeError", "50 °C", "numpy", "version='1.0'"):
        assert expected in text
    assert "Wei" not in text
    assert "Okafor" not in text


def test_redacted_journal_keeps_only_exception_types_and_locations():
    journal = """\
T1 kiosk systemd[1]: dermakiosk.service: Watchdog timeout (limit 30s)!
T2 kiosk dermakiosk[7]:   File "/opt/a.py", line 3, in save
T3 kiosk dermakiosk[7]: KeyError: 'Li Wei'
T4 kiosk dermakiosk[7]: Li Wei
T5 kiosk dermakiosk[7]: Unexpected ValueError"""
    assert redact_journal(journal) == [
        "T1 dermakiosk.service: Watchdog timeout (limit 30s)!",
        'T2 File "/opt/a.py", line 3, in save',
        "T3 KeyError",
        "T5 Unexpected ValueError",
    ]


def test_doctor_passes_bundled_models_and_reports_missing_sensor_as_unknown(
    tmp_path, capsys, monkeypatch
):
    """If the models fail here, run `python -m dermakiosk.appliance write-references`."""
    monkeypatch.setenv("PATH", "")
    exit_status = main(["doctor", "--clinic", str(tmp_path), "--format", "json"])
    results = {result["subject"]: result for result in json.loads(capsys.readouterr().out)}
    assert results["Models"]["verdict"] == "ok", results["Models"]
    assert results["Power"]["verdict"] == "unknown"
    assert exit_status == any(result["verdict"] == "fault" for result in results.values())


def test_custom_models_are_found_beside_settings_file(tmp_path, capsys, monkeypatch):
    monkeypatch.setenv("DERMAKIOSK_SETTINGS", str(tmp_path / "dermakiosk.txt"))
    directory = tmp_path / "dermakiosk-models/spots"
    shutil.copytree(BUNDLED_MODELS_DIRECTORY / "spots", directory)
    (directory / REFERENCE_FILE).unlink()
    main(["doctor", "--clinic", str(tmp_path)])
    assert "no reference outputs: spots" in capsys.readouterr().out
