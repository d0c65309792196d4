"""The entry point of the installer and the systemd units.

Units outlive releases, and one release calls another's steps, so the step names are frozen. Only
`self-test` and `write-references` may import anything outside the standard library.
"""

import argparse
import os
import sys
from collections.abc import Callable
from pathlib import Path

from dermakiosk.appliance.updater.installation import install_release
from dermakiosk.appliance.updater.releases import ReleaseManager
from dermakiosk.appliance.updater.update import apply_update, read_requested_bundle_path
from dermakiosk.appliance.wifi import Iwd, configure_wifi
from dermakiosk.atomic_io import acquire_directory_lock
from dermakiosk.errors import KioskError


def _install_bundle(bundle_directory: str) -> None:
    releases = ReleaseManager()
    releases.install_directory.mkdir(parents=True, exist_ok=True)
    with acquire_directory_lock(releases.install_directory):
        release = install_release(Path(bundle_directory), releases)
        if release != releases.current:
            releases.switch_to(release)


def _handle_kiosk_stopped() -> None:
    has_failed = os.environ["SERVICE_RESULT"] != "success"
    ReleaseManager().handle_kiosk_stopped(has_failed, os.environ.get("EXIT_STATUS", ""))


def _run_self_test() -> None:
    from dermakiosk.appliance.model_self_test import check_model, list_installed_models

    for model in list_installed_models():
        check_model(model)


def _write_references(models_directory: str | None = None) -> None:
    from dermakiosk.appliance.model_self_test import list_models, write_reference
    from dermakiosk.inference.bundles import BUNDLED_MODELS_DIRECTORY

    for model in list_models(Path(models_directory or BUNDLED_MODELS_DIRECTORY)):
        if path := write_reference(model):
            print(path)


def main() -> None:
    steps: dict[str, Callable[..., None]] = {
        "install": _install_bundle,
        "update": lambda: apply_update(read_requested_bundle_path(), ReleaseManager()),
        "started": ReleaseManager().handle_kiosk_started,
        "stopped": _handle_kiosk_stopped,
        "self-test": _run_self_test,
        "write-references": _write_references,
        "configure-wifi": lambda settings_path: configure_wifi(Path(settings_path), Iwd()),
    }
    parser = argparse.ArgumentParser(prog="python -m dermakiosk.appliance")
    parser.add_argument("step", choices=steps)
    parser.add_argument("path", nargs="*", help="a bundle, a models directory or the settings file")
    arguments = parser.parse_args()
    # The kiosk's user must read what root writes here, but the kiosk unit sets UMask=0077.
    os.umask(0o022)
    try:
        steps[arguments.step](*arguments.path)
    except KioskError as error:
        sys.exit(f"dermakiosk: {error}")


if __name__ == "__main__":
    main()
