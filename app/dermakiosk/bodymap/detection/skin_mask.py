"""Operations on a wide photo's skin mask."""

import cv2
import numpy as np

from dermakiosk.imaging.types import Mask, RgbImage

UNMASKED_MARGIN_PX = 16


def fill_holes(skin: Mask, max_hole_px: float) -> Mask:
    """Return `skin` with its enclosed holes filled, so that a black lesion counts as skin."""
    _, labels, stats, _ = cv2.connectedComponentsWithStats((~skin).view(np.uint8))
    corners, sizes = stats[:, :2], stats[:, 2:4]
    is_enclosed = (corners > 0).all(1) & (corners + sizes < skin.shape[::-1]).all(1)
    return np.asarray(skin | (is_enclosed & (sizes.max(1) <= max_hole_px))[np.asarray(labels)])


def dilate_or_erode(mask: Mask, radius_px: int) -> Mask:
    """Return `mask` dilated by a positive `radius_px`, or eroded by a negative one."""
    operation = cv2.dilate if radius_px > 0 else cv2.erode
    kernel = np.ones((2 * abs(radius_px) + 1,) * 2, np.uint8)
    return operation(mask.astype(np.uint8), kernel).view(bool)


def mask_non_skin(tile: RgbImage, skin: Mask) -> RgbImage:
    """Return `tile` with the non-skin filled in the skin's mean color (Adeola, 2024).

    A margin stays visible, since the truncated end of a strap or of hair resembles a spot.
    """
    visible = dilate_or_erode(skin, UNMASKED_MARGIN_PX)
    if visible.all():
        return tile
    color = np.array(cv2.mean(tile, skin.astype(np.uint8))[:3], np.uint8)
    masked = cv2.copyTo(tile, visible.view(np.uint8), np.tile(color, (*skin.shape, 1)))
    return np.asarray(masked, np.uint8)
