"""Backups, free space and the integrity check."""

from functools import partial

from PySide6.QtCore import Signal

from dermakiosk.clinic.backups import BackupStatus
from dermakiosk.clinic.storage import StorageUsage
from dermakiosk.devices.drives import Drive
from dermakiosk.gui.core.context import ScreenContext
from dermakiosk.gui.core.dialogs import ProgressMessage
from dermakiosk.gui.core.flow import Flow
from dermakiosk.gui.core.jobs import JobQueue, JobTopic
from dermakiosk.gui.core.screen import Screen
from dermakiosk.gui.i18n import format_number, tr
from dermakiosk.gui.shared.backup_status import format_last_backup
from dermakiosk.gui.shared.drives import choose_drive, show_write_confirmation
from dermakiosk.gui.widgets import theme
from dermakiosk.gui.widgets.buttons import Button, ButtonStyle
from dermakiosk.gui.widgets.labels import Callout, FractionBar, Label, build_caption, build_heading
from dermakiosk.gui.widgets.layout import STRETCH, Card, ScrollColumn
from dermakiosk.records.backup import BackupReport
from dermakiosk.records.integrity import VerificationReport


class StorageScreen(Screen):
    backup_requested = Signal()

    def __init__(self, context: ScreenContext) -> None:
        super().__init__(context, tr("Backup and free space"))
        backup_button = Button(
            tr("Back up now"),
            self.backup_requested.emit,
            "hard-drive-download",
            ButtonStyle.PRIMARY,
        )
        verify_button = Button(tr("Check the records"), self._verify_records, "shield-check")
        self.set_actions(verify_button, STRETCH, backup_button)

    def on_enter(self) -> None:
        session = self.context.session
        self.run_job(
            JobQueue.RECORDS,
            lambda: (session.backups.get_status(), session.storage.get_usage()),
            lambda result: self._show_status(*result),
            JobTopic.REFRESH,
        )

    def _show_status(self, status: BackupStatus, usage: StorageUsage) -> None:
        low_space_callout = None
        if usage.is_low:
            advice = tr("Back up, and tell the technician.")
            low_space_callout = Callout(tr("The card is nearly full"), theme.ALERT, advice)
        self.set_body(
            ScrollColumn(_build_backup_callout(status), _build_usage_card(usage), low_space_callout)
        )

    def _verify_records(self) -> None:
        progress = ProgressMessage(tr("Checking the records…"))
        task = partial(self.context.session.storage.verify_records, on_progress=progress)
        self.run_modal_job(progress.format_text, task, self._on_verified, on_cancel=progress.cancel)

    def _on_verified(self, report: VerificationReport) -> None:
        if count := len(report.errors):
            text = tr(
                "Faults found: {count}. Keep your backups, and tell the technician.", count=count
            )
            self.context.show_message(text, theme.ALERT)
        else:
            self.context.show_message(tr("Every record and photo is whole."))


class StorageFlow(Flow):
    def start(self) -> None:
        screen = StorageScreen(self.context)
        screen.backup_requested.connect(partial(choose_drive, self, self._create_backup))
        self.push(screen)

    def _create_backup(self, drive: Drive) -> None:
        progress = ProgressMessage(tr("Backing up. Leave the drive in…"))
        task = partial(self.context.session.backups.create_backup, drive.path, progress)
        self.run_modal_job(
            progress.format_text,
            task,
            partial(self._on_backup_created, drive),
            on_cancel=progress.cancel,
        )

    def _on_backup_created(self, drive: Drive, report: BackupReport) -> None:
        text = tr("The backup is on {drive}.", drive=drive.label)
        if count := report.corrupt_file_count:
            text += "\n" + tr("Damaged files that were left out: {count}.", count=count)
        if repaired_count := report.repaired_file_count:
            text += "\n" + tr(
                "Damaged files on the drive that were replaced: {count}. "
                "If this happens again, use a new drive.",
                count=repaired_count,
            )
        severity = theme.CAUTION if count or repaired_count else theme.SUCCESS
        show_write_confirmation(self, drive, tr("Backed up"), text, severity)


def _build_backup_callout(status: BackupStatus) -> Callout:
    lines = [tr("A backup is overdue")] if status.is_overdue else []
    lines += (
        format_last_backup(status),
        tr("Backups are encrypted. Keep the drive somewhere other than the kiosk."),
    )
    severity = theme.SUCCESS if status.last_backup_at and not status.is_overdue else theme.CAUTION
    return Callout(lines[0], severity, *lines[1:], size=theme.FONT_HEADING)


def _build_usage_card(usage: StorageUsage) -> Card:
    free_gb = format_number(usage.free_bytes / 1e9, 1)
    total_gb = format_number(usage.total_bytes / 1e9, 1)
    bar_color = theme.ALERT.foreground_color if usage.is_low else theme.ACCENT_COLOR
    visit_count = format_number(usage.remaining_visit_count)
    return Card(
        build_caption(tr("Free space")),
        build_heading(tr("{free} of {total} GB", free=free_gb, total=total_gb)),
        FractionBar(usage.free_bytes / usage.total_bytes, bar_color, 12),
        Label(tr("Room for about {count} more visits.", count=visit_count)),
    )
