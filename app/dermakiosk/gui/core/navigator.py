"""The screen stack."""

from PySide6.QtCore import QObject, Signal

from dermakiosk.gui.core.context import ScreenContext
from dermakiosk.gui.core.screen import Screen


class Navigator(QObject):
    """Per-account screen stack. It is retained, with unsaved state, while the kiosk is locked."""

    stack_changed = Signal()

    def __init__(self, context: ScreenContext) -> None:
        super().__init__(context)
        self.context = context
        self.screens: list[Screen] = []

    @property
    def top_screen(self) -> Screen:
        return self.screens[-1]

    @property
    def has_unsaved_work(self) -> bool:
        return any(screen.has_unsaved_changes for screen in self.screens)

    def push(self, screen: Screen) -> None:
        self.reset_stack(*self.screens, screen)

    def replace(self, screen: Screen) -> None:
        self.reset_stack(*self.screens[:-1], screen)

    def pop(self) -> None:
        """Close the top screen, unless it is the only one."""
        self.reset_stack(*self.screens[:-1] or self.screens)

    def pop_to(self, screen: Screen, *new_screens: Screen) -> None:
        """Close the screens above `screen`, then push `new_screens`."""
        self.reset_stack(*self.screens[: self.screens.index(screen) + 1], *new_screens)

    def go_home(self, *new_screens: Screen) -> None:
        self.pop_to(self.screens[0], *new_screens)

    def close_from(self, screen: Screen) -> None:
        """Close `screen` and the screens above it."""
        self.reset_stack(*self.screens[: self.screens.index(screen)])

    def reset_stack(self, *screens: Screen) -> None:
        """Make `screens` the stack, and close every other screen and cancel its jobs."""
        closed_screens = [screen for screen in self.screens if screen not in screens]
        self.screens = list(screens)
        if self.context.busy_screen in closed_screens:
            self.context.set_busy(None)
        for screen in closed_screens:
            self.context.jobs.cancel_jobs(screen)
            screen.closed.emit()
            screen.deleteLater()
        self.stack_changed.emit()
