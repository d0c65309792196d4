"""Runs the locator network on one region of a photo."""

from dataclasses import dataclass

import cv2
import numpy as np

from dermakiosk.imaging.cropping import PhotoCropper, PixelBox
from dermakiosk.imaging.masks import find_contours
from dermakiosk.imaging.types import FloatArray
from dermakiosk.inference.bundles import ModelBundle
from dermakiosk.lesion.canonical_pose import CanonicalPose
from dermakiosk.lesion.diagnoses import LOCATOR_SCENES
from dermakiosk.lesion.novelty import NOVELTY_FILE, NoveltyDetector
from dermakiosk.lesion.probabilities import compute_softmax

LOCATOR_FILE = "locator.tflite"
SMOOTHING_SIGMA_CELLS = 0.8
UPSAMPLING_FACTOR = 4
POLYGON_TOLERANCE_PX = 0.6
MIN_LOGIT_THRESHOLD = -3
FAINT_LESION_LOGIT_RANGE = 2
MIN_DETECTION_AREA_CELLS = 2


@dataclass(frozen=True, eq=False)
class Detection:
    """`points` is a closed (N, 2) polygon of (x, y), in pixels of the upright original."""

    points: FloatArray

    @property
    def box(self) -> PixelBox:
        return PixelBox.from_points(self.points)

    @property
    def diameter_px(self) -> float:
        """The diameter of the smallest enclosing circle."""
        return 2 * cv2.minEnclosingCircle(self.points.astype(np.float32))[1]

    @property
    def area(self) -> float:
        """In square pixels."""
        return cv2.contourArea(self.points.astype(np.float32))

    def compute_distance_px(self, point: FloatArray) -> float:
        """Return the distance from `point` to the border, negative inside."""
        return -cv2.pointPolygonTest(self.points.astype(np.float32), point.tolist(), True)


@dataclass(frozen=True)
class LocatorOutput:
    """`lesion_logits` is a (rows, columns) grid over `box`."""

    box: PixelBox
    scene_probabilities: dict[str, float]
    lesion_logits: FloatArray
    features: FloatArray

    def find_detections(self) -> list[Detection]:
        """Return the smoothed components, largest first (Soto and Godoy, section 2.4)."""
        smoothed = cv2.GaussianBlur(self.lesion_logits, (0, 0), SMOOTHING_SIGMA_CELLS)
        # A faint lesion has no positive logits, and is outlined around its maximum.
        threshold = np.clip(smoothed.max() - FAINT_LESION_LOGIT_RANGE, MIN_LOGIT_THRESHOLD, 0)
        upsampled = cv2.resize(
            smoothed,
            None,
            fx=UPSAMPLING_FACTOR,
            fy=UPSAMPLING_FACTOR,
            interpolation=cv2.INTER_CUBIC,
        )
        scale = self.box.size / upsampled.shape[::-1]
        polygons = (
            np.asarray(cv2.approxPolyDP(contour, POLYGON_TOLERANCE_PX, closed=True), float)[:, 0]
            for contour in find_contours(upsampled > threshold)
            if cv2.contourArea(contour) >= MIN_DETECTION_AREA_CELLS * UPSAMPLING_FACTOR**2
        )
        return [Detection(self.box.origin + (polygon + 0.5) * scale) for polygon in polygons]


class LesionLocator:
    def __init__(self, model: ModelBundle, thread_count: int | None = None) -> None:
        self.model = model
        self.network = model.load_network(LOCATOR_FILE, thread_count)
        self._novelty_detector = None
        if NOVELTY_FILE in model.checksums:
            with np.load(model.get_verified_path(NOVELTY_FILE)) as arrays:
                self._novelty_detector = NoveltyDetector(**arrays)

    def is_novel(self, output: LocatorOutput) -> bool:
        """Return whether the image is unlike every close-up in the training data."""
        return bool(self._novelty_detector and self._novelty_detector.is_novel(output.features))

    def run(self, cropper: PhotoCropper, box: PixelBox) -> LocatorOutput:
        """Run on `box`, letterboxed on black to the network's square input."""
        size_px = self.network.input_shape[1]
        # A multiple of 4 px makes the margins equal, and whole cells of the half-size output.
        width, height = np.rint(box.size / box.long_side * size_px / 4).astype(int).clip(1) * 4
        left, top = (size_px - width) // 2, (size_px - height) // 2
        image = np.zeros((size_px, size_px, 3), np.uint8)
        image[top : top + height, left : left + width] = cropper.crop(box, int(width), int(height))
        pose = CanonicalPose.from_image(image)
        outputs = self.network.run(pose.apply(image)[None])
        logits = pose.invert(outputs["lesion"][0])
        scene_probabilities = compute_softmax(outputs["scene"][0]).tolist()
        return LocatorOutput(
            box,
            dict(zip(LOCATOR_SCENES, scene_probabilities, strict=True)),
            logits[top // 2 : (top + height) // 2, left // 2 : (left + width) // 2],
            outputs["features"][0],
        )
