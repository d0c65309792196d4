"""Encodes the answers that each image kind's decision uses.

Photos use the eight answers of the clinical-information paper. The public dermoscopy data records
only age, sex and a coarse site. Each question's columns sum to 1, or are all 0 if unanswered.
"""

import numpy as np

from dermakiosk.imaging.types import FloatArray
from dermakiosk.lesion.answers import Answers, Sex
from dermakiosk.lesion.classes import ImageKind
from dermakiosk.lesion.head_classifier import AGE_KNOTS, COLUMN_QUESTION_INDICES, encode_answers

ENCODED_SEXES = (Sex.FEMALE, Sex.MALE)
SITE_GROUPS = (
    ("scalp", "face", "nose", "ear", "lip", "neck"),
    ("chest", "abdomen", "back", "buttock"),
    ("arm", "forearm", "hand"),
    ("thigh", "shin", "foot"),
)
QUESTION_INDICES = {
    ImageKind.DERMOSCOPY: np.repeat(
        np.arange(3), [len(AGE_KNOTS), len(ENCODED_SEXES), len(SITE_GROUPS)]
    ),
    ImageKind.PHOTO: COLUMN_QUESTION_INDICES,
}
"""The index of the question that each column belongs to."""


def encode_fused_answers(answers: Answers, kind: ImageKind) -> FloatArray:
    encoded = encode_answers(answers)
    if kind is ImageKind.PHOTO:
        return encoded
    sex = [answers.sex == value for value in ENCODED_SEXES]
    site = [answers.region in group for group in SITE_GROUPS]
    return np.array([*encoded[: len(AGE_KNOTS)], *sex, *site], np.float32)


def get_answered_fraction(encoded_answers: FloatArray, kind: ImageKind) -> FloatArray:
    return np.asarray(encoded_answers.sum(-1) / (QUESTION_INDICES[kind][-1] + 1))
