"""install.sh's boot configuration, and image.sh with a fake rpi-image-gen."""

import hashlib
import json
import lzma
import os
import subprocess
from pathlib import Path

import pytest

SCRIPT_DIRECTORY = Path(__file__).parents[2] / "firmware_scripts"
PUBLIC_KEY = f"untrusted comment: test\nRW{'A' * 54}\n"
FAKE_GENERATOR = """#!/bin/bash
[[ $4 == -B && -d $5 ]] || exit 1
output_directory=${*: -1}
output_directory=${output_directory#IGconf_image_outputdir=}
mkdir -p "$output_directory"
echo card >"$output_directory/dermakiosk.img"
echo sparse >"$output_directory/dermakiosk.img.sparse"
"""


def run_functions(script_name, commands, directory, **environment):
    (directory / "minisign.pub").write_text(PUBLIC_KEY)
    return subprocess.run(
        ["bash", "-c", f'source "$1"; {commands}', "test", SCRIPT_DIRECTORY / script_name],
        cwd=directory,
        env={**os.environ, **environment},
        capture_output=True,
        text=True,
    )


def set_up_hardware(boot_directory, options=""):
    commands = f"parse_arguments --key minisign.pub {options}; boot=."
    return run_functions(
        "install.sh", f"{commands}; validate_boot_partition; set_up_hardware", boot_directory
    )


@pytest.fixture
def generator_directory(tmp_path):
    directory = tmp_path / "generator"
    (directory / "lib").mkdir(parents=True)
    (directory / "lib/dependencies.sh").write_text("dependencies_check() { echo podman; exit 1; }")
    (directory / "rpi-image-gen").write_text(FAKE_GENERATOR)
    (directory / "rpi-image-gen").chmod(0o755)
    git = ["git", "-C", directory, "-c", "user.name=Test", "-c", "user.email=test@example.org"]
    for arguments in (["init"], ["commit", "--allow-empty", "-m", "Test"], ["tag", "v2.10.0"]):
        subprocess.run([*git, *arguments], check=True, capture_output=True)
    return directory


def test_image_build_needs_no_config_txt_and_adds_no_second_gpu_overlay(tmp_path):
    assert set_up_hardware(tmp_path, "--image --rtc").returncode == 0
    assert (tmp_path / "dermakiosk-hardware.txt").read_text() == "dtoverlay=i2c-rtc,ds3231\n"


def test_installing_on_another_computer_fails(tmp_path):
    assert "config.txt is missing" in set_up_hardware(tmp_path).stderr


def test_installing_twice_edits_boot_configuration_once(tmp_path):
    (tmp_path / "config.txt").write_text("dtoverlay=vc4-kms-v3d\n")
    (tmp_path / "cmdline.txt").write_text("console=tty1 quiet\r\n")
    for _ in range(2):
        assert set_up_hardware(tmp_path).returncode == 0
    assert (tmp_path / "config.txt").read_text().count("include dermakiosk-hardware.txt") == 1
    assert "vc4" not in (tmp_path / "dermakiosk-hardware.txt").read_text()
    expected = "console=tty1 quiet vt.global_cursor_default=0 loglevel=1\n"
    assert (tmp_path / "cmdline.txt").read_text() == expected


@pytest.mark.parametrize(
    ("commands", "expected_text"),
    [
        ("generator_directory=absent; main minisign.pub", "set RPI_IMAGE_GEN"),
        ("generator_version=v9; main minisign.pub", "checkout v9"),
        ("main minisign.pub", "podman"),
        ("min_free_gb=99999999; main minisign.pub", "99999999 GB of free space"),
        ("main generator/rpi-image-gen", "not a minisign public key"),
        ("main minisign.pub --power-meter ina999:1", "an ina219 or ina226"),
    ],
)
def test_unmet_requirement_is_named_before_building(
    tmp_path, generator_directory, commands, expected_text
):
    process = run_functions("image.sh", commands, tmp_path, RPI_IMAGE_GEN=generator_directory)
    assert process.returncode != 0
    assert expected_text in process.stderr
    assert not (tmp_path / "build/image/inputs").exists()


def test_image_is_packaged_for_imager(tmp_path, generator_directory):
    (tmp_path / "dermakiosk-9.1-aarch64.tar").touch()
    commands = "list_host_errors() { :; }; build_bundle() { echo *.tar; }; main minisign.pub --rtc"
    environment = {"RPI_IMAGE_GEN": generator_directory, "BASE_URL": "https://example.org/cards/"}
    process = run_functions("image.sh", commands, tmp_path, **environment)
    archive_path, checksum_path, repository_path = map(tmp_path.joinpath, process.stdout.split())
    assert lzma.decompress(archive_path.read_bytes()) == b"card\n"
    assert subprocess.run(["sha256sum", "--check", checksum_path], cwd=tmp_path).returncode == 0
    (entry,) = json.loads(repository_path.read_text())["os_list"]
    expected = {
        "name": "DermaKiosk 9.1",
        "url": "https://example.org/cards/dermakiosk-9.1.img.xz",
        "extract_size": 5,
        "extract_sha256": hashlib.sha256(b"card\n").hexdigest(),
        "image_download_size": archive_path.stat().st_size,
        "init_format": "none",
    }
    assert entry.items() >= expected.items()


def test_layer_has_fragments_for_config_and_kernel_arguments(tmp_path):
    run_functions("image.sh", "write_inputs inputs minisign.pub minisign.pub", tmp_path)
    directory = tmp_path / "inputs/layer/dermakiosk.d/for"
    config = (directory / "rpi-boot-firmware/config.txt.d/90-dermakiosk").read_text()
    arguments = (directory / "linux-base/cmdline.d/90-dermakiosk").read_text()
    assert "include dermakiosk-hardware.txt" in config.splitlines()
    assert "vt.global_cursor_default=0" in arguments.split()
