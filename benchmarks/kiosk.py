"""Measures the kiosk's launch, slider latency, stalls and memory: `python -m benchmarks.kiosk`.

It runs the bundled models in an offscreen 1280×720 window, so display latency is excluded.
"""

import argparse
import shutil
import statistics
import subprocess
import sys
import time
from datetime import date, timedelta
from pathlib import Path

import numpy as np
from benchmarks import inputs
from benchmarks.features.gui import open_kiosk
from benchmarks.measurement import get_resident_mb, measure_duration_s, run_in_new_process
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication
from tabulate import tabulate
from tests.support.kiosk_harness import KioskHarness

from dermakiosk.cli.options import parse_positive_int
from dermakiosk.domain.patient import Patient
from dermakiosk.gui.core.jobs import JobQueue

# `preload` is the first call after the first screen is painted.
LAUNCH_PROGRAM = """
import os, sys
from dermakiosk.cli.main import main
from dermakiosk.gui.window import KioskWindow
KioskWindow.preload = lambda self: os._exit(type(self.current_screen).__name__ != "SignInScreen")
main(["kiosk", "--windowed", "--clinic", sys.argv[1]])
"""
LAUNCH_COUNT = 5
STEP_TIMEOUT_S = 120
VISITS_PER_MEMORY_SAMPLE = 20
PHOTO_NAME = "large.jpg"


class StallMonitor:
    """Records each interval between the ticks of a 1 ms timer, including the driver's overhead."""

    def __init__(self, kiosk: KioskHarness) -> None:
        self.intervals: list[tuple[float, str]] = []
        """(duration in ms, class name of the displayed screen) pairs."""
        self._kiosk, self._last_tick_s = kiosk, time.perf_counter()
        self.timer = QTimer(interval=1)
        self.timer.timeout.connect(self._on_tick)
        self.timer.start()

    def _on_tick(self) -> None:
        tick_s = time.perf_counter()
        screen_name = type(self._kiosk.screen).__name__
        self.intervals.append((1000 * (tick_s - self._last_tick_s), screen_name))
        self._last_tick_s = tick_s


def launch_to_sign_in(clinic_directory: Path) -> None:
    subprocess.run([sys.executable, "-c", LAUNCH_PROGRAM, clinic_directory], check=True)


def assess_photo(kiosk: KioskHarness, *source_labels: str) -> None:
    """Tap `source_labels` and assess. The few synthetic photos repeat, so confirm a duplicate."""
    kiosk.tap(*source_labels)
    if "Use it" in kiosk.text.splitlines():
        kiosk.tap("Use it")
    kiosk.tap("Assess")


def run_typical_workflow(kiosk: KioskHarness) -> None:
    """Refer a new lesion, save its letter, follow up another lesion, and back up."""
    kiosk.type_text("Search", "jose")
    kiosk.start_lesion("José")
    assess_photo(kiosk, "From a USB drive", PHOTO_NAME)
    kiosk.tap("Full screen", "Heat map", "Go back")
    kiosk.tap("Second opinion", "Go back", "Decide", "Urgent referral", "Save")
    kiosk.tap("Referral letter", "Save to a drive")
    kiosk.go_home()
    kiosk.tap("Worklist", "Follow-ups", "Ana", "Compare", "Go back")
    assess_photo(kiosk, "New photo", "Take photo")
    kiosk.tap("Save")
    kiosk.go_home()
    kiosk.tap("Menu", "Backup and free space", "Back up now", "Done", "Go back", "Go back")


def measure_slider_latencies_ms(kiosk: KioskHarness) -> list[float]:
    """Return the time from each new value of either slider to the repainted preview."""
    kiosk.start_lesion("Kwame")
    assess_photo(kiosk, "From a USB drive", PHOTO_NAME)
    kiosk.tap("Second opinion")
    screen, latencies_ms = kiosk.screen, []
    thresholds = [(screen.threshold_slider, threshold) for threshold in range(60, 200, 7)]
    for kernel_index in range(screen.kernel_slider.maximum() + 1):
        for slider, value in ((screen.kernel_slider, kernel_index), *thresholds):
            start_s = time.perf_counter()
            slider.setValue(value)
            QApplication.processEvents()
            latencies_ms.append(1000 * (time.perf_counter() - start_s))
    kiosk.go_home()
    return latencies_ms


def sample_resident_mb(kiosk: KioskHarness, visit_count: int) -> dict[int, float]:
    """Save a visit for each of `visit_count` new patients. Return the RSS by visits completed."""
    samples_mb = {}
    for number in range(1, visit_count + 1):
        birth_date = date(1940, 1, 1) + timedelta(40 * number % 27_000)
        patient = Patient(name=f"Patient {number}", record_number="", birth_date=birth_date)
        kiosk.session.patients.register_patient(patient)
        kiosk.fill_fields({"Search": patient.name})
        kiosk.start_lesion(patient.name)
        assess_photo(kiosk, "Take photo")
        kiosk.tap("Save")
        kiosk.go_home()
        if number % VISITS_PER_MEMORY_SAMPLE == 0 or number == visit_count:
            wait_for_cleanup(kiosk)
            samples_mb[number] = get_resident_mb()
    return samples_mb


def wait_for_cleanup(kiosk: KioskHarness) -> None:
    """Wait for the garbage collection on the home screen, and the `malloc_trim` that it queues."""
    kiosk.wait_until(lambda: not kiosk.window.cleanup_timer.isActive())
    kiosk.wait_until(kiosk.window.jobs.submit(JobQueue.MODELS, lambda: None).done)


def main() -> None:
    parser = argparse.ArgumentParser("python -m benchmarks.kiosk", description=__doc__)
    parser.add_argument(
        "--visits", dest="visit_count", type=parse_positive_int, default=500, metavar="N"
    )
    visit_count = parser.parse_args().visit_count
    photo_path = run_in_new_process(inputs.ensure_close_up, 12)
    with (
        inputs.open_temporary_directory() as directory,
        open_kiosk(directory, STEP_TIMEOUT_S) as kiosk,
    ):
        launch_s = statistics.median(
            measure_duration_s(launch_to_sign_in, kiosk.demo.clinic.directory)
            for _ in range(LAUNCH_COUNT)
        )
        shutil.copyfile(photo_path, kiosk.demo.drive.path / PHOTO_NAME)
        monitor = StallMonitor(kiosk)
        kiosk.sign_in()
        run_typical_workflow(kiosk)
        wait_for_cleanup(kiosk)
        monitor.timer.stop()
        latencies_ms = measure_slider_latencies_ms(kiosk)
        samples_mb = sample_resident_mb(kiosk, visit_count)
    stall_ms, screen_name = max(monitor.intervals)
    median_ms, p95_ms = np.percentile(latencies_ms, (50, 95))
    results = {
        f"Launch to the sign-in screen, median of {LAUNCH_COUNT}": f"{launch_s:.2f} s",
        "Slider preview on 12 megapixels, median": f"{median_ms:.1f} ms",
        "The same, 95th percentile": f"{p95_ms:.1f} ms",
        f"Longest stall of the interface (in {screen_name})": f"{stall_ms:.0f} ms",
    }
    for count in (min(samples_mb), visit_count):
        results[f"Resident after {count} visits"] = f"{samples_mb[count]:.0f} MB"
    print(tabulate(results.items(), ("Kiosk", "Measured"), "github", disable_numparse=True))


if __name__ == "__main__":
    main()
