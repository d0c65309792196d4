"""Makes a network's result independent of quarter turns and mirroring."""

from dataclasses import dataclass
from typing import Any, Self

import cv2
import numpy as np
from numpy.typing import NDArray

from dermakiosk.imaging.types import RgbImage


@dataclass(frozen=True)
class CanonicalPose:
    """The one of a square's eight symmetries that moves its intensity centroid to a fixed octant.

    An image and its rotated or mirrored copy therefore give a network the same input.
    """

    row_step: int
    column_step: int
    is_transposed: bool

    @classmethod
    def from_image(cls, image: RgbImage) -> Self:
        gray = cv2.cvtColor(image, cv2.COLOR_RGB2GRAY)
        offsets = 2 * np.arange(len(gray)) - (len(gray) - 1)
        y_moment, x_moment = (int(gray.sum(axis, dtype=np.int64) @ offsets) for axis in (1, 0))
        return cls(
            1 if y_moment >= 0 else -1, 1 if x_moment >= 0 else -1, abs(y_moment) > abs(x_moment)
        )

    def apply(self, grid: NDArray[Any]) -> NDArray[Any]:
        flipped = grid[:: self.row_step, :: self.column_step]
        return np.ascontiguousarray(flipped.swapaxes(0, 1) if self.is_transposed else flipped)

    def invert(self, grid: NDArray[Any]) -> NDArray[Any]:
        flipped = grid.swapaxes(0, 1) if self.is_transposed else grid
        return np.ascontiguousarray(flipped[:: self.row_step, :: self.column_step])
