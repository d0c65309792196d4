"""Samples small patches from an image at any scale and rotation, without aliasing."""

import cv2
import numpy as np
from numpy.typing import NDArray

from dermakiosk.imaging.types import FloatArray

MIN_LEVEL_SIDE_PX = 32


def compute_scale(jacobian: FloatArray) -> float:
    """Return the geometric mean scale of a (2, 2) linear map. It is always positive."""
    determinant = jacobian[0, 0] * jacobian[1, 1] - jacobian[0, 1] * jacobian[1, 0]
    return float(np.sqrt(abs(determinant))) + 1e-6


class ImagePyramid[Scalar: (np.uint8, np.float32)]:
    def __init__(self, image: NDArray[Scalar]) -> None:
        self.image: NDArray[Scalar] = image
        self._levels: list[NDArray[Scalar]] = [image]
        while min(self._levels[-1].shape[:2]) > MIN_LEVEL_SIDE_PX:
            self._levels.append(np.asarray(cv2.pyrDown(self._levels[-1]), image.dtype))

    def sample_patch(self, center: FloatArray, axes: FloatArray, radius: int) -> NDArray[Scalar]:
        """Return a square of `2 * radius + 1` samples around `center`.

        The columns of `axes` are the steps, in pixels, to the next sample across and down.
        """
        level = min(int(np.log2(max(compute_scale(axes) * 1.2, 1))), len(self._levels) - 1)
        transform = np.column_stack([axes, center - 0.5 - axes.sum(1) * radius]) / 2**level
        flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
        size = (2 * radius + 1,) * 2
        patch = cv2.warpAffine(
            self._levels[level], transform, size, None, flags, cv2.BORDER_REPLICATE
        )
        return np.asarray(patch, self.image.dtype)
