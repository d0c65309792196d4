"""Small signed bundles. Each imports an installed release's code, and patches one behavior."""

import json
import platform
import subprocess
import tarfile
import zipfile

from dermakiosk.records.schema import get_current_format

VALID_MIGRATION = "ALTER TABLE patients ADD COLUMN nickname TEXT"
FAILING_MIGRATION = f"{VALID_MIGRATION}; INSERT INTO missing_table VALUES (1)"
_PATCH_MODULE = """
import os, site, sys
site.addsitedir({site_packages!r})
for argument, exit_status in {exit_statuses!r}.items():
    if argument in sys.orig_argv:
        os._exit(exit_status)
if {migration!r}:
    from dermakiosk.records import schema
    schema.MIGRATIONS = (*schema.MIGRATIONS, {migration!r})
"""


def generate_key_pair(directory):
    """Return the paths of a new public and secret minisign key."""
    public_key, secret_key = directory / "minisign.pub", directory / "minisign.key"
    command = ["minisign", "-G", "-W", "-f", "-p", public_key, "-s", secret_key]
    subprocess.run(command, check=True, capture_output=True)
    return public_key, secret_key


def create_bundle(
    directory, secret_key, site_packages, version, migration="", exit_statuses=None, machine=None
):
    """A command with an argument in `exit_statuses` exits at once; by default, the self-test."""
    patch_module = _PATCH_MODULE.format(
        site_packages=str(site_packages),
        migration=migration,
        exit_statuses=exit_statuses or {"self-test": 0},
    )
    staging_directory = directory / f"unpacked-{version}"
    (staging_directory / "wheels").mkdir(parents=True)
    dist_info = f"dermakiosk-{version}.dist-info"
    files = {
        "patches.pth": "import patches\n",
        "patches.py": patch_module,
        f"{dist_info}/METADATA": f"Metadata-Version: 2.1\nName: dermakiosk\nVersion: {version}\n"
        "License: Apache-2.0\n",
        f"{dist_info}/LICENSE": "",
        f"{dist_info}/WHEEL": "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
        f"{dist_info}/entry_points.txt": "[console_scripts]\n"
        "dermakiosk = dermakiosk.cli.main:main\n",
        f"{dist_info}/RECORD": "",
    }
    wheel_path = staging_directory / f"wheels/dermakiosk-{version}-py3-none-any.whl"
    with zipfile.ZipFile(wheel_path, "w") as wheel:
        for name, text in files.items():
            wheel.writestr(name, text)
    release = {
        "id": version,
        "version": version,
        "format": get_current_format() + bool(migration),
        "machine": machine or platform.machine(),
    }
    (staging_directory / "release.json").write_text(json.dumps(release))
    bundle_path = directory / f"dermakiosk-{version}.tar"
    with tarfile.open(bundle_path, "w") as archive:
        archive.add(staging_directory, "dermakiosk")
    command = ["minisign", "-S", "-s", secret_key, "-m", bundle_path]
    subprocess.run(command, check=True, capture_output=True)
    return bundle_path
