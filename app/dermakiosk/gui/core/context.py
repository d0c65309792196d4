"""The services that a screen may use. Navigation is not among them."""

from collections.abc import Callable
from datetime import date

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from dermakiosk.clinic import Clinic, Session
from dermakiosk.clinic.errors import SignedOutError
from dermakiosk.gui.core.dependencies import KioskDependencies
from dermakiosk.gui.core.jobs import JobRunner
from dermakiosk.gui.widgets import theme
from dermakiosk.gui.widgets.theme import Severity


class ScreenContext(QObject):
    """One account's session, messages and busy state.

    Each account has its own, so a job that completes while the kiosk is locked reports to its
    owner and not to the next user.
    """

    message_posted = Signal(str, object)
    busy_changed = Signal()
    error_raised = Signal(object)

    def __init__(
        self, container: QWidget, clinic: Clinic, dependencies: KioskDependencies, jobs: JobRunner
    ) -> None:
        super().__init__(container)
        self.container = container
        self.clinic = clinic
        self.dependencies = dependencies
        self.jobs = jobs
        self.active_session: Session | None = None
        """None in the sign-in screens' context, and while this account is locked."""
        self.get_busy_message: Callable[[], str] | None = None
        self.busy_screen: QWidget | None = None
        self.cancel_busy_job: Callable[[], object] | None = None
        self._missed_alert: str | None = None

    @property
    def session(self) -> Session:
        if self.active_session is None:
            raise SignedOutError
        return self.active_session

    @property
    def today(self) -> date:
        return self.clinic.clock.now().date()

    @property
    def is_busy(self) -> bool:
        return self.get_busy_message is not None

    def show_message(self, text: str, severity: Severity = theme.SUCCESS) -> None:
        if self.active_session is None and severity is theme.ALERT:
            self._missed_alert = text
        self.message_posted.emit(text, severity)

    def show_missed_alert(self) -> None:
        """Show the last alert that was posted while the account was locked, if any."""
        if self._missed_alert:
            self.show_message(self._missed_alert, theme.ALERT)
        self._missed_alert = None

    def set_busy(
        self,
        get_message: Callable[[], str] | None,
        screen: QWidget | None = None,
        on_cancel: Callable[[], object] | None = None,
    ) -> None:
        """Block input until called with None, or until `screen` is closed."""
        self.get_busy_message, self.busy_screen = get_message, screen
        self.cancel_busy_job = on_cancel
        self.busy_changed.emit()

    def handle_error(self, error: BaseException) -> None:
        """Pass `error` to the account's `ErrorHandler`."""
        self.error_raised.emit(error)
