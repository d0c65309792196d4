"""Compresses an SD card image, and writes its checksum and a Raspberry Pi Imager repository."""

import argparse
import hashlib
import json
import subprocess
from datetime import UTC, datetime
from pathlib import Path

DEVICE_TAG = "pi4-64bit"


def compute_sha256(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def package_image(image_path: Path, archive_path: Path, base_url: str | None) -> list[Path]:
    """Return the paths written. Without `base_url`, the repository links to the local file."""
    name = archive_path.name.removesuffix(".img.xz")
    with image_path.open("rb") as image, archive_path.open("wb") as archive:
        subprocess.run(["xz", "--threads=0"], stdin=image, stdout=archive, check=True)
    archive_sha256 = compute_sha256(archive_path)
    checksum_path = archive_path.with_name(f"{archive_path.name}.sha256")
    checksum_path.write_text(f"{archive_sha256}  {archive_path.name}\n")
    base_url = base_url or archive_path.resolve().parent.as_uri()
    entry = {
        "name": f"DermaKiosk {name.partition('-')[2]}",
        "description": "An offline kiosk that helps clinicians decide which lesions to refer",
        "icon": "",
        "url": f"{base_url.rstrip('/')}/{archive_path.name}",
        "extract_size": image_path.stat().st_size,
        "extract_sha256": compute_sha256(image_path),
        "image_download_size": archive_path.stat().st_size,
        "image_download_sha256": archive_sha256,
        "release_date": f"{datetime.now(UTC):%Y-%m-%d}",
        "init_format": "none",  # Imager's customization would add an account and SSH.
        "devices": [DEVICE_TAG],
    }
    device = {"name": "Raspberry Pi 4", "description": "4 GB or more", "tags": [DEVICE_TAG]}
    repository = {"imager": {"devices": [device]}, "os_list": [entry]}
    repository_path = archive_path.with_name(f"{name}.json")
    repository_path.write_text(json.dumps(repository, indent=1) + "\n")
    return [archive_path, checksum_path, repository_path]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("image_path", type=Path)
    parser.add_argument("archive_path", type=Path, help="NAME-VERSION.img.xz")
    parser.add_argument("--base-url", help="the URL of the directory that will hold the archive")
    print(*package_image(**vars(parser.parse_args())), sep="\n")
