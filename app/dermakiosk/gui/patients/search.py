"""Finds a patient while the query is typed, or by a scanned record number."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Signal

from dermakiosk.domain.patient import Patient, normalize_record_number
from dermakiosk.domain.worklist import WorklistEntry
from dermakiosk.gui.core.context import ScreenContext
from dermakiosk.gui.core.formatting import format_identity
from dermakiosk.gui.core.jobs import JobQueue, JobTopic
from dermakiosk.gui.core.screen import Screen
from dermakiosk.gui.i18n import tr
from dermakiosk.gui.shared.status_badges import get_task_badge
from dermakiosk.gui.widgets import theme
from dermakiosk.gui.widgets.fields import TextField
from dermakiosk.gui.widgets.keyboard_events import hide_keyboard
from dermakiosk.gui.widgets.labels import Callout, build_caption
from dermakiosk.gui.widgets.layout import (
    LayoutItem,
    ScrollColumn,
    build_column,
    replace_contents,
    wrap_layout,
)
from dermakiosk.gui.widgets.list_items import ListItem

MAX_RESULT_COUNT = 25


class PatientSearchScreen(Screen):
    patient_selected = Signal(object)

    def __init__(self, context: ScreenContext, title: str, patient: Patient | None = None) -> None:
        super().__init__(context, title, patient)
        self.query = TextField("Search")
        self._reminders, self._results = build_column(), build_column()
        self._reminder_panel = wrap_layout(self._reminders)
        self._list = ScrollColumn(self._reminder_panel, self._results)
        self.query.textEdited.connect(self._on_query_edited)
        self.set_body(build_column(self.query, self._list))

    def on_enter(self) -> None:
        self.query.setAccessibleName(tr("Search"))
        self.query.setPlaceholderText(tr("Search by name, record number or birth date"))
        self.query.setFocus()
        # The previous results may include a patient who has since been merged or erased.
        replace_contents(self._results)
        self._search()

    def set_reminders(self, items: Sequence[LayoutItem]) -> None:
        """Show `items` above the results while the query is empty."""
        replace_contents(self._reminders, *items)
        self._update_reminder_visibility()

    def submit(self) -> None:
        """A barcode scanner ends with Enter. Only an exact record number selects a patient."""
        self.query.selectAll()  # The next scan replaces this one.
        self._search(selects_exact_match=True)

    def _on_query_edited(self) -> None:
        self._search()

    def _update_reminder_visibility(self) -> None:
        self._reminder_panel.setVisible(bool(self._reminders.count()) and not self.query.value)

    def _search(self, selects_exact_match: bool = False) -> None:
        text = "".join(filter(str.isprintable, self.query.value))

        session = self.context.session

        def search() -> tuple[list[Patient], dict[str, WorklistEntry]]:
            patients = session.patients.search_patients(text, MAX_RESULT_COUNT)
            return patients, session.worklist.find_top_tasks(patients)

        def on_success(result: tuple[list[Patient], dict[str, WorklistEntry]]) -> None:
            patients, top_tasks = result
            self._show_results(text, patients, top_tasks)
            if selects_exact_match:
                self._select_exact_match(text, patients)

        self.run_job(JobQueue.RECORDS, search, on_success, JobTopic.PREVIEW)

    def _select_exact_match(self, text: str, patients: list[Patient]) -> None:
        number = normalize_record_number(text)
        if number and patients and normalize_record_number(patients[0].record_number) == number:
            self.patient_selected.emit(patients[0])
        else:
            hide_keyboard(self)

    def _show_results(
        self, text: str, patients: list[Patient], top_tasks: dict[str, WorklistEntry]
    ) -> None:
        items: list[LayoutItem] = [
            self._build_item(patient, top_tasks.get(patient.id)) for patient in patients
        ]
        if not patients:
            message = tr("No patient matches.") if text else tr("There are no patients yet.")
            items.append(Callout(message, theme.NEUTRAL, size=theme.FONT_BODY))
        elif len(patients) == MAX_RESULT_COUNT:
            items.append(build_caption(tr("Search to find others."), centered=True))
        replace_contents(self._results, *items)
        self._update_reminder_visibility()
        self._list.verticalScrollBar().setValue(0)

    def _build_item(self, patient: Patient, entry: WorklistEntry | None) -> ListItem:
        select = partial(self.patient_selected.emit, patient)
        badge = get_task_badge(entry.task, entry.is_overdue) if entry else None
        return ListItem(patient.name, format_identity(patient), select, "user", badge)
