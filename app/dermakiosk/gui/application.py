"""Starts Qt, shows the window, and runs until it is closed or receives SIGINT or SIGTERM."""

import os
import signal
import sys

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QCloseEvent
from PySide6.QtWidgets import QApplication

from dermakiosk.appliance.service import notify_ready, notify_watchdog
from dermakiosk.clinic import Clinic
from dermakiosk.gui.core.dependencies import KioskDependencies
from dermakiosk.gui.core.memory import use_single_malloc_arena
from dermakiosk.gui.i18n import LANGUAGES, set_language
from dermakiosk.gui.widgets import theme
from dermakiosk.gui.window import KioskWindow

WATCHDOG_INTERVAL_MS = 500
# With the default of 5 ms, a busy worker delays each of the many Python calls of one repaint.
GIL_SWITCH_INTERVAL_S = 0.0005
# Qt's default is 10 px, which the two taps of a finger often exceed.
DOUBLE_TAP_DISTANCE_PX = 30
MIN_DESKTOP_HEIGHT_FOR_LARGE_DISPLAY_PX = 800


def run_kiosk(clinic: Clinic, dependencies: KioskDependencies, windowed: bool) -> int:
    """Run the event loop, and return the exit status."""
    os.environ.setdefault("QT_DBL_TAP_DIST", str(DOUBLE_TAP_DISTANCE_PX))
    tune_process()
    app = QApplication(["dermakiosk"])
    window = open_window(app, clinic, dependencies, windowed)
    for signal_number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(signal_number, lambda *_: QTimer.singleShot(0, lambda: app.exit(0)))
    # The timer also returns control to Python, which runs signal handlers only then.
    watchdog_timer = QTimer(window, interval=WATCHDOG_INTERVAL_MS)
    watchdog_timer.timeout.connect(notify_watchdog)
    watchdog_timer.start()
    QTimer.singleShot(0, notify_ready)
    exit_status = app.exec()
    if window.isVisible():  # Shut down without destroying the window; see `cli.kiosk`.
        app.sendEvent(window, QCloseEvent())
    return exit_status


def tune_process() -> None:
    sys.setswitchinterval(GIL_SWITCH_INTERVAL_S)
    use_single_malloc_arena()


def open_window(
    app: QApplication, clinic: Clinic, dependencies: KioskDependencies, windowed: bool
) -> KioskWindow:
    """Return the window once its first screen is painted. The models load in the background."""
    size = app.primaryScreen().size()
    if windowed:
        desktop_size = app.primaryScreen().availableSize()
        is_large_desktop = (
            desktop_size.width() > theme.LARGE_DISPLAY.width()
            and desktop_size.height() > MIN_DESKTOP_HEIGHT_FOR_LARGE_DISPLAY_PX
        )
        size = theme.LARGE_DISPLAY if is_large_desktop else theme.SMALL_DISPLAY
    theme.apply_theme(app, size)
    set_language(clinic.language if clinic.language in LANGUAGES else "en")
    window = KioskWindow(clinic, dependencies, size)
    sys.excepthook = lambda _, error, __: window.handle_error(error)
    if windowed:
        window.show()
    else:
        app.setOverrideCursor(Qt.CursorShape.BlankCursor)
        window.showFullScreen()
    app.processEvents()
    window.preload()
    return window
