"""What the kiosk does with an exception from an action or a job."""

import logging
import traceback
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QCoreApplication

from dermakiosk.appliance.service import UNEXPECTED_ERROR_PREFIX
from dermakiosk.appliance.updater.releases import EXIT_MIGRATION_FAILED
from dermakiosk.clinic.errors import ClockError
from dermakiosk.domain.errors import NotFoundError
from dermakiosk.errors import KioskError
from dermakiosk.gui.core.dialogs import UnexpectedErrorScreen
from dermakiosk.gui.core.flow import Flow
from dermakiosk.gui.core.navigator import Navigator
from dermakiosk.gui.i18n import tr, translate_error
from dermakiosk.gui.widgets import theme
from dermakiosk.progress import OperationCanceledError
from dermakiosk.records.errors import MigrationError

logger = logging.getLogger(__name__)


class ErrorHandler(Flow):
    """Handles `ScreenContext.error_raised` for one account's navigator."""

    def __init__(self, navigator: Navigator, on_clock_error: Callable[[], object]) -> None:
        super().__init__(navigator)
        self._on_clock_error = on_clock_error

    def handle_error(self, error: BaseException) -> None:
        if isinstance(error, OperationCanceledError):
            self.context.show_message(tr("Cancelled before it was finished."), theme.CAUTION)
            return
        if isinstance(error, ClockError):
            self._on_clock_error()
            return
        appliance = self.context.dependencies.appliance
        if isinstance(error, MigrationError) and appliance and appliance.releases.can_roll_back:
            QCoreApplication.exit(EXIT_MIGRATION_FAILED)
        if isinstance(error, NotFoundError) and not self.navigator.has_unsaved_work:
            self.go_home()
        if isinstance(error, KioskError):
            self.context.show_message(translate_error(error), theme.ALERT)
        else:
            self._handle_unexpected_error(error)

    def _handle_unexpected_error(self, error: BaseException) -> None:
        # The exception's text may contain patient data, so only its type and traceback are logged.
        frames = "".join(traceback.format_tb(error.__traceback__))
        logger.error("%s%s\n%s", UNEXPECTED_ERROR_PREFIX, type(error).__name__, frames)
        self.context.set_busy(None)
        screens = self.navigator.screens
        if screens and isinstance(screens[-1], UnexpectedErrorScreen):
            return
        screen = UnexpectedErrorScreen(self.context)
        screen.restart_requested.connect(partial(self.confirm_if_unsaved, self.go_home))
        screen.dismissed.connect(self.pop)
        self.push(screen)
