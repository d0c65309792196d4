"""Evaluates the wide-photo pipeline on whichever data the sources provide."""

from dataclasses import replace
from pathlib import Path
from typing import Any

from PIL import Image

from dermakiosk.bodymap import Mapper, draw_overlay, read_wide
from dermakiosk.datasets.bodymap.assets import find_photos_under, find_tiles
from dermakiosk.datasets.bodymap.scenes import generate_scenes
from dermakiosk.datasets.bodymap.sources import BodymapSources, load_labeled_samples
from dermakiosk.errors import KioskError
from dermakiosk.evaluation.bodymap.annotated_pairs import (
    read_annotated_visit,
    score_annotated_visits,
)
from dermakiosk.evaluation.bodymap.detection import compute_detection_metrics, detect_and_match
from dermakiosk.evaluation.bodymap.outliers import score_outliers
from dermakiosk.evaluation.bodymap.synthetic_pairs import score_synthetic_pairs

SPLITS = ("train", "val", "test")
SCENES_PER_VISIT_PAIR = 5
CARCINOMA_DIAGNOSES = ("bcc", "scc", "akiec")


def evaluate_bodymap(
    mapper: Mapper,
    sources: BodymapSources,
    split: str,
    scene_count: int,
    output_directory: Path | None,
) -> dict[str, Any]:
    """Return the metrics, and write each real photo's overlay to `output_directory`."""
    labeled_photos, directories = sources.select_photos(split), sources.asset_directories
    if split not in SPLITS or not (directories or labeled_photos):
        raise KioskError(
            "bodymap.empty_split",
            "There are no photos in a split named {split}. Use train, val or test.",
            split=split,
        )
    back_paths = find_photos_under(directories, "backs") if split == "test" else []
    real_paths = [*find_tiles(directories, split), *back_paths]
    if output_directory and output_directory.resolve() in {path.parent for path in real_paths}:
        raise KioskError(
            "bodymap.overlays_replace_photos",
            "Overlays in {output_directory} would replace the photos. Choose another directory.",
            output_directory=output_directory,
        )
    threshold = mapper.threshold
    metrics: dict[str, Any] = {}
    if labeled_photos:
        results = detect_and_match(mapper, load_labeled_samples(labeled_photos))
        metrics["labelled"] = compute_detection_metrics(results, threshold)
    if assets := sources.load_assets(split):
        results = detect_and_match(mapper, generate_scenes(assets, scene_count))
        metrics["synthetic_composites"] = compute_detection_metrics(results, threshold)
        carcinomas = [patch for patch in assets.lesions if patch.diagnosis in CARCINOMA_DIAGNOSES]
        if carcinomas:
            scenes = generate_scenes(replace(assets, lesions=carcinomas), max(1, scene_count // 2))
            results = detect_and_match(mapper, scenes)
            metrics["synthetic_carcinomas"] = compute_detection_metrics(results, threshold)
        metrics["synthetic_outliers"] = score_outliers(mapper, assets, scene_count)
        pair_count = scene_count // SCENES_PER_VISIT_PAIR
        metrics["synthetic_visits"] = score_synthetic_pairs(mapper, assets, pair_count)
    if back_paths:
        visits = [read_annotated_visit(mapper, path) for path in back_paths]
        metrics["marked"] = score_annotated_visits(mapper, visits)
    if output_directory:
        output_directory.mkdir(parents=True, exist_ok=True)
        for path in real_paths:
            photo = read_wide(path)
            overlay = Image.fromarray(draw_overlay(photo, mapper.find(photo)))
            overlay.save(output_directory / f"{path.stem}.jpg")
    return metrics
