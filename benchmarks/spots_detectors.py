"""Three detectors and three votes on synthetic scenes: `python -m benchmarks.spots_detectors`."""

import argparse
import time
from collections import Counter
from functools import partial

from benchmarks.spots_baselines import (
    MIN_VOTES,
    combine_by_vote,
    decode_outline_boxes,
    detect_blobs,
)

from dermakiosk.bodymap import Mapper
from dermakiosk.bodymap.boxes import SCORE
from dermakiosk.bodymap.detection.detector import run_detector
from dermakiosk.bodymap.detection.tiling import decode_boxes
from dermakiosk.cli import options
from dermakiosk.datasets.bodymap.assets import load_assets
from dermakiosk.datasets.bodymap.scenes import DetectionSample, generate_scenes
from dermakiosk.datasets.bodymap.sources import SCORED_LESION_COUNT
from dermakiosk.evaluation.bodymap.detection import (
    MIN_SCORE,
    MatchedDetections,
    compute_detection_metrics,
    find_best_threshold,
    match_detections,
)
from dermakiosk.imaging.types import FloatArray

DETECTORS = ("centre points", "segmentation", "blobs")


def run_detectors(
    mapper: Mapper, sample: DetectionSample, cpu_times_s: Counter[str]
) -> dict[str, FloatArray]:
    """Return each detector's boxes, and add its time and the total ("all") to `cpu_times_s`."""
    start_s = time.process_time()
    output = run_detector(mapper.network, sample.pixels)
    network_s = time.process_time() - start_s
    decoders = (
        partial(output.merge_boxes, partial(decode_boxes, threshold=MIN_SCORE)),
        partial(output.merge_boxes, decode_outline_boxes),
        partial(detect_blobs, sample.pixels),
    )
    detections = {}
    for name, decode in zip(DETECTORS, decoders, strict=True):
        start_s = time.process_time()
        detections[name] = decode()
        decoder_s = time.process_time() - start_s
        cpu_times_s.update({name: decoder_s + network_s * (name != "blobs"), "all": decoder_s})
    cpu_times_s.update({"all": network_s})
    return detections


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=options.parse_directory, nargs="+")
    options.add_models_option(parser)
    parser.add_argument("--scenes", type=options.parse_positive_int, default=100)
    arguments = parser.parse_args()
    mapper, cpu_times_s = Mapper.load(arguments.models_directory), Counter[str]()

    def run_split(split: str) -> list[tuple[DetectionSample, dict[str, FloatArray]]]:
        assets = load_assets(arguments.data, split, SCORED_LESION_COUNT)
        samples = generate_scenes(assets, arguments.scenes)
        return [(sample, run_detectors(mapper, sample, cpu_times_s)) for sample in samples]

    val_results = run_split("val")
    thresholds = {
        name: find_best_threshold(
            [match_detections(sample, detections[name]) for sample, detections in val_results]
        )
        for name in DETECTORS
    }
    results: dict[str, list[MatchedDetections]] = {name: [] for name in (*DETECTORS, *MIN_VOTES)}
    for sample, detections in run_split("test"):
        retained = [
            boxes[boxes[:, SCORE] >= thresholds[name]] for name, boxes in detections.items()
        ]
        votes = {name: combine_by_vote(retained, count) for name, count in MIN_VOTES.items()}
        for name, boxes in (detections | votes).items():
            results[name].append(match_detections(sample, boxes))
    print("| Method | F1 (95% interval) | Precision | Recall | AP50 | Relative processor time |")
    print("|---|---|---|---|---|---|")
    for name, matched in results.items():
        metrics = compute_detection_metrics(matched, thresholds.get(name, 0))
        low, high = metrics["f1_interval"]
        print(
            f"| {name} | {metrics['f1']:.3f} ({low:.3f} to {high:.3f}) "
            f"| {metrics['precision']:.3f} | {metrics['recall']:.3f} | {metrics['ap50']:.3f} "
            f"| {cpu_times_s.get(name, cpu_times_s['all']) / cpu_times_s[DETECTORS[0]]:.1f} |"
        )


if __name__ == "__main__":
    main()
