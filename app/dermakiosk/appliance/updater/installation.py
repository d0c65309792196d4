"""Installs an unpacked bundle beside the running release, for the installer and for updates."""

import platform
import shutil
import subprocess
import sys
import venv
from importlib import metadata
from pathlib import Path

from dermakiosk.appliance.updater.errors import UpdateError
from dermakiosk.appliance.updater.releases import RELEASE_FILENAME, Release, ReleaseManager
from dermakiosk.atomic_io import open_atomic

LICENSE_INDEX_FILENAME = "LICENCES.txt"


def install_release(bundle_directory: Path, releases: ReleaseManager) -> Release:
    """Idempotent. The release does not run until `ReleaseManager.switch_to` selects it."""
    release = Release.from_directory(bundle_directory)
    if release.machine != platform.machine():
        raise UpdateError(
            "update.wrong_architecture",
            "The bundle is for {bundle_machine}, but this computer is {machine}.",
            bundle_machine=release.machine,
            machine=platform.machine(),
        )
    if not releases.can_open_store(release):
        raise UpdateError(
            "update.format_too_old",
            "Version {version} supports storage format {format}, but the records are newer.",
            version=release.version,
            format=release.format,
        )
    if release in (releases.current, releases.previous):
        return release
    releases.prune_releases()
    directory = releases.get_release_directory(release)
    try:
        _create_environment(directory, bundle_directory / "wheels")
        subprocess.run(["sync", "--file-system", directory], check=True)
        with open_atomic(directory / RELEASE_FILENAME) as file:
            file.write((bundle_directory / RELEASE_FILENAME).read_bytes())
    except BaseException:
        shutil.rmtree(directory, ignore_errors=True)
        raise
    return release


def _create_environment(directory: Path, wheels_directory: Path) -> None:
    # picamera2 comes from apt. --ignore-installed keeps every other system package out.
    venv.create(directory, system_site_packages=True, symlinks=True)
    python = directory / "bin/python"
    pip = [str(python), "-I", "-m", "pip", "--isolated", "install", "--quiet", "--no-cache-dir"]
    pip += ["--no-index", "--ignore-installed", "--no-warn-conflicts"]
    wheel_paths = sorted(wheels_directory.glob("*.whl"))
    if subprocess.run([*pip, *wheel_paths], stdout=sys.stderr).returncode:
        raise UpdateError("update.install_failed", "pip could not install the bundle's wheels.")
    if subprocess.run([python, "-I", "-m", "dermakiosk.appliance", "self-test"]).returncode:
        raise UpdateError("update.self_test_failed", "The bundle's models failed the self-test.")
    license_index = format_license_index(next(directory.glob("lib/*/site-packages")))
    (directory / LICENSE_INDEX_FILENAME).write_text(license_index, "utf-8")


def format_license_index(site_packages: Path) -> str:
    """Return each distribution's declared license and the paths of its license files."""
    lines = [
        "The system's own packages keep their licences in /usr/share/doc/*/copyright.",
        "The GPL and LGPL, which Qt's wheels do not carry, are in /usr/share/common-licenses.",
    ]
    distributions = metadata.distributions(path=[str(site_packages)])
    for package in sorted(distributions, key=lambda package: package.name.lower()):
        headers = package.metadata
        licenses = headers.get_all("License-Expression") or headers.get_all("License") or [""]
        lines += ["", f"{package.name} {package.version}: {licenses[0].partition('\n')[0]}"]
        lines += [
            f"  {site_packages / file}"
            for file in package.files or ()
            if any(keyword in file.name.upper() for keyword in ("LICEN", "COPYING", "NOTICE"))
            and not file.suffix.startswith(".py")
        ]
    return "\n".join(lines) + "\n"
