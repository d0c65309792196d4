"""Progress as a fraction, which is the documented form of `Mapper`'s `progress` parameter."""

from collections.abc import Callable

type FractionCallback = Callable[[float], object]
"""Receives the completed fraction, from 0 to 1. It may raise, to cancel the work."""


def ignore_fraction(fraction: float) -> None:
    """Discard the progress report."""


def scale_progress(on_progress: FractionCallback, start: float, end: float) -> FractionCallback:
    """Return a callback that maps 0..1 to `start`..`end` of `on_progress`."""
    return lambda fraction: on_progress(start + fraction * (end - start))
