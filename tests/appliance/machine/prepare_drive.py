"""Writes the virtual machine's USB drive and signing key. Arguments: DIRECTORY SITE_PACKAGES."""

import shutil
import sys
from functools import partial
from pathlib import Path

from tests.support.update_bundles import (
    FAILING_MIGRATION,
    VALID_MIGRATION,
    create_bundle,
    generate_key_pair,
)

from dermakiosk.demo.synthetic_lesions import SyntheticLesionParameters, render_lesion_jpeg

if __name__ == "__main__":
    directory, site_packages = Path(sys.argv[1]), sys.argv[2]
    _, secret_key = generate_key_pair(directory.parent)
    add_bundle = partial(create_bundle, directory, secret_key, site_packages)
    (directory / "lesion.jpg").write_bytes(render_lesion_jpeg(SyntheticLesionParameters(seed=1)))
    tampered_path = add_bundle("90.0")
    tampered_path.write_bytes(tampered_path.read_bytes().replace(b"90.0", b"90.1"))
    add_bundle("91.0", exit_statuses={"self-test": 0, "kiosk": 1})
    add_bundle("92.0", FAILING_MIGRATION)
    add_bundle("93.0", VALID_MIGRATION)
    for staging_directory in directory.glob("unpacked-*"):
        shutil.rmtree(staging_directory)
