"""Scores the referrals by body site, age and estimated skin tone."""

from collections.abc import Iterable, Sequence

import cv2
import numpy as np

from dermakiosk.datasets.lesion.samples import LesionSample
from dermakiosk.evaluation.lesion.classification import compute_referral_metrics
from dermakiosk.evaluation.report import MetricTree
from dermakiosk.imaging.geometry import Polygon
from dermakiosk.imaging.masks import polygon_to_mask
from dermakiosk.imaging.types import BoolArray, RgbImage
from dermakiosk.lesion.answers import Region
from dermakiosk.lesion.preprocessing import resize_for_model

UNKNOWN = "unknown"
SITES = {
    "head_and_neck": ("scalp", "face", "nose", "ear", "lip", "neck"),
    "trunk": ("chest", "abdomen", "back", "buttock", "groin"),
    "upper_limb": ("arm", "forearm", "hand"),
    "lower_limb": ("thigh", "shin", "foot"),
    "palm_sole_or_nail": ("palm", "sole", "nail"),
    "mucosa": ("mucosa",),
}
MAX_AGES = {"under_40": 39, "40_to_59": 59, "60_to_74": 74, "75_and_over": np.inf}
MIN_TYPOLOGY_ANGLES = {"light": 41, "intermediate": 28, "tan": 10, "brown_or_dark": -np.inf}
"""Chardon's individual typology angle (ITA), in degrees."""
_SAMPLE_SIZE_PX = 64
_MIN_SKIN_LEVEL = 40
_MIN_SKIN_PIXEL_COUNT = 200


def estimate_skin_tone(pixels: RgbImage, outline: Polygon) -> str:
    """Return the ITA group of the skin outside `outline`. Exposure and white balance affect it."""
    image = resize_for_model(pixels, _SAMPLE_SIZE_PX)
    lesion_mask = polygon_to_mask(outline, _SAMPLE_SIZE_PX, _SAMPLE_SIZE_PX)
    skin = image[~lesion_mask & (image.max(axis=2) > _MIN_SKIN_LEVEL)]
    if len(skin) < _MIN_SKIN_PIXEL_COUNT:
        return UNKNOWN
    color = (np.median(skin, axis=0) / 255).astype(np.float32)
    lightness, _, yellowness = cv2.cvtColor(color[None, None], cv2.COLOR_RGB2Lab)[0, 0]
    angle = np.degrees(np.arctan2(lightness - 50, yellowness))
    return next(name for name, min_angle in MIN_TYPOLOGY_ANGLES.items() if angle > min_angle)


def compute_subgroup_metrics(
    samples: Sequence[LesionSample], is_referred: BoolArray, skin_tones: Sequence[str]
) -> MetricTree:
    partitions: dict[str, tuple[Iterable[str], Sequence[str]]] = {
        "by_site": (SITES, [_get_site(sample.answers.region) for sample in samples]),
        "by_age": (MAX_AGES, [_get_age_group(sample.answers.age) for sample in samples]),
        "by_estimated_skin_tone": (MIN_TYPOLOGY_ANGLES, skin_tones),
    }
    report: MetricTree = {}
    for title, (names, memberships) in partitions.items():
        report[title] = {}
        for name in (*names, UNKNOWN):
            if indices := [index for index, group in enumerate(memberships) if group == name]:
                metrics = compute_referral_metrics(
                    [samples[i] for i in indices], is_referred[indices]
                )
                report[title][name] = {"pictures": len(indices)} | metrics
    return report


def _get_site(region: Region | None) -> str:
    return next((site for site, regions in SITES.items() if region in regions), UNKNOWN)


def _get_age_group(age: int | None) -> str:
    if age is None:
        return UNKNOWN
    return next(name for name, max_age in MAX_AGES.items() if age <= max_age)
