"""Multi-scale detection: downscaled passes find the skin and large lesions, a full one the rest."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

import cv2
import numpy as np

from dermakiosk.bodymap.boxes import CENTER, SCORE, SIZE, suppress_non_maxima
from dermakiosk.bodymap.detection.skin_mask import dilate_or_erode, fill_holes
from dermakiosk.bodymap.detection.tiling import SKIN_CHANNEL, STRIDE_PX, run_tiled, sigmoid
from dermakiosk.bodymap.loading import downscale_image
from dermakiosk.bodymap.optical_density import compute_darkness, compute_density, find_blobs
from dermakiosk.bodymap.progress import FractionCallback, ignore_fraction, scale_progress
from dermakiosk.imaging.types import FloatArray, Mask, RgbImage
from dermakiosk.inference.litert import Network

type BoxDecoder = Callable[[FloatArray], FloatArray]
"""Converts output maps to (n, 5) boxes."""

COARSE_FACTOR = 4
MIN_SIZE_PX_BY_FACTOR = {2: 24, COARSE_FACTOR: 56, 12: 120}
"""The smallest spot that each downscaled pass reports. The network is best on small spots."""
MAX_LESION_PX = 600
# Low, since cloth taken for skin costs a false positive, and skin taken for cloth a lesion.
SEARCH_SKIN_PROBABILITY = 0.15
MIN_SKIN_WARMTH = -0.6
"""Blue density minus red. No ordinary illuminant makes skin nearly twice as blue as red."""
BLACK_BLOB_CONTRAST, BLACK_BLOB_SCORE = 0.8, 0.65


@dataclass(frozen=True)
class DetectorOutput:
    """The output maps at each scale, the mask that was searched, and the boxes of black blobs."""

    downscaled_maps: Mapping[int, FloatArray]
    full_maps: FloatArray
    search_mask: Mask
    black_blobs: FloatArray

    def merge_boxes(self, decode: BoxDecoder) -> FloatArray:
        return remove_duplicates(self.collect_boxes(decode))

    def collect_boxes(self, decode: BoxDecoder) -> FloatArray:
        """Return the (n, 5) boxes of all scales, in working pixels."""
        candidates = [decode(self.full_maps), self.black_blobs]
        for factor, maps in self.downscaled_maps.items():
            boxes = decode(maps) * (factor, factor, factor, factor, 1)
            candidates.append(boxes[boxes[:, SIZE].max(1) >= MIN_SIZE_PX_BY_FACTOR[factor]])
        boxes = np.concatenate(candidates)
        centers = boxes[:, CENTER]
        return np.asarray(boxes[((centers >= 0) & (centers < self.search_mask.shape[::-1])).all(1)])


def remove_duplicates(boxes: FloatArray) -> FloatArray:
    # A finer pass sees only part of a large lesion, so a larger box has priority. The size ratio
    # keeps a shadow that is detected as a large lesion from suppressing the moles in it.
    sizes = boxes[:, SIZE].max(1).clip(MIN_SIZE_PX_BY_FACTOR[COARSE_FACTOR])
    return boxes[suppress_non_maxima(boxes, boxes[:, SCORE] * sizes**0.5, max_size_ratio=3)]


def run_detector(
    network: Network, pixels: RgbImage, on_progress: FractionCallback = ignore_fraction
) -> DetectorOutput:
    coarse_maps = run_coarse_pass(network, pixels, scale_progress(on_progress, 0, 0.1))
    possible_skin = sigmoid(coarse_maps[..., SKIN_CHANNEL]) > SEARCH_SKIN_PROBABILITY
    possible_skin = fill_holes(possible_skin, MAX_LESION_PX / COARSE_FACTOR / STRIDE_PX)
    search_mask = _upscale_cells(dilate_or_erode(possible_skin, 1), pixels)
    full_maps = run_tiled(network, pixels, search_mask, scale_progress(on_progress, 0.1, 0.8))
    downscaled_maps = {COARSE_FACTOR: coarse_maps}
    for factor in sorted(MIN_SIZE_PX_BY_FACTOR.keys() - {COARSE_FACTOR}):
        downscaled_maps[factor] = run_tiled(network, downscale_image(pixels, 1 / factor))
    black_blobs = _find_black_blobs(coarse_maps, pixels)
    return DetectorOutput(downscaled_maps, full_maps, search_mask, black_blobs)


def run_coarse_pass(
    network: Network, pixels: RgbImage, on_progress: FractionCallback = ignore_fraction
) -> FloatArray:
    return run_tiled(network, downscale_image(pixels, 1 / COARSE_FACTOR), None, on_progress)


def compute_skin_mask(coarse_maps: FloatArray, pixels: RgbImage) -> Mask:
    """Return the confidently visible skin, at the size of `pixels`. The search mask is wider."""
    skin = coarse_maps[..., SKIN_CHANNEL] > 0
    subsampled = pixels[::COARSE_FACTOR, ::COARSE_FACTOR]
    cells = cv2.resize(subsampled, skin.shape[::-1], interpolation=cv2.INTER_AREA)
    density = compute_density(np.asarray(cells, np.uint8))
    # The network is invariant to the illuminant, so it can accept a gray wall. Comparing each
    # cell with the rest of the skin rejects the wall.
    warmth = density[..., 2] - density[..., 0]
    skin &= warmth > MIN_SKIN_WARMTH
    if skin.any() and (typical_warmth := np.percentile(warmth[skin], 75)) > 0.15:
        skin &= fill_holes(warmth > 0.4 * typical_warmth, 6)
    return _upscale_cells(skin, pixels)


def _find_black_blobs(coarse_maps: FloatArray, pixels: RgbImage) -> FloatArray:
    """Return the boxes of very dark, round blobs that skin surrounds.

    The network can classify a uniformly black lesion as print on cloth, which must not be missed.
    """
    angles = np.linspace(0, 2 * np.pi, 16, endpoint=False)
    unit_circle, boxes = np.stack([np.sin(angles), np.cos(angles)], 1), []
    skin = coarse_maps[..., SKIN_CHANNEL] > 0
    darkness = compute_darkness(downscale_image(pixels, 1 / COARSE_FACTOR))
    for x, y, diameter, _ in find_blobs(darkness, BLACK_BLOB_CONTRAST, 5, max_count=200):
        ring = ((y, x) + unit_circle * (diameter + STRIDE_PX)) // STRIDE_PX
        rows, columns = ring.clip(0, np.array(skin.shape) - 1).astype(int).T
        if diameter > 5 and skin[rows, columns].mean() > 0.9:
            size_px = 1.1 * diameter * COARSE_FACTOR
            boxes.append((x * COARSE_FACTOR, y * COARSE_FACTOR, size_px, size_px, BLACK_BLOB_SCORE))
    return np.reshape(boxes, (-1, 5))


def _upscale_cells(cells: Mask, pixels: RgbImage) -> Mask:
    height, width = pixels.shape[:2]
    scale = COARSE_FACTOR * STRIDE_PX
    padded = np.pad(cells.astype(np.uint8), ((0, 1), (0, 1)), "edge")
    upscaled = cv2.resize(padded, None, fx=scale, fy=scale, interpolation=cv2.INTER_NEAREST)
    return np.ascontiguousarray(upscaled[:height, :width]).view(bool)
