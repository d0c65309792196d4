"""HASCC: hair removal, VGG16 features, PCA and XGBoost."""

from dataclasses import dataclass
from typing import Literal

import cv2
import numpy as np

from dermakiosk.imaging.hair_parameters import HairRemovalParameters
from dermakiosk.imaging.hair_removal import remove_hair
from dermakiosk.imaging.types import FloatArray, Mask, RgbImage
from dermakiosk.inference.bundles import ModelBundle
from dermakiosk.inference.trees import TreeEnsemble
from dermakiosk.lesion.preprocessing import resize_for_model
from dermakiosk.lesion.probabilities import compute_softmax

INPUT_SIZE_PX = 128
VGG_FILE, TREES_FILE = "vgg16.tflite", "trees.npz"
BLOCKS = ("block2", "block3", "block4", "block5")


@dataclass(frozen=True)
class HasccVariant:
    """The paper's variant is `background="black"` and `pooling="flat"`."""

    background: Literal["black", "kept"]
    pooling: Literal["flat", "region"]


@dataclass(frozen=True)
class HasccMetadata:
    classes: tuple[str, ...]
    class_weights: tuple[float, ...]
    variant: HasccVariant


class HasccClassifier:
    def __init__(self, model: ModelBundle, thread_count: int | None = None) -> None:
        self.model = model
        self.metadata = model.parse_metadata(HasccMetadata)
        self._vgg = model.load_network(VGG_FILE, thread_count)
        with np.load(model.get_verified_path(TREES_FILE)) as arrays:
            self._trees = TreeEnsemble(**arrays)

    def classify(self, image: RgbImage, parameters: HairRemovalParameters) -> dict[str, float]:
        """Return scores that sum to 1. Rare classes are upweighted, so they are not calibrated.

        `image` is the output of `resize_for_model`.
        """
        variant = self.metadata.variant
        pixels, region = prepare_input(image, parameters, variant.background)
        features = pool_features(self._vgg.run(pixels[None]), region, variant.pooling)
        scores = compute_softmax(self._trees.compute_logits(features))
        scores = scores * np.array(self.metadata.class_weights)
        return dict(zip(self.metadata.classes, (scores / scores.sum()).tolist(), strict=True))


def prepare_input(
    image: RgbImage, parameters: HairRemovalParameters, background: str
) -> tuple[RgbImage, Mask]:
    """Return VGG16's input, and the thresholded region at the size of `image`."""
    result = remove_hair(image, parameters)
    pixels = result.overlay if background == "black" else result.pixels
    return resize_for_model(pixels, INPUT_SIZE_PX), result.region


def pool_features(blocks: dict[str, FloatArray], region: Mask, pooling: str) -> FloatArray:
    """Flatten the last block, or concatenate each block's global mean and mean over `region`."""
    if pooling == "flat":
        return blocks["block5"].ravel()
    means = []
    for name in BLOCKS:
        cells, grid = blocks[name].reshape(-1, blocks[name].shape[-1]), blocks[name].shape[1:3]
        coverage = cv2.resize(region.astype(np.float32), grid, interpolation=cv2.INTER_AREA) + 1e-4
        means += [cells.mean(axis=0), coverage.ravel() @ cells / coverage.sum()]
    return np.asarray(np.sqrt(np.concatenate(means).clip(0)))
