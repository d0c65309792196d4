"""Evaluates the lesion outline against reference masks."""

from collections.abc import Sequence

import numpy as np
from tqdm import tqdm

from dermakiosk.datasets.lesion.loading import load_mask
from dermakiosk.datasets.lesion.samples import LesionSample
from dermakiosk.evaluation.report import MetricTree
from dermakiosk.imaging.masks import compute_jaccard
from dermakiosk.imaging.photos import read_photo
from dermakiosk.lesion.assessor import Assessor
from dermakiosk.metrics import bootstrap_estimate, compute_mean


def evaluate_outline(assessor: Assessor, samples: Sequence[LesionSample]) -> MetricTree:
    """Return the mean Jaccard index over the samples that have a mask."""
    scores, groups = [], []
    for sample in tqdm(samples, desc=samples[0].source, disable=None):
        if sample.mask_path is None:
            continue
        pixels = read_photo(sample.photo_path).pixels
        expected = load_mask(sample, (pixels.shape[1], pixels.shape[0]))
        if expected is not None:
            scores.append(compute_jaccard(assessor.segment_lesion(pixels), expected))
            groups.append(sample.group)
    return {
        "pictures": len(groups),
        "jaccard": bootstrap_estimate(compute_mean, np.array(scores), groups=groups),
    }
