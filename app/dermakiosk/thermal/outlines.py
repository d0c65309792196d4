"""Finds and edits the lesion's outline in a thermal test's photo."""

from collections.abc import Callable
from enum import Enum, auto

import cv2
import numpy as np

from dermakiosk.imaging.geometry import Polygon
from dermakiosk.imaging.masks import mask_to_polygon, polygon_to_mask
from dermakiosk.imaging.types import Mask, RgbImage
from dermakiosk.thermal.registration.marker import (
    MARKER_BORDER_MM,
    MARKER_CORNERS_MM,
    MARKER_SIZE_MM,
    compute_marker_coverage,
    find_marker_in_photo,
)

CROP_SIZE_PX = 384
EDITING_SIZE_PX = 1024
FOIL_CLEARANCE_MM = 1.5


class OutlineEdit(Enum):
    """How a drawn loop is combined with the outline."""

    REPLACE = auto()
    ADD = auto()
    REMOVE = auto()


def find_lesion_outline(pixels: RgbImage, segment_lesion: Callable[[RgbImage], Mask]) -> Polygon:
    """Segment the skin inside the marker, if there is one: the network is trained on close-ups."""
    if (corners := find_marker_in_photo(pixels)) is None:
        return mask_to_polygon(segment_lesion(pixels))
    crop_size_mm = MARKER_SIZE_MM - 2 * MARKER_BORDER_MM
    crop_corners = MARKER_CORNERS_MM / crop_size_mm + 0.5
    to_crop = cv2.getPerspectiveTransform(corners, crop_corners * CROP_SIZE_PX - 0.5)
    crop = np.asarray(cv2.warpPerspective(pixels, to_crop, (CROP_SIZE_PX, CROP_SIZE_PX)), np.uint8)
    y_mm, x_mm = (np.indices(crop.shape[:2]) / CROP_SIZE_PX - 0.5) * crop_size_mm
    is_foil = compute_marker_coverage(x_mm, y_mm, 2 * FOIL_CLEARANCE_MM) > 0
    crop[is_foil] = np.median(crop[~is_foil], axis=0)
    if not (crop_outline := mask_to_polygon(segment_lesion(crop))):
        return ()
    photo_corners = ((corners + 0.5) / pixels.shape[1::-1]).astype(np.float32)
    to_photo = cv2.getPerspectiveTransform(crop_corners, photo_corners)
    points = cv2.perspectiveTransform(np.array([crop_outline]), to_photo)[0].round(4)
    return tuple(map(tuple, points.tolist()))


def edit_outline(outline: Polygon, loop: Polygon, edit: OutlineEdit) -> Polygon:
    """Return the combined outline. Of several disconnected regions, the largest is retained."""
    current = polygon_to_mask(outline, EDITING_SIZE_PX, EDITING_SIZE_PX)
    drawn = polygon_to_mask(loop, EDITING_SIZE_PX, EDITING_SIZE_PX)
    masks = {
        OutlineEdit.REPLACE: drawn,
        OutlineEdit.ADD: current | drawn,
        OutlineEdit.REMOVE: current & ~drawn,
    }
    return mask_to_polygon(masks[edit])
