from dataclasses import replace
from datetime import timedelta
from unittest.mock import Mock, patch

from tests.support.gallery import capture_screen

from dermakiosk.appliance.service import Appliance
from dermakiosk.appliance.settings import read_settings
from dermakiosk.appliance.updater.releases import ReleaseManager
from dermakiosk.bench.protocol import BenchmarkSummary, MethodName
from dermakiosk.gui.admin import benchmark
from dermakiosk.gui.auth.startup_messages import build_startup_messages

FAKE_SUMMARY = Mock(
    BenchmarkSummary,
    cold_s=1.1,
    median_ms=111,
    ram_mb=111,
    watts=None,
    celsius=81,
    throttling=["throttled"],
)


def tour_menu(kiosk):
    yield "patients"
    kiosk.tap("Menu")
    yield "menu"
    yield from capture_screen(kiosk, "outcomes", "Referrals and biopsies")
    yield from capture_screen(kiosk, "clock", "Date and time")
    yield from capture_screen(kiosk, "shut-down", "Shut down")
    kiosk.tap("Administration")
    yield "administration"
    yield from capture_screen(kiosk, "language", "Language")
    yield from capture_screen(kiosk, "audit", "Audit trail")
    yield from capture_screen(kiosk, "screen-lock", "Screen lock")


def tour_patient_import(kiosk):
    (kiosk.demo.drive.path / "patients.csv").write_text(
        "name,birth date,phone,consent,ward\n"
        "Li Wei,1990-05-17,,,4\n"
        "José Muñoz,1951-11-02,600123456,refused,\n"
    )
    kiosk.tap("Menu", "Administration", "Import patients", "patients.csv")
    yield "import"
    yield from capture_screen(kiosk, "import-preview", "Preview")


def tour_benchmark(kiosk):
    kiosk.tap("Menu", "Administration", "Benchmark")
    yield "benchmark"
    result = (dict.fromkeys(MethodName, FAKE_SUMMARY), b"")
    with patch.object(benchmark, "run_benchmark_process", return_value=result):
        kiosk.tap("Start")
    yield "benchmark-results"


def tour_appliance(kiosk):
    """An installed kiosk whose settings file has an invalid value."""
    context, drive_path = kiosk.context, kiosk.demo.drive.path
    (drive_path / "dermakiosk.txt").write_text("rotation = 45\n")
    (drive_path / "dermakiosk-update.tar").touch()
    settings = read_settings(drive_path / "dermakiosk.txt")
    appliance = Appliance(settings, ReleaseManager(drive_path, drive_path), print)
    context.dependencies = replace(context.dependencies, appliance=appliance)
    kiosk.navigator.push(next(build_startup_messages(context, kiosk.navigator.pop)))
    yield "settings-errors"
    kiosk.tap("Continue", "Menu")
    yield from capture_screen(kiosk, "health", "Health check")
    kiosk.tap("Administration", "Update", "dermakiosk-update.tar")
    yield "update"


def tour_errors(kiosk):
    kiosk.tap("Lock")
    kiosk.demo.system.set_clock(kiosk.demo.system.now() - timedelta(days=400))
    kiosk.sign_in()
    yield "wrong-clock"
    kiosk.tap("Set the clock")
    yield "error-banner"
    kiosk.allow_error_screen = True
    with patch("dermakiosk.gui.core.error_handler.logger"):
        kiosk.context.handle_error(RuntimeError())
    yield "unexpected-error"


TOURS = (tour_menu, tour_patient_import, tour_benchmark, tour_appliance, tour_errors)
