"""The stored parameters of hair removal. This module imports without OpenCV."""

from dataclasses import dataclass

MEDIAN_KERNELS = (1, 3, 5, 7, 9, 11)


@dataclass(frozen=True)
class HairRemovalParameters:
    """`threshold` is a gray level, 0 to 255, or None for Otsu's method."""

    threshold: int | None = None
    median_kernel: int = 3
