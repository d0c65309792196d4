"""Creates spots from boxes: the detector's, or the one under a clinician's tap."""

from collections.abc import Sequence

import numpy as np

from dermakiosk.bodymap.appearance import measure_appearance
from dermakiosk.bodymap.boxes import CENTER, GEOMETRY
from dermakiosk.bodymap.loading import get_working_scale
from dermakiosk.bodymap.optical_density import BOX_TO_BLOB_RATIO, compute_darkness, find_blobs
from dermakiosk.bodymap.pyramid import ImagePyramid
from dermakiosk.bodymap.spots import Spot, nearest_spot
from dermakiosk.errors import KioskError
from dermakiosk.imaging.photos import Photo
from dermakiosk.imaging.types import FloatArray

SNAP_DISTANCE_PX, DEFAULT_SIZE_PX, SEARCH_RADIUS_PX = 14, 16, 160
MIN_BLOB_CONTRAST = 0.06


def spot_from_tap(photo: Photo, spots: Sequence[Spot], x: float, y: float) -> Spot:
    """Return a spot to add to `spots`: the unlisted blob near (`x`, `y`), or else that point."""

    def is_in_photo(x: float, y: float) -> bool:
        return 0 <= x <= photo.width and 0 <= y <= photo.height

    if not is_in_photo(x, y):
        raise KioskError(
            "bodymap.tap_outside_photo",
            "The point ({x}, {y}) is outside the photo of {width}×{height} pixels.",
            x=x,
            y=y,
            width=photo.width,
            height=photo.height,
        )
    scale, pyramid = get_working_scale(photo), ImagePyramid(photo.pixels)
    tap = np.array([x, y]) * scale
    patch = pyramid.sample_patch(tap, np.eye(2), SEARCH_RADIUS_PX)
    blobs = find_blobs(compute_darkness(patch), MIN_BLOB_CONTRAST, octave_count=5)
    blobs[:, CENTER] += tap - SEARCH_RADIUS_PX - 0.5
    box = np.array([*tap, DEFAULT_SIZE_PX, DEFAULT_SIZE_PX])
    for *center, diameter, _ in blobs:
        blob_x, blob_y = np.divide(center, scale)
        is_near = np.linalg.norm(center - tap) < max(SNAP_DISTANCE_PX, diameter / 2)
        if is_near and is_in_photo(blob_x, blob_y) and not nearest_spot(spots, blob_x, blob_y, 0):
            box = np.array([*center, *[BOX_TO_BLOB_RATIO * diameter] * 2])
            break
    number = max((spot.number for spot in spots), default=0) + 1
    return create_spot(number, box, None, scale, pyramid)


def create_spot(
    number: int, box: FloatArray, score: float | None, scale: float, pyramid: ImagePyramid[np.uint8]
) -> Spot:
    """Return the spot for `box`, which is in working pixels: `scale` per original pixel."""
    x, y, width, height = (box[GEOMETRY].astype(float) / scale).round(1).tolist()
    return Spot(number, x, y, width, height, score, measure_appearance(pyramid, box))
