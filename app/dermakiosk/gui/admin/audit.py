"""The audit trail, of one patient or of the whole clinic."""

from collections.abc import Sequence
from functools import partial

from dermakiosk.domain.audit import AuditEntry
from dermakiosk.domain.patient import Patient
from dermakiosk.gui.core.context import ScreenContext
from dermakiosk.gui.core.jobs import JobQueue, JobTopic
from dermakiosk.gui.core.screen import Screen
from dermakiosk.gui.i18n import tr
from dermakiosk.gui.shared.audit_entries import build_audit_card
from dermakiosk.gui.widgets.buttons import Button
from dermakiosk.gui.widgets.layout import STRETCH, ScrollColumn

PAGE_SIZE = 20

type PageCursors = tuple[int | None, ...]
"""The `before_id` of each page from the newest to the displayed one."""


class AuditScreen(Screen):
    def __init__(self, context: ScreenContext, patient: Patient | None = None) -> None:
        super().__init__(context, tr("Audit trail"), patient)
        self._load_page((None,))

    def _load_page(self, cursors: PageCursors) -> None:
        patient_id = self.patient.id if self.patient else None
        # The extra entry shows whether an older page exists.
        task = partial(
            self.context.session.audit.list_entries, patient_id, cursors[-1], PAGE_SIZE + 1
        )
        self.run_job(JobQueue.RECORDS, task, partial(self._show_page, cursors), JobTopic.REFRESH)

    def _show_page(
        self, cursors: PageCursors, rows: Sequence[tuple[AuditEntry, Patient | None]]
    ) -> None:
        page = rows[:PAGE_SIZE]
        self.set_body(ScrollColumn(*(build_audit_card(entry, patient) for entry, patient in page)))
        newer_button = Button(tr("Newer"), partial(self._load_page, cursors[:-1]), "chevron-left")
        older_button = Button(
            tr("Older"), lambda: self._load_page((*cursors, page[-1][0].id)), "chevron-right"
        )
        newer_button.setEnabled(len(cursors) > 1)
        older_button.setEnabled(len(rows) > PAGE_SIZE)
        self.set_actions(STRETCH, newer_button, older_button)
