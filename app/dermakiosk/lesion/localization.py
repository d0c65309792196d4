"""Trims a photo, locates its lesions and selects their crops, or finds a reason for a retake."""

from dataclasses import dataclass

import numpy as np

from dermakiosk.imaging.borders import find_field_of_view
from dermakiosk.imaging.cropping import PhotoCropper, PixelBox
from dermakiosk.imaging.photos import Photo
from dermakiosk.imaging.types import FloatArray
from dermakiosk.lesion import retake_rules
from dermakiosk.lesion.assessment import RetakeReason
from dermakiosk.lesion.classes import ImageKind
from dermakiosk.lesion.locator import Detection, LesionLocator, LocatorOutput

# These limits were chosen on the `val` split; `evaluate check` and `evaluate outline` measure them.
MIN_LESION_DIAMETER_PX = 32
MIN_DISTANT_DIAMETER_PX = 48
MAX_DISTANT_FRACTION = 0.08
"""Below this fraction of the field, lens blur and denoising leave each pixel less detail."""
MIN_PEAK_LOGIT = 3
"""Below this, the locator has found freckles or shading at most."""
MIN_RELATIVE_AREA = 0.09
"""A lesion is classified if its area is at least this fraction of the largest one's."""
MAX_CLASSIFIED_COUNT = 4
MAX_DETECTION_COUNT = 12
REFINEMENT_WINDOW_DIAMETERS = 2.2
MAX_REFINED_FRACTION = 0.2
"""A lesion is located again in a window if it spans less than this fraction of the field."""
CROP_DIAMETERS = 1.4
MIN_CROP_SIDE_PX = 160
MAX_CROP_ASPECT_RATIO = 4 / 3
TAP_TOLERANCE_FRACTION = 0.03
TAP_WINDOW_FRACTIONS = (1 / 3, 1 / 9)
MIN_KIND_FRACTION = 0.2
"""A kind is considered if it has this fraction of the two kinds' summed probability."""


@dataclass(frozen=True, kw_only=True)
class Localization:
    """`targets` are to be classified, largest first, and `others` are too small for that.

    A target's detection is None for a point at which the locator found no lesion.
    """

    retake: RetakeReason | None = None
    kinds: tuple[ImageKind, ...] = ()
    """The plausible kinds, the most probable first."""
    targets: tuple[tuple[Detection | None, PixelBox], ...] = ()
    """Each lesion with its crop."""
    others: tuple[Detection, ...] = ()


def localize_lesions(
    cropper: PhotoCropper, locator: LesionLocator, point: FloatArray | None = None
) -> Localization:
    """`point`, in pixels of the original, selects one lesion and overrides the scene's framing."""
    field = find_field(cropper.photo)
    if reason := retake_rules.check_pixels(cropper, field):
        return Localization(retake=reason)
    output = locator.run(cropper, field)
    reason = retake_rules.check_scene(output.scene_probabilities)
    if reason is None and locator.is_novel(output):
        reason = RetakeReason.NOT_SKIN
    if reason and (point is None or reason not in retake_rules.FRAMING_REASONS):
        return Localization(retake=reason)
    if point is not None:
        return _localize_point(cropper, locator, output, point, reason)
    detections = find_lesions(cropper, locator, output)
    if not detections or output.lesion_logits.max() < MIN_PEAK_LOGIT:
        return Localization(retake=RetakeReason.NO_LESION, others=tuple(detections))
    sizeable = [d for d in detections if d.area >= MIN_RELATIVE_AREA * detections[0].area]
    if len(sizeable) > MAX_CLASSIFIED_COUNT:
        return Localization(retake=RetakeReason.WIDE_PHOTO, others=tuple(detections))
    if not _has_enough_pixels(detections[0], field):
        return Localization(retake=RetakeReason.LOW_DETAIL, others=tuple(detections))
    targets = [d for d in sizeable if _has_enough_pixels(d, field)]
    return Localization(
        kinds=_select_kinds(output),
        targets=tuple((detection, select_crop(detection, field)) for detection in targets),
        others=tuple(detection for detection in detections if detection not in targets),
    )


def find_field(photo: Photo) -> PixelBox:
    """Return the field of view, without borders."""
    rows, columns = find_field_of_view(photo.pixels)
    corners = np.array([(columns.start, rows.start), (columns.stop, rows.stop)])
    return PixelBox.from_points(corners * (photo.width, photo.height) / photo.pixels.shape[1::-1])


