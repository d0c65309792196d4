"""The two kinds of model that decide a referral: the classifier, and a clinic's format-1 head."""

from dataclasses import replace
from functools import cached_property
from typing import Any, Protocol

from dermakiosk.imaging.cropping import PhotoCropper, PixelBox
from dermakiosk.imaging.types import FloatArray
from dermakiosk.inference.bundles import ModelBundle, find_model
from dermakiosk.inference.litert import Network
from dermakiosk.lesion.answers import Answers
from dermakiosk.lesion.assessment import Assessment
from dermakiosk.lesion.classes import ImageKind
from dermakiosk.lesion.classifier import ClassifierOutput, LesionClassifier
from dermakiosk.lesion.decision import DecisionModel
from dermakiosk.lesion.diagnoses import DIAGNOSES
from dermakiosk.lesion.head_classifier import BACKBONE_FILE, HeadClassifier, extract_cells
from dermakiosk.lesion.probabilities import compute_heat_map, get_cancer_mask

MIN_WHOLE_PHOTO_CROP_FRACTION = 0.2
"""A head gets the whole photo, as in its training, if the crop has this fraction of the area."""


class ReferralPredictor(Protocol):
    model: ModelBundle

    @property
    def network(self) -> Network: ...

    def get_class_priors(self, kind: ImageKind) -> tuple[float, ...]:
        """Return the class mix that the probabilities assume, in the order of `CLASSES[kind]`."""

    def run_network(self, cropper: PhotoCropper, crop: PixelBox) -> tuple[PixelBox, Any]:
        """Return the region that the network received, and its output for `predict`."""

    def predict(
        self, base: Assessment, output: Any, answers: Answers, kind: ImageKind
    ) -> Assessment:
        """Return `base` with the prediction's fields filled in."""


class ClassifierPredictor:
    def __init__(self, model: ModelBundle, thread_count: int | None) -> None:
        self.model, self._thread_count = model, thread_count
        self._checksum = model.checksum

    @cached_property
    def _decision_model(self) -> DecisionModel:
        return DecisionModel(self.model)

    @cached_property
    def _classifier(self) -> LesionClassifier:
        return LesionClassifier(self.model, self._thread_count)

    @property
    def network(self) -> Network:
        return self._classifier.network

    def get_class_priors(self, kind: ImageKind) -> tuple[float, ...]:
        return self._decision_model.parameters[kind].class_priors

    def run_network(
        self, cropper: PhotoCropper, crop: PixelBox
    ) -> tuple[PixelBox, ClassifierOutput]:
        return crop, self._classifier.run(cropper, crop)

    def predict(
        self, base: Assessment, output: ClassifierOutput, answers: Answers, kind: ImageKind
    ) -> Assessment:
        decision = self._decision_model.decide_referral(
            output.logits, output.features, answers, kind
        )
        return replace(
            base,
            model_checksum=self._checksum,
            kind=kind,
            probabilities=decision.probabilities,
            risk=decision.risk,
            refer=decision.refer,
            heat_map=compute_heat_map(output.cell_logits, get_cancer_mask(DIAGNOSES)),
            priority=decision.priority,
            referral_reason=decision.reason,
            risk_score=decision.score,
            risk_threshold=decision.threshold,
            high_priority_threshold=decision.high_priority_threshold,
            scc_probability=decision.diagnosis_probabilities["scc"],
        )


class HeadPredictor:
    """Runs a head on the network that it was fitted to, which lies in `outline/` beside it."""

    def __init__(self, model: ModelBundle, thread_count: int | None) -> None:
        self.model, self._head = model, HeadClassifier(model)
        backbone = find_model("outline", model.directory.parent, self._head.metadata.fitted_to)
        self.network = backbone.load_network(BACKBONE_FILE, thread_count)

    def get_class_priors(self, kind: ImageKind) -> tuple[float, ...]:
        return self._head.metadata.class_priors

    def run_network(self, cropper: PhotoCropper, crop: PixelBox) -> tuple[PixelBox, FloatArray]:
        whole = PixelBox(0, 0, cropper.photo.width, cropper.photo.height)
        if crop.size.prod() >= MIN_WHOLE_PHOTO_CROP_FRACTION * whole.size.prod():
            crop = whole
        size_px = self.network.input_shape[1]
        return crop, extract_cells(cropper.crop(crop, size_px, size_px), self.network)

    def predict(
        self, base: Assessment, output: FloatArray, answers: Answers, kind: ImageKind
    ) -> Assessment:
        prediction = self._head.classify(output, answers)
        return replace(
            base,
            model_checksum=self.model.checksum,
            kind=kind,
            probabilities=prediction.probabilities,
            risk=prediction.risk,
            refer=prediction.refer,
            heat_map=self._head.compute_heat_map(output),
        )
