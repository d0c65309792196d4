"""The callback through which long operations report progress and are canceled."""

from collections.abc import Callable

type ProgressCallback = Callable[[int, int], object]
"""Called with (completed_count, total_count). An exception that it raises cancels the operation."""


def ignore_progress(completed_count: int, total_count: int) -> None:
    """The default `ProgressCallback`."""


class OperationCanceledError(Exception):
    """Raised by a `ProgressCallback` after the user has canceled the operation."""
