"""Wide photos with bounding boxes, as detection samples and training crops."""

from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np
from numpy.random import Generator

from dermakiosk.bodymap.boxes import CENTER, SIZE
from dermakiosk.bodymap.loading import read_wide
from dermakiosk.datasets.bodymap.distractors import sample_log_uniform
from dermakiosk.datasets.bodymap.scenes import (
    LESION_SIZE_RANGE_PX,
    DetectionSample,
    simulate_capture,
)
from dermakiosk.errors import KioskError
from dermakiosk.imaging.photos import PhotoError
from dermakiosk.imaging.types import FloatArray


@dataclass(frozen=True, kw_only=True)
class LabeledPhoto:
    """The boxes are (n, 4), as fractions of the upright photo. `crowd_boxes` are not scored.

    `aspect_ratio` is width over height, if the annotations state them.
    """

    path: Path
    boxes: FloatArray
    crowd_boxes: FloatArray
    split: str | None
    aspect_ratio: float = 1

    def load_sample(self) -> DetectionSample:
        try:
            pixels = read_wide(self.path).pixels
        except PhotoError as error:
            raise KioskError(
                "bodymap.unusable_photo", "{path}: {cause}", path=self.path, cause=error
            ) from error
        height, width = pixels.shape[:2]
        if (self.aspect_ratio - 1) * (width - height) < 0:
            raise KioskError(
                "bodymap.rotated_labels",
                "{path} was labeled without its EXIF rotation. Remove that tag, or label the "
                "upright photo.",
                path=self.path,
            )
        scale = np.tile((width, height), 2)
        lesion_mask, ignore_mask = np.zeros((2, height, width), np.uint8)
        for x, y, box_width, box_height in (self.boxes * scale).tolist():
            cv2.ellipse(lesion_mask, ((x, y), (box_width, box_height), 0), 1, cv2.FILLED)
        for box in self.crowd_boxes * scale:
            corners = np.rint([box[CENTER] - box[SIZE] / 2, box[CENTER] + box[SIZE] / 2])
            top_left, bottom_right = corners.astype(int).tolist()
            cv2.rectangle(ignore_mask, top_left, bottom_right, 1, cv2.FILLED)
        return DetectionSample(
            group=self.path.stem,
            pixels=pixels,
            boxes=self.boxes * scale,
            lesion_mask=lesion_mask > 0,
            ignore_mask=ignore_mask > 0,
            skin_mask=None,
        )


def sample_training_crop(photo: LabeledPhoto, size_px: int, rng: Generator) -> DetectionSample:
    """Return a crop at a random scale, flip and lighting. 70% are around a lesion."""
    sample, scale = photo.load_sample(), sample_log_uniform(0.5, 1.3, rng)
    center = rng.random(2) * sample.pixels.shape[1::-1]
    if len(sample.boxes) and rng.random() < 0.7:
        box = sample.boxes[rng.integers(len(sample.boxes))]
        scale = min(scale, LESION_SIZE_RANGE_PX[1] / box[SIZE].max())
        center = box[CENTER] + rng.uniform(-0.4, 0.4, 2) * size_px / scale
    signed_scales = rng.choice([-scale, scale], 2)
    offset = size_px / 2 - signed_scales * center
    transform = np.column_stack([np.diag(signed_scales), offset + (signed_scales - 1) / 2])
    size = (size_px, size_px)
    lesion_mask, ignore_mask = (
        cv2.warpAffine(mask.view(np.uint8), transform, size, flags=cv2.INTER_NEAREST) > 0
        for mask in (sample.lesion_mask, sample.ignore_mask)
    )
    pixels = cv2.warpAffine(sample.pixels, transform, size, borderValue=cv2.mean(sample.pixels))
    centers = sample.boxes[:, CENTER] * signed_scales + offset
    boxes = np.column_stack([centers, sample.boxes[:, SIZE] * scale])
    return DetectionSample(
        group=sample.group,
        pixels=simulate_capture(np.asarray(pixels, np.uint8), rng),
        boxes=boxes[((centers >= 0) & (centers < size_px)).all(1)],
        lesion_mask=lesion_mask,
        ignore_mask=ignore_mask,
        skin_mask=None,
    )
