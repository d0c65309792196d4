import json
import subprocess
import sysconfig
from unittest.mock import Mock

import pytest
from tests.support.factories import create_patient
from tests.support.fake_appliance import add_release, create_installation
from tests.support.update_bundles import (
    FAILING_MIGRATION,
    VALID_MIGRATION,
    create_bundle,
    generate_key_pair,
)

from dermakiosk.appliance.updater import update
from dermakiosk.appliance.updater.errors import UpdateError
from dermakiosk.appliance.updater.releases import (
    EXIT_MIGRATION_FAILED,
    ReleaseManager,
    UpdateStage,
)
from dermakiosk.clinic import Clinic
from dermakiosk.clinic.clock import TRUSTED_CLOCK
from dermakiosk.devices.drives import MEDIA_DIRECTORIES
from dermakiosk.records.keyring import INSECURE_ARGON2
from dermakiosk.records.schema import get_current_format

ACCOUNT_NAME, PASSWORD = "Admin", "a long password"
CURRENT_FORMAT = get_current_format()


class UpdateHarness:
    """An installation with one patient, and a drive. pip and minisign are real; systemd is not."""

    def __init__(self, directory):
        self.drive, self.stop_kiosk = directory, Mock()
        self.releases = create_installation(directory, CURRENT_FORMAT)
        self.public_key, self.secret_key = generate_key_pair(directory)
        with self.open_clinic() as clinic:
            session, _ = clinic.create(ACCOUNT_NAME, PASSWORD)
            session.patients.register_patient(create_patient("Li Wei"))

    def open_clinic(self):
        return Clinic(
            self.releases.clinic_directory,
            argon2_parameters=INSECURE_ARGON2,
            clock=TRUSTED_CLOCK,
            run_dispatcher=False,
        )

    def create_bundle(self, version="2.0", **options):
        site_packages = sysconfig.get_path("purelib")
        return create_bundle(self.drive, self.secret_key, site_packages, version, **options)

    def apply_update(self, bundle_path):
        update.apply_update(bundle_path, self.releases, self.public_key, self.stop_kiosk)

    def sign_in_with_current_release(self):
        command = [self.releases.install_directory / "current/bin/dermakiosk", "records", "verify"]
        command += ["--clinic", self.releases.clinic_directory, "--user", ACCOUNT_NAME]
        return subprocess.run(command, input=PASSWORD, capture_output=True, text=True)

    def list_release_ids(self):
        return sorted(path.name for path in self.releases.install_directory.glob("releases/*"))

    def assert_rejected(self, bundle_path, message_id):
        with pytest.raises(UpdateError) as raised:
            self.apply_update(bundle_path)
        assert raised.value.message_id == message_id
        assert self.releases.status.error.message_id == message_id
        assert str(self.releases.status.error) == str(raised.value)
        assert self.list_release_ids() == ["1.0"]
        assert not (self.releases.install_directory / "staging").exists()
        assert self.releases.current.id == "1.0"
        self.stop_kiosk.assert_not_called()


@pytest.fixture
def harness(tmp_path):
    return UpdateHarness(tmp_path)


@pytest.fixture
def releases(harness):
    return harness.releases


def test_migration_at_next_sign_in_prevents_rollback(harness, releases):
    harness.apply_update(harness.create_bundle(migration=VALID_MIGRATION))
    assert releases.pending_notification.stage is UpdateStage.UPDATED
    license_index = (releases.install_directory / "current/LICENCES.txt").read_text()
    assert "dermakiosk 2.0: Apache-2.0" in license_index
    releases.handle_kiosk_started()
    assert releases.pending_notification is None
    assert releases.can_roll_back

    assert harness.sign_in_with_current_release().returncode == 0
    assert (releases.clinic_directory / "store/before-migration.db").exists()
    releases.handle_kiosk_stopped(True, str(EXIT_MIGRATION_FAILED))
    assert releases.current.version == "2.0"
    with pytest.raises(UpdateError, match="the records are newer"):
        harness.apply_update(harness.create_bundle("3.0"))


def test_failed_migration_rolls_back_with_intact_records(harness, releases):
    harness.apply_update(harness.create_bundle(migration=FAILING_MIGRATION))
    releases.handle_kiosk_started()
    assert "records are unchanged" in harness.sign_in_with_current_release().stderr
    releases.handle_kiosk_stopped(True, str(EXIT_MIGRATION_FAILED))
    assert releases.current.id == "1.0"
    assert releases.pending_notification.stage is UpdateStage.ROLLED_BACK
    with harness.open_clinic() as clinic:
        assert clinic.sign_in(ACCOUNT_NAME, PASSWORD).patients.search_patients("li")


