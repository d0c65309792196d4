"""Restoring a backup from a USB drive."""

from collections.abc import Mapping
from datetime import datetime
from functools import partial
from pathlib import Path

from PySide6.QtCore import Signal

from dermakiosk.clinic.restore import BACKUP_CREDENTIALS_NOTE, RestoreReport
from dermakiosk.gui.core.context import ScreenContext
from dermakiosk.gui.core.dialogs import FormScreen, ProgressMessage
from dermakiosk.gui.core.screen import Screen
from dermakiosk.gui.i18n import format_datetime, tr
from dermakiosk.gui.widgets import theme
from dermakiosk.gui.widgets.fields import NAME_HINT, PasswordField, TextField, build_labeled_field
from dermakiosk.gui.widgets.labels import Callout
from dermakiosk.gui.widgets.layout import ScrollColumn
from dermakiosk.gui.widgets.list_items import ListItem


class GenerationListScreen(Screen):
    generation_selected = Signal(object)
    """The generation's number, or None for the newest."""

    def __init__(self, context: ScreenContext, generations: Mapping[int, datetime]) -> None:
        super().__init__(context, tr("Which backup?"))
        items = [
            ListItem(
                format_datetime(created_at),
                "",
                partial(self.generation_selected.emit, number if index else None),
                "history",
                None if index else (tr("Newest"), theme.SUCCESS),
            )
            for index, (number, created_at) in enumerate(generations.items())
        ]
        self.set_body(ScrollColumn(*items))


class RestoreScreen(FormScreen):
    restored = Signal(object, str)
    """The `RestoreReport`, and the password or recovery code that opened the backup."""

    def __init__(
        self, context: ScreenContext, drive_path: Path, generation_number: int | None
    ) -> None:
        super().__init__(context, tr("Restore a backup"))
        self._drive_path = drive_path
        self._generation_number = generation_number
        self._secret = PasswordField(tr("Password or recovery code"))
        self._name = TextField(tr("Your name"), "", NAME_HINT)
        self.set_form(
            tr("Restore"),
            Callout(tr(BACKUP_CREDENTIALS_NOTE), theme.NEUTRAL),
            build_labeled_field(self._name, tr("Your name (not needed with the recovery code)")),
            build_labeled_field(self._secret),
        )

    def submit(self) -> None:
        progress, secret = ProgressMessage(tr("Restoring…")), self._secret.value
        task = partial(
            self.context.clinic.restore,
            self._drive_path,
            self._name.value,
            secret,
            progress,
            self._generation_number,
        )
        self.run_modal_job(
            progress.format_text,
            task,
            lambda report: self.restored.emit(report, secret),
            on_cancel=progress.cancel,
        )


def format_restore_report(report: RestoreReport) -> str:
    text = tr(
        "The backup was made on {date}. Patients: {patients}. Visits: {visits}.",
        date=format_datetime(report.created_at),
        patients=report.patient_count,
        visits=report.visit_count,
    )
    if count := report.lost_file_count:
        text += "\n" + tr("Damaged files that were left out: {count}.", count=count)
    if report.losses.rows:
        text += "\n" + tr(
            "Some records were damaged. The audit trail lists them; another drive may have them."
        )
    return text
