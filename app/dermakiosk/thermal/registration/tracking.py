"""Tracks the skin's rigid motion while its temperatures change."""

from contextlib import suppress
from enum import Enum, auto

import cv2
import numpy as np

from dermakiosk.imaging.types import FloatArray

MAX_FULL_RESOLUTION_WIDTH_PX = 160
MIN_CORRELATION = 0.6
MIN_KEYFRAME_CORRELATION = 0.9
NOISE_CELSIUS = 0.03
MIN_TEXTURE_STD = 0.3
BORDER_PX = 4
_ECC_CRITERIA = (cv2.TERM_CRITERIA_COUNT | cv2.TERM_CRITERIA_EPS, 20, 1e-3)


class TrackingStatus(Enum):
    TRACKED = auto()
    FEATURELESS = auto()
    """The image has no texture to track, so the skin is assumed to be stationary."""
    LOST = auto()
    """The skin is occluded, for example by a hand."""


class MotionTracker:
    """Registers each image to a keyframe, which is replaced only when rewarming has changed it.

    Registering to the previous image instead would accumulate drift.
    """

    def __init__(self, first_celsius: FloatArray) -> None:
        self._downscale = 2 if first_celsius.shape[1] > MAX_FULL_RESOLUTION_WIDTH_PX else 1
        self._keyframe = self._extract_texture(first_celsius)
        self._first_to_keyframe: FloatArray = np.eye(3)
        self._keyframe_to_current: FloatArray = np.eye(3)

    @property
    def warp(self) -> FloatArray:
        """The (2, 3) matrix from a pixel of the first image to its position in the latest."""
        scale, offset = self._downscale, (self._downscale - 1) / 2
        upscale = np.array([[scale, 0, offset], [0, scale, offset], [0, 0, 1]])
        warp = upscale @ self._keyframe_to_current @ self._first_to_keyframe
        return np.asarray((warp @ np.linalg.inv(upscale))[:2])

    def track_image(self, celsius: FloatArray) -> TrackingStatus:
        texture = self._extract_texture(celsius)
        if self._keyframe.std() < MIN_TEXTURE_STD:
            self._replace_keyframe(texture)
            return TrackingStatus.FEATURELESS
        correlation, warp = self._match_keyframe(texture, self._keyframe_to_current)
        if correlation < MIN_CORRELATION:
            (shift_x, shift_y), _ = cv2.phaseCorrelate(self._keyframe, texture)
            translation = np.array([[1, 0, shift_x], [0, 1, shift_y]])
            correlation, warp = self._match_keyframe(texture, translation)
        if correlation < MIN_CORRELATION:
            return TrackingStatus.LOST
        self._keyframe_to_current = warp
        if correlation < MIN_KEYFRAME_CORRELATION:
            self._replace_keyframe(texture)
        return TrackingStatus.TRACKED

    def _replace_keyframe(self, texture: FloatArray) -> None:
        self._keyframe = texture
        self._first_to_keyframe = self._keyframe_to_current @ self._first_to_keyframe
        self._keyframe_to_current = np.eye(3)

    def _match_keyframe(
        self, texture: FloatArray, initial_warp: FloatArray
    ) -> tuple[float, FloatArray]:
        """Return the ECC correlation, 0 without convergence, and the (3, 3) warp."""
        # Filter artifacts at the border do not move with the skin, so the border is excluded.
        interior = np.s_[BORDER_PX:-BORDER_PX, BORDER_PX:-BORDER_PX]
        inset = np.array([[1, 0, BORDER_PX], [0, 1, BORDER_PX], [0, 0, 1]])
        mask = np.pad(np.ones(texture[interior].shape, np.uint8), BORDER_PX)
        with suppress(cv2.error):  # Raised when ECC does not converge.
            start = (initial_warp @ inset)[:2].astype(np.float32)
            template = self._keyframe[interior]
            correlation, warp = cv2.findTransformECC(
                template, texture, start, cv2.MOTION_EUCLIDEAN, _ECC_CRITERIA, mask, 1
            )
            return correlation, np.vstack([warp, (0, 0, 1)]) @ np.linalg.inv(inset)
        return 0, initial_warp

    def _extract_texture(self, celsius: FloatArray) -> FloatArray:
        """Return a contrast-normalized band-pass image, which suppresses the cooled patch."""
        scale = 1 / self._downscale
        small = cv2.resize(celsius, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
        band = cv2.GaussianBlur(small, (0, 0), 1) - cv2.GaussianBlur(small, (0, 0), 2)
        return np.asarray(band / np.sqrt(cv2.blur(band * band, (21, 21)) + NOISE_CELSIUS**2))
