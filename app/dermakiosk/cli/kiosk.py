"""`dermakiosk kiosk`."""

import argparse
import os
import sys
from contextlib import suppress
from pathlib import Path

from dermakiosk.cli.options import add_models_option
from dermakiosk.errors import KioskError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--windowed", action="store_true", help="in a window, not full-screen")
    add_clinic_option(parser)
    add_models_option(parser)


def add_clinic_option(parser: argparse.ArgumentParser) -> None:
    data_home = Path(os.environ.get("XDG_DATA_HOME") or Path.home() / ".local/share")
    parser.add_argument(
        "--clinic",
        dest="clinic_directory",
        type=Path,
        default=data_home / "dermakiosk",
        metavar="DIR",
        help="the directory of the records (default: %(default)s)",
    )


def run(arguments: argparse.Namespace) -> int:
    from dermakiosk.appliance.service import configure_display, load_appliance

    if appliance := load_appliance():
        configure_display(appliance.settings)
        arguments.models_directory = arguments.models_directory or appliance.models_directory
    if not has_display() and not os.environ.get("QT_QPA_PLATFORM"):
        raise KioskError(
            "cli.no_display", "There is no display. On a Pi's console, set QT_QPA_PLATFORM=eglfs."
        )

    from dermakiosk.clinic import Clinic
    from dermakiosk.clinic.drive_markers import DriveLocator
    from dermakiosk.devices.drives import list_mounted_drives
    from dermakiosk.gui.application import run_kiosk
    from dermakiosk.gui.core.dependencies import KioskDependencies

    drives = DriveLocator(lambda: [drive.path for drive in list_mounted_drives()])
    dependencies = KioskDependencies(
        models_directory=arguments.models_directory, appliance=appliance
    )
    with Clinic(arguments.clinic_directory, drives=drives) as clinic:
        if appliance and appliance.settings.language and not clinic.exists:
            with suppress(KioskError):  # The health check must be reachable on a failing disk.
                clinic.set_language(appliance.settings.language)
        exit_status = run_kiosk(clinic, dependencies, arguments.windowed)
    if appliance:
        # Qt crashes during eglfs teardown, which would hide `exit_status` from systemd.
        os._exit(exit_status)
    return exit_status


def has_display() -> bool:
    if platform := os.environ.get("QT_QPA_PLATFORM"):
        if platform.startswith(("offscreen", "minimal")):
            return False
        if platform.startswith(("eglfs", "linuxfb")):
            return True
    return sys.platform != "linux" or any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY")))
