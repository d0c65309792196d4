"""Evaluates the retake rules and the detection of the image kind."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence

import numpy as np
from numpy.random import Generator
from tqdm import tqdm

from dermakiosk.datasets.augmentation import add_noise, add_severe_blur, darken_skin
from dermakiosk.datasets.lesion.framing import crop_bare_skin
from dermakiosk.datasets.lesion.loading import load_mask
from dermakiosk.datasets.lesion.samples import LesionSample
from dermakiosk.evaluation.lesion.framing import evaluate_framing
from dermakiosk.evaluation.report import MetricTree
from dermakiosk.imaging.color import LEVELS, apply_curves
from dermakiosk.imaging.photos import Photo, read_photo
from dermakiosk.imaging.types import RgbImage
from dermakiosk.lesion.assessment import RetakeReason
from dermakiosk.lesion.assessor import Assessor
from dermakiosk.lesion.preprocessing import resize_for_model
from dermakiosk.metrics import estimate_proportion

MAX_DEFECT_SAMPLE_COUNT = 100
"""For each source, the defects are simulated on at most this many images, at even intervals."""


def _apply_gain(pixels: RgbImage, gain: float) -> RgbImage:
    return apply_curves(pixels, LEVELS * np.full(3, gain))


DEFECTS: dict[RetakeReason, Callable[[RgbImage, Generator], RgbImage]] = {
    RetakeReason.TINY: lambda pixels, rng: resize_for_model(pixels, int(rng.integers(16, 100))),
    RetakeReason.DARK: lambda pixels, rng: _apply_gain(pixels, rng.uniform(0.03, 0.15)),
    RetakeReason.OVEREXPOSED: lambda pixels, rng: _apply_gain(pixels, rng.uniform(3, 6)),
    RetakeReason.BLANK: lambda pixels, rng: add_noise(
        np.full_like(pixels, pixels.mean((0, 1))), rng
    ),
    RetakeReason.BLURRED: add_severe_blur,
}


def evaluate_quality(assessor: Assessor, samples: Sequence[LesionSample]) -> MetricTree:
    """Score one source. The defects, the darker skin and the framings are simulated on it."""
    if samples[0].diagnosis is None:
        return _evaluate_other_scenes(assessor, samples)
    rng, defect_step = np.random.default_rng(0), -(-len(samples) // MAX_DEFECT_SAMPLE_COUNT)
    outcomes: dict[str, list[bool]] = defaultdict(list)
    groups: dict[str, list[str]] = defaultdict(list)
    reason_counts: Counter[str] = Counter()
    for index, sample in enumerate(tqdm(samples, desc=samples[0].source, disable=None)):
        photo = read_photo(sample.photo_path)
        original = assessor.check_photo(photo)
        results = {"retaken": bool(original.retake)}
        if original.retake:
            reason_counts[original.retake.value] += 1
        else:
            results["kind_right"] = original.kind == sample.scene
        results |= _check_variants(assessor, sample, photo, index % defect_step == 0, rng)
        for name, outcome in results.items():
            outcomes[name].append(outcome)
            groups[name].append(sample.group)
    return (
        {"pictures": len(samples)}
        | {name: estimate_proportion(np.array(outcomes[name]), groups[name]) for name in outcomes}
        | {"retake_reasons": dict(reason_counts), "framing": evaluate_framing(assessor, samples)}
    )


def _check_variants(
    assessor: Assessor, sample: LesionSample, photo: Photo, with_defects: bool, rng: Generator
) -> Iterator[tuple[str, bool]]:
    def check_pixels(pixels: RgbImage) -> RetakeReason | None:
        return assessor.check_photo(Photo.from_pixels(pixels)).retake

    pixels = photo.pixels
    yield "retaken_with_darker_skin", bool(check_pixels(darken_skin(pixels, rng)))
    mask = load_mask(sample, (pixels.shape[1], pixels.shape[0]))
    if mask is not None and (skin := crop_bare_skin(pixels, mask)) is not None:
        yield "bare_skin_assessed", check_pixels(skin) is None
    for expected_reason, add_defect in DEFECTS.items() if with_defects else ():
        reason = check_pixels(add_defect(pixels, rng))
        yield f"{expected_reason}_retaken", reason is not None
        yield f"{expected_reason}_with_that_reason", reason is expected_reason


def _evaluate_other_scenes(assessor: Assessor, samples: Sequence[LesionSample]) -> MetricTree:
    """Score wide or everyday photos, none of which should be assessed."""
    assessments = [assessor.assess(read_photo(sample.photo_path)) for sample in samples]
    groups = [sample.group for sample in samples]
    return {
        "pictures": len(samples),
        "retaken": estimate_proportion(np.array([bool(a.retake) for a in assessments]), groups),
        "cleared": estimate_proportion(np.array([a.refer is False for a in assessments]), groups),
        "retake_reasons": dict(Counter(a.retake.value for a in assessments if a.retake)),
    }
