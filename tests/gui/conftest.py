import gc
import os
import threading

import pytest
from PySide6.QtCore import QCoreApplication, QEvent
from tests.support.kiosk_harness import OFFSCREEN_PLATFORM, launch_kiosk

from dermakiosk.demo.clinic import CLINICIAN_NAME, DEMO_PASSWORD

os.environ["QT_QPA_PLATFORM"] = OFFSCREEN_PLATFORM
THREAD_EXIT_TIMEOUT_S = 5


@pytest.fixture(autouse=True)
def leak_check(qapp):
    """Fails a test that leaves a thread running or a top-level widget alive."""
    initial_threads, initial_widgets = set(threading.enumerate()), set(qapp.topLevelWidgets())
    yield
    for thread in set(threading.enumerate()) - initial_threads:
        thread.join(THREAD_EXIT_TIMEOUT_S)
    assert set(threading.enumerate()) <= initial_threads
    if set(qapp.topLevelWidgets()) - initial_widgets:
        gc.collect()
        QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    assert set(qapp.topLevelWidgets()) <= initial_widgets


@pytest.fixture
def kiosk(qapp, tmp_path):
    """A `KioskHarness` on the demo clinic, with the administrator on the home screen."""
    with launch_kiosk(tmp_path) as harness:
        harness.sign_in()
        yield harness


@pytest.fixture
def other_session(kiosk):
    """A second account's session on the same clinic, without a screen."""
    return kiosk.demo.clinic.sign_in(CLINICIAN_NAME, DEMO_PASSWORD)


@pytest.fixture
def run_locked(kiosk):
    """Calls a function while the kiosk is locked, and then signs in again."""

    def run(function, *arguments):
        kiosk.tap("Lock")
        function(*arguments)
        kiosk.sign_in()

    return run
