"""Scores boxes against labels: F1 at an IoU of one half, and COCO's average precision."""

import contextlib
import io
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from dermakiosk.bodymap.boxes import CENTER, SCORE, compute_iou
from dermakiosk.bodymap.detection.detector import run_detector
from dermakiosk.bodymap.mapper import Mapper
from dermakiosk.bodymap.pyramid import ImagePyramid
from dermakiosk.datasets.bodymap.scenes import DetectionSample
from dermakiosk.imaging.types import BoolArray, FloatArray, IntArray
from dermakiosk.metrics import bootstrap_estimate

MIN_IOU = 0.5
MIN_SCORE = 0.05


@dataclass(frozen=True, kw_only=True)
class MatchedDetections:
    """One image's detections, by descending score. Ignored ones lie on unlabeled spots."""

    group: str
    true_boxes: FloatArray
    detections: FloatArray
    is_true_positive: BoolArray
    is_ignored: BoolArray

    def count_outcomes(self, threshold: float) -> list[int]:
        """Return the numbers of true positives, false positives, labels and ignored detections."""
        is_retained = self.detections[:, SCORE] >= threshold
        true_count = int((is_retained & self.is_true_positive).sum())
        ignored_count = int((is_retained & self.is_ignored).sum())
        false_count = int(is_retained.sum()) - true_count - ignored_count
        return [true_count, false_count, len(self.true_boxes), ignored_count]


def detect_and_match(mapper: Mapper, samples: Iterable[DetectionSample]) -> list[MatchedDetections]:
    results = []
    for sample in samples:
        output = run_detector(mapper.network, sample.pixels)
        boxes = mapper.select_boxes(output, ImagePyramid(sample.pixels), MIN_SCORE)
        results.append(match_detections(sample, boxes))
    return results


def match_detections(sample: DetectionSample, detections: FloatArray) -> MatchedDetections:
    """Match greedily by score. A second detection of one lesion is a false positive."""
    detections = detections[np.argsort(-detections[:, SCORE], kind="stable")]
    iou, is_true_positive = compute_iou(detections, sample.boxes), np.zeros(len(detections), bool)
    for index, row in enumerate(iou):
        if row.max(initial=0) >= MIN_IOU:
            is_true_positive[index], iou[:, row.argmax()] = True, 0
    x, y = detections[:, CENTER].clip(0, np.array(sample.ignore_mask.shape[::-1]) - 1).astype(int).T
    return MatchedDetections(
        group=sample.group,
        true_boxes=sample.boxes,
        detections=detections,
        is_true_positive=is_true_positive,
        is_ignored=sample.ignore_mask[y, x] & ~is_true_positive,
    )


def compute_f1(counts: IntArray, ignored_are_false: bool = False) -> float:
    """Return F1 from rows of `count_outcomes`."""
    true_count, false_count, label_count, ignored_count = counts.sum(0)
    denominator = true_count + false_count + label_count + ignored_are_false * ignored_count
    return float(2 * true_count / denominator) if denominator else np.nan


def find_best_threshold(results: Sequence[MatchedDetections]) -> float:
    thresholds = np.arange(MIN_SCORE, 0.95, 0.01).round(2).tolist()
    return float(max(thresholds, key=lambda value: compute_f1(_stack_counts(results, value))))


def compute_detection_metrics(
    results: Sequence[MatchedDetections], threshold: float
) -> dict[str, Any]:
    counts = _stack_counts(results, threshold)
    true_count, false_count, label_count, _ = counts.sum(0).tolist()
    detection_count = true_count + false_count
    f1 = bootstrap_estimate(compute_f1, counts, groups=[result.group for result in results])
    return {
        "photos": len(results),
        "lesions": label_count,
        "f1": f1 and round(f1.value, 3),
        "f1_interval": f1 and [round(f1.low, 3), round(f1.high, 3)],
        "precision": round(true_count / detection_count, 3) if detection_count else None,
        "recall": round(true_count / label_count, 3) if label_count else None,
        "ap50": round(compute_average_precision(results), 3) if label_count else None,
        "f1_with_unlabelled_spots_as_false": f1 and round(compute_f1(counts, True), 3),
    }


def compute_average_precision(results: Sequence[MatchedDetections]) -> float:
    from pycocotools.cocoeval import COCOeval

    with contextlib.redirect_stdout(io.StringIO()):
        labels = _build_coco([result.true_boxes for result in results])
        detections = _build_coco([result.detections[~result.is_ignored] for result in results])
        evaluator = COCOeval(labels, detections, "bbox")
        evaluator.params.iouThrs, evaluator.params.maxDets = np.array([MIN_IOU]), [1000]
        evaluator.params.areaRng, evaluator.params.areaRngLbl = [[0, np.inf]], ["all"]
        evaluator.evaluate()
        evaluator.accumulate()
    return float(evaluator.eval["precision"].mean())


def _stack_counts(results: Sequence[MatchedDetections], threshold: float) -> IntArray:
    return np.array([result.count_outcomes(threshold) for result in results])


def _build_coco(boxes_by_image: Sequence[FloatArray]) -> Any:
    from pycocotools.coco import COCO

    rows = [(index, box) for index, boxes in enumerate(boxes_by_image) for box in boxes.tolist()]
    coco = COCO()
    coco.dataset = {
        "images": [{"id": index} for index in range(len(boxes_by_image))],
        "categories": [{"id": 1}],
        "annotations": [
            {
                "id": annotation_id,
                "image_id": image_index,
                "category_id": 1,
                "iscrowd": 0,
                "bbox": [x - width / 2, y - height / 2, width, height],
                "area": width * height,
                "score": sum(optional_score),
            }
            for annotation_id, (image_index, (x, y, width, height, *optional_score)) in enumerate(
                rows, 1
            )
        ],
    }
    coco.createIndex()
    return coco
