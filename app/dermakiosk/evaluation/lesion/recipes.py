"""Runs an evaluation recipe on each source separately."""

from collections import defaultdict
from collections.abc import Sequence
from enum import StrEnum
from pathlib import Path

from dermakiosk.datasets.lesion.samples import NOT_SKIN, WIDE, LesionSample
from dermakiosk.errors import KioskError
from dermakiosk.evaluation.lesion.hascc import evaluate_hascc
from dermakiosk.evaluation.lesion.outline import evaluate_outline
from dermakiosk.evaluation.lesion.quality import evaluate_quality
from dermakiosk.evaluation.lesion.referral import evaluate_referral
from dermakiosk.evaluation.report import MetricTree, metrics_to_json
from dermakiosk.inference.bundles import find_model, write_model
from dermakiosk.lesion.assessor import Assessor
from dermakiosk.lesion.classes import ImageKind


class LesionRecipe(StrEnum):
    HASCC = "hascc"
    OUTLINE = "outline"
    DERMOSCOPY = "dermoscopy"
    PHOTO = "photo"
    CHECK = "check"


RECIPE_SCENES: dict[LesionRecipe, tuple[str, ...]] = {
    LesionRecipe.HASCC: (ImageKind.DERMOSCOPY,),
    LesionRecipe.DERMOSCOPY: (ImageKind.DERMOSCOPY,),
    LesionRecipe.PHOTO: (ImageKind.PHOTO,),
    LesionRecipe.OUTLINE: tuple(ImageKind),
    LesionRecipe.CHECK: (*ImageKind, NOT_SKIN, WIDE),
}
RECIPE_MODELS = {
    LesionRecipe.HASCC: "hascc",
    LesionRecipe.DERMOSCOPY: "classifier",
    LesionRecipe.PHOTO: "classifier",
    LesionRecipe.OUTLINE: "locator",
    LesionRecipe.CHECK: "locator",
}


def evaluate_recipe(
    recipe: LesionRecipe,
    samples: Sequence[LesionSample],
    split: str,
    custom_models_directory: Path | None,
    output_directory: Path | None,
) -> MetricTree:
    """Return the metrics by source, largest source first. `split` may be "all"."""
    assessor, scenes = Assessor(custom_models_directory), RECIPE_SCENES[recipe]
    samples_by_source = defaultdict(list)
    for sample in samples:
        if sample.scene in scenes and split in (sample.split, "all"):
            samples_by_source[sample.source].append(sample)
    if not samples_by_source:
        raise KioskError(
            "evaluation.empty_split",
            'The data has no {scenes} images in the split "{split}". '
            "The splits are train, val, test and all.",
            scenes=" or ".join(scenes),
            split=split,
        )

    def evaluate_source(source_samples: Sequence[LesionSample]) -> MetricTree:
        match recipe:
            case LesionRecipe.HASCC:
                return evaluate_hascc(assessor.get_model("hascc"), source_samples, output_directory)
            case LesionRecipe.OUTLINE:
                return evaluate_outline(assessor, source_samples)
            case LesionRecipe.CHECK:
                return evaluate_quality(assessor, source_samples)
            case _:
                return evaluate_referral(assessor, source_samples, output_directory)

    sources = sorted(samples_by_source, key=lambda source: -len(samples_by_source[source]))
    return {source: evaluate_source(samples_by_source[source]) for source in sources}


def record_test_metrics(
    recipe: LesionRecipe, samples: Sequence[LesionSample], models_directory: Path
) -> MetricTree:
    """Evaluate a newly trained model on the test split, and store the result in its metadata."""
    scenes = RECIPE_SCENES[recipe]
    if not any(sample.split == "test" and sample.scene in scenes for sample in samples):
        return {}
    model = find_model(RECIPE_MODELS[recipe], models_directory)
    report = evaluate_recipe(recipe, samples, "test", models_directory, model.directory)
    recorded = metrics_to_json(report)
    if recipe is not LesionRecipe.HASCC:  # The other models serve two recipes each.
        recorded = {**model.metadata.get("figures", {}), recipe.value: recorded}
    write_model(model.directory, {**model.metadata, "figures": recorded})
    return report
