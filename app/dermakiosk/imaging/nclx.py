"""Converts pixels to sRGB from the color space in a HEIF or AVIF file's nclx tags (ITU-T H.273)."""

from collections.abc import Mapping
from typing import Any

import cv2
import numpy as np

from dermakiosk.imaging.types import FloatArray, RgbImage

PQ_TRANSFER, HLG_TRANSFER = 16, 18
REFERENCE_WHITE_NITS = 203  # ITU-R BT.2408.
HLG_PEAK_NITS, HLG_SYSTEM_GAMMA = 1000, 1.2
EXPOSURE_QUANTILE = 0.9
_STRIP_ROW_COUNT = 128
_BT2020_LUMINANCE = np.array([0.2627, 0.6780, 0.0593], np.float32)
# Linear RGB to linear sRGB, by `color_primaries`: BT.2020 (ITU-R BT.2407) and Display P3.
_PRIMARIES_TO_SRGB = {
    9: ((1.6605, -0.5876, -0.0728), (-0.1246, 1.1329, -0.0083), (-0.0182, -0.1006, 1.1187)),
    12: ((1.2249, -0.2249, 0.0), (-0.0421, 1.0421, 0.0), (-0.0196, -0.0786, 1.0983)),
}


def is_hdr(nclx: Mapping[str, Any]) -> bool:
    return nclx["transfer_characteristics"] in (PQ_TRANSFER, HLG_TRANSFER)


def convert_nclx_to_srgb(pixels: RgbImage, nclx: Mapping[str, Any]) -> None:
    """Convert `pixels` in place.

    HDR reference white becomes sRGB white. A brighter scene is scaled down until
    `EXPOSURE_QUANTILE` of its pixels fit, and the remaining highlights are clipped.
    """
    matrix = _PRIMARIES_TO_SRGB.get(nclx["color_primaries"])
    if matrix is None and not is_hdr(nclx):
        return
    transfer = nclx["transfer_characteristics"]
    table = _linearize(np.arange(256) / 255, transfer).astype(np.float32)

    def to_linear_srgb(encoded: RgbImage) -> FloatArray:
        linear = table[encoded]
        if transfer == HLG_TRANSFER:
            linear *= (linear @ _BT2020_LUMINANCE)[..., None] ** (HLG_SYSTEM_GAMMA - 1)
            linear *= HLG_PEAK_NITS / REFERENCE_WHITE_NITS
        return np.asarray(cv2.transform(linear, np.array(matrix or np.eye(3))), np.float32)

    stride = max(1, max(pixels.shape) // 128)
    sample = to_linear_srgb(pixels[::stride, ::stride]).max(axis=2)
    white = max(1.0, float(np.quantile(sample, EXPOSURE_QUANTILE))) if is_hdr(nclx) else 1.0
    for top in range(0, len(pixels), _STRIP_ROW_COUNT):
        strip = pixels[top : top + _STRIP_ROW_COUNT]
        linear = (to_linear_srgb(strip) / white).clip(0, 1)
        encoded = np.where(linear > 0.0031308, 1.055 * linear ** (1 / 2.4) - 0.055, 12.92 * linear)
        strip[:] = np.rint(encoded * 255)


def _linearize(signal: FloatArray, transfer: int) -> FloatArray:
    """Return linear light: 1 is reference white for PQ and SDR, and the peak for HLG."""
    if transfer == PQ_TRANSFER:  # SMPTE ST 2084.
        power = signal ** (1 / 78.84375)
        ratio = (power - 0.8359375).clip(0) / (18.8515625 - 18.6875 * power)
        return np.asarray(ratio ** (1 / 0.1593017578125) * 10_000 / REFERENCE_WHITE_NITS)
    if transfer == HLG_TRANSFER:  # ITU-R BT.2100, table 5.
        upper = (np.exp((signal - 0.55991073) / 0.17883277) + 0.28466892) / 12
        return np.where(signal > 0.5, upper, signal**2 / 3)
    # Viewers display the other transfer functions of still images as sRGB.
    return np.where(signal > 0.04045, ((signal + 0.055) / 1.055) ** 2.4, signal / 12.92)
