import io
import subprocess
from dataclasses import replace
from math import inf

import numpy as np
import pytest
from openpyxl import load_workbook
from tests.support.factories import create_biopsy
from tests.support.thermal_factories import create_thermal_prediction

from dermakiosk.clinic import thermal_examination
from dermakiosk.clinic.letters import DocumentRequest
from dermakiosk.datasets.thermal.cohort import read_cases, read_labels
from dermakiosk.demo.clinic import CLINICIAN_NAME
from dermakiosk.domain.thermal_capture import (
    FINDINGS_FILE_NAME,
    RECORDING_FILE_NAME,
    get_corrected_outline,
)
from dermakiosk.domain.worklist import WorklistSection
from dermakiosk.gui.thermal.findings import ThermalFindingsScreen
from dermakiosk.gui.thermal.preview import ThermalRecordingScreen
from dermakiosk.gui.widgets.plot_view import PlotView
from dermakiosk.imaging.masks import compute_jaccard, polygon_to_mask
from dermakiosk.inference.bundles import ModelError
from dermakiosk.lesion.advice import Headline
from dermakiosk.presentation.thermal_findings import NO_REFERRAL_HEADLINE, SIMULATED_NOTICE
from dermakiosk.thermal import OutlineKind
from dermakiosk.thermal.analysis import analyze
from dermakiosk.thermal.findings import ThermalFindings
from dermakiosk.thermal.recording.reader import read_recording
from dermakiosk.thermal.registration.alignment import AlignmentError, align_by_marker
from dermakiosk.thermal.simulation.simulator import Simulation


def load_saved_test(kiosk):
    capture = kiosk.load_chart("Ana").captures[-1]
    recording, findings = (
        b"".join(kiosk.session.visits.read_chunks(capture.id, name))
        for name in (RECORDING_FILE_NAME, FINDINGS_FILE_NAME)
    )
    return capture, read_recording(io.BytesIO(recording)), ThermalFindings.from_json(findings)


def list_pending_blobs(kiosk):
    return list(kiosk.demo.clinic.directory.glob("store/pending/*"))


def start_cooling(kiosk, lesion="1."):
    kiosk.start_thermal_test("Ana", lesion)
    kiosk.tap("Continue", "Start cooling")


def wait_for_findings(kiosk):
    kiosk.wait_until(lambda: isinstance(kiosk.screen, ThermalFindingsScreen))


def test_thermal_test_reaches_chart_letter_workbook_and_training_set(kiosk):
    kiosk.start_thermal_test()
    automatic = kiosk.screen.view.outline
    x, y = np.mean(automatic, axis=0)
    kiosk.tap("Add a part")
    kiosk.draw_circle(kiosk.screen.view, x + 0.05, y, 0.03)
    corrected = kiosk.screen.view.outline
    automatic_area = polygon_to_mask(automatic, 200, 200).sum()
    assert polygon_to_mask(corrected, 200, 200).sum() > 1.05 * automatic_area
    kiosk.tap("Continue", "Start cooling")
    wait_for_findings(kiosk)
    assert SIMULATED_NOTICE in kiosk.text
    assert Headline.REFER not in kiosk.text
    assert len(kiosk.find_visible(PlotView)) == 2
    displayed_text = kiosk.text.split("Measurements only")[1].split("Repeat the test")[0]
    kiosk.tap("Save")

    capture, recording, findings = load_saved_test(kiosk)
    automatic_mask = recording.get_lesion_mask(OutlineKind.AUTOMATIC)
    assert compute_jaccard(automatic_mask, Simulation(kiosk.demo.cameras.scene).lesion_mask) > 0.7
    assert recording.get_lesion_mask().sum() > automatic_mask.sum()
    assert get_corrected_outline(capture) == corrected
    assert findings.warnings == ()
    assert capture.assessments == ()
    assert list_pending_blobs(kiosk) == []
    assert analyze(recording.recovery, recording.get_lesion_mask()).to_json() == findings.to_json()
    blobs = [path.read_bytes() for path in kiosk.demo.clinic.directory.glob("store/files/*/*")]
    assert not any(b'"kind": "frames"' in blob for blob in blobs)

    kiosk.tap_widget(kiosk.find_list_items("Thermography")[0])
    for line in displayed_text.splitlines()[:8]:
        assert line in kiosk.text

    session, drive = kiosk.session, kiosk.demo.drive.path
    request = DocumentRequest(
        patient_id=kiosk.load_chart("Ana").patient.id,
        lesion_ids=(capture.lesion_id,),
        has_enclosures=True,
    )
    letter_path = session.letters.save_document(request, drive).path
    letter_text = subprocess.check_output(["pdftotext", "-layout", letter_path, "-"], text=True)
    initial_temperature = f"{findings.initial_celsius:.1f} °C"
    for expected in (initial_temperature, "Simulated", "No verdict"):
        assert expected in letter_text
    session.destinations.flush_outbox()
    rows = load_workbook(max(drive.glob("*.xlsx")))["Visits"].values
    assert f"Lesion after cooling: {initial_temperature}" in str(list(rows))

    today = kiosk.demo.system.now().date()
    session.lesions.save_biopsy(create_biopsy(capture.lesion_id, "melanoma", today))
    kiosk.go_home()
    kiosk.tap("Menu", "Administration", "Export", "A training set, without names", "Export")
    assert "Thermal recordings: 1." in kiosk.text
    (case,) = read_cases(read_labels([*drive.glob("*/thermal")]), OutlineKind.AUTOMATIC, print)
    assert case.is_malignant
    assert "ana" not in case.patient_id


