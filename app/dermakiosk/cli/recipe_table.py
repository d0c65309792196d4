"""The recipes of `dermakiosk train` and `dermakiosk evaluate`."""

from dataclasses import dataclass


@dataclass(frozen=True, kw_only=True)
class Recipe:
    """Implemented by the modules `cli.train.<name>` and `cli.evaluate.<name>`.

    A command whose summary is None does not offer the recipe. `train_extra` is the optional
    dependency group that training needs.
    """

    name: str
    train_summary: str | None
    evaluate_summary: str | None
    train_extra: str = "train"


RECIPES = (
    Recipe(
        name="hascc",
        train_summary="VGG16, PCA and XGBoost: the second opinion",
        evaluate_summary="The second opinion's classes",
    ),
    Recipe(
        name="locator",
        train_summary="The network that finds and outlines lesions",
        evaluate_summary=None,
    ),
    Recipe(
        name="classifier",
        train_summary="The network that tells eight diagnoses apart",
        evaluate_summary=None,
    ),
    Recipe(
        name="thresholds",
        train_summary="The classifier's calibration and referral thresholds",
        evaluate_summary=None,
    ),
    Recipe(
        name="outline",
        train_summary="The locator and then the classifier",
        evaluate_summary="The lesion outline",
    ),
    Recipe(
        name="dermoscopy",
        train_summary="A clinic's own dermoscopy head; with the public data, both networks",
        evaluate_summary="Classes and referrals from dermoscopy",
    ),
    Recipe(
        name="photo",
        train_summary="A clinic's own head for phone photos and clinical answers",
        evaluate_summary="Classes and referrals from phone photos",
    ),
    Recipe(
        name="check",
        train_summary=None,
        evaluate_summary="Retakes, and telling dermoscopy from phone photos",
    ),
    Recipe(
        name="compare",
        train_summary=None,
        evaluate_summary="Registration and change in area, on lesions with several photos",
    ),
    Recipe(
        name="spots",
        train_summary="The detector for wide photos",
        evaluate_summary="The detector for wide photos",
    ),
    Recipe(
        name="thermal",
        train_extra="train-thermal",
        train_summary="A classifier of a clinic's own thermal recordings",
        evaluate_summary="The thermal classifier",
    ),
    Recipe(
        name="breast",
        train_summary="A classifier of breast thermograms, for research",
        evaluate_summary="The breast thermogram classifier",
    ),
)
