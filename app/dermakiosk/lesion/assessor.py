"""Assesses a photo by the default method or by HASCC."""

import functools
from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import numpy as np

from dermakiosk.imaging.cropping import PhotoCropper, PixelBox
from dermakiosk.imaging.geometry import Box, Point, Polygon
from dermakiosk.imaging.hair_parameters import HairRemovalParameters
from dermakiosk.imaging.masks import polygon_to_mask
from dermakiosk.imaging.photos import Photo
from dermakiosk.imaging.types import Mask, RgbImage
from dermakiosk.inference.bundles import MissingModelError, ModelBundle, find_model
from dermakiosk.lesion.answers import Answers
from dermakiosk.lesion.assessment import (
    Assessment,
    AssessmentMethod,
    LesionCandidate,
    RetakeReason,
    Shape,
)
from dermakiosk.lesion.classes import CANCERS, ImageKind
from dermakiosk.lesion.classifier import ClassifierOutput
from dermakiosk.lesion.hascc import HasccClassifier
from dermakiosk.lesion.localization import Localization, find_field, find_lesions, localize_lesions
from dermakiosk.lesion.locator import Detection, LesionLocator
from dermakiosk.lesion.morphology import measure_shape
from dermakiosk.lesion.predictors import ClassifierPredictor, HeadPredictor, ReferralPredictor
from dermakiosk.lesion.preprocessing import MODEL_INPUT_SIZE_PX, resize_for_model
from dermakiosk.lesion.recorded_metrics import find_worst_test_metrics
from dermakiosk.metrics import Estimate

NO_ANSWERS, DEFAULT_HAIR_PARAMETERS = Answers(), HairRemovalParameters()


@dataclass(frozen=True)
class LesionAnalysis:
    """One classified lesion. `outputs` has the crop and the network's output for each kind."""

    outline: Polygon
    shape: Shape | None
    outputs: Mapping[ImageKind, tuple[Box, Any]]


@dataclass(frozen=True)
class PhotoAnalysis:
    """The network outputs for one photo, which do not depend on the answers."""

    base: Assessment
    """The result without a prediction."""
    lesions: tuple[LesionAnalysis, ...] = ()
    """Largest first. Empty for a retake."""

    @property
    def retake(self) -> RetakeReason | None:
        return self.base.retake

    @property
    def kind(self) -> ImageKind | None:
        return self.base.kind


