"""Times the offscreen kiosk, with the bundled models, from a tap until no job is pending."""

import gc
import os
import shutil
import time
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta
from pathlib import Path
from typing import Any

from benchmarks import inputs
from benchmarks.features.fake_archive import ARCHIVE_FEATURE, open_fake_archive
from benchmarks.features.timing import Timing
from benchmarks.measurement import measure_duration_s
from benchmarks.synthetic_clinic import ACCOUNT_NAME, PASSWORD, copy_clinic
from PySide6.QtWidgets import QApplication
from tests.support import gui_driver
from tests.support.kiosk_harness import OFFSCREEN_PLATFORM, KioskHarness, launch_kiosk

from dermakiosk.gui.application import tune_process
from dermakiosk.gui.thermal.findings import ThermalFindingsScreen
from dermakiosk.gui.widgets import theme
from dermakiosk.gui.widgets.labels import Callout
from dermakiosk.gui.widgets.list_items import ListItem

TIMEOUT_S = 3600


@contextmanager
def open_kiosk(
    directory: Path, timeout_s: float = TIMEOUT_S, **options: Any
) -> Iterator[KioskHarness]:
    """Yield a kiosk whose models are loaded, as they are by the end of a sign-in."""
    os.environ["QT_QPA_PLATFORM"], gui_driver.TIMEOUT_S = OFFSCREEN_PLATFORM, timeout_s
    if not QApplication.instance():
        tune_process()
        QApplication([])
    with launch_kiosk(directory, theme.LARGE_DISPLAY, real_models=True, **options) as kiosk:
        gc.collect()  # Frees the assessor that populated the demo clinic.
        kiosk.window.preload()
        kiosk.wait_for_idle()
        yield kiosk


def measure_taps(feature: str, kiosk: KioskHarness, *labels: str) -> Timing:
    """Raise RuntimeError if the banner shows an error afterward."""
    duration_s = measure_duration_s(kiosk.tap, *labels)
    callouts = kiosk.window.banner.findChildren(Callout)
    if kiosk.message and any(callout.severity is theme.ALERT for callout in callouts):
        raise RuntimeError(f"{feature} failed: {kiosk.message}")
    return Timing(feature, duration_s)


def measure_item_tap(feature: str, kiosk: KioskHarness, text: str = "") -> Timing:
    """Tap the first list item whose label contains `text`."""
    item = next(item for item in kiosk.find_visible(ListItem) if text in item.label)
    return Timing(feature, measure_duration_s(kiosk.tap_widget, item))


def time_start(_: None, directory: Path) -> Iterator[Timing]:
    with open_kiosk(directory) as kiosk:
        kiosk.sign_in()
        kiosk.tap("Menu")
        yield measure_taps("Health check", kiosk, "Health check")


def time_photo(megapixels: float, directory: Path) -> Iterator[Timing]:
    with open_kiosk(directory) as kiosk:
        kiosk.sign_in()
        yield from _time_close_up(kiosk, megapixels)
        yield from _time_follow_up(kiosk, megapixels)
        yield from _time_wide_photos(kiosk, megapixels)


def time_photos(photo_count: int, directory: Path) -> Iterator[Timing]:
    with open_kiosk(directory) as kiosk:
        _delete_sample_photos(kiosk)
        shutil.copytree(
            inputs.ensure_photo_directory(photo_count),
            kiosk.demo.drive.path / "DCIM",
            copy_function=os.link,
        )
        kiosk.sign_in()
        kiosk.start_lesion("Kwame")
        yield measure_taps("Browse a drive", kiosk, "From a USB drive")


def time_clinic(patient_count: int, directory: Path) -> Iterator[Timing]:
    copy_clinic(inputs.ensure_clinic(patient_count), directory / "source/clinic")
    with open_kiosk(directory / "source", populated=False) as kiosk:
        source_drive_path = kiosk.demo.drive.path
        yield from _time_browsing(kiosk)
        yield from _time_administration(kiosk, inputs.ensure_patient_table(patient_count))
        yield _time_archive(kiosk, patient_count)
    with open_kiosk(directory / "target", populated=False) as kiosk:
        for backup_directory in source_drive_path.glob("DermaKiosk-backup-*"):
            backup_directory.rename(kiosk.demo.drive.path / backup_directory.name)
        kiosk.tap("Restore a backup")
        kiosk.tap_widget(kiosk.find_visible(ListItem)[0])  # The newest generation.
        fields = {"Your name": ACCOUNT_NAME, "Password or recovery code": PASSWORD + "\n"}
        yield Timing("Restore", measure_duration_s(kiosk.fill_fields, fields))
        kiosk.tap("Continue")


def time_recording(frame_count: int, directory: Path) -> Iterator[Timing]:
    """The simulated camera delivers frames without delay, and its own time is included."""
    with open_kiosk(directory) as kiosk:
        kiosk.demo.cameras.scene = inputs.create_thermal_scene(frame_count)
        kiosk.sign_in()
        kiosk.start_thermal_test()
        kiosk.tap("Continue")
        kiosk.wait_until(kiosk.find_widget("Start cooling").isEnabled)
        start_s = time.perf_counter()
        kiosk.tap("Start cooling")
        kiosk.wait_until(lambda: isinstance(kiosk.screen, ThermalFindingsScreen))
        yield Timing("A thermal test, without frame delays", time.perf_counter() - start_s)
        yield measure_taps("Save a recording", kiosk, "Save")
        yield measure_item_tap("Open a saved recording", kiosk, "Thermography")


