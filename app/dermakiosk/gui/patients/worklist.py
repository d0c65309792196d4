"""The open tasks, with one tab for each section."""

from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import Signal

from dermakiosk.clinic.worklist import WorklistService
from dermakiosk.domain.task import TaskKind
from dermakiosk.domain.worklist import TaskCounts, WorklistEntry, WorklistSection
from dermakiosk.gui.core.context import ScreenContext
from dermakiosk.gui.core.formatting import format_site
from dermakiosk.gui.core.jobs import JobQueue, JobTopic
from dermakiosk.gui.core.screen import Screen
from dermakiosk.gui.i18n import tr
from dermakiosk.gui.shared.status_badges import get_task_badge
from dermakiosk.gui.widgets import theme
from dermakiosk.gui.widgets.buttons import OptionGroup, build_pagination
from dermakiosk.gui.widgets.labels import Callout, build_caption
from dermakiosk.gui.widgets.layout import STRETCH, LayoutItem, ScrollColumn, build_column
from dermakiosk.gui.widgets.list_items import Badge, ListItem
from dermakiosk.i18n import QT_TRANSLATE_NOOP
from dermakiosk.presentation.formatting import join_labels
from dermakiosk.presentation.status import format_task_progress

PAGE_SIZE = 30
SECTION_LABELS = {
    WorklistSection.RESULTS: QT_TRANSLATE_NOOP("kiosk", "Results"),
    WorklistSection.REFERRALS: QT_TRANSLATE_NOOP("kiosk", "Referrals"),
    WorklistSection.REVIEWS: QT_TRANSLATE_NOOP("kiosk", "To review"),
    WorklistSection.FOLLOW_UPS: QT_TRANSLATE_NOOP("kiosk", "Follow-ups"),
}
SECTION_DESCRIPTIONS = {
    WorklistSection.RESULTS: QT_TRANSLATE_NOOP(
        "kiosk", "Results that the patient has not been told, and incomplete margins."
    ),
    WorklistSection.REFERRALS: QT_TRANSLATE_NOOP(
        "kiosk", "Referrals without an outcome. Those that need action come first."
    ),
    WorklistSection.REVIEWS: QT_TRANSLATE_NOOP(
        "kiosk", "Lesions saved without a decision, and new or changed spots."
    ),
    WorklistSection.FOLLOW_UPS: QT_TRANSLATE_NOOP(
        "kiosk", "Follow-ups that are overdue, or due within a week."
    ),
}


@dataclass(frozen=True)
class WorklistPage:
    counts: TaskCounts
    section: WorklistSection
    offset: int
    entries: list[WorklistEntry]


def load_page(
    service: WorklistService, section: WorklistSection | None, offset: int
) -> WorklistPage:
    """Without `section`, load the first one that has tasks. An `offset` past the end becomes 0."""
    counts = service.count_tasks()
    section = section or next(
        filter(counts.by_section.get, WorklistSection), WorklistSection.REFERRALS
    )
    offset = offset if offset < counts.by_section[section] else 0
    return WorklistPage(counts, section, offset, service.list_tasks(section, offset, PAGE_SIZE))


class WorklistScreen(Screen):
    """Loads one page at a time, and reloads that page when it becomes the top screen again."""

    entry_selected = Signal(object)

    def __init__(self, context: ScreenContext, section: WorklistSection | None = None) -> None:
        super().__init__(context, tr("Worklist"))
        self._section = section
        self._offset = 0

    def on_enter(self) -> None:
        self._load_page(self._section, self._offset)

    def _load_page(self, section: WorklistSection | None, offset: int) -> None:
        task = partial(load_page, self.context.session.worklist, section, offset)
        self.run_job(JobQueue.RECORDS, task, self._on_page_loaded, JobTopic.REFRESH)

    def _on_page_loaded(self, page: WorklistPage) -> None:
        self._section, self._offset = page.section, page.offset
        counts = page.counts.by_section
        labels = {
            section: f"{tr(SECTION_LABELS[section])} ({counts[section]})" for section in counts
        }
        tabs = OptionGroup(labels, page.section)
        tabs.changed.connect(lambda: self._load_page(tabs.value, 0))
        items: list[LayoutItem] = [*map(self._build_item, page.entries)] or [
            Callout(tr("Nothing is waiting here."), theme.SUCCESS, size=theme.FONT_BODY)
        ]
        description = build_caption(tr(SECTION_DESCRIPTIONS[page.section]))
        self.set_body(build_column(tabs, ScrollColumn(description, *items)))
        load_offset = partial(self._load_page, page.section)
        self.set_actions(
            STRETCH, *build_pagination(page.offset, PAGE_SIZE, counts[page.section], load_offset)
        )

    def _build_item(self, entry: WorklistEntry) -> ListItem:
        task = entry.task
        site = (
            format_site(entry.lesion)
            if entry.lesion
            else tr("Spot {number}", number=task.spot_number)
        )
        detail = join_labels(format_task_progress(task, self.context.today, tr), site)
        select = partial(self.entry_selected.emit, entry)
        return ListItem(entry.patient.name, detail, select, "user", _get_badge(entry))


def _get_badge(entry: WorklistEntry) -> Badge | None:
    is_follow_up = entry.task.kind is TaskKind.FOLLOW_UP
    if not entry.is_overdue:
        return None if is_follow_up else get_task_badge(entry.task)
    label = None if is_follow_up else get_task_badge(entry.task)[0]
    return join_labels(label, tr("Overdue")), theme.ALERT
