"""Bounds the memory of a process that runs for weeks."""

import ctypes
import gc
import platform

from PySide6.QtCore import QObject, QTimer

from dermakiosk.gui.core.jobs import JobQueue, JobRunner

COLLECTION_INTERVAL_MS = 100
_GLIBC = ctypes.CDLL(None) if platform.libc_ver()[0] == "glibc" else None
_M_ARENA_MAX = -8


class GuiThreadCollector(QObject):
    """Until `stop`, the cyclic garbage collector runs on the GUI thread only.

    A collection on a worker thread could destroy a closed screen's widgets there. On Python 3.14
    it also crashes if it traverses a generator that is freeing a Qt value.
    """

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        gc.disable()
        self._timer = QTimer(self, interval=COLLECTION_INTERVAL_MS)
        self._timer.timeout.connect(self._collect_young_generations)
        self._timer.start()

    def stop(self) -> None:
        self._timer.stop()
        gc.enable()

    def _collect_young_generations(self) -> None:
        """Collect generations 0 and 1. `release_memory` collects generation 2."""
        if gc.get_count()[0] > gc.get_threshold()[0]:
            gc.collect(1)


def use_single_malloc_arena() -> None:
    """By default glibc gives each thread an arena, which retains that thread's peak usage."""
    if _GLIBC:
        _GLIBC.mallopt(_M_ARENA_MAX, 1)


def preallocate_heap(size_mb: int) -> object:
    """Fault in `size_mb` of heap, which stays mapped while the returned object is referenced.

    LiteRT holds the GIL while it loads a network, and spends half of that time on page faults.
    """
    import numpy as np  # It releases the GIL while it fills an array.

    blocks = [np.ones(1_000_000, np.uint8) for _ in range(size_mb)]
    return blocks[-1]


def release_memory(jobs: JobRunner) -> None:
    """Free closed screens, whose reference cycles hold photos, and return the pages to the OS."""
    gc.collect()
    if _GLIBC:
        jobs.submit(JobQueue.MODELS, lambda: _GLIBC.malloc_trim(0))
