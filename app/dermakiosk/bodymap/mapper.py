"""The entry point for finding spots and comparing two visits."""

from collections.abc import Sequence
from functools import cached_property, partial
from pathlib import Path
from typing import Self

import numpy as np

from dermakiosk.bodymap.boxes import CENTER, SCORE
from dermakiosk.bodymap.change.classification import ChangeClassifier
from dermakiosk.bodymap.change.comparison import VisitImage, compare_visits
from dermakiosk.bodymap.dense_head import DenseHead
from dermakiosk.bodymap.detection.detector import (
    COARSE_FACTOR,
    DetectorOutput,
    compute_skin_mask,
    remove_duplicates,
    run_coarse_pass,
    run_detector,
)
from dermakiosk.bodymap.detection.tiling import decode_boxes
from dermakiosk.bodymap.detection.verification import verify_candidates
from dermakiosk.bodymap.loading import get_working_scale
from dermakiosk.bodymap.manual_spots import create_spot
from dermakiosk.bodymap.metadata import (
    CHANGE_HEAD_FILE,
    MODEL_NAME,
    VERIFIER_FILE,
    WEIGHTS_FILE,
    SpotDetectorMetadata,
)
from dermakiosk.bodymap.progress import FractionCallback, ignore_fraction, scale_progress
from dermakiosk.bodymap.pyramid import ImagePyramid
from dermakiosk.bodymap.registration.landmarks import extract_landmarks
from dermakiosk.bodymap.spots import Comparison, Spot
from dermakiosk.imaging.photos import Photo, PhotoError
from dermakiosk.imaging.types import FloatArray
from dermakiosk.inference.bundles import ModelBundle, find_model

MIN_SKIN_FRACTION = 0.02
NUMBERING_ROW_COUNT = 12


class NoSkinError(PhotoError):
    """Raised instead of returning no spots, which would read as skin without lesions."""


class Mapper:
    """Takes photos from `read_wide`. It is thread-safe."""

    def __init__(self, bundle: ModelBundle) -> None:
        self.bundle = bundle
        self.metadata = bundle.parse_metadata(SpotDetectorMetadata)
        self.network = bundle.load_network(WEIGHTS_FILE)
        self._verifier = None
        if self.metadata.verifier_threshold is not None:
            self._verifier = DenseHead.load(bundle.get_verified_path(VERIFIER_FILE))

    @property
    def threshold(self) -> float:
        """The lowest score of a reported spot."""
        return self.metadata.verifier_threshold or self.metadata.threshold

    @classmethod
    def load(cls, custom_models_directory: Path | None = None) -> Self:
        return cls(find_model(MODEL_NAME, custom_models_directory))

    def find(self, photo: Photo, progress: FractionCallback = ignore_fraction) -> tuple[Spot, ...]:
        """Return the spots, numbered from 1 in reading order."""
        output = run_detector(self.network, photo.pixels, scale_progress(progress, 0, 0.95))
        skin = compute_skin_mask(output.downscaled_maps[COARSE_FACTOR], photo.pixels)
        if skin.mean() < MIN_SKIN_FRACTION:
            raise NoSkinError(
                "bodymap.no_skin",
                "No skin was found in this photo. Fill the frame with bare skin, in even light.",
            )
        scale, pyramid = get_working_scale(photo), ImagePyramid(photo.pixels)
        boxes = self.select_boxes(output, pyramid, self.threshold)
        x, y = boxes[:, CENTER].T
        reading_order = np.lexsort([x, y * NUMBERING_ROW_COUNT // len(photo.pixels)])
        spots = tuple(
            create_spot(number, box, round(float(box[SCORE]), 3), scale, pyramid)
            for number, box in enumerate(boxes[reading_order], 1)
        )
        progress(1)
        return spots

    def select_boxes(
        self, output: DetectorOutput, pyramid: ImagePyramid[np.uint8], threshold: float
    ) -> FloatArray:
        """Return the distinct (n, 5) boxes that score `threshold` or more, in working pixels."""
        if self._verifier is None:
            return output.merge_boxes(partial(decode_boxes, threshold=threshold))
        boxes = verify_candidates(self._verifier, output, pyramid)
        return remove_duplicates(boxes[boxes[:, SCORE] >= threshold])

    def compare(
        self,
        photo: Photo,
        spots: Sequence[Spot],
        baseline: Photo,
        baseline_spots: Sequence[Spot],
        progress: FractionCallback = ignore_fraction,
    ) -> Comparison:
        """Return each spot's change. A clinician may have edited either list of spots."""
        comparison = compare_visits(
            self._prepare_visit(photo, spots, scale_progress(progress, 0, 0.15)),
            self._prepare_visit(baseline, baseline_spots, scale_progress(progress, 0.15, 0.3)),
            self._change_classifier,
            scale_progress(progress, 0.3, 1),
        )
        progress(1)
        return comparison

    @cached_property
    def _change_classifier(self) -> ChangeClassifier:
        """The change head is independent of the detector, so the bundled one suits any bundle."""
        bundle = self.bundle if self.metadata.change_thresholds else find_model(MODEL_NAME)
        thresholds = bundle.parse_metadata(SpotDetectorMetadata).change_thresholds
        assert thresholds is not None
        head = DenseHead.load(bundle.get_verified_path(CHANGE_HEAD_FILE))
        return ChangeClassifier(head, thresholds)

    def _prepare_visit(
        self, photo: Photo, spots: Sequence[Spot], on_progress: FractionCallback
    ) -> VisitImage:
        coarse_maps = run_coarse_pass(self.network, photo.pixels, on_progress)
        image = extract_landmarks(photo.pixels, compute_skin_mask(coarse_maps, photo.pixels))
        return VisitImage(image, spots, get_working_scale(photo))
