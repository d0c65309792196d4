"""Exports the trained close-up networks as model bundles."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import cv2
import numpy as np

from dermakiosk.datasets.lesion.image_cache import ImageCache
from dermakiosk.datasets.lesion.locator_scenes import SCENE_SIZE_PX
from dermakiosk.imaging.types import RgbImage
from dermakiosk.inference.bundles import ModelBundle, write_model
from dermakiosk.lesion.classifier import CLASSIFIER_FILE
from dermakiosk.lesion.diagnoses import DIAGNOSES, LOCATOR_SCENES
from dermakiosk.lesion.locator import LOCATOR_FILE
from dermakiosk.training.export import Precision, export_network
from dermakiosk.training.lesion.classifier import ClassifierConfig
from dermakiosk.training.lesion.decision import write_uncalibrated_decision
from dermakiosk.training.lesion.networks import (
    ClassifierNetwork,
    LocatorNetwork,
    RotationAveragedNetwork,
)

EXPORT_EXAMPLE_COUNT = 4


def write_locator(
    network: LocatorNetwork, cache: ImageCache, directory: Path, provenance: Mapping[str, Any]
) -> ModelBundle:
    examples = sample_examples(cache, SCENE_SIZE_PX, EXPORT_EXAMPLE_COUNT)
    export_network(network, examples, directory / LOCATOR_FILE, Precision.INT8_WEIGHTS)
    metadata = {"classes": LOCATOR_SCENES, "input_size": SCENE_SIZE_PX, **provenance}
    return write_model(directory, metadata)


def write_classifier(
    config: ClassifierConfig,
    network: ClassifierNetwork,
    cache: ImageCache,
    directory: Path,
    provenance: Mapping[str, Any],
) -> ModelBundle:
    """Write a bundle that refers every lesion, until `fit_decision` calibrates it."""
    export_network(
        RotationAveragedNetwork(network, config.view_count),
        sample_examples(cache, config.input_size, EXPORT_EXAMPLE_COUNT),
        directory / CLASSIFIER_FILE,
        Precision.INT8_DYNAMIC if network.is_transformer else Precision.INT8_WEIGHTS,
    )
    decision = write_uncalibrated_decision(directory)
    metadata = {"classes": DIAGNOSES, "input_size": config.input_size, "decision": decision}
    return write_model(directory, {**metadata, **provenance})


def sample_examples(cache: ImageCache, size_px: int, count: int) -> RgbImage:
    """Return `count` random training images as a (count, size_px, size_px, 3) array."""
    indices = np.random.default_rng(0).choice(
        np.flatnonzero(cache.get_column("split") == "train"), count
    )
    size = (size_px, size_px)
    images = [cv2.resize(cache.images[i], size, interpolation=cv2.INTER_AREA) for i in indices]
    return np.asarray(images, np.uint8)
