from unittest.mock import Mock

import pytest
from tests.support.fake_appliance import add_release, create_installation
from tests.support.kiosk_harness import launch_kiosk
from tests.support.layout_checks import find_layout_errors

from dermakiosk.appliance.service import Appliance
from dermakiosk.appliance.settings import read_settings
from dermakiosk.appliance.updater.errors import UpdateError
from dermakiosk.appliance.updater.releases import EXIT_MIGRATION_FAILED
from dermakiosk.demo.clinic import CLINICIAN_NAME
from dermakiosk.gui.core import error_handler
from dermakiosk.records import schema


@pytest.fixture
def releases(tmp_path):
    return create_installation(tmp_path, schema.get_current_format())


def test_technician_runs_health_check_and_shuts_down_without_account(releases, tmp_path):
    settings_path = tmp_path / "dermakiosk.txt"
    settings_path.write_text("name = Room 3\n\n\nrotation = 45\n")
    appliance = Appliance(read_settings(settings_path), releases)
    with launch_kiosk(tmp_path, populated=False, appliance=appliance) as kiosk:
        assert "Line 4" in kiosk.text
        kiosk.tap("Continue")
        assert "Room 3" in kiosk.text
        kiosk.is_camera_connected = False
        kiosk.tap("Health check")
        assert "Line 4" in kiosk.text
        assert "No camera" in kiosk.text
        assert "Every model is whole" in kiosk.text
        assert find_layout_errors(kiosk.window) == []
        kiosk.tap("Save a support file", "Done", "Go back", "Shut down", "Shut down")
        assert "Shutting down" in kiosk.text
        (support_path,) = kiosk.demo.drive.path.glob("dermakiosk-support-*.txt")
        assert "No camera" in support_path.read_text()
        assert not kiosk.demo.clinic.exists


def test_update_requires_administrator_and_shows_rejection(releases, tmp_path):
    request_update = Mock(side_effect=UpdateError("test.rejected", "The bundle is rejected."))
    appliance = Appliance(releases=releases, request_update=request_update)
    with launch_kiosk(tmp_path, appliance=appliance) as kiosk:
        bundle_path = kiosk.demo.drive.path / "dermakiosk-2.0.tar"
        bundle_path.touch()
        kiosk.sign_in(CLINICIAN_NAME)
        kiosk.tap("Menu")
        assert "Administration" not in kiosk.text
        assert "Update" not in kiosk.text
        kiosk.tap("Lock")
        kiosk.sign_in()
        kiosk.tap("Menu", "Administration", "Update", bundle_path.name)
        request_update.assert_not_called()
        kiosk.tap("Install")
        request_update.assert_called_once_with(bundle_path)
        assert kiosk.message == "The bundle is rejected."


def test_failed_migration_exits_for_rollback(releases, tmp_path, monkeypatch):
    add_release(releases, "2.0", schema.get_current_format() + 1)
    application = Mock()
    monkeypatch.setattr(error_handler, "QCoreApplication", application)
    with launch_kiosk(tmp_path, appliance=Appliance(releases=releases)) as kiosk:
        assert "updated to version 2.0" in kiosk.text
        kiosk.demo.clinic.close()
        monkeypatch.setattr(schema, "MIGRATIONS", (*schema.MIGRATIONS, "DROP TABLE nowhere"))
        kiosk.tap("Continue")
        kiosk.sign_in()
        application.exit.assert_called_once_with(EXIT_MIGRATION_FAILED)
