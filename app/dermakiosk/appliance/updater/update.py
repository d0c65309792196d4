"""An update from a USB drive. The kiosk names a bundle; a root unit verifies and installs it."""

import os
import re
import shutil
import subprocess
import tarfile
from collections.abc import Callable
from pathlib import Path

from dermakiosk.appliance.updater.errors import UpdateError, build_update_failed_error
from dermakiosk.appliance.updater.installation import install_release
from dermakiosk.appliance.updater.releases import Release, ReleaseManager, UpdateStage, UpdateStatus
from dermakiosk.atomic_io import acquire_directory_lock

PUBLIC_KEY_PATH = Path("/etc/dermakiosk/minisign.pub")
REQUEST_PATH = Path("/run/dermakiosk/update-request")
BUNDLE_SOURCE_DIRECTORIES = (Path("/media"), Path("/run/media"))
UPDATE_UNIT, KIOSK_UNIT = "dermakiosk-update.service", "dermakiosk.service"
MAX_BUNDLE_BYTES, MAX_SIGNATURE_BYTES = 1_000_000_000, 10_000
BUNDLE_EXPANSION_FACTOR = 6
"""Disk usage per bundle byte: the copy, its extracted wheels and their installed files."""
MIN_FREE_BYTES = 500_000_000
"""Free space that must remain for new records after an update."""


def request_update(bundle_path: Path) -> None:
    """Start the update unit. If it succeeds, the calling kiosk is stopped before this returns."""
    REQUEST_PATH.write_bytes(os.fsencode(bundle_path))
    if subprocess.run(["systemctl", "--no-ask-password", "start", UPDATE_UNIT]).returncode > 0:
        status = ReleaseManager().status
        is_refused = status is not None and status.stage is UpdateStage.REFUSED
        raise status.error if status and is_refused else build_update_failed_error()


def read_requested_bundle_path() -> Path:
    """Reject a path outside `BUNDLE_SOURCE_DIRECTORIES`, since this process runs as root."""
    bundle_path = Path(os.fsdecode(REQUEST_PATH.read_bytes())).resolve()
    if not any(bundle_path.is_relative_to(directory) for directory in BUNDLE_SOURCE_DIRECTORIES):
        raise build_update_failed_error()
    return bundle_path


def stop_kiosk_unit() -> None:
    """The update unit's `ExecStopPost` starts the kiosk again, whatever the outcome."""
    subprocess.run(["systemctl", "stop", KIOSK_UNIT], check=True)


def apply_update(
    bundle_path: Path,
    releases: ReleaseManager,
    public_key_path: Path = PUBLIC_KEY_PATH,
    stop_kiosk: Callable[[], object] = stop_kiosk_unit,
) -> None:
    def record_refusal(error: UpdateError) -> None:
        releases.write_status(UpdateStatus.from_error(UpdateStage.REFUSED, error, told=True))

    staging_directory = releases.install_directory / "staging"
    with acquire_directory_lock(releases.install_directory):
        record_refusal(build_update_failed_error())  # The status that remains after a power cut.
        shutil.rmtree(staging_directory, ignore_errors=True)
        staging_directory.mkdir(mode=0o700)
        try:
            bundle_directory = _verify_and_extract(bundle_path, public_key_path, staging_directory)
            _reject_downgrade(Release.from_directory(bundle_directory), releases.current)
            release = install_release(bundle_directory, releases)
        except UpdateError as error:
            record_refusal(error)
            raise
        finally:
            shutil.rmtree(staging_directory)
        stop_kiosk()
        releases.switch_to(release)


def _verify_and_extract(bundle_path: Path, public_key_path: Path, staging_directory: Path) -> Path:
    """Verifies a private copy, because a drive can return different bytes on each read."""
    signature_path = bundle_path.with_name(f"{bundle_path.name}.minisig")
    if not public_key_path.is_file():
        raise UpdateError(
            "update.no_public_key",
            "{path} does not exist, so no update can be verified.",
            path=str(public_key_path),
        )
    if not bundle_path.is_file():
        raise build_update_failed_error()
    if not signature_path.is_file():
        raise UpdateError(
            "update.no_signature",
            "The signature {file_name} is missing. Put it beside the bundle.",
            file_name=signature_path.name,
        )
    bundle_bytes = bundle_path.stat().st_size
    signature_error = UpdateError(
        "update.invalid_signature",
        "The bundle is corrupt, or was not signed with this kiosk's key.",
    )
    if bundle_bytes > MAX_BUNDLE_BYTES or signature_path.stat().st_size > MAX_SIGNATURE_BYTES:
        raise signature_error
    required_bytes = BUNDLE_EXPANSION_FACTOR * bundle_bytes + MIN_FREE_BYTES
    if shutil.disk_usage(staging_directory).free < required_bytes:
        raise UpdateError(
            "update.insufficient_space",
            "The update needs {required_mb} MB of free space.",
            required_mb=required_bytes // 1_000_000,
        )
    copy_path = Path(shutil.copyfile(bundle_path, staging_directory / "bundle"))
    shutil.copyfile(signature_path, staging_directory / "bundle.minisig")
    if subprocess.run(["minisign", "-V", "-q", "-p", public_key_path, "-m", copy_path]).returncode:
        raise signature_error
    with tarfile.open(copy_path) as archive:
        archive.extractall(staging_directory, filter="data")
    return staging_directory / "dermakiosk"


def _reject_downgrade(candidate: Release, current: Release | None) -> None:
    """An old bundle still has a valid signature, and also its known defects."""
    if candidate == current:
        raise UpdateError(
            "update.already_installed",
            "Version {version} is already installed.",
            version=candidate.version,
        )
    if current and _parse_version(candidate.version) < _parse_version(current.version):
        raise UpdateError(
            "update.downgrade",
            "Version {version} is older than the installed version, {current_version}.",
            version=candidate.version,
            current_version=current.version,
        )


def _parse_version(version: str) -> list[int]:
    return [int(component) for component in re.findall(r"\d+", version)[:3]]
