"""A `Predictor` for each installed model. Imports are local, so only one model's are measured."""

from collections.abc import Callable
from pathlib import Path

from dermakiosk.imaging.photos import read_photo

type Predictor = Callable[[Path], dict[str, float] | None]
"""Returns a photo's score for each class, or None if the method asks for a retake."""


def load_assessor(models_directory: Path | None, thread_count: int, kind: str) -> Predictor:
    """The default pipeline, with quality check, outline and heat map. Priors are divided out."""
    from dermakiosk.lesion.assessor import Assessor
    from dermakiosk.lesion.classes import CLASSES, ImageKind

    assessor = Assessor(models_directory, thread_count)
    image_kind = ImageKind(kind)
    class_priors = assessor.get_predictor(image_kind).get_class_priors(image_kind)
    priors = dict(zip(CLASSES[image_kind], class_priors, strict=True))

    def predict(path: Path) -> dict[str, float] | None:
        probabilities = assessor.assess(read_photo(path), kind=image_kind).probabilities
        if not probabilities:
            return None
        return {name: probability / priors[name] for name, probability in probabilities.items()}

    return predict


def load_hascc(models_directory: Path | None, thread_count: int) -> Predictor:
    """The HASCC paper's pipeline alone."""
    from dermakiosk.imaging.hair_parameters import HairRemovalParameters
    from dermakiosk.inference.bundles import find_model
    from dermakiosk.lesion.hascc import HasccClassifier
    from dermakiosk.lesion.preprocessing import resize_for_model

    classifier = HasccClassifier(find_model("hascc", models_directory), thread_count)
    parameters = HairRemovalParameters()
    return lambda path: classifier.classify(resize_for_model(read_photo(path).pixels), parameters)


def load_second_opinion(models_directory: Path | None, thread_count: int) -> Predictor:
    """HASCC as the kiosk runs it, after the quality check and segmentation."""
    from dermakiosk.lesion.assessor import Assessor
    from dermakiosk.lesion.classes import ImageKind

    assessor = Assessor(models_directory, thread_count)

    def predict(path: Path) -> dict[str, float] | None:
        assessment = assessor.assess_with_hascc(read_photo(path), kind=ImageKind.DERMOSCOPY)
        return dict(assessment.probabilities) if assessment.probabilities else None

    return predict


def load_spot_detector(models_directory: Path | None, thread_count: int) -> Predictor:
    from dermakiosk.bodymap import Mapper, read_wide

    mapper = Mapper.load(models_directory)
    return lambda path: {"spots": len(mapper.find(read_wide(path)))}
