"""Scores `least_alike` on synthetic scenes of nevi, of which every other one has a melanoma."""

from collections import Counter

import numpy as np
from tqdm import tqdm

from dermakiosk.bodymap import Mapper, NoSkinError, least_alike
from dermakiosk.bodymap.boxes import compute_iou, spots_to_boxes
from dermakiosk.bodymap.outliers import MAX_OUTLIER_COUNT, rank_outliers
from dermakiosk.datasets.bodymap.assets import CompositeAssets
from dermakiosk.datasets.bodymap.outlier_scenes import compose_outlier_scene

MIN_IOU = 0.25
"""A spot on part of a melanoma prompts the same close-up."""


def score_outliers(mapper: Mapper, assets: CompositeAssets, count: int) -> dict[str, int] | None:
    """Return scene counts, or None if `assets` lacks melanomas or nevi."""
    if not {"mel", "nv"} <= {patch.diagnosis for patch in assets.lesions}:
        return None
    counts = Counter[str]()
    for seed in tqdm(range(count), desc="outlier scenes", disable=None):
        scene = compose_outlier_scene(assets, seed % 2 == 0, np.random.default_rng(seed))
        try:
            spots = mapper.find(scene.photo)
        except NoSkinError:
            spots = ()
        marked = least_alike(spots)
        if scene.melanoma_box is None:
            counts.update(nevus_scenes=1, nevus_scenes_marked=bool(marked))
            continue
        overlaps = compute_iou(spots_to_boxes(spots), scene.melanoma_box[None])[:, 0]
        hits = {spot for spot, iou in zip(spots, overlaps, strict=True) if iou >= MIN_IOU}
        top_spots = {spot for spot, _ in rank_outliers(spots)[:MAX_OUTLIER_COUNT]}
        counts.update(
            melanoma_scenes=1,
            melanoma_found=bool(hits),
            melanoma_in_top_three=bool(hits & top_spots),
            melanoma_marked=bool(hits.intersection(marked)),
        )
    return {name: int(value) for name, value in counts.items()}
