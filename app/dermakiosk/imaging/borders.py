"""Finds the field of view inside letterboxing, screenshot borders and a dermatoscope's surround."""

import cv2
import numpy as np

from dermakiosk.imaging.types import RgbImage

ANALYSIS_SIZE_PX = 256
MAX_SURROUND_LEVEL = 28
MAX_BORDER_DEVIATION = 6
MIN_BORDER_FRACTION = 0.97
MIN_FIELD_FRACTION = 0.12
MIN_RELATIVE_RUN_LENGTH = 0.25
MAX_CAPTION_CONTENT_FRACTION = 0.5


def find_field_of_view(pixels: RgbImage) -> tuple[slice, slice]:
    """Return the row and column slices of `pixels` that remain without borders.

    A border line is nearly all black, or nearly all one achromatic color. A band of text or icons
    within a border is removed with it. The full frame is returned if too little would remain.
    """
    height, width = pixels.shape[:2]
    stride = max(1, max(height, width) // ANALYSIS_SIZE_PX)
    sample = pixels[::stride, ::stride]
    top, bottom = _find_content_range(sample)
    left, right = _find_content_range(sample[top:bottom].swapaxes(0, 1))
    inner_top, inner_bottom = _find_content_range(sample[top:bottom, left:right])
    top, bottom = top + inner_top, top + inner_bottom
    return (
        slice(top * stride, height if bottom == sample.shape[0] else (bottom - 1) * stride + 1),
        slice(left * stride, width if right == sample.shape[1] else (right - 1) * stride + 1),
    )


def _find_content_range(lines: RgbImage) -> tuple[int, int]:
    """Return the start and stop indices, along axis 0, of the lines that are not border."""
    channels = cv2.split(np.ascontiguousarray(lines))
    maximum, minimum = np.maximum.reduce(channels), np.minimum.reduce(channels)
    median = np.median(maximum, axis=1, keepdims=True)
    is_flat = np.maximum(maximum - median, median - minimum) <= MAX_BORDER_DEVIATION
    content_fractions = 1 - (is_flat | (maximum <= MAX_SURROUND_LEVEL)).mean(axis=1)
    is_content = content_fractions > 1 - MIN_BORDER_FRACTION
    runs = np.flatnonzero(np.diff(is_content, prepend=False, append=False)).reshape(-1, 2).tolist()
    longest = max((stop - start for start, stop in runs), default=0)
    if longest < MIN_FIELD_FRACTION * len(lines):
        return 0, len(lines)
    retained = [
        (start, stop)
        for start, stop in runs
        if stop - start >= MIN_RELATIVE_RUN_LENGTH * longest
        or content_fractions[start:stop].mean() > MAX_CAPTION_CONTENT_FRACTION
    ]
    return retained[0][0], retained[-1][1]
