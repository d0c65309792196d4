"""Badges and one-line descriptions for tasks, lesions and biopsy results."""

from datetime import date
from enum import Enum, auto
from typing import NamedTuple

from dermakiosk.bodymap.spots import Change
from dermakiosk.domain.biopsy import SERIOUS_DIAGNOSES, Biopsy
from dermakiosk.domain.lesion_status import LesionStatus
from dermakiosk.domain.plan import Decision
from dermakiosk.domain.referral import ReferralState
from dermakiosk.domain.task import Task, TaskKind
from dermakiosk.i18n import QT_TRANSLATE_NOOP
from dermakiosk.presentation.formatting import Translate, format_date, join_labels
from dermakiosk.presentation.labels import (
    DECISION_LABELS,
    DIAGNOSIS_LABELS,
    MARGIN_LABELS,
    REFERRAL_STATE_LABELS,
    SHORT_HEADLINE_LABELS,
)

_TASK_LABELS = {
    TaskKind.UNTOLD_RESULT: QT_TRANSLATE_NOOP("kiosk", "Patient not told"),
    TaskKind.INCOMPLETE_MARGINS: QT_TRANSLATE_NOOP("kiosk", "Incomplete margins"),
    TaskKind.REFERRAL: DECISION_LABELS[Decision.ROUTINE],
    TaskKind.REVIEW: QT_TRANSLATE_NOOP("kiosk", "Review, undecided"),
    TaskKind.SPOT: QT_TRANSLATE_NOOP("kiosk", "Changed spot"),
    TaskKind.FOLLOW_UP: QT_TRANSLATE_NOOP("kiosk", "Follow-up"),
}
_HIGH_PRIORITY_LABELS = _TASK_LABELS | {
    TaskKind.REFERRAL: DECISION_LABELS[Decision.URGENT],
    TaskKind.REVIEW: QT_TRANSLATE_NOOP("kiosk", "Refer, undecided"),
}
_NEW_SPOT = QT_TRANSLATE_NOOP("kiosk", "New spot")
_CANCELED = QT_TRANSLATE_NOOP("kiosk", "Referral cancelled")
_DUE_ON = QT_TRANSLATE_NOOP("kiosk", "due {date}")
_BRESLOW = QT_TRANSLATE_NOOP("kiosk", "Breslow {depth} mm")
_TODAY = QT_TRANSLATE_NOOP("kiosk", "today")
_ONE_DAY = QT_TRANSLATE_NOOP("kiosk", "1 day")
_DAYS = QT_TRANSLATE_NOOP("kiosk", "{count} days")


class BadgeLevel(Enum):
    ALERT = auto()
    CAUTION = auto()
    NEUTRAL = auto()


class StatusBadge(NamedTuple):
    text: str
    level: BadgeLevel


def describe_task(task: Task, tr: Translate) -> StatusBadge:
    if task.is_high_priority:
        return StatusBadge(tr(_HIGH_PRIORITY_LABELS[task.kind]), BadgeLevel.ALERT)
    label = _NEW_SPOT if task.spot_change is Change.NEW else _TASK_LABELS[task.kind]
    is_scheduled = task.kind is TaskKind.FOLLOW_UP
    return StatusBadge(tr(label), BadgeLevel.NEUTRAL if is_scheduled else BadgeLevel.CAUTION)


def describe_lesion_status(status: LesionStatus, tr: Translate) -> StatusBadge | None:
    """Return the open task, else the result, else the decision, else the model's suggestion."""
    if status.task:
        return describe_task(status.task, tr)
    if biopsy := status.biopsy:
        is_serious = biopsy.diagnosis in SERIOUS_DIAGNOSES
        level = BadgeLevel.ALERT if is_serious else BadgeLevel.NEUTRAL
        return StatusBadge(tr(DIAGNOSIS_LABELS[biopsy.diagnosis]), level)
    if status.decision:
        is_canceled = (
            status.decision.is_referral and status.referral_state is ReferralState.CANCELED
        )
        return StatusBadge(
            tr(_CANCELED if is_canceled else DECISION_LABELS[status.decision]), BadgeLevel.NEUTRAL
        )
    label = status.headline and SHORT_HEADLINE_LABELS.get(status.headline)
    return StatusBadge(tr(label), BadgeLevel.NEUTRAL) if label else None


def format_task_progress(task: Task, today: date, tr: Translate) -> str:
    """Return the task's state or diagnosis and its age, such as "Sent · 12 days"."""
    if task.kind is TaskKind.FOLLOW_UP:
        return tr(_DUE_ON).format(date=format_date(task.day, tr))
    if task.diagnosis:
        return join_labels(tr(DIAGNOSIS_LABELS[task.diagnosis]), format_date(task.day, tr))
    state = task.referral_state and tr(REFERRAL_STATE_LABELS[task.referral_state])
    return join_labels(state, format_day_count((today - task.day).days, tr))


def format_day_count(day_count: int, tr: Translate) -> str:
    if day_count < 1:
        return tr(_TODAY)
    return tr(_ONE_DAY) if day_count == 1 else tr(_DAYS).format(count=day_count)


def format_histology(biopsy: Biopsy, tr: Translate, decimal_point: str = ".") -> str:
    """Return, for example, "Melanoma · Breslow 0.8 mm · Clear margins"."""
    breslow = None
    if biopsy.breslow_mm is not None:
        breslow = tr(_BRESLOW).format(depth=f"{biopsy.breslow_mm:g}".replace(".", decimal_point))
    margins = biopsy.margins and tr(MARGIN_LABELS[biopsy.margins])
    return join_labels(tr(DIAGNOSIS_LABELS[biopsy.diagnosis]), breslow, margins)
