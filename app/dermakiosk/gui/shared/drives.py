"""Selecting a USB drive or a file on one, and ejecting it."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QTimer, Signal

from dermakiosk.devices import drives
from dermakiosk.devices.drives import Drive
from dermakiosk.domain.patient import Patient
from dermakiosk.errors import KioskError
from dermakiosk.gui.core.context import ScreenContext
from dermakiosk.gui.core.dialogs import ListScreen, MessageScreen, ProgressMessage
from dermakiosk.gui.core.flow import Flow
from dermakiosk.gui.core.jobs import JobQueue, JobTopic
from dermakiosk.gui.core.screen import Screen
from dermakiosk.gui.i18n import tr
from dermakiosk.gui.widgets import theme
from dermakiosk.gui.widgets.buttons import Action, Button, ButtonStyle
from dermakiosk.gui.widgets.labels import Callout
from dermakiosk.gui.widgets.layout import LayoutItem, ScrollColumn, build_row
from dermakiosk.gui.widgets.list_items import ListItem
from dermakiosk.records.errors import translate_drive_errors

POLL_INTERVAL_MS = 1000


class DriveListScreen(Screen):
    """Polls the mounted drives while it is visible."""

    drive_selected = Signal(object)

    def __init__(
        self, context: ScreenContext, title: str, patient: Patient | None, is_selectable: bool
    ) -> None:
        super().__init__(context, title, patient)
        self._is_selectable = is_selectable
        self._drives: list[Drive] | None = None
        self._poll_timer = QTimer(self, interval=POLL_INTERVAL_MS)
        self._poll_timer.timeout.connect(self._refresh)

    def on_enter(self) -> None:
        self._refresh()
        self._poll_timer.start()

    def on_leave(self) -> None:
        self._poll_timer.stop()

    def _refresh(self) -> None:
        list_drives = self.context.dependencies.list_drives
        self.run_job(JobQueue.RECORDS, list_drives, self._show_drives, JobTopic.REFRESH)

    def _show_drives(self, mounted_drives: list[Drive]) -> None:
        if mounted_drives == self._drives:
            return
        self._drives = mounted_drives
        rows = [self._build_drive_row(drive) for drive in mounted_drives]
        hint = tr("Plug in a USB drive. It appears here by itself.")
        self.set_body(ScrollColumn(*rows or [Callout(hint, theme.NEUTRAL, size=theme.FONT_BODY)]))

    def _build_drive_row(self, drive: Drive) -> LayoutItem:
        action = partial(self.drive_selected.emit, drive) if self._is_selectable else None
        return build_row(
            (ListItem(drive.label, "", action, "usb"), 1),
            Button(tr("Eject"), partial(eject_drive, self, drive, self._refresh), "unplug"),
        )


def show_drive_list(
    flow: Flow, title: str, on_selected: Callable[[Drive], object] | None = None
) -> None:
    """Push the drive list. It closes before `on_selected` runs."""

    def on_drive_selected(drive: Drive) -> None:
        flow.pop()
        if on_selected:
            on_selected(drive)

    patient = flow.navigator.top_screen.patient
    screen = DriveListScreen(flow.context, title, patient, is_selectable=bool(on_selected))
    screen.drive_selected.connect(on_drive_selected)
    flow.push(screen)


def choose_drive(flow: Flow, on_selected: Callable[[Drive], object]) -> None:
    """Call `on_selected` with the only mounted drive, or ask if there is none or several."""

    def on_listed(mounted_drives: list[Drive]) -> None:
        if len(mounted_drives) == 1:
            on_selected(mounted_drives[0])
        else:
            show_drive_list(flow, tr("Choose a drive"), on_selected)

    flow.run_modal_job(tr("Working…"), flow.context.dependencies.list_drives, on_listed)


def choose_file(
    flow: Flow, title: str, suffixes: tuple[str, ...], on_selected: Callable[[Path], object]
) -> None:
    """List the files in a drive's root directory. The list closes before `on_selected` runs."""

    def on_file_tapped(path: Path) -> None:
        flow.pop()
        on_selected(path)

    def on_listed(paths: list[Path]) -> None:
        items = (
            ListItem(path.name, "", partial(on_file_tapped, path), "file-text") for path in paths
        )
        flow.push(ListScreen(flow.context, title, *items))

    def on_drive_selected(drive: Drive) -> None:
        flow.run_modal_job(tr("Working…"), partial(_list_files, drive, suffixes), on_listed)

    choose_drive(flow, on_drive_selected)


def show_write_confirmation(
    flow: Flow, drive: Drive, headline: str, text: str, severity: theme.Severity = theme.SUCCESS
) -> None:
    """Report that a file was written to `drive`, and offer to eject it."""
    screen: Screen = MessageScreen(
        flow.context,
        headline,
        text,
        Button(tr("Eject"), lambda: eject_drive(screen, drive, flow.pop), "unplug"),
        Button(tr("Done"), flow.pop, "check", ButtonStyle.PRIMARY),
        severity=severity,
        patient=flow.navigator.top_screen.patient,
    )
    flow.push(screen)


def save_report(flow: Flow, filename_template: str, write_report: Callable[[Path], object]) -> None:
    """Write a file without patient data to a drive. `{}` in the template becomes a timestamp."""

    def on_drive_selected(drive: Drive) -> None:
        timestamp = f"{flow.context.clinic.clock.now():%Y%m%d-%H%M%S}"
        path = drive.path / filename_template.format(timestamp)

        def write() -> None:
            with translate_drive_errors():
                write_report(path)

        text = tr(
            "{file} is on {drive}. It holds no patient data.", file=path.name, drive=drive.label
        )
        flow.run_modal_job(
            tr("Saving…"), write, lambda _: show_write_confirmation(flow, drive, tr("Saved."), text)
        )

    choose_drive(flow, on_drive_selected)


def eject_drive(screen: Screen, drive: Drive, on_ejected: Action) -> None:
    """Write the pending workbooks, then unmount `drive`."""
    session, progress = screen.context.active_session, ProgressMessage(tr("Ejecting…"))

    def eject() -> None:
        if session:
            session.destinations.flush_outbox(on_progress=progress)
        drives.eject_drive(drive)

    def on_success(_: None) -> None:
        on_ejected()
        screen.context.show_message(tr("You can now remove {drive}.", drive=drive.label))

    # On JobQueue.IMAGES, it runs after any thumbnail that is being read from the drive.
    screen.run_modal_job(progress.format_text, eject, on_success, JobQueue.IMAGES, progress.cancel)


def _list_files(drive: Drive, suffixes: tuple[str, ...]) -> list[Path]:
    with translate_drive_errors():
        paths = [
            path
            for path in sorted(drive.path.iterdir())
            if path.suffix.lower() in suffixes and not path.name.startswith((".", "~$"))
        ]
    if not paths:
        raise KioskError(
            "gui.no_matching_file",
            "The drive's root directory has no file with a suffix in: {suffixes}",
            suffixes=", ".join(suffixes),
        )
    return paths
