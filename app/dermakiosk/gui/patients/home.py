"""The patient list with its reminders, which is the first screen after signing in."""

from functools import partial
from typing import NamedTuple

from PySide6.QtCore import Signal

from dermakiosk.clinic import Session
from dermakiosk.clinic.authorization import Permission
from dermakiosk.clinic.backups import BackupStatus
from dermakiosk.clinic.destinations import ArchiveStatus, WorkbookStatus
from dermakiosk.clinic.storage import StorageUsage
from dermakiosk.domain.patient import Patient
from dermakiosk.domain.worklist import TaskCounts
from dermakiosk.gui.core.context import ScreenContext
from dermakiosk.gui.core.jobs import JobQueue
from dermakiosk.gui.i18n import tr, translate_error
from dermakiosk.gui.patients.search import PatientSearchScreen
from dermakiosk.gui.patients.worklist import SECTION_LABELS
from dermakiosk.gui.shared.backup_status import format_last_backup
from dermakiosk.gui.widgets import theme
from dermakiosk.gui.widgets.buttons import Button, ButtonStyle
from dermakiosk.gui.widgets.labels import Callout, Label, build_icon_label
from dermakiosk.gui.widgets.layout import STRETCH, Card, LayoutItem, build_column, build_row
from dermakiosk.gui.widgets.list_items import ListItem
from dermakiosk.presentation.formatting import join_labels

MAX_DISPLAYED_TASK_COUNT = 99


class _ClinicStatus(NamedTuple):
    tasks: TaskCounts
    storage: StorageUsage
    backup: BackupStatus
    workbook: WorkbookStatus
    archive: ArchiveStatus


class HomeScreen(PatientSearchScreen):
    menu_requested = Signal()
    worklist_requested = Signal(object)
    """The `WorklistSection` to open, or None for the first that has tasks."""
    storage_requested = Signal()
    outdated_archive_requested = Signal()
    registration_requested = Signal(object)
    """A `Patient` that holds the search text as its name or record number."""

    def __init__(self, context: ScreenContext) -> None:
        super().__init__(context, "")
        self._worklist_button: Button | None = None

    def on_enter(self) -> None:
        # The actions are rebuilt each time because the language may have changed.
        session = self.context.session
        self.context.jobs.cancel_jobs(self)
        self.title = tr("Patients") + f"  ·  {session.account.name}"
        self.header_changed.emit()
        can_review = session.has_permission(Permission.REVIEW)
        if can_review:
            open_worklist = partial(self.worklist_requested.emit, None)
            self._worklist_button = Button(tr("Worklist"), open_worklist, "list-checks")
        self.set_actions(
            Button(tr("Menu"), self.menu_requested.emit, "menu"),
            self._worklist_button,
            STRETCH,
            Button(tr("New patient"), self._request_registration, "user-plus", ButtonStyle.PRIMARY),
        )
        self.query.clear()
        if can_review:
            # The reminders load before the list, so that they never move a row under a finger.
            self.run_job(JobQueue.RECORDS, lambda: _load_status(session), self._show_reminders)
        super().on_enter()

    def _show_task_count(self, task_count: int) -> None:
        is_capped = task_count > MAX_DISPLAYED_TASK_COUNT
        count_text = f"{MAX_DISPLAYED_TASK_COUNT}+" if is_capped else task_count
        if self._worklist_button and task_count:
            self._worklist_button.set_label(f"{tr('Worklist')} ({count_text})")

    def _build_overdue_card(self, counts: TaskCounts) -> Card:
        overdue_counts = {
            section: count for section, count in counts.overdue_by_section.items() if count
        }
        detail = join_labels(
            *(
                f"{tr(SECTION_LABELS[section])}: {count}"
                for section, count in overdue_counts.items()
            )
        )
        color = theme.ALERT.foreground_color
        text = build_column(
            Label(tr("Overdue work"), theme.FONT_HEADING, color, bold=True),
            Label(detail, color=color),
            spacing=0,
        )
        open_section = partial(self.worklist_requested.emit, next(iter(overdue_counts)))
        button = Button(tr("See what is overdue"), open_section, style=ButtonStyle.DANGER)
        content = build_row(
            build_icon_label("clock-alert", color, 34), (text, 1), button, spacing=12
        )
        return Card(content, fill_color=theme.ALERT.background_color, margin=10)

    def _show_reminders(self, status: _ClinicStatus) -> None:
        self._show_task_count(status.tasks.total)
        reminders: list[LayoutItem] = []
        if status.tasks.overdue_total:
            reminders.append(self._build_overdue_card(status.tasks))
        open_storage = self.storage_requested.emit
        if status.storage.is_low:
            title, detail = tr("The card is nearly full"), tr("Back up, and tell the technician.")
            badge = (tr("Free space"), theme.ALERT)
            reminders.append(ListItem(title, detail, open_storage, "hard-drive", badge))
        if status.backup.is_overdue:
            title, detail = tr("A backup is overdue"), format_last_backup(status.backup)
            badge = (tr("Back up now"), theme.CAUTION)
            reminders.append(ListItem(title, detail, open_storage, "hard-drive", badge))
        workbook, archive = status.workbook, status.archive
        if workbook.directory and workbook.pending_count and not workbook.is_mounted:
            text = tr("The spreadsheet's drive is not plugged in. It catches up when it is back.")
            reminders.append(Callout(text, theme.CAUTION))
        elif workbook.error:
            detail = translate_error(workbook.error)
            reminders.append(Callout(tr("Spreadsheet"), theme.CAUTION, detail))
        if archive.error:
            detail = translate_error(archive.error)
            reminders.append(Callout(tr("Image archive"), theme.CAUTION, detail))
        session = self.context.active_session
        if archive.outdated_patients and session and session.is_administrator:
            detail = tr("Records to correct there: {count}.", count=len(archive.outdated_patients))
            action, badge = self.outdated_archive_requested.emit, (tr("Review"), theme.CAUTION)
            reminders.append(ListItem(tr("Image archive"), detail, action, "server", badge))
        self.set_reminders(reminders)

    def _request_registration(self) -> None:
        text = self.query.value
        if any(character.isdigit() for character in text):
            self.registration_requested.emit(Patient(name="", record_number=text))
        else:
            self.registration_requested.emit(Patient(name=text))


def _load_status(session: Session) -> _ClinicStatus:
    return _ClinicStatus(
        session.worklist.count_tasks(),
        session.storage.get_usage(),
        session.backups.get_status(),
        session.destinations.get_workbook_status(),
        session.destinations.get_archive_status(),
    )
