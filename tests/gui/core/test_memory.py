import threading
import weakref

from dermakiosk.gui.core.jobs import JobQueue


class ReferenceCycle:
    def __init__(self, finalizer_threads):
        self.self_reference = self
        weakref.finalize(self, lambda: finalizer_threads.add(threading.current_thread()))


def test_cycles_from_jobs_are_collected_on_gui_thread_only(kiosk):
    finalizer_threads = set()

    def create_cycles():
        for _ in range(10_000):
            ReferenceCycle(finalizer_threads)

    kiosk.window.jobs.submit(JobQueue.RECORDS, create_cycles).result()
    assert not finalizer_threads
    kiosk.wait_until(lambda: finalizer_threads)
    assert finalizer_threads == {threading.main_thread()}
