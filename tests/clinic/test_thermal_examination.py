import io
from dataclasses import replace

import numpy as np
import pytest
from tests.support.thermal_factories import create_thermal_prediction, record_simulation

from dermakiosk.clinic.thermal_examination import (
    AlignedLesion,
    complete_thermal_test,
    create_thermal_capture,
    outline_photo,
)
from dermakiosk.demo.synthetic_lesions import encode_jpeg
from dermakiosk.imaging.masks import compute_jaccard
from dermakiosk.inference.bundles import ModelError, write_model
from dermakiosk.lesion.answers import Answers
from dermakiosk.thermal import OutlineKind
from dermakiosk.thermal.findings import NoVerdictReason
from dermakiosk.thermal.recording.format import read_chunks
from dermakiosk.thermal.registration.alignment import align_by_marker


def complete_simulated_test(models_directory=None):
    simulation, recovery, _ = record_simulation()
    photo = outline_photo(encode_jpeg(simulation.render_photo()), lambda rgb: rgb[..., 0] < 135)
    celsius = simulation.compute_celsius(-np.inf)
    alignment = align_by_marker(photo.pixels, celsius)
    lesion = AlignedLesion(alignment, celsius, alignment.carry(photo.corrected_outline))
    return complete_thermal_test(photo, lesion, recovery, io.BytesIO(), models_directory)


def test_both_outlines_are_appended_to_recording():
    outlines = list(read_chunks(io.BytesIO(complete_simulated_test().test.recording.getvalue())))
    assert {outline.kind for outline in outlines} == set(OutlineKind)
    for outline in outlines:
        assert compute_jaccard(outline.mask, record_simulation().simulation.lesion_mask) > 0.8


def test_missing_model_is_saved_as_no_classifier():
    completed = complete_simulated_test()
    summary = create_thermal_capture(completed.test, Answers()).findings.summary
    assert completed.model_error is None
    assert "trained no classifier" in summary["Thermal result"]


@pytest.mark.parametrize("corrupt_file_name", ["classifier.npz", "model.json"])
def test_damaged_model_is_saved_as_damaged(tmp_path, corrupt_file_name):
    (directory := tmp_path / "thermal").mkdir()
    np.savez(directory / "classifier.npz")
    write_model(directory, {})
    (directory / corrupt_file_name).write_bytes(b"corrupt")
    completed = complete_simulated_test(tmp_path)
    summary = create_thermal_capture(completed.test, Answers()).findings.summary
    assert isinstance(completed.model_error, ModelError)
    assert completed.test.findings.no_verdict_reason is NoVerdictReason.DAMAGED_MODEL
    assert "classifier is damaged" in summary["Thermal result"]
    assert summary["Lesion after cooling"].endswith("°C")


@pytest.mark.parametrize(("refer", "expected"), [(True, [True]), (False, [])])
def test_only_refer_becomes_an_assessment(refer, expected):
    test = complete_simulated_test().test
    findings = replace(test.findings, verdict=create_thermal_prediction(refer))
    capture = create_thermal_capture(replace(test, findings=findings), Answers())
    assert [assessment.refer for assessment in capture.assessments] == expected


def test_outline_is_empty_if_network_cannot_be_loaded():
    def segment_lesion(_):
        raise ModelError("model.corrupt_weights", "Corrupt.")

    data = encode_jpeg(record_simulation().simulation.render_photo())
    assert outline_photo(data, segment_lesion).automatic_outline == ()
