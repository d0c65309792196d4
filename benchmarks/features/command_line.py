"""Times each command as a process, from interpreter start to exit."""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from benchmarks import inputs
from benchmarks.features.breast_inputs import ensure_thermograms, ensure_untrained_model
from benchmarks.features.fake_archive import ARCHIVE_FEATURE, open_fake_archive
from benchmarks.features.timing import Timing
from benchmarks.measurement import get_peak_mb
from benchmarks.synthetic_clinic import ACCOUNT_NAME, PASSWORD, copy_clinic

# Runs the command line, and at exit copies /proc/self/status to the path in its first argument.
WRAPPER_PROGRAM = """
import atexit, sys
status_path = sys.argv.pop(1)
atexit.register(lambda: open(status_path, "w").write(open("/proc/self/status").read()))
from dermakiosk.cli.main import main
sys.exit(main())
"""


def measure_command(feature: str, *arguments: object, repeat_count: int = 1) -> Timing:
    """Return the median of `repeat_count` runs. Raise RuntimeError on a nonzero exit status."""
    durations_s, start_cpu_s = [], _get_children_cpu_s()
    with tempfile.NamedTemporaryFile() as status_file:
        command = [sys.executable, "-c", WRAPPER_PROGRAM, status_file.name, *map(str, arguments)]
        for _ in range(repeat_count):
            start_s = time.perf_counter()
            process = subprocess.run(command, input=PASSWORD, capture_output=True, text=True)
            durations_s.append(time.perf_counter() - start_s)
            if process.returncode:
                raise RuntimeError(f"{feature} failed:\n{process.stdout[-500:]}{process.stderr}")
        peak_mb = get_peak_mb(Path(status_file.name))
    cpu_s = _get_children_cpu_s() - start_cpu_s
    return Timing(feature, statistics.median(durations_s), peak_mb, cpu_s / sum(durations_s))


def time_start(_: None, directory: Path) -> Iterator[Timing]:
    yield measure_command("`--help`", "--help", repeat_count=5)
    yield measure_command("Health check", "doctor", "--clinic", directory)
    options = ("--clinic", directory / "new", "--user", ACCOUNT_NAME)
    yield measure_command("Set up a clinic", "records", "init", *options)


def time_photo(megapixels: float, directory: Path) -> Iterator[Timing]:
    jpeg_path = inputs.ensure_close_up(megapixels)
    follow_up_path = inputs.ensure_close_up(megapixels, is_follow_up=True)
    wide_path = inputs.ensure_wide_photo(megapixels)
    wide_follow_up_path = inputs.ensure_wide_photo(megapixels, is_follow_up=True)
    yield measure_command("Assess a JPEG", "assess", jpeg_path, repeat_count=5)
    yield measure_command("Assess a PNG", "assess", inputs.ensure_close_up(megapixels, "png"))
    yield measure_command("Assess a HEIC", "assess", inputs.ensure_close_up(megapixels, "heic"))
    for feature, arguments in {
        "Second opinion": ("assess", jpeg_path, "--method", "hascc"),
        "Assess, and write the mask": ("assess", jpeg_path, "--masks", directory),
        "Compare two close-ups": ("compare", jpeg_path, follow_up_path),
        "Map a wide photo": ("map", wide_path),
        "Map it, and compare": ("map", wide_follow_up_path, "--baseline", wide_path),
    }.items():
        yield measure_command(feature, *arguments, repeat_count=3)


def time_photos(photo_count: int, _: Path) -> Iterator[Timing]:
    photo_directory = inputs.ensure_photo_directory(photo_count)
    yield measure_command("Assess a directory", "assess", photo_directory, "--format", "jsonl")


def time_clinic(patient_count: int, directory: Path) -> Iterator[Timing]:
    source_directory = copy_clinic(inputs.ensure_clinic(patient_count), directory / "clinic")
    backup_directory, table_path = directory / "backup", inputs.ensure_patient_table(patient_count)

    def measure_action(
        feature: str, *arguments: object, clinic_directory: Path = source_directory
    ) -> Timing:
        options = ("--clinic", clinic_directory, "--user", ACCOUNT_NAME)
        return measure_command(feature, "records", *arguments, *options)

    yield measure_action("Audit trail", "audit")
    yield measure_action("Verify", "verify")
    yield measure_action("First backup", "backup", backup_directory)
    yield measure_action("Next backup", "backup", backup_directory)
    yield measure_action(
        "Restore", "restore", backup_directory, clinic_directory=directory / "restored"
    )
    yield measure_action("Export everything", "export", directory / "all.xlsx")
    yield measure_action("Export a training set", "training-set", directory / "training")
    yield measure_action("Write every month's workbook", "workbook", directory)
    yield measure_action("Import as many again", "import", table_path, "--yes")
    with open_fake_archive(source_directory, patient_count) as url:
        yield measure_action(ARCHIVE_FEATURE, "archive", url, "--send-earlier")


def time_recording(frame_count: int, _: Path) -> Iterator[Timing]:
    recording_path = inputs.ensure_recording(frame_count)
    yield measure_command("Inspect a recording", "thermal", "inspect", recording_path)
    yield measure_command("Analyze a recording", "thermal", "analyze", recording_path)


def time_breast(view_count: int, _: Path) -> Iterator[Timing]:
    options = ("--models", ensure_untrained_model(), "--format", "json")
    for name, width_px, suffix in (
        ("160×120 PNGs", 160, "png"),
        ("640×480 text matrices", 640, "txt"),
        ("12-megapixel palette JPEGs", 4000, "jpg"),
    ):
        paths = ensure_thermograms(view_count, width_px, suffix)
        yield measure_command(f"Score {name}", "breast", *paths, *options)


def _get_children_cpu_s() -> float:
    times = os.times()
    return times.children_user + times.children_system