def test_preparation_waits_for_camera_to_be_plugged_in(kiosk):
    kiosk.thermal.is_plugged_in = False
    kiosk.tap("Ana", "1.", "More", "Thermal test")
    kiosk.wait_until(lambda: "Plug in a PureThermal" in kiosk.text)
    assert not kiosk.find_widget("Continue").isEnabled()
    kiosk.thermal.is_plugged_in = True
    kiosk.wait_until(lambda: "This is a simulation" in kiosk.text)
    kiosk.tap("Go back")
    kiosk.wait_until(lambda: kiosk.thermal.open_camera_count == 0)


def test_outline_can_be_redrawn_erased_and_restored(kiosk):
    kiosk.start_thermal_test()
    view = kiosk.screen.view
    automatic = view.outline
    x, y = np.mean(automatic, axis=0)
    kiosk.draw_circle(view, x, y, 0.04)
    assert np.ptp(view.outline, axis=0) == pytest.approx((0.08, 0.08), abs=0.01)
    kiosk.tap("Remove a part")
    kiosk.draw_circle(view, x, y, 0.07)
    assert not kiosk.find_widget("Continue").isEnabled()
    kiosk.tap("Undo", "Undo")
    assert view.outline == automatic


def test_taps_align_without_marker_and_again_after_tracking_is_lost(kiosk, monkeypatch):
    def raise_tracking_lost(*_):
        raise AlignmentError("thermal.tracking_lost", "Lost.")

    def tap_point_pairs():
        for point in ((0.2, 0.3), (0.8, 0.7)):
            target = alignment.photo_to_thermal @ (*point, 1)
            kiosk.tap_image_point(kiosk.screen.photo_view, *point)
            kiosk.tap_image_point(kiosk.screen.thermal_view, *target[:2] / target[2])

    marked = Simulation(scene := replace(kiosk.demo.cameras.scene, movement_mm=0))
    alignment = align_by_marker(marked.render_photo(), marked.compute_celsius(-inf))
    kiosk.demo.cameras.scene = replace(scene, marker=False)
    monkeypatch.setattr(thermal_examination, "track_lesion_mask", raise_tracking_lost)
    kiosk.start_thermal_test()
    kiosk.tap("Continue")
    kiosk.wait_until(lambda: "marker was not found" in kiosk.text)
    assert not kiosk.find_widget("Start cooling").isEnabled()
    tap_point_pairs()
    kiosk.tap("Start cooling")
    kiosk.wait_until(lambda: "Align again" in kiosk.message)
    kiosk.wait_for_idle()
    tap_point_pairs()
    kiosk.tap("Continue", "Save")
    assert compute_jaccard(load_saved_test(kiosk)[1].get_lesion_mask(), marked.lesion_mask) > 0.7


