"""Shutting down the kiosk."""

from collections.abc import Callable

from dermakiosk.gui.core.dialogs import MessageScreen
from dermakiosk.gui.core.flow import Flow
from dermakiosk.gui.core.navigator import Navigator
from dermakiosk.gui.i18n import tr
from dermakiosk.gui.widgets import theme


class ShutdownFlow(Flow):
    """`has_unsaved_work` covers every account on the kiosk."""

    def __init__(self, navigator: Navigator, has_unsaved_work: Callable[[], bool]) -> None:
        super().__init__(navigator)
        self._has_unsaved_work = has_unsaved_work

    def start(self) -> None:
        text = tr("Everything that was saved is safe.")
        if self._has_unsaved_work():
            text = tr("A colleague has unsaved work on this kiosk. It will be lost.")
        self.confirm(tr("Shut down the kiosk?"), text, tr("Shut down"), self._shut_down)

    def _shut_down(self) -> None:
        task = self.context.dependencies.system.shut_down
        self.run_modal_job(tr("Working…"), task, self._on_shutdown_requested)

    def _on_shutdown_requested(self, _: None) -> None:
        text = tr("Wait until the screen goes dark before you unplug the kiosk.")
        self.push(MessageScreen(self.context, tr("Shutting down"), text, severity=theme.SUCCESS))
        if self.context.dependencies.demo_password:
            self.context.container.window().close()
