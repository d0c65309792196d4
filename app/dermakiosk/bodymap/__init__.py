"""Spot detection in wide photos, and change detection between visits. It gives no diagnosis.

The exports are lazy, so that the stored types import without OpenCV.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from dermakiosk.bodymap.outliers import least_alike
from dermakiosk.bodymap.spots import Change, Comparison, Spot, nearest_spot

if TYPE_CHECKING:
    from dermakiosk.bodymap.loading import read_wide
    from dermakiosk.bodymap.manual_spots import spot_from_tap
    from dermakiosk.bodymap.mapper import Mapper, NoSkinError
    from dermakiosk.bodymap.overlay import draw_overlay

__all__ = [
    "Change",
    "Comparison",
    "Mapper",
    "NoSkinError",
    "Spot",
    "draw_overlay",
    "least_alike",
    "nearest_spot",
    "read_wide",
    "spot_from_tap",
]

_LAZY_EXPORT_MODULES = {
    "Mapper": "mapper",
    "NoSkinError": "mapper",
    "draw_overlay": "overlay",
    "read_wide": "loading",
    "spot_from_tap": "manual_spots",
}


def __getattr__(name: str) -> object:
    if name not in _LAZY_EXPORT_MODULES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_LAZY_EXPORT_MODULES[name]}"), name)
