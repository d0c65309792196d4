import json

import numpy as np
import pytest
from benchmarks.spots_baselines import MIN_VOTES, combine_by_vote, detect_blobs
from tests.support.synthetic_skin import render_skin, scatter_moles, write_yolo_dataset

from dermakiosk.bodymap.boxes import SCORE
from dermakiosk.cli.main import main
from dermakiosk.datasets.bodymap.scenes import DetectionSample
from dermakiosk.evaluation.bodymap.detection import compute_detection_metrics, match_detections


def test_duplicates_are_false_positives_and_unlabeled_moles_are_ignored():
    ignore_mask = np.zeros((100, 100), bool)
    ignore_mask[75:85, 75:85] = True
    sample = DetectionSample(
        group="a",
        pixels=None,
        boxes=np.array([[20, 20, 10, 10], [50, 50, 10, 10]]),
        lesion_mask=None,
        ignore_mask=ignore_mask,
        skin_mask=None,
    )
    detections = np.array([[20, 20, 10, 10, 0.9], [21, 20, 10, 10, 0.8], [80, 80, 10, 10, 0.95]])
    metrics = compute_detection_metrics([match_detections(sample, detections)], 0.5)
    assert metrics["precision"] == 0.5
    assert metrics["recall"] == 0.5
    assert metrics["f1"] == 0.5
    assert metrics["f1_with_unlabelled_spots_as_false"] == 0.4
    assert metrics["ap50"] == pytest.approx(51 / 101, abs=1e-3)


def test_votes_need_one_two_or_three_detectors():
    boxes = np.array([[x, 10, 8, 8, 0.9] for x in (10, 40, 70)])
    retained_counts = {
        name: len(combine_by_vote([boxes[:1], boxes, boxes[:2]], min_votes))
        for name, min_votes in MIN_VOTES.items()
    }
    assert retained_counts == {"affirmative": 3, "consensus": 2, "unanimous": 1}


def test_blob_baseline_detects_plain_moles():
    assert (detect_blobs(render_skin(scatter_moles(0)))[:, SCORE] > 0.25).sum() == 20


def test_evaluate_scores_a_yolo_directory(tmp_path, capsys):
    write_yolo_dataset(tmp_path / "test", 2)
    assert main(["evaluate", "spots", "--data", str(tmp_path), "--format", "json"]) == 0
    metrics = json.loads(capsys.readouterr().out)["labelled"]
    assert metrics["lesions"] == 40
    assert metrics["f1"] > 0.9
    assert main(["evaluate", "spots", "--data", str(tmp_path), "--split", "val"]) == 1


def test_overlays_never_replace_the_photos(tmp_path, capsys):
    (backs_directory := tmp_path / "backs").mkdir()
    (backs_directory / "a.jpg").write_bytes(b"a photo")
    assert main(["evaluate", "spots", "--data", str(tmp_path), "--out", str(backs_directory)]) == 1
    assert "would replace" in capsys.readouterr().err
