"""Installing an update bundle from a USB drive."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from dermakiosk.appliance.service import Appliance
from dermakiosk.errors import KioskError
from dermakiosk.gui.core.flow import Flow
from dermakiosk.gui.core.navigator import Navigator
from dermakiosk.gui.i18n import tr
from dermakiosk.gui.shared.drives import choose_file


class UpdateFlow(Flow):
    """`has_unsaved_work` covers every account on the kiosk."""

    def __init__(self, navigator: Navigator, has_unsaved_work: Callable[[], bool]) -> None:
        super().__init__(navigator)
        self._has_unsaved_work = has_unsaved_work

    def start(self) -> None:
        if not (appliance := self.context.dependencies.appliance):
            raise KioskError("gui.not_an_appliance", "Updates require an installed appliance.")
        choose_file(self, tr("Update"), (".tar",), partial(self._on_bundle_selected, appliance))

    def _on_bundle_selected(self, appliance: Appliance, bundle_path: Path) -> None:
        def install() -> None:
            message = tr("Updating. This takes some minutes; leave the power and the drive in…")
            task = partial(appliance.request_update, bundle_path)
            self.run_modal_job(message, task, lambda _: None)

        text = tr("Back up first. The kiosk restarts, and goes back if the update does not work.")
        if self._has_unsaved_work():
            text = tr("A colleague has unsaved work on this kiosk. It will be lost.")
        self.confirm(tr("Install {file}?", file=bundle_path.name), text, tr("Install"), install)