class Assessor:
    """Loads each model on first use. `custom_models_directory` precedes the bundled models."""

    def __init__(
        self, custom_models_directory: Path | None = None, thread_count: int | None = None
    ) -> None:
        self._custom_models_directory, self._thread_count = custom_models_directory, thread_count
        self._hascc: HasccClassifier | None = None
        self.get_model = functools.cache(self._find_model)
        self.get_predictor = functools.cache(self._load_predictor)
        self.load_locator = functools.cache(self._create_locator)

    def warm_up(self) -> None:
        """Load the default method's networks, and run each once, which LiteRT needs."""
        networks = {self.get_predictor(kind).network for kind in ImageKind}
        for network in (self.load_locator().network, *networks):
            network.run(np.zeros(network.input_shape))

    def assess(
        self,
        photo: Photo,
        answers: Answers = NO_ANSWERS,
        kind: ImageKind | None = None,
        point: Point | None = None,
    ) -> Assessment:
        """`kind` overrides the detected image kind, and `point` selects the lesion."""
        return self.apply_answers(self.analyze_photo(photo, kind, point), answers)

    def analyze_photo(
        self, photo: Photo, kind: ImageKind | None = None, point: Point | None = None
    ) -> PhotoAnalysis:
        """Locate the lesions and classify each sizeable one."""
        cropper = PhotoCropper(photo)
        localization, base = self._localize(cropper, kind, point)
        kinds = (kind,) if kind else localization.kinds
        lesions = []
        for detection, crop in localization.targets:
            outline, shape = _describe_lesion(cropper, detection, crop)
            predictors = {self.get_predictor(kind) for kind in kinds}
            runs = {predictor: predictor.run_network(cropper, crop) for predictor in predictors}
            outputs = {}
            for lesion_kind in kinds:
                box, output = runs[self.get_predictor(lesion_kind)]
                outputs[lesion_kind] = (box.normalize(photo), output)
            lesions.append(LesionAnalysis(outline, shape, outputs))
        return PhotoAnalysis(base, tuple(lesions))

    def classify_photo(self, photo: Photo) -> ClassifierOutput | None:
        """Return the classifier's uncalibrated output for the largest lesion; None for a retake.

        This does not read the decision model, so that calibration can call it.
        """
        cropper = PhotoCropper(photo)
        targets = localize_lesions(cropper, self.load_locator()).targets
        return (
            self._classifier_predictor.run_network(cropper, targets[0][1])[1] if targets else None
        )

    def apply_answers(self, analysis: PhotoAnalysis, answers: Answers) -> Assessment:
        """Report the most concerning lesion, without running a network."""
        if not analysis.lesions:
            return analysis.base
        assessments = [self._predict(analysis.base, lesion, answers) for lesion in analysis.lesions]
        reported, *others = sorted(assessments, key=_get_concern, reverse=True)
        candidates = (LesionCandidate(a.outline, a.risk_score, a.refer) for a in others)
        return replace(reported, other_candidates=(*candidates, *reported.other_candidates))

    def assess_with_hascc(
        self,
        photo: Photo,
        parameters: HairRemovalParameters = DEFAULT_HAIR_PARAMETERS,
        kind: ImageKind | None = None,
    ) -> Assessment:
        """Return HASCC's class scores for the whole photo, with `refer` always None."""
        base = replace(self.check_photo(photo, kind), method=AssessmentMethod.HASCC)
        if base.retake:
            return base
        if base.kind is not ImageKind.DERMOSCOPY:
            return replace(base, retake=RetakeReason.NOT_DERMOSCOPY)
        hascc = self._hascc or HasccClassifier(self.get_model("hascc"), self._thread_count)
        self._hascc = hascc
        scores = hascc.classify(resize_for_model(photo.pixels), parameters)
        return replace(
            base,
            model_checksum=hascc.model.checksum,
            probabilities=scores,
            risk=sum(score for name, score in scores.items() if name in CANCERS),
        )

    def release_hascc(self) -> None:
        """Free HASCC's memory. The next `assess_with_hascc` loads it again."""
        self._hascc = None

    def check_photo(self, photo: Photo, kind: ImageKind | None = None) -> Assessment:
        """Return the retake reason, or the kind and the largest lesion, without classifying."""
        cropper = PhotoCropper(photo)
        localization, base = self._localize(cropper, kind, None)
        if not localization.targets:
            return base
        outline, shape = _describe_lesion(cropper, *localization.targets[0])
        return replace(base, outline=outline, shape=shape)

    def segment_lesion(self, pixels: RgbImage) -> Mask:
        """Return the largest lesion's mask at the size of `pixels`, without the retake rules."""
        photo, locator = Photo.from_pixels(pixels), self.load_locator()
        cropper = PhotoCropper(photo)
        lesions = find_lesions(cropper, locator, locator.run(cropper, find_field(photo)))
        outline = _normalize_outline(lesions[0], photo) if lesions else ()
        return polygon_to_mask(outline, photo.width, photo.height)

    def get_deciding_model(self, kind: ImageKind) -> ModelBundle:
        """Return the bundle that decides the referral for `kind`: a head, or the classifier."""
        try:
            return self.get_model(kind)
        except MissingModelError:
            return self.get_model("classifier")

    def get_test_metrics(self, method: AssessmentMethod, kind: ImageKind) -> dict[str, Estimate]:
        """Return the worst source's value of each metric. An absent key was not measured."""
        is_hascc = method is AssessmentMethod.HASCC
        model = self.get_model("hascc") if is_hascc else self.get_deciding_model(kind)
        return find_worst_test_metrics(model, kind)

    def _localize(
        self, cropper: PhotoCropper, kind: ImageKind | None, point: Point | None
    ) -> tuple[Localization, Assessment]:
        photo, locator = cropper.photo, self.load_locator()
        point_px = None if point is None else np.array(point, float) * (photo.width, photo.height)
        localization = localize_lesions(cropper, locator, point_px)
        outlines = (_normalize_outline(detection, photo) for detection in localization.others)
        return localization, Assessment(
            method=AssessmentMethod.DEFAULT,
            model_checksum=locator.model.checksum,
            retake=localization.retake,
            kind=None if localization.retake else kind or localization.kinds[0],
            other_candidates=tuple(map(LesionCandidate, outlines)),
            selected_point=point,
        )

    def _predict(self, base: Assessment, lesion: LesionAnalysis, answers: Answers) -> Assessment:
        """If the kind is uncertain, a referral under either kind prevails."""
        base = replace(base, outline=lesion.outline, shape=lesion.shape)
        assessments = (
            self.get_predictor(kind).predict(replace(base, crop_box=box), output, answers, kind)
            for kind, (box, output) in lesion.outputs.items()
        )
        return max(assessments, key=lambda assessment: bool(assessment.refer))

    def _find_model(self, name: str) -> ModelBundle:
        return find_model(name, self._custom_models_directory)

    def _create_locator(self) -> LesionLocator:
        return LesionLocator(self.get_model("locator"), self._thread_count)

    def _load_predictor(self, kind: ImageKind) -> ReferralPredictor:
        model = self.get_deciding_model(kind)
        if model.name == kind:
            return HeadPredictor(model, self._thread_count)
        return self._classifier_predictor

    @functools.cached_property
    def _classifier_predictor(self) -> ClassifierPredictor:
        return ClassifierPredictor(self.get_model("classifier"), self._thread_count)


def _get_concern(assessment: Assessment) -> tuple[bool, float]:
    return bool(assessment.refer), assessment.risk_score or assessment.risk or 0


def _normalize_outline(detection: Detection, photo: Photo) -> Polygon:
    return tuple(map(tuple, (detection.points / (photo.width, photo.height)).round(5).tolist()))


def _describe_lesion(
    cropper: PhotoCropper, detection: Detection | None, crop: PixelBox
) -> tuple[Polygon, Shape | None]:
    if detection is None:
        return (), None
    box = PixelBox.from_points(np.vstack([detection.points, crop.origin, crop.origin + crop.size]))
    image = cropper.crop(box, MODEL_INPUT_SIZE_PX, MODEL_INPUT_SIZE_PX)
    local_outline = tuple(map(tuple, ((detection.points - box.origin) / box.size).tolist()))
    shape = measure_shape(local_outline, image, box.width, box.height)
    return _normalize_outline(detection, cropper.photo), shape
