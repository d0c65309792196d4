"""A clinic's format-1 model: a dense head for one image kind, on the `outline` network."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from dermakiosk.imaging.color import apply_shades_of_gray
from dermakiosk.imaging.types import BoolArray, FloatArray, RgbImage
from dermakiosk.inference.bundles import ModelBundle
from dermakiosk.inference.litert import Network
from dermakiosk.lesion.answers import SYMPTOMS, Answers
from dermakiosk.lesion.assessment import HeatMap
from dermakiosk.lesion.canonical_pose import CanonicalPose
from dermakiosk.lesion.classes import MELANOMA
from dermakiosk.lesion.probabilities import (
    compute_heat_map,
    compute_risk,
    compute_softmax,
    get_cancer_mask,
)

type Head = Mapping[str, FloatArray]
"""The arrays `image`, `clinical` and `bias`; with a reducer block, also `reduce` and `shift`."""

HEAD_FILE, BACKBONE_FILE = "head.npz", "whole.tflite"
MIN_ANSWER_COUNT = 6
# The 14 sites in PAD-UFES-20. Any other is encoded as unanswered.
ENCODED_REGIONS = (
    *("scalp", "face", "nose", "ear", "lip", "neck", "chest", "abdomen", "back"),
    *("arm", "forearm", "hand", "thigh", "foot"),
)
AGE_KNOTS = (15, 40, 65, 90)
COLUMN_QUESTION_INDICES = np.repeat(
    np.arange(8), [len(AGE_KNOTS), len(ENCODED_REGIONS), *[2] * len(SYMPTOMS)]
)
"""The index of the question that each column of `encode_answers` belongs to."""


@dataclass(frozen=True)
class ReferralThresholds:
    """Refer when the risk, or the melanoma probability alone, reaches its threshold."""

    risk: float
    melanoma: float

    def should_refer(self, probabilities: FloatArray, classes: Sequence[str]) -> BoolArray:
        is_melanoma = probabilities[..., classes.index(MELANOMA)] >= self.melanoma
        return np.asarray(is_melanoma | (compute_risk(probabilities, classes) >= self.risk))


@dataclass(frozen=True)
class HeadMetadata:
    classes: tuple[str, ...]
    class_priors: tuple[float, ...]
    thresholds: tuple[ReferralThresholds, ...]
    fitted_to: str
    """The checksum of the network whose features the head was trained on."""


@dataclass(frozen=True)
class HeadPrediction:
    probabilities: dict[str, float]
    risk: float
    refer: bool


class HeadClassifier:
    def __init__(self, model: ModelBundle) -> None:
        self.model = model
        self.metadata = model.parse_metadata(HeadMetadata)
        with np.load(model.get_verified_path(HEAD_FILE)) as weights:
            self._head = dict(weights)

    def classify(self, cells: FloatArray, answers: Answers) -> HeadPrediction:
        """Classify the mean of `cells`, (rows, columns, feature count)."""
        classes, encoded = self.metadata.classes, encode_answers(answers)
        probabilities = compute_softmax(compute_logits(self._head, cells.mean((0, 1)), encoded))
        thresholds = select_thresholds(encoded, self.metadata.thresholds)
        return HeadPrediction(
            probabilities=dict(zip(classes, probabilities.tolist(), strict=True)),
            risk=float(compute_risk(probabilities, classes)),
            refer=bool(thresholds.should_refer(probabilities, classes)),
        )

    def compute_heat_map(self, cells: FloatArray) -> HeatMap:
        """Classify each cell separately, with the class priors divided out."""
        logits = compute_logits(self._head, cells, encode_answers(Answers()))
        logits = logits - np.log(self.metadata.class_priors)
        return compute_heat_map(logits, get_cancer_mask(self.metadata.classes))


def extract_cells(image: RgbImage, backbone: Network) -> FloatArray:
    """Average the feature grids of `image` and of its color-normalized 180° rotation."""
    pose = CanonicalPose.from_image(image)
    canonical = pose.apply(image)
    first = backbone.run(canonical[None])["cells"][0]
    second = backbone.run(apply_shades_of_gray(canonical[::-1, ::-1])[None])["cells"][0]
    return pose.invert((first + second[::-1, ::-1]) / 2)


def compute_logits(head: Head, features: FloatArray, encoded_answers: FloatArray) -> FloatArray:
    if "reduce" in head:
        features = np.maximum(features @ head["reduce"] + head["shift"], 0)
    return np.asarray(features @ head["image"] + encoded_answers @ head["clinical"] + head["bias"])


def encode_answers(answers: Answers) -> FloatArray:
    """Return a vector in which each question's columns sum to 1, or are all 0 if unanswered."""
    knots = np.eye(len(AGE_KNOTS))
    age = [0 if answers.age is None else np.interp(answers.age, AGE_KNOTS, knot) for knot in knots]
    region = [answers.region == name for name in ENCODED_REGIONS]
    symptoms = [getattr(answers, name) == value for name in SYMPTOMS for value in (True, False)]
    return np.array([*age, *region, *symptoms], np.float32)


def select_thresholds(
    encoded_answers: FloatArray, thresholds: Sequence[ReferralThresholds]
) -> ReferralThresholds:
    """Return the last of `thresholds` with `MIN_ANSWER_COUNT` answers or more, else the first."""
    return thresholds[-1 if round(encoded_answers.sum()) >= MIN_ANSWER_COUNT else 0]
