"""Measures whether a referred melanoma stays referred when its framing or resolution changes."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

import cv2
import numpy as np
from numpy.random import Generator
from tqdm import tqdm

from dermakiosk.datasets.lesion.framing import FRAMINGS, place_side_by_side
from dermakiosk.datasets.lesion.samples import LesionSample
from dermakiosk.evaluation.report import MetricTree
from dermakiosk.imaging.cropping import PhotoCropper
from dermakiosk.imaging.photos import Photo, read_photo
from dermakiosk.imaging.types import RgbImage
from dermakiosk.lesion.answers import Answers
from dermakiosk.lesion.assessment import Assessment
from dermakiosk.lesion.assessor import Assessor
from dermakiosk.lesion.classes import MELANOMA, ImageKind
from dermakiosk.lesion.localization import find_field, select_crop
from dermakiosk.lesion.locator import Detection
from dermakiosk.metrics import estimate_proportion

MAX_MELANOMA_COUNT = 120
"""For each source. A larger one is sampled at even intervals."""
REDUCED_DIAMETERS_PX = (16, 24, 32, 48, 64)


def evaluate_framing(assessor: Assessor, samples: Sequence[LesionSample]) -> MetricTree:
    """Return, for each change, the fractions of referred melanomas cleared and still assessed."""
    melanomas = [sample for sample in samples if sample.diagnosis == MELANOMA]
    nevi = [sample for sample in samples if sample.diagnosis == "nv"]
    rng, groups = np.random.default_rng(0), []
    results: dict[str, list[Assessment]] = defaultdict(list)
    reduced_outcomes: dict[str, list[bool]] = defaultdict(list)
    step = -(-len(melanomas) // MAX_MELANOMA_COUNT) or 1
    for sample in tqdm(melanomas[::step], desc="framing", disable=None):
        photo = read_photo(sample.photo_path)
        if (original := assessor.assess(photo, sample.answers)).refer:
            groups.append(sample.group)
            for diameter_px in REDUCED_DIAMETERS_PX:
                reduced = _assess_reduced(assessor, photo, original, sample.answers, diameter_px)
                reduced_outcomes[f"{diameter_px}_px"].append(not reduced.refer)
            for name, pixels in _iterate_variants(photo.pixels, nevi, rng):
                results[name].append(assessor.assess(Photo.from_pixels(pixels), sample.answers))
    return {
        "referred_melanomas": len(groups),
        "cleared_at_lesion_diameter": {
            name: estimate_proportion(np.array(outcomes), groups)
            for name, outcomes in reduced_outcomes.items()
        },
    } | {
        name: {
            "cleared": estimate_proportion(np.array([a.refer is False for a in changed]), groups),
            "assessed": estimate_proportion(np.array([not a.retake for a in changed]), groups),
        }
        for name, changed in results.items()
    }


def _assess_reduced(
    assessor: Assessor, photo: Photo, original: Assessment, answers: Answers, diameter_px: int
) -> Assessment:
    """Classify `photo` with its lesion reduced to at most `diameter_px`, without retake rules."""
    points = np.array(original.outline) * photo.pixels.shape[1::-1]
    scale = min(1, diameter_px / Detection(points).diameter_px)
    pixels = cv2.resize(photo.pixels, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
    reduced = Photo.from_pixels(np.asarray(pixels, np.uint8))
    kind = original.kind or ImageKind.DERMOSCOPY
    predictor = assessor.get_predictor(kind)
    crop = select_crop(Detection(points * scale), find_field(reduced))
    _, output = predictor.run_network(PhotoCropper(reduced), crop)
    return predictor.predict(original, output, answers, kind)


def _iterate_variants(
    pixels: RgbImage, nevi: Sequence[LesionSample], rng: Generator
) -> Iterator[tuple[str, RgbImage]]:
    for name, reframe in FRAMINGS.items():
        yield name, reframe(pixels, rng)
    if nevi:
        nevus = read_photo(nevi[int(rng.integers(len(nevi)))].photo_path).pixels
        yield "beside_a_nevus", place_side_by_side(pixels, nevus, rng)