def find_lesions(
    cropper: PhotoCropper, locator: LesionLocator, output: LocatorOutput
) -> list[Detection]:
    """Return the detections in `output` by descending area, with the sizeable ones refined."""
    detections = output.find_detections()[:MAX_DETECTION_COUNT]
    lesions: list[Detection] = []
    for index, detection in enumerate(detections):
        is_sizeable = detection.area >= MIN_RELATIVE_AREA * detections[0].area
        if any(lesion.compute_distance_px(detection.box.center) < 0 for lesion in lesions):
            continue  # A fragment of a lesion that has been refined.
        if is_sizeable and index <= MAX_CLASSIFIED_COUNT:
            lesions.append(_refine_detection(cropper, locator, detection, output.box))
        else:
            lesions.append(detection)
    return sorted(lesions, key=lambda lesion: -lesion.area)


def select_crop(detection: Detection, field: PixelBox) -> PixelBox:
    """Return a square around the lesion, which for a large one is the whole field of view."""
    side_px = max(CROP_DIAMETERS * detection.diameter_px, MIN_CROP_SIDE_PX)
    return field.fit_window(detection.box.center, side_px, MAX_CROP_ASPECT_RATIO)


def _has_enough_pixels(detection: Detection, field: PixelBox) -> bool:
    is_distant = detection.diameter_px < MAX_DISTANT_FRACTION * field.long_side
    return detection.diameter_px >= (
        MIN_DISTANT_DIAMETER_PX if is_distant else MIN_LESION_DIAMETER_PX
    )


def _refine_detection(
    cropper: PhotoCropper, locator: LesionLocator, detection: Detection, field: PixelBox
) -> Detection:
    """Locate a small lesion again in a window around it. Return `detection` if that fails."""
    if detection.diameter_px >= MAX_REFINED_FRACTION * field.long_side:
        return detection
    center, side_px = detection.box.center, REFINEMENT_WINDOW_DIAMETERS * detection.diameter_px
    window = field.fit_window(center, side_px, MAX_CROP_ASPECT_RATIO)
    candidates = locator.run(cropper, window).find_detections()
    tolerance_px = detection.diameter_px / 4
    return next((c for c in candidates if c.compute_distance_px(center) < tolerance_px), detection)


def _localize_point(
    cropper: PhotoCropper,
    locator: LesionLocator,
    output: LocatorOutput,
    point: FloatArray,
    scene_reason: RetakeReason | None,
) -> Localization:
    field, detections = output.box, output.find_detections()[:MAX_DETECTION_COUNT]
    if (np.abs(point - field.center) > field.size / 2).any():
        return Localization(retake=RetakeReason.NO_LESION, others=tuple(detections))
    selected = _find_nearest(detections, point, field)
    others = tuple(detection for detection in detections if detection is not selected)
    for fraction in TAP_WINDOW_FRACTIONS:
        if selected is None:
            window = field.fit_window(point, fraction * field.long_side, MAX_CROP_ASPECT_RATIO)
            selected = _find_nearest(locator.run(cropper, window).find_detections(), point, field)
    if selected:
        selected = _refine_detection(cropper, locator, selected, field)
        if not _has_enough_pixels(selected, field):
            return Localization(retake=RetakeReason.LOW_DETAIL, others=(selected, *others))
        crop = select_crop(selected, field)
    elif scene_reason is RetakeReason.WIDE_PHOTO:  # A guessed crop would not show the lesion.
        return Localization(retake=scene_reason, others=others)
    else:
        side_px = max(field.long_side / 2, MIN_CROP_SIDE_PX)
        crop = field.fit_window(point, side_px, MAX_CROP_ASPECT_RATIO)
    kinds = tuple(ImageKind) if scene_reason else _select_kinds(output)
    return Localization(kinds=kinds, targets=((selected, crop),), others=others)


def _find_nearest(
    detections: list[Detection], point: FloatArray, field: PixelBox
) -> Detection | None:
    nearest = min(detections, key=lambda d: d.compute_distance_px(point), default=None)
    tolerance_px = TAP_TOLERANCE_FRACTION * field.long_side
    return nearest if nearest and nearest.compute_distance_px(point) <= tolerance_px else None


def _select_kinds(output: LocatorOutput) -> tuple[ImageKind, ...]:
    probabilities = output.scene_probabilities
    min_probability = MIN_KIND_FRACTION * sum(probabilities[kind] for kind in ImageKind)
    kinds = (kind for kind in ImageKind if probabilities[kind] >= min_probability)
    return tuple(sorted(kinds, key=lambda kind: -probabilities[kind]))
