"""Runs the classifier network on the crop around one lesion."""

from dataclasses import dataclass

import numpy as np

from dermakiosk.imaging.cropping import PhotoCropper, PixelBox
from dermakiosk.imaging.types import FloatArray
from dermakiosk.inference.bundles import ModelBundle
from dermakiosk.lesion.canonical_pose import CanonicalPose

CLASSIFIER_FILE = "classifier.tflite"


@dataclass(frozen=True)
class ClassifierOutput:
    """`logits` is (8,) and `cell_logits` (G, G, 8), for `DIAGNOSES` under a uniform prior."""

    logits: FloatArray
    features: FloatArray
    cell_logits: FloatArray


class LesionClassifier:
    def __init__(self, model: ModelBundle, thread_count: int | None = None) -> None:
        self.network = model.load_network(CLASSIFIER_FILE, thread_count)

    def run(self, cropper: PhotoCropper, box: PixelBox) -> ClassifierOutput:
        size_px = self.network.input_shape[1]
        image = cropper.crop(box, size_px, size_px)
        pose = CanonicalPose.from_image(image)
        outputs = self.network.run(pose.apply(image)[None])
        return ClassifierOutput(
            np.asarray(outputs["logits"][0]),
            np.asarray(outputs["features"][0]),
            pose.invert(outputs["cell_logits"][0]),
        )
