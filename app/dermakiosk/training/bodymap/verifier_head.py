"""Fits the head that rescores the detector's candidates."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

import cv2
import numpy as np
from tqdm import tqdm

from dermakiosk.bodymap.boxes import CENTER, compute_iou
from dermakiosk.bodymap.dense_head import DenseHead
from dermakiosk.bodymap.detection.detector import run_detector
from dermakiosk.bodymap.detection.verification import (
    extract_candidate_features,
    propose_candidates,
)
from dermakiosk.bodymap.pyramid import ImagePyramid
from dermakiosk.datasets.bodymap.assets import CompositeAssets
from dermakiosk.datasets.bodymap.hard_negatives import add_hard_negatives
from dermakiosk.datasets.bodymap.scenes import DetectionSample, compose_scene
from dermakiosk.evaluation.bodymap.detection import MIN_IOU
from dermakiosk.imaging.types import BoolArray, FloatArray
from dermakiosk.inference.litert import Network
from dermakiosk.training.bodymap.dense_head import fit_dense_head

SCENE_COUNT, SCENE_SIZE_PX, MEAN_LESION_COUNT = 130, 704, 22
FIRST_SEED = 100_000
"""Above the seeds of the scenes that trained the detector."""
LARGE_LESION_INTERVAL, LARGE_LESION_SCALE = 5, 3.5
"""Every fifth scene is enlarged, so that the head sees lesions of up to 250 pixels."""

type LabeledCandidates = tuple[FloatArray, BoolArray]


def fit_verifier_head(candidates: Iterable[LabeledCandidates]) -> DenseHead:
    features, labels = zip(*candidates, strict=True)
    return fit_dense_head(np.concatenate(features), np.concatenate(labels))


def mine_candidates(
    network: Network, assets: CompositeAssets, scene_count: int = SCENE_COUNT
) -> Iterator[LabeledCandidates]:
    """Yield each scene's candidate features and labels, without those on the skin's own spots."""
    for index in tqdm(range(scene_count), desc="verifier scenes", disable=None):
        sample = generate_verifier_scene(assets, index)
        output = run_detector(network, sample.pixels)
        boxes = propose_candidates(output, sample.pixels)
        is_lesion = compute_iou(boxes, sample.boxes).max(1, initial=0) >= MIN_IOU
        x, y = boxes[:, CENTER].astype(int).T
        is_labeled = is_lesion | ~sample.ignore_mask[y, x]
        if is_labeled.any():
            pyramid = ImagePyramid(sample.pixels)
            yield (
                extract_candidate_features(boxes[is_labeled], output, pyramid),
                is_lesion[is_labeled],
            )


def generate_verifier_scene(assets: CompositeAssets, index: int) -> DetectionSample:
    rng = np.random.default_rng(FIRST_SEED + index)
    if index % LARGE_LESION_INTERVAL:
        sample = compose_scene(assets, SCENE_SIZE_PX, MEAN_LESION_COUNT, rng)
    else:
        sample = compose_scene(assets, round(SCENE_SIZE_PX / LARGE_LESION_SCALE), 7, rng)
        sample = _enlarge_sample(sample)
    return add_hard_negatives(sample, rng)


def _enlarge_sample(sample: DetectionSample) -> DetectionSample:
    size = (SCENE_SIZE_PX, SCENE_SIZE_PX)
    lesion_mask, ignore_mask = (
        cv2.resize(mask.astype(np.uint8), size) > 0
        for mask in (sample.lesion_mask, sample.ignore_mask)
    )
    return replace(
        sample,
        pixels=np.asarray(cv2.resize(sample.pixels, size, interpolation=cv2.INTER_CUBIC), np.uint8),
        boxes=sample.boxes * SCENE_SIZE_PX / len(sample.pixels),
        lesion_mask=lesion_mask,
        ignore_mask=ignore_mask,
    )