def _time_close_up(kiosk: KioskHarness, megapixels: float) -> Iterator[Timing]:
    for suffix, format_name in (("png", "PNG"), ("heic", "HEIC"), ("jpg", "JPEG")):
        kiosk.go_home()
        kiosk.start_lesion("Kwame")
        with _open_drive_with_photo(kiosk, inputs.ensure_close_up(megapixels, suffix)) as file_name:
            yield measure_taps(f"A {format_name}'s thumbnail", kiosk, "From a USB drive")
            yield measure_taps(f"Assess a {format_name}", kiosk, file_name, "Assess")
    yield measure_taps("Second opinion", kiosk, "Second opinion")
    kiosk.tap("Go back", "Decide", "Urgent referral")
    yield measure_taps("Save a visit", kiosk, "Save")
    kiosk.tap("Later")
    yield measure_taps("Preview a referral letter", kiosk, "Referral letter")
    yield measure_taps("Save the letter", kiosk, "Save to a drive")
    kiosk.go_home()
    kiosk.tap("Kwame", "1.")
    yield measure_item_tap("Open a saved result", kiosk, "Dermoscopy")


def _time_follow_up(kiosk: KioskHarness, megapixels: float) -> Iterator[Timing]:
    """Requires the lesion that `_time_close_up` saved."""
    _advance_one_day(kiosk)
    photo_path = inputs.ensure_close_up(megapixels, is_follow_up=True)
    with _open_drive_with_photo(kiosk, photo_path) as file_name:
        kiosk.tap("Kwame", "1.", "New photo", "From a USB drive")
        yield measure_taps("Assess a follow-up JPEG", kiosk, file_name, "Assess")
    kiosk.tap("Save")
    kiosk.go_home()
    kiosk.tap("Kwame", "1.")
    yield measure_taps("Compare two close-ups", kiosk, "Compare")


def _time_wide_photos(kiosk: KioskHarness, megapixels: float) -> Iterator[Timing]:
    for feature, is_follow_up in (("Map a wide photo", False), ("Map it, and compare", True)):
        _advance_one_day(kiosk)
        photo_path = inputs.ensure_wide_photo(megapixels, is_follow_up)
        with _open_drive_with_photo(kiosk, photo_path) as file_name:
            kiosk.tap("Kwame", "Wide photo", "Back", "From a USB drive")
            yield measure_taps(feature, kiosk, file_name)
        kiosk.tap("Save")


def _time_browsing(kiosk: KioskHarness) -> Iterator[Timing]:
    yield Timing("Sign in", measure_duration_s(kiosk.sign_in, ACCOUNT_NAME, PASSWORD))
    yield Timing("Search", measure_duration_s(kiosk.fill_fields, {"Search": "m"}))
    yield measure_item_tap("Open a patient", kiosk, "Ma")
    kiosk.go_home()
    yield measure_taps("Worklist", kiosk, "Worklist")
    kiosk.tap("Go back", "Menu")
    yield measure_taps("Referrals and biopsies", kiosk, "Referrals and biopsies")


def _time_administration(kiosk: KioskHarness, table_path: Path) -> Iterator[Timing]:
    kiosk.go_home()
    kiosk.tap("Menu", "Backup and free space")
    yield measure_taps("Verify", kiosk, "Check the records")
    for feature in ("First backup", "Next backup"):
        yield measure_taps(feature, kiosk, "Back up now", "Done")
    kiosk.tap("Go back", "Administration")
    yield measure_taps("Audit trail", kiosk, "Audit trail")
    kiosk.tap("Go back", "Export")
    yield measure_taps("Export everything", kiosk, "Export", "Done")
    kiosk.tap("A training set, without names")
    yield measure_taps("Export a training set", kiosk, "Export", "Done")
    (kiosk.demo.drive.path / table_path.name).hardlink_to(table_path)
    kiosk.tap("Go back", "Import patients", table_path.name)
    yield measure_taps("Import as many again", kiosk, "Preview", "Import")


def _time_archive(kiosk: KioskHarness, patient_count: int) -> Timing:
    get_status = kiosk.session.destinations.get_archive_status
    kiosk.go_home()
    kiosk.tap("Menu", "Administration", "Image archive", "Send earlier photos too")
    with open_fake_archive(kiosk.demo.clinic.directory, patient_count) as url:
        kiosk.fill_fields({"DICOMweb address": url})
        start_s = time.perf_counter()
        kiosk.tap("Save")
        kiosk.wait_until(lambda: not (status := get_status()).pending_count or status.error)
        if error := get_status().error:
            raise RuntimeError(f"{ARCHIVE_FEATURE} failed: {error}")
        return Timing(ARCHIVE_FEATURE, time.perf_counter() - start_s)


def _advance_one_day(kiosk: KioskHarness) -> None:
    kiosk.demo.system.set_clock(kiosk.demo.system.now() + timedelta(days=1))
    kiosk.go_home()


def _delete_sample_photos(kiosk: KioskHarness) -> None:
    for path in kiosk.demo.drive.path.glob("drawn-*"):
        path.unlink()


@contextmanager
def _open_drive_with_photo(kiosk: KioskHarness, photo_path: Path) -> Iterator[str]:
    """Make `photo_path` the drive's only photo, and yield its file name."""
    _delete_sample_photos(kiosk)
    (link_path := kiosk.demo.drive.path / photo_path.name).hardlink_to(photo_path)
    yield photo_path.name
    link_path.unlink()
