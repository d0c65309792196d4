"""Evaluates the default method through the calls that the kiosk makes."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from tqdm import tqdm

from dermakiosk.datasets.lesion.samples import LesionSample
from dermakiosk.evaluation.lesion.classification import build_class_report, compute_referral_metrics
from dermakiosk.evaluation.lesion.robustness import PERTURBATIONS, compute_robustness
from dermakiosk.evaluation.lesion.subgroups import compute_subgroup_metrics, estimate_skin_tone
from dermakiosk.evaluation.report import MetricTree
from dermakiosk.imaging.masks import polygon_to_mask
from dermakiosk.imaging.photos import Photo, read_photo
from dermakiosk.imaging.types import FloatArray
from dermakiosk.lesion.answers import Answers
from dermakiosk.lesion.assessment import Assessment, Priority
from dermakiosk.lesion.assessor import Assessor
from dermakiosk.lesion.classes import CLASSES, MELANOMA, ImageKind
from dermakiosk.metrics import bootstrap_estimate, compute_auc, estimate_proportion

MAX_PERTURBED_SAMPLE_COUNT = 200
"""For each source, at most this many images are perturbed, at even intervals."""


def evaluate_referral(
    assessor: Assessor, samples: Sequence[LesionSample], plot_directory: Path | None
) -> MetricTree:
    """Score samples of one kind and source. Retakes are counted, and excluded elsewhere."""
    kind, rng = ImageKind(samples[0].scene), np.random.default_rng(0)
    step = -(-len(samples) // MAX_PERTURBED_SAMPLE_COUNT)
    originals, without_answers, skin_tones = [], [], []
    perturbed: dict[str, list[Assessment]] = defaultdict(list)
    for index, sample in enumerate(tqdm(samples, desc=samples[0].source, disable=None)):
        photo = read_photo(sample.photo_path)
        analysis = assessor.analyze_photo(photo, kind)
        originals.append(original := assessor.apply_answers(analysis, sample.answers))
        without_answers.append(assessor.apply_answers(analysis, Answers()))
        skin_tones.append(estimate_skin_tone(photo.pixels, original.outline))
        if index % step == 0:
            lesion_mask = polygon_to_mask(original.outline, *photo.pixels.shape[1::-1])
            for name, perturb in PERTURBATIONS.items():
                variant = Photo.from_pixels(perturb(photo.pixels, lesion_mask, rng))
                perturbed[name].append(assessor.assess(variant, sample.answers, kind))
    priors = np.array(assessor.get_predictor(kind).get_class_priors(kind))
    report = _score(samples, originals, priors, plot_directory)
    report["without_answers"] = _score(samples, without_answers, priors, None)
    indices = [index for index, original in enumerate(originals) if not original.retake]
    report |= compute_subgroup_metrics(
        [samples[index] for index in indices],
        np.array([originals[index].refer for index in indices], bool),
        [skin_tones[index] for index in indices],
    )
    return report | {
        name: compute_robustness(samples[::step], originals[::step], assessments)
        for name, assessments in perturbed.items()
    }


def _score(
    samples: Sequence[LesionSample],
    assessments: Sequence[Assessment],
    priors: FloatArray,
    plot_directory: Path | None,
) -> MetricTree:
    indices = [index for index, assessment in enumerate(assessments) if not assessment.retake]
    retakes = {"retakes": len(samples) - len(indices)}
    if not indices:
        return retakes
    classes = CLASSES[ImageKind(samples[0].scene)]
    samples, assessments = [samples[i] for i in indices], [assessments[i] for i in indices]
    probabilities = np.array([list((a.probabilities or {}).values()) for a in assessments])
    return (
        compute_referral_metrics(samples, np.array([a.refer for a in assessments], bool))
        | _compute_triage_metrics(samples, assessments)
        | build_class_report(samples, probabilities, classes, priors, plot_directory)
        | retakes
        | {"case_counts": _count_cases(samples, classes)}
    )


def _compute_triage_metrics(
    samples: Sequence[LesionSample], assessments: Sequence[Assessment]
) -> MetricTree:
    """A format-1 head has no risk score or priority, so those metrics are None for it."""
    groups = np.array([sample.group for sample in samples])
    diagnoses = np.array([sample.diagnosis for sample in samples])
    is_cancer = np.array([sample.is_cancer for sample in samples], bool)
    is_referred = np.array([assessment.refer for assessment in assessments], bool)
    is_high = np.array([assessment.priority is Priority.HIGH for assessment in assessments])
    scores = np.array([assessment.risk_score for assessment in assessments], float)
    is_bcc, is_melanoma = diagnoses == "bcc", diagnoses == MELANOMA
    score_metrics = {
        "risk_score_auc": bootstrap_estimate(compute_auc, is_cancer, scores, groups=groups),
        "melanomas_with_high_priority": estimate_proportion(
            is_high[is_melanoma], groups[is_melanoma]
        ),
        "benign_with_high_priority": estimate_proportion(is_high[~is_cancer], groups[~is_cancer]),
    }
    return {"bcc_sensitivity": estimate_proportion(is_referred[is_bcc], groups[is_bcc])} | (
        dict.fromkeys(score_metrics) if np.isnan(scores).any() else score_metrics
    )


def _count_cases(samples: Sequence[LesionSample], classes: Sequence[str]) -> dict[str, int]:
    """Return the number of images behind each metric; the rarest class's for balanced accuracy."""
    class_counts = Counter(sample.class_name for sample in samples)
    cancer_count = sum(sample.is_cancer for sample in samples)
    return {
        "sensitivity": cancer_count,
        "melanoma_sensitivity": class_counts[MELANOMA],
        "specificity": len(samples) - cancer_count,
        "balanced_accuracy": min(class_counts[name] for name in classes),
    }