def test_recording_continues_while_locked(kiosk):
    kiosk.thermal.pause_at_s = 80
    start_cooling(kiosk)
    kiosk.wait_until(lambda: "Air off" in kiosk.text and list_pending_blobs(kiosk))
    kiosk.window.idle_timer.timeout.emit()
    assert isinstance(kiosk.screen, ThermalRecordingScreen)
    owner_navigator = kiosk.navigator
    kiosk.tap("Lock")
    kiosk.sign_in(CLINICIAN_NAME)
    kiosk.thermal.pause_at_s = inf
    kiosk.wait_until(lambda: isinstance(owner_navigator.top_screen, ThermalFindingsScreen))
    assert "Measurements only" not in kiosk.text
    kiosk.tap("Lock")
    kiosk.sign_in()
    kiosk.tap("Save")
    _, recording, findings = load_saved_test(kiosk)
    assert recording.recovery.seconds[-1] > 89
    assert findings.warnings == ()


def test_error_while_locked_is_shown_after_sign_in(kiosk):
    kiosk.thermal.pause_at_s, kiosk.thermal.disconnect_at_s = 20, 30
    start_cooling(kiosk)
    owner_navigator = kiosk.navigator
    kiosk.tap("Lock")
    kiosk.thermal.pause_at_s = inf
    kiosk.wait_until(lambda: not isinstance(owner_navigator.top_screen, ThermalRecordingScreen))
    assert "Plug it in again" not in kiosk.message
    kiosk.sign_in()
    assert "Plug it in again" in kiosk.message


def test_canceling_closes_camera_and_deletes_chunks(kiosk):
    kiosk.thermal.pause_at_s = 70
    start_cooling(kiosk)
    kiosk.wait_until(lambda: list_pending_blobs(kiosk))
    kiosk.tap("Cancel", "Discard")
    kiosk.go_home()
    kiosk.wait_until(lambda: kiosk.thermal.open_camera_count == 0)
    kiosk.wait_until(lambda: not list_pending_blobs(kiosk))


def test_disconnection_gives_error_while_cooling_and_warning_while_recording(kiosk):
    kiosk.thermal.disconnect_at_s = 30
    start_cooling(kiosk)
    kiosk.wait_until(lambda: "Plug it in again" in kiosk.message)
    kiosk.thermal.disconnect_at_s = 90
    kiosk.tap("Start cooling")
    wait_for_findings(kiosk)
    assert "The recording ended early." in kiosk.text
    assert "No verdict: the test was flawed." in kiosk.text


@pytest.mark.parametrize("refer", [True, False])
def test_verdict_shows_accuracy_and_only_refer_affects_advice(kiosk, monkeypatch, refer):
    def analyze_with_verdict(*arguments):
        return replace(analyze(*arguments), verdict=create_thermal_prediction(refer))

    monkeypatch.setattr(thermal_examination, "analyze", analyze_with_verdict)
    start_cooling(kiosk, "2.")
    wait_for_findings(kiosk)
    assert "80% (70%–90%)" in kiosk.text
    assert (NO_REFERRAL_HEADLINE in kiosk.text) is not refer
    kiosk.tap("Save")
    chart = kiosk.load_chart("Ana")
    headline = chart.get_observations(chart.visits[-1].id)[0].advice.headline
    assert headline == (Headline.REFER if refer else Headline.NO_DECISION)
    entries = kiosk.session.worklist.list_tasks(WorklistSection.REVIEWS)
    urgent_lesions = [entry.lesion for entry in entries if entry.task.is_high_priority]
    assert (chart.lesions[1] in urgent_lesions) is refer


def test_damaged_model_is_reported_before_and_after_saving(kiosk, monkeypatch):
    def raise_model_error(_):
        raise ModelError("test.corrupt_model", "The model is corrupt.")

    monkeypatch.setattr(thermal_examination, "load_thermal_model", raise_model_error)
    start_cooling(kiosk)
    wait_for_findings(kiosk)
    assert kiosk.message == "The model is corrupt."
    assert "Measurements only" in kiosk.text
    kiosk.tap("Save")
    kiosk.tap_widget(kiosk.find_list_items("Thermography")[0])
    assert "classifier is damaged" in kiosk.text
