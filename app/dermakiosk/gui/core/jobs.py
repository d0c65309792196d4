"""Runs tasks on worker threads, and delivers their results on the GUI thread."""

from collections import defaultdict
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any

from PySide6.QtCore import QObject, Qt, Signal


class JobQueue(Enum):
    """Each queue has one thread, so its jobs run in order and need no locks among themselves."""

    MODELS = auto()
    IMAGES = auto()
    RECORDS = auto()
    CAMERA = auto()


class JobTopic(Enum):
    """A job supersedes its owner's earlier job with the same topic."""

    CAMERA = auto()
    """A capture loop, which runs until it is stopped."""
    REFRESH = auto()
    PREVIEW = auto()


@dataclass(frozen=True, kw_only=True)
class PendingJob:
    owner: object
    topic: Enum | None
    on_success: Callable[[Any], object]
    on_error: Callable[[BaseException], object]


class JobRunner(QObject):
    shutdown_started = Signal()
    """Long tasks that outlive their screen's `on_leave` must stop on this signal."""
    _future_completed = Signal(object)

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.pending_jobs: dict[Future[Any], PendingJob] = {}
        self._executors: dict[JobQueue, ThreadPoolExecutor] = defaultdict(
            lambda: ThreadPoolExecutor(1)
        )
        self._future_completed.connect(
            self._on_future_completed, Qt.ConnectionType.QueuedConnection
        )

    def submit[T](self, queue: JobQueue, task: Callable[[], T]) -> Future[T]:
        return self._executors[queue].submit(task)

    def watch_future[T](
        self,
        owner: object,
        future: Future[T],
        on_success: Callable[[T], object],
        on_error: Callable[[BaseException], object],
        topic: Enum | None = None,
    ) -> None:
        """Call `on_success` or `on_error` on the GUI thread when `future` completes.

        Neither is called after `cancel_jobs(owner)`, or after a newer job with the same `owner`
        and `topic`.
        """
        if topic:
            self.cancel_jobs(owner, topic)
        self.pending_jobs[future] = PendingJob(
            owner=owner, topic=topic, on_success=on_success, on_error=on_error
        )
        future.add_done_callback(self._future_completed.emit)

    def cancel_jobs(self, owner: object, topic: Enum | None = None) -> None:
        for future, job in list(self.pending_jobs.items()):
            if job.owner is owner and topic in (None, job.topic):
                del self.pending_jobs[future]
                future.cancel()

    def shutdown(self) -> None:
        """Wait for the running tasks, such as a save, and cancel the queued ones."""
        self.pending_jobs.clear()
        self.shutdown_started.emit()
        for executor in self._executors.values():
            executor.shutdown(cancel_futures=True)

    def _on_future_completed(self, future: Future[Any]) -> None:
        if job := self.pending_jobs.pop(future, None):
            try:
                job.on_success(future.result())
            except Exception as error:
                # sys.excepthook would report it to the current user, who may not be the owner.
                job.on_error(error)
