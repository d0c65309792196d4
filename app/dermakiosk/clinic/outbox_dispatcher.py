"""Drains the outbox. Each target has its own thread, so a slow archive never delays a workbook."""

import logging
import threading

from dermakiosk.clinic.archive_sender import ArchiveSender
from dermakiosk.clinic.context import ClinicContext
from dermakiosk.clinic.workbook_writer import WorkbookWriter
from dermakiosk.errors import KioskError
from dermakiosk.progress import ProgressCallback, ignore_progress
from dermakiosk.records.repositories.outbox import OutboxTarget

# Polling detects a remounted drive, and saves by another process.
POLL_INTERVAL_S = {OutboxTarget.WORKBOOK: 1.0, OutboxTarget.ARCHIVE: 5.0}
MAX_RETRY_DELAY_S = {OutboxTarget.WORKBOOK: 30.0, OutboxTarget.ARCHIVE: 300.0}
STOP_TIMEOUT_S = 5.0
PROGRESS_INTERVAL_S = 0.2
_logger = logging.getLogger(__name__)


class OutboxDispatcher:
    """`errors` has each target's error from its last flush, or None."""

    def __init__(self, context: ClinicContext) -> None:
        self.errors: dict[OutboxTarget, KioskError | None] = {}
        self._stop_event = threading.Event()
        self._handlers: dict[OutboxTarget, WorkbookWriter | ArchiveSender] = {
            OutboxTarget.WORKBOOK: WorkbookWriter(context, self._stop_event.is_set),
            OutboxTarget.ARCHIVE: ArchiveSender(context, self._stop_event.is_set),
        }
        self._locks = {target: threading.Lock() for target in OutboxTarget}
        self._progress = dict.fromkeys(OutboxTarget, (0, 0))
        self._wake_events = {target: threading.Event() for target in OutboxTarget}
        self._threads: list[threading.Thread] = []

    def start(self) -> None:
        for target in OutboxTarget:
            thread = threading.Thread(target=self._run, args=(target,), name=target, daemon=True)
            self._threads.append(thread)
            thread.start()

    def wake(self) -> None:
        for event in self._wake_events.values():
            event.set()

    def stop(self) -> None:
        """Pending entries stay in the outbox for the next start."""
        self._stop_event.set()
        self.wake()
        for thread in self._threads:
            thread.join(STOP_TIMEOUT_S)

    def flush(self, target: OutboxTarget, on_progress: ProgressCallback = ignore_progress) -> None:
        """A failure is stored in `errors`, and its entry stays queued."""

        def report_progress(completed_count: int, total_count: int) -> None:
            self._progress[target] = completed_count, total_count
            on_progress(completed_count, total_count)

        # While another thread flushes, report its progress, so that the wait can be canceled.
        while not self._locks[target].acquire(timeout=PROGRESS_INTERVAL_S):
            on_progress(*self._progress[target])
        try:
            self._handlers[target].flush(report_progress)
            self.errors[target] = None
        except KioskError as error:
            self.errors[target] = error.with_traceback(None)
        finally:
            self._locks[target].release()

    def _run(self, target: OutboxTarget) -> None:
        delay_s = POLL_INTERVAL_S[target]
        while not self._stop_event.is_set():
            self._wake_events[target].clear()
            try:
                self.flush(target)
            except Exception as error:  # The thread must survive.
                # Only the type is logged, because the message could contain patient data.
                _logger.error("Delivery to the %s failed: %s", target, type(error).__name__)
                self.errors[target] = KioskError(
                    "outbox.unexpected_error",
                    "Delivery failed with {error_type}, and will be retried.",
                    error_type=type(error).__name__,
                )
            retry_delay_s = min(2 * delay_s, MAX_RETRY_DELAY_S[target])
            delay_s = retry_delay_s if self.errors[target] else POLL_INTERVAL_S[target]
            if not self._stop_event.is_set():
                self._wake_events[target].wait(delay_s)