def test_release_that_never_becomes_ready_is_rolled_back(releases):
    add_release(releases, "2.0", CURRENT_FORMAT + 1)
    releases.handle_kiosk_stopped(False, "0")
    assert releases.current.id == "2.0"
    releases.handle_kiosk_stopped(True, "1")
    assert releases.current.id == "1.0"
    assert releases.pending_notification.error.message_id == "update.start_failed"


def test_crash_after_successful_start_is_not_rolled_back(releases):
    add_release(releases, "2.0", CURRENT_FORMAT)
    releases.handle_kiosk_started()
    releases.handle_kiosk_stopped(True, "KILL")
    assert releases.current.id == "2.0"


def test_pruning_keeps_current_and_previous_release(harness, releases):
    add_release(releases, "2.0")
    add_release(releases, "3.0")
    releases.prune_releases()
    assert harness.list_release_ids() == ["2.0", "3.0"]


def test_unknown_store_format_prevents_rollback(releases):
    add_release(releases, "2.0", CURRENT_FORMAT + 1)
    (releases.clinic_directory / "state.json").write_text("{}")
    releases.handle_kiosk_stopped(True, "1")
    assert releases.current.id == "2.0"


def test_corrupt_status_file_gives_no_notification(releases):
    add_release(releases, "2.0")
    (releases.install_directory / "status.json").write_text("{")
    assert releases.pending_notification is None


def test_status_written_by_version_0_1_0_is_read(releases):
    document = {"stage": "went back", "message": "Undone.", "release": "", "told": False}
    (releases.install_directory / "status.json").write_text(json.dumps(document))
    assert releases.pending_notification.error.message_id == "update.rolled_back"


def test_status_keeps_keys_that_version_0_1_0_reads(releases):
    add_release(releases, "2.0")
    document = json.loads((releases.install_directory / "status.json").read_text())
    expected = {
        "stage": "starting",
        "message": "The kiosk was updated to version 2.0.",
        "release": "2.0",
        "told": False,
    }
    assert document.items() >= expected.items()


def test_power_cut_before_switch_is_reported_as_interruption(releases, monkeypatch):
    write_link = ReleaseManager._write_link

    def skip_current_link(self, link_name, release):
        if link_name != "current":
            write_link(self, link_name, release)

    monkeypatch.setattr(ReleaseManager, "_write_link", skip_current_link)
    add_release(releases, "2.0")
    assert releases.current.id == "1.0"
    assert releases.pending_notification.error.message_id == "update.interrupted"


def test_update_requires_intact_bundle_signed_with_installed_key(harness, tmp_path):
    bundle_path = harness.create_bundle()
    content = bundle_path.read_bytes()
    bundle_path.write_bytes(content[:-1])
    harness.assert_rejected(bundle_path, "update.invalid_signature")
    bundle_path.write_bytes(content)
    generate_key_pair(tmp_path)
    harness.assert_rejected(bundle_path, "update.invalid_signature")
    bundle_path.with_suffix(".tar.minisig").unlink()
    harness.assert_rejected(bundle_path, "update.no_signature")
    bundle_path.unlink()
    harness.assert_rejected(bundle_path, "update.failed")


@pytest.mark.parametrize(
    ("options", "message_id"),
    [
        ({"version": "0.10"}, "update.downgrade"),
        ({"machine": "armv7l"}, "update.wrong_architecture"),
        ({"exit_statuses": {"self-test": 1}}, "update.self_test_failed"),
    ],
)
def test_update_rejects_incompatible_release_without_stopping_kiosk(harness, options, message_id):
    harness.assert_rejected(harness.create_bundle(**options), message_id)


def test_update_requires_free_space_for_records(harness, monkeypatch):
    monkeypatch.setattr(update, "MIN_FREE_BYTES", 10**18)
    harness.assert_rejected(harness.create_bundle(), "update.insufficient_space")


def test_updater_accepts_every_directory_where_drives_are_listed():
    assert update.BUNDLE_SOURCE_DIRECTORIES == MEDIA_DIRECTORIES


def test_root_unit_reads_bundles_only_from_drives(tmp_path, monkeypatch):
    monkeypatch.setattr(update, "REQUEST_PATH", tmp_path / "request")
    monkeypatch.setattr(update, "BUNDLE_SOURCE_DIRECTORIES", (tmp_path / "media",))
    update.REQUEST_PATH.write_text(f"{tmp_path}/media/MY DRIVE/a.tar")
    assert update.read_requested_bundle_path() == tmp_path / "media/MY DRIVE/a.tar"
    update.REQUEST_PATH.write_text(f"{tmp_path}/media/../a.tar")
    with pytest.raises(UpdateError):
        update.read_requested_bundle_path()
