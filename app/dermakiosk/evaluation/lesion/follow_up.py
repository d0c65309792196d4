"""Scores the follow-up comparison on lesions that have several photos.

Each sample's `group` must be one lesion, as in HAM10000, and not a patient with several.
"""

import time
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations

import numpy as np
from tqdm import tqdm

from dermakiosk.datasets.lesion.loading import load_mask
from dermakiosk.datasets.lesion.samples import LesionSample
from dermakiosk.datasets.lesion.simulated_growth import simulate_growth
from dermakiosk.errors import KioskError
from dermakiosk.evaluation.report import MetricTree
from dermakiosk.imaging.photos import Photo, read_photo
from dermakiosk.lesion.area_change import AreaChange
from dermakiosk.lesion.assessor import Assessor
from dermakiosk.lesion.classes import ImageKind
from dermakiosk.lesion.follow_up.comparison import compare_lesion_images
from dermakiosk.lesion.follow_up.lesion_image import LesionImage
from dermakiosk.metrics import Estimate, estimate_proportion

SIMULATED_DIAMETER_RATIO = 1.2


@dataclass(frozen=True, kw_only=True)
class _PairResult:
    group: str
    is_registered: bool
    change: AreaChange
    area_ratio: float | None
    cpu_time_s: float


def evaluate_comparison(
    samples: Sequence[LesionSample], split: str, assessor: Assessor
) -> MetricTree:
    """Return metrics for real pairs, for the same pairs with growth, and for different lesions."""
    groups = _group_samples(samples, split)
    real, grown, different = [], [], []
    previous_images: list[LesionImage] = []
    for name, group in tqdm(groups.items(), desc="Lesions", disable=None):
        images = [_locate_lesion(assessor, read_photo(sample.photo_path)) for sample in group]
        grown_images = {
            index: _grow_lesion(assessor, group[index], images[index])
            for index in range(1, len(group))
        }
        for first, second in combinations(range(len(group)), 2):
            real.append(_compare_pair(name, images[first], images[second]))
            grown.append(_compare_pair(name, images[first], grown_images[second]))
        different += [
            _compare_pair(name, *pair) for pair in zip(previous_images, images, strict=False)
        ]
        previous_images = images
    cpu_times_s = [result.cpu_time_s for result in real + grown + different]
    return {
        "lesions": len(groups),
        "real_pairs": _summarize_results(real),
        "simulated_growth": _summarize_results(grown),
        "different_lesions": _summarize_results(different),
        "median_cpu_time_s": float(np.median(cpu_times_s)),
        "max_cpu_time_s": max(cpu_times_s),
    }


def _group_samples(samples: Sequence[LesionSample], split: str) -> dict[str, list[LesionSample]]:
    groups = defaultdict(list)
    for sample in sorted(samples, key=lambda sample: (sample.group, sample.name)):
        if sample.scene == ImageKind.DERMOSCOPY and split in (sample.split, "all"):
            groups[sample.group].append(sample)
    if repeated_groups := {name: group for name, group in groups.items() if len(group) > 1}:
        return repeated_groups
    raise KioskError(
        "evaluation.no_repeated_lesion",
        "No lesion has several dermoscopy photos in --split {split}.",
        split=split,
    )


def _locate_lesion(assessor: Assessor, photo: Photo) -> LesionImage:
    return LesionImage.from_photo(photo, assessor.check_photo(photo).outline)


def _grow_lesion(assessor: Assessor, sample: LesionSample, image: LesionImage) -> LesionImage:
    """Enlarge the reference mask's region, or the outline's without one, and locate it again."""
    mask = load_mask(sample, image.size)
    if mask is None or not mask.any():
        mask = image.mask
    if not mask.any():
        return image
    pixels = simulate_growth(image.pixels, mask, SIMULATED_DIAMETER_RATIO)
    return _locate_lesion(assessor, Photo.from_pixels(pixels))


def _compare_pair(group: str, baseline: LesionImage, current: LesionImage) -> _PairResult:
    start_s = time.process_time()
    comparison = compare_lesion_images(baseline, current)
    return _PairResult(
        group=group,
        is_registered=comparison.registration is not None,
        change=comparison.change,
        area_ratio=comparison.area_ratio,
        cpu_time_s=time.process_time() - start_s,
    )


def _summarize_results(results: Sequence[_PairResult]) -> MetricTree:
    """The fractions of each `AreaChange` are among the registered pairs."""
    registered = [result for result in results if result.is_registered]
    ratios = [result.area_ratio for result in results if result.area_ratio]

    def estimate(population: Sequence[_PairResult], outcomes: list[bool]) -> Estimate | None:
        return estimate_proportion(np.array(outcomes), [result.group for result in population])

    return {
        "pairs": len(results),
        "registered": estimate(results, [result.is_registered for result in results]),
        **{
            change.value: estimate(registered, [result.change is change for result in registered])
            for change in AreaChange
        },
        "median_area_ratio": float(np.median(ratios)) if ratios else None,
        "log_ratio_98th_percentile": (
            float(np.percentile(np.abs(np.log(ratios)), 98)) if ratios else None
        ),
    }
