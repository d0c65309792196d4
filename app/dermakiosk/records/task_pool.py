"""Runs the batches of a whole-store operation on every core, with progress and cancellation."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Iterator, Mapping
from concurrent.futures import Executor, Future, ProcessPoolExecutor, ThreadPoolExecutor, wait
from contextlib import ExitStack, contextmanager, suppress
from multiprocessing.connection import Connection

from dermakiosk.progress import ProgressCallback

MIN_ITEM_COUNT_FOR_PROCESSES = 5000
"""Below this, starting the processes takes longer than the GIL costs."""
MAX_BATCH_BLOB_COUNT, MAX_BATCH_BYTES = 1000, 32_000_000
PROGRESS_INTERVAL_S = 0.1


class TaskPool:
    """Progress is the completed fraction of the weights of tasks and of the caller's own work."""

    def __init__(self, executor: Executor, on_progress: ProgressCallback) -> None:
        self._executor = executor
        self._on_progress = on_progress
        self._pending_weights: dict[Future[object], int] = {}
        self._completed_weight = self._total_weight = 0

    def submit_task[**Parameters, Result](
        self,
        weight: int,
        function: Callable[Parameters, Result],
        *arguments: Parameters.args,
        **keywords: Parameters.kwargs,
    ) -> Future[Result]:
        """`function`, its arguments and its result must be picklable."""
        future = self._executor.submit(function, *arguments, **keywords)
        self._pending_weights[future] = weight  # type: ignore[index]
        self._total_weight += weight
        return future

    def add_local_work(self, weight: int) -> None:
        self._total_weight += weight

    def report_progress(self, local_weight: int = 0) -> None:
        """Count `local_weight` as completed, raise any task's exception, and call `on_progress`."""
        self._completed_weight += local_weight
        for future in [future for future in self._pending_weights if future.done()]:
            future.result()
            self._completed_weight += self._pending_weights.pop(future)
        self._on_progress(self._completed_weight, self._total_weight)

    def wait_for_tasks(self) -> None:
        self.report_progress()
        while self._pending_weights:
            wait(self._pending_weights, PROGRESS_INTERVAL_S)
            self.report_progress()


@contextmanager
def open_task_pool(item_count: int, on_progress: ProgressCallback) -> Iterator[TaskPool]:
    """Use processes for a large `item_count`, and otherwise threads. No task outlives the block."""
    worker_count = os.process_cpu_count() or 1
    with ExitStack() as cleanup:
        executor: Executor
        if item_count < MIN_ITEM_COUNT_FOR_PROCESSES:
            executor = ThreadPoolExecutor(worker_count)
            cleanup.callback(executor.shutdown, cancel_futures=True)
        else:
            # A fork would inherit open SQLite connections and Qt's threads.
            context = multiprocessing.get_context("spawn")
            reader, writer = context.Pipe(duplex=False)
            executor = ProcessPoolExecutor(worker_count, context, _initialize_worker, (reader,))
            cleanup.enter_context(reader)
            cleanup.callback(executor.shutdown)
            cleanup.enter_context(writer)
        yield TaskPool(executor, on_progress)


def batch_blobs(blob_sizes: Mapping[str, int]) -> Iterator[dict[str, int]]:
    """Yield subsets of `blob_sizes` in id order, so that each touches few shard directories."""
    batch: dict[str, int] = {}
    batch_bytes = 0
    for blob_id in sorted(blob_sizes):
        batch[blob_id] = blob_sizes[blob_id]
        batch_bytes += blob_sizes[blob_id]
        if len(batch) >= MAX_BATCH_BLOB_COUNT or batch_bytes >= MAX_BATCH_BYTES:
            yield batch
            batch, batch_bytes = {}, 0
    if batch:
        yield batch


def _initialize_worker(reader: Connection) -> None:
    """Exit as soon as the parent closes the pipe, which it does if it cancels or is killed."""

    def exit_on_close() -> None:
        with suppress(EOFError):
            reader.recv_bytes()
        os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=exit_on_close, daemon=True).start()
