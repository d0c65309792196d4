"""Measures how often a change that should not matter changes the referral."""

from collections.abc import Callable, Sequence

import cv2
import numpy as np
from numpy.random import Generator

from dermakiosk.datasets.augmentation import draw_pen_ring, simulate_camera
from dermakiosk.datasets.lesion.samples import LesionSample
from dermakiosk.evaluation.lesion.classification import compute_referral_metrics
from dermakiosk.evaluation.report import MetricTree
from dermakiosk.imaging.types import Mask, RgbImage
from dermakiosk.lesion.assessment import Assessment
from dermakiosk.metrics import bootstrap_estimate, compute_mean, estimate_proportion


def _apply_symmetry(image: RgbImage, lesion_mask: Mask, rng: Generator) -> RgbImage:
    index = int(rng.integers(1, 8))
    return np.ascontiguousarray(np.rot90(image, index % 4)[:, :: -1 if index > 3 else 1])


def _rotate(image: RgbImage, lesion_mask: Mask, rng: Generator) -> RgbImage:
    height, width = image.shape[:2]
    matrix = cv2.getRotationMatrix2D(((width - 1) / 2, (height - 1) / 2), rng.uniform(0, 360), 1)
    rotated = cv2.warpAffine(
        image, matrix, (width, height), flags=cv2.INTER_LANCZOS4, borderMode=cv2.BORDER_REFLECT
    )
    return np.asarray(rotated, np.uint8)


def _add_black_surround(image: RgbImage, lesion_mask: Mask, rng: Generator) -> RgbImage:
    """Black out the corners outside a circle as wide as the long side, and pad to a square."""
    rows, columns = image.shape[:2]
    side_px = max(rows, columns)
    y, x = np.ogrid[:rows, :columns]
    is_inside = np.hypot(x - (columns - 1) / 2, y - (rows - 1) / 2) <= side_px / 2
    padding = [((side_px - length) // 2 + side_px // 10,) * 2 for length in (rows, columns)]
    return np.pad(image * is_inside[..., None], (*padding, (0, 0))).astype(np.uint8)


PERTURBATIONS: dict[str, Callable[[RgbImage, Mask, Generator], RgbImage]] = {
    "quarter_turns_and_mirrors": _apply_symmetry,
    "turned_by_any_angle": _rotate,
    "black_surround": _add_black_surround,
    "ringed_with_a_pen": draw_pen_ring,
    "simulated_other_camera": lambda image, lesion_mask, rng: simulate_camera(image, rng),
}


def compute_robustness(
    samples: Sequence[LesionSample],
    originals: Sequence[Assessment],
    perturbed: Sequence[Assessment],
) -> MetricTree:
    """Compare the pairs in which neither assessment is a retake."""
    indices = [i for i in range(len(samples)) if not (originals[i].retake or perturbed[i].retake)]
    groups = [samples[i].group for i in indices]
    is_changed = np.array([originals[i].refer != perturbed[i].refer for i in indices])
    risk_changes = np.array([(perturbed[i].risk or 0) - (originals[i].risk or 0) for i in indices])
    is_referred = np.array([perturbed[i].refer for i in indices], bool)
    return {
        "pictures": len(indices),
        "referrals_changed": estimate_proportion(is_changed, groups),
        "mean_change_in_risk": bootstrap_estimate(compute_mean, risk_changes, groups=groups),
        **compute_referral_metrics([samples[i] for i in indices], is_referred),
    }
