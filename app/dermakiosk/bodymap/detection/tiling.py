"""Runs the detector network on overlapping tiles, and stitches their output maps."""

from itertools import pairwise, product

import cv2
import numpy as np

from dermakiosk.bodymap.detection.skin_mask import mask_non_skin
from dermakiosk.bodymap.optical_density import compute_density
from dermakiosk.bodymap.progress import FractionCallback, ignore_fraction
from dermakiosk.imaging.types import FloatArray, Mask, RgbImage
from dermakiosk.inference.litert import Network

TILE_PX, MARGIN_PX, STRIDE_PX = 384, 32, 4
CORE_PX = TILE_PX - 2 * MARGIN_PX
MAX_NON_SKIN_FRACTION = 0.8
SKIPPED_LOGIT = -20.0

# The channels of an output cell, which is STRIDE_PX wide. All but BOX_CHANNELS are logits.
CENTER_CHANNEL = 0
BOX_CHANNELS = slice(1, 5)
"""The offset from the cell's center to the spot's, then the log of its size, in cells."""
SKIN_CHANNEL = 5
OUTLINE_CHANNELS = slice(6, 10)
"""The lesion mask in the cell's four quadrants."""
CHANNEL_COUNT = 10


def run_tiled(
    network: Network,
    pixels: RgbImage,
    skin: Mask | None = None,
    on_progress: FractionCallback = ignore_fraction,
) -> FloatArray:
    """Return the (height / STRIDE_PX, width / STRIDE_PX, CHANNEL_COUNT) output maps.

    Each tile writes only its core, so a spot on a tile border has one peak. With `skin`, the
    non-skin is masked, and tiles with more than MAX_NON_SKIN_FRACTION of it are skipped.
    """
    height, width = pixels.shape[:2]
    shape = (-(-height // STRIDE_PX), -(-width // STRIDE_PX), CHANNEL_COUNT)
    maps = np.full(shape, SKIPPED_LOGIT, np.float32)
    cores = list(product(_split_into_cores(height), _split_into_cores(width)))
    for index, core in enumerate(cores):
        on_progress(index / len(cores))
        left, top, skin_width, skin_height = (
            (0, 0, *pixels[core].shape[1::-1])
            if skin is None
            else cv2.boundingRect(skin[core].astype(np.uint8))
        )
        if not skin_width:
            continue
        # Centering a tile on its skin keeps most tiles at the body's edge from being skipped.
        rows = _align_to_cells(core[0].start + top, skin_height)
        columns = _align_to_cells(core[1].start + left, skin_width)
        tile_rows, tile_columns = _center_tile(rows, height), _center_tile(columns, width)
        tile = _crop_with_reflection(pixels, tile_rows, tile_columns)
        if skin is not None:
            skin_fraction = skin[_clip_start(tile_rows), _clip_start(tile_columns)].mean()
            if 1 - skin_fraction > MAX_NON_SKIN_FRACTION:
                continue
            tile_skin = _crop_with_reflection(skin.view(np.uint8), tile_rows, tile_columns)
            tile = mask_non_skin(tile, tile_skin.view(bool))
        output = network.run(compute_density(tile)[None])["maps"][0]
        maps[_pixels_to_cells(rows), _pixels_to_cells(columns)] = output[
            _pixels_to_cells(rows, tile_rows.start), _pixels_to_cells(columns, tile_columns.start)
        ]
    return maps


def decode_boxes(maps: FloatArray, threshold: float) -> FloatArray:
    """Return an (n, 5) box for each peak of the center map that scores `threshold` or more."""
    logits = np.ascontiguousarray(maps[..., CENTER_CHANNEL])
    is_peak = logits >= cv2.dilate(logits, np.ones((3, 3)))
    y, x = np.nonzero(is_peak & (sigmoid(logits) >= threshold))
    offsets, log_sizes = np.split(maps[y, x, BOX_CHANNELS], 2, axis=1)
    centers = np.stack([x, y], 1) + 0.5 + offsets
    scores = sigmoid(logits[y, x])
    return np.column_stack([centers * STRIDE_PX, np.exp(log_sizes) * STRIDE_PX, scores])


def sigmoid(logits: FloatArray) -> FloatArray:
    return np.asarray(0.5 + 0.5 * np.tanh(logits / 2))


def _split_into_cores(length_px: int) -> list[slice]:
    """A tile needs no margin at the photo's edge, so the first and last cores are longer."""
    edges = [0, *range(CORE_PX + MARGIN_PX, length_px - MARGIN_PX, CORE_PX), length_px]
    return [slice(start, stop) for start, stop in pairwise(edges)]


def _align_to_cells(start: int, length_px: int) -> slice:
    return slice(start // STRIDE_PX * STRIDE_PX, -(-(start + length_px) // STRIDE_PX) * STRIDE_PX)


def _center_tile(span: slice, image_length_px: int) -> slice:
    """Return the tile centered on `span`, shifted to lie inside the image as far as possible."""
    min_start, max_start = sorted([0, _align_to_cells(0, image_length_px).stop - TILE_PX])
    centered_start = (span.start + span.stop - TILE_PX) // 2 // STRIDE_PX * STRIDE_PX
    start = min(max(centered_start, min_start), max_start)
    return slice(start, start + TILE_PX)


def _clip_start(span: slice) -> slice:
    return slice(max(span.start, 0), span.stop)


def _pixels_to_cells(span: slice, origin_px: int = 0) -> slice:
    return slice((span.start - origin_px) // STRIDE_PX, (span.stop - origin_px) // STRIDE_PX)


def _crop_with_reflection(image: RgbImage, rows: slice, columns: slice) -> RgbImage:
    top, left = max(-rows.start, 0), max(-columns.start, 0)
    bottom, right = max(rows.stop - image.shape[0], 0), max(columns.stop - image.shape[1], 0)
    crop = image[_clip_start(rows), _clip_start(columns)]
    padded = cv2.copyMakeBorder(crop, top, bottom, left, right, cv2.BORDER_REFLECT)
    return np.asarray(padded, np.uint8)
