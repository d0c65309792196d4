"""Evaluates HASCC."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from tqdm import tqdm

from dermakiosk.datasets.lesion.loading import load_model_input
from dermakiosk.datasets.lesion.samples import LesionSample
from dermakiosk.evaluation.lesion.classification import build_class_report
from dermakiosk.evaluation.report import MetricTree
from dermakiosk.imaging.hair_parameters import HairRemovalParameters
from dermakiosk.inference.bundles import ModelBundle
from dermakiosk.lesion.hascc import HasccClassifier


def evaluate_hascc(
    model: ModelBundle, samples: Sequence[LesionSample], plot_directory: Path | None
) -> MetricTree:
    """Score the samples of the model's classes, with the default hair removal parameters."""
    hascc = HasccClassifier(model)
    classes = hascc.metadata.classes
    samples = [sample for sample in samples if sample.class_name in classes]
    if not samples:
        return {"pictures": 0}
    scores = [
        list(hascc.classify(load_model_input(sample), HairRemovalParameters()).values())
        for sample in tqdm(samples, desc="hascc", disable=None)
    ]
    # The scores are class-balanced already, so the priors are uniform.
    priors = np.ones(len(classes))
    return build_class_report(samples, np.array(scores), classes, priors, plot_directory)
