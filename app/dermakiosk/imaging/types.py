"""Aliases for the arrays that pass between steps.

OpenCV's stubs return `integer | floating` arrays: narrow with `np.asarray(result, dtype)`, which
does not copy when the dtype already matches.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

type RgbImage = NDArray[np.uint8]
"""(height, width, 3) sRGB."""
type GrayImage = NDArray[np.uint8]
"""(height, width)."""
type Mask = NDArray[np.bool_]
"""(height, width)."""
type BoolArray = NDArray[np.bool_]
type FloatArray = NDArray[np.floating[Any]]
type IntArray = NDArray[np.integer[Any]]
