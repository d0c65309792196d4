"""The worklist's sections and rows."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import timedelta
from enum import StrEnum

from dermakiosk.domain.lesion import Lesion
from dermakiosk.domain.patient import Patient
from dermakiosk.domain.task import Task, TaskKind

FOLLOW_UP_NOTICE = timedelta(days=7)
"""A follow-up is listed from this long before it is due."""


class WorklistSection(StrEnum):
    RESULTS = "results"
    REFERRALS = "referrals"
    REVIEWS = "reviews"
    FOLLOW_UPS = "follow_ups"


TASK_SECTIONS = {
    TaskKind.UNTOLD_RESULT: WorklistSection.RESULTS,
    TaskKind.INCOMPLETE_MARGINS: WorklistSection.RESULTS,
    TaskKind.REFERRAL: WorklistSection.REFERRALS,
    TaskKind.REVIEW: WorklistSection.REVIEWS,
    TaskKind.SPOT: WorklistSection.REVIEWS,
    TaskKind.FOLLOW_UP: WorklistSection.FOLLOW_UPS,
}


@dataclass(frozen=True)
class WorklistEntry:
    task: Task
    patient: Patient
    lesion: Lesion | None
    is_overdue: bool


@dataclass(frozen=True)
class TaskCounts:
    """Both mappings have every section."""

    by_section: Mapping[WorklistSection, int]
    overdue_by_section: Mapping[WorklistSection, int]

    @property
    def total(self) -> int:
        return sum(self.by_section.values())

    @property
    def overdue_total(self) -> int:
        return sum(self.overdue_by_section.values())
