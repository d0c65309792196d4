"""Directory trees that imitate a Pi's sysfs and an installed kiosk."""

import json

from dermakiosk.appliance.updater.releases import Release, ReleaseManager
from dermakiosk.devices.board import Board


def _write_file(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)


def add_display(drm_directory, connector_name, mode):
    """A `mode` of None adds a disconnected connector."""
    directory = drm_directory / connector_name
    _write_file(directory / "status", "connected\n" if mode else "disconnected\n")
    _write_file(directory / "modes", f"{mode}\n640x480\n" if mode else "")


def create_board(directory, celsius=50, throttle_flags=0, has_touchscreen=True):
    _write_file(directory / "class/thermal/thermal_zone0/temp", f"{celsius * 1000}\n")
    _write_file(directory / "class/input/input0/properties", "2\n" if has_touchscreen else "5\n")
    (directory / "class/input/input0/event0").mkdir(exist_ok=True)
    vcgencmd = directory / "vcgencmd"
    _write_file(vcgencmd, f"#!/bin/sh\necho throttled={throttle_flags:#x}\n")
    vcgencmd.chmod(0o755)
    return Board(directory, str(vcgencmd))


def add_release(releases, version, format_version=1):
    release = Release(version, version, format_version, "any")
    _write_file(releases.get_release_directory(release) / "release.json", json.dumps(vars(release)))
    releases.switch_to(release)
    return release


def create_installation(directory, format_version=1):
    releases = ReleaseManager(directory / "opt", directory / "clinic")
    add_release(releases, "1.0", format_version)
    return releases
